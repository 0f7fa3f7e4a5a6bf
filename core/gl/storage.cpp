#include "core/gl/storage.h"

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/language.h"

namespace spindrift::gl {
namespace {

constexpr std::size_t leastBytes = 256;  // a bound buffer must hold one element of its array, even if none is read

void allocateBound(GLenum target, std::size_t bytes, GLenum usage) {
    glBufferData(target, static_cast<GLsizeiptr>(bytes), nullptr, usage);
    checkErrors();
}

}  // namespace

ComputeLimits ComputeLimits::query() {
    GLint64 bytes = 0;
    GLint blocks = 0;
    GLint bindings = 0;
    GLint groups = 0;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &bytes);
    glGetIntegerv(GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS, &blocks);
    glGetIntegerv(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS, &bindings);
    glGetIntegeri_v(GL_MAX_COMPUTE_WORK_GROUP_COUNT, 0, &groups);
    // Some drivers report 4 GB as a negative number, and offsets in a shader are 32 bits anyway.
    constexpr std::size_t addressable = 0x7fffffff;
    return {std::min(static_cast<std::size_t>(bytes), addressable), std::min(blocks, bindings),
            static_cast<std::uint32_t>(groups)};
}

void ComputeLimits::requireBlocks(int needed) const {
    if (blocks >= needed) return;
    throw RunError(message("{} allows {} storage buffers in a shader, and the GPU path needs {}; simulate on the CPU",
                           rendererName(), blocks, needed));
}

std::optional<double> freeGraphicsMemory() {
    std::array<GLint, 4> kilobytes{};
    if (epoxy_has_gl_extension("GL_NVX_gpu_memory_info")) {
        glGetIntegerv(GL_GPU_MEMORY_INFO_CURRENT_AVAILABLE_VIDMEM_NVX, kilobytes.data());
    } else if (epoxy_has_gl_extension("GL_ATI_meminfo")) {
        glGetIntegerv(GL_VBO_FREE_MEMORY_ATI, kilobytes.data());
    }
    return kilobytes[0] > 0 ? std::optional(1024.0 * kilobytes[0]) : std::nullopt;
}

void checkErrors() {
    const GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY)
        throw RunError(message("the GPU's memory ran out; use fewer particles, or simulate on the CPU"));
    if (error != GL_NO_ERROR)
        throw RunError(message("the graphics driver reported the error {:#06x}; simulate on the CPU", error));
}

void Storage::allocate(std::size_t bytes) {
    bytes_ = std::max(bytes, leastBytes);
    glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    allocateBound(GL_COPY_WRITE_BUFFER, bytes_, GL_DYNAMIC_COPY);
}

void Storage::zero(std::size_t offset, std::size_t bytes) const {
    glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    glClearBufferSubData(GL_COPY_WRITE_BUFFER, GL_R32UI, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes),
                         GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
}

void Storage::copy(const Storage& source, std::size_t bytes) const {
    if (bytes == 0) return;
    glBindBuffer(GL_COPY_READ_BUFFER, source.name());
    glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, static_cast<GLsizeiptr>(bytes));
}

void Storage::writeBytes(std::span<const std::byte> bytes, std::size_t offset) const {
    if (bytes.empty()) return;
    glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset), std::ssize(bytes), bytes.data());
}

/// Through a second buffer, since drivers move one that is often read into the host's memory.
void Storage::readBytes(std::span<std::byte> bytes, std::size_t offset) const {
    if (bytes.empty()) return;
    glBindBuffer(GL_COPY_READ_BUFFER, name());
    glBindBuffer(GL_COPY_WRITE_BUFFER, staging_.name());
    if (bytes.size() > stagingBytes_) {
        stagingBytes_ = bytes.size();
        allocateBound(GL_COPY_WRITE_BUFFER, stagingBytes_, GL_STREAM_READ);
    }
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset), 0, std::ssize(bytes));
    glGetBufferSubData(GL_COPY_WRITE_BUFFER, 0, std::ssize(bytes), bytes.data());
}

}  // namespace spindrift::gl
