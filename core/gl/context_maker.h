#pragma once

#include <functional>
#include <memory>

namespace spindrift::gl {

/// Makes an OpenGL 4.3 context, which is current on the calling thread for as long as the result lives. Null if it
/// cannot.
using ContextMaker = std::function<std::shared_ptr<void>()>;

}  // namespace spindrift::gl
