#include <dlfcn.h>
#include <epoxy/egl.h>

#include <array>
#include <vector>

#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/gl/headless_context.h"
#include "core/gl/objects.h"

namespace spindrift::gl {
namespace {

/// Mesa's surfaceless platform picks a GPU or falls back to software; other vendors offer devices.
std::vector<EGLDisplay> displaysToTry() {
    std::vector<EGLDisplay> displays;
    // libepoxy aborts when it needs a library that is not there, so look first.
    if (dlopen("libEGL.so.1", RTLD_LAZY) == nullptr) return displays;
    if (!epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_base")) return displays;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    }
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) {
        std::array<EGLDeviceEXT, 16> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
        for (EGLint i = 0; i < count; ++i) {
            displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.at(i), nullptr));
        }
    }
    return displays;
}

/// Of the version `major`.3.
std::shared_ptr<void> makeContext(EGLDisplay display, int major) {
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return nullptr;
    const std::array attributes{
        EGL_CONTEXT_MAJOR_VERSION,           major,   EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    EGLContext made = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, attributes.data());
    if (made == EGL_NO_CONTEXT) return nullptr;
    // The display is shared by the whole process, so it stays initialised.
    const std::shared_ptr<void> context(made, [display](EGLContext doomed) {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, doomed);
        eglReleaseThread();
    });
    return eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, made) == EGL_TRUE ? context : nullptr;
}

std::vector<ContextMaker> makersOf(int major) {
    std::vector<ContextMaker> makers;
    for (EGLDisplay display : displaysToTry()) makers.emplace_back([=] { return makeContext(display, major); });
    return makers;
}

}  // namespace

HeadlessContext::HeadlessContext() : context_(makeBestContext(makersOf(3), rendererName).context) {
    if (context_) return;
    throw RunError(
        message("pictures need OpenGL 3.3 through EGL, and none was found; on Debian or Ubuntu install it with "
                "'sudo apt install libegl1 libegl-mesa0 libgl1-mesa-dri', or export no video or frames"));
}

std::vector<ContextMaker> HeadlessContext::computeMakers() {
    return makersOf(4);
}

}  // namespace spindrift::gl
