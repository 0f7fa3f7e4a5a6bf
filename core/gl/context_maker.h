#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

namespace spindrift::gl {

/// Makes an OpenGL context, which is current on the calling thread for as long as the result lives. Null if it cannot.
using ContextMaker = std::function<std::shared_ptr<void>()>;

struct MadeContext {
    std::shared_ptr<void> context;  // null if no maker could
    std::size_t maker = 0;
};

/// From the first maker that is on a GPU, or else from the first that works. `rendererOf` names the current context's.
MadeContext makeBestContext(std::span<const ContextMaker> makers, const std::function<std::string()>& rendererOf);

}  // namespace spindrift::gl
