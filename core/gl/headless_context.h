#pragma once

#include <vector>

#include "core/gl/context_maker.h"

namespace spindrift::gl {

/// An OpenGL 3.3 context that needs no display, current on the thread that made it for as long as it lives.
class HeadlessContext {
public:
    /// Throws a RunError that says what to install.
    HeadlessContext();
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

    /// One for each device that EGL knows.
    static std::vector<ContextMaker> computeMakers();

private:
    /// For OpenGL 4.3. It has no context if that fails.
    explicit HeadlessContext(void* display) { start(display, 4); }
    bool start(void* display, int majorVersion);

    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace spindrift::gl
