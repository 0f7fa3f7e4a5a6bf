#pragma once

#include <vector>

#include "core/gl/context_maker.h"

namespace spindrift::gl {

/// An OpenGL 3.3 context that needs no display, on a GPU if there is one. It is current on the thread that made it for
/// as long as it lives.
class HeadlessContext {
public:
    /// Throws a RunError that says what to install.
    HeadlessContext();

    /// Of OpenGL 4.3, one for each device that EGL knows.
    static std::vector<ContextMaker> computeMakers();

private:
    std::shared_ptr<void> context_;
};

}  // namespace spindrift::gl
