#pragma once

#include <map>
#include <memory>
#include <string>
#include <variant>

#include "core/base/embedded_file.h"
#include "core/base/vec.h"
#include "core/gl/storage.h"

namespace spindrift::gl {

/// A set of GLSL 4.30 kernels with the buffers and uniforms that they share. A kernel gets those whose names it
/// declares, and sees all that earlier ones wrote. Each is a file, compiled when it first runs, with common.glsl before
/// it and `#include "name"` for others. A buffer may be declared by several of its files.
class Compute {
public:
    using Uniform = std::variant<std::monostate, float, int, unsigned, bool, Vec3, glm::ivec3>;
    static constexpr std::size_t groupSize = 128;
    /// A desktop's driver resets a GPU that spends about two seconds on one piece of work.
    static constexpr std::size_t mostItemsInDispatch = 1 << 20;

    Compute(std::span<const EmbeddedFile> sources, const ComputeLimits& limits) : sources_(sources), limits_(limits) {}

    const ComputeLimits& limits() const { return limits_; }
    /// A line of GLSL for the kernels that have not run yet.
    void prepend(std::string_view line) { preamble_.append(line) += '\n'; }

    /// Made on first use. It is the block `<name>Buffer` of a kernel.
    Storage& buffer(const std::string& name) { return *slot(name); }
    std::unique_ptr<Storage>& slot(const std::string& name);
    void swap(const std::string& first, const std::string& second) { slot(first).swap(slot(second)); }
    void set(const std::string& name, const Uniform& value) { uniforms_[name] = value; }

    /// These two throw a RunError if that is more than a buffer can hold.
    void allocate(const std::string& name, std::size_t bytes);
    template <class Value>
    void upload(const std::string& name, const std::vector<Value>& values) {
        checkSize(values.size() * sizeof(Value));
        buffer(name).reserve(values.size() * sizeof(Value));
        buffer(name).write(values);
    }

    /// With an invocation for each item, rounded up to whole groups. Throws a RunError if the driver rejects it.
    void run(const std::string& kernel, std::size_t items = 1);

private:
    struct Kernel {
        Object program{Object::Kind::Program};
        std::vector<const std::unique_ptr<Storage>*> buffers;  // by binding
        std::vector<std::pair<GLint, const Uniform*>> uniforms;
        GLint firstGroup = -1;  // the location of that uniform
    };

    void checkSize(std::size_t bytes) const;
    void expand(std::string_view file, std::vector<std::string_view>& included,
                std::vector<std::string_view>& lines) const;
    void build(const std::string& name, Kernel& kernel);
    const Kernel& use(const std::string& name);

    std::span<const EmbeddedFile> sources_;
    ComputeLimits limits_;
    std::string preamble_;
    std::size_t unflushedGroups_ = 0;
    std::map<std::string, std::unique_ptr<Storage>> buffers_;
    std::map<std::string, Uniform> uniforms_;
    std::map<std::string, std::unique_ptr<Kernel>> kernels_;
};

}  // namespace spindrift::gl
