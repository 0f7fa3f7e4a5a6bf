#pragma once

#include <optional>
#include <vector>

#include "core/gl/objects.h"

namespace spindrift::gl {

/// What the current OpenGL 4.3 context allows.
struct ComputeLimits {
    std::size_t blockBytes;  // of one storage buffer
    int blocks;              // in one shader
    std::uint32_t groups;    // in a dispatch

    static ComputeLimits query();
    /// Throws a RunError if a shader may have fewer.
    void requireBlocks(int needed) const;
};

/// The graphics memory that is free, in bytes, if the driver tells.
std::optional<double> freeGraphicsMemory();

/// Throws a RunError if a call has failed since the last check.
void checkErrors();

/// A buffer for compute shaders. Transfers see what earlier dispatches wrote.
class Storage {
public:
    /// What it held is lost. Throws a RunError if the memory runs out.
    void allocate(std::size_t bytes);
    /// Only if it is too small.
    void reserve(std::size_t bytes) {
        if (bytes > bytes_ || bytes_ == 0) allocate(bytes);
    }
    void zero(std::size_t offset, std::size_t bytes) const;
    void zero() const { zero(0, bytes_); }
    void copy(const Storage& source, std::size_t bytes) const;

    template <class Value>
    void write(const std::vector<Value>& values, std::size_t first = 0) const {
        writeBytes(std::as_bytes(std::span(values)), first * sizeof(Value));
    }
    /// Waits for the GPU.
    template <class Value>
    std::vector<Value> read(std::size_t count, std::size_t byteOffset = 0) const {
        std::vector<Value> values(count);
        readBytes(std::as_writable_bytes(std::span(values)), byteOffset);
        return values;
    }

    GLuint name() const { return object_.name(); }
    std::size_t bytes() const { return bytes_; }

private:
    void writeBytes(std::span<const std::byte> bytes, std::size_t offset) const;
    void readBytes(std::span<std::byte> bytes, std::size_t offset) const;

    Object object_{Object::Kind::Buffer};
    Object staging_{Object::Kind::Buffer};
    std::size_t bytes_ = 0;
    mutable std::size_t stagingBytes_ = 0;
};

}  // namespace spindrift::gl
