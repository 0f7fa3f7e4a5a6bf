#include "core/gl/compute.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/base/overloaded.h"
#include "core/base/system/parallel.h"
#include "core/base/text.h"
#include "core/gl/program.h"

namespace spindrift::gl {
namespace {

constexpr GLbitfield afterDispatch = GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT;
constexpr std::size_t dispatchesInBatch = 4;  // of the largest size; a watchdog may time a whole batch

/// Keeps the first declaration of each buffer, and lets that write if any of them does.
void mergeDeclarations(std::vector<std::string_view>& lines) {
    std::map<std::string_view, std::string_view*> firsts;
    for (std::string_view& line : lines) {
        const bool writes = line.starts_with("WRITES(");
        if (!writes && !line.starts_with("READS(")) continue;
        const std::string_view typeAndName = line.substr(0, line.find(')')).substr(line.find('('));
        const auto [first, isNew] = firsts.emplace(typeAndName, &line);
        if (isNew) continue;
        if (writes) *first->second = line;
        line = {};
    }
}

std::vector<std::string> resourcesOf(GLuint program, GLenum kind) {
    GLint count = 0;
    glGetProgramInterfaceiv(program, kind, GL_ACTIVE_RESOURCES, &count);
    std::vector<std::string> names;
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 128> name{};
        glGetProgramResourceName(program, kind, index, name.size(), nullptr, name.data());
        names.emplace_back(name.data());
    }
    return names;
}

void setUniform(GLint location, const Compute::Uniform& uniform) {
    std::visit(Overloaded{[](std::monostate) {}, [=](float value) { glUniform1f(location, value); },
                          [=](int value) { glUniform1i(location, value); },
                          [=](unsigned value) { glUniform1ui(location, value); },
                          [=](bool value) { glUniform1i(location, value ? 1 : 0); },
                          [=](const Vec3& value) { glUniform3f(location, value.x, value.y, value.z); },
                          [=](const glm::ivec3& value) { glUniform3i(location, value.x, value.y, value.z); }},
               uniform);
}

}  // namespace

std::unique_ptr<Storage>& Compute::slot(const std::string& name) {
    std::unique_ptr<Storage>& storage = buffers_[name];
    if (!storage) {
        storage = std::make_unique<Storage>();
        storage->allocate(0);
    }
    return storage;
}

void Compute::checkSize(std::size_t bytes) const {
    if (bytes <= limits_.blockBytes) return;
    throw RunError(
        message("the scene needs a buffer of {}, and the GPU allows {}; use a coarser resolution or mesh, or "
                "simulate on the CPU",
                formatBytes(static_cast<double>(bytes)), formatBytes(static_cast<double>(limits_.blockBytes))));
}

void Compute::allocate(const std::string& name, std::size_t bytes) {
    checkSize(bytes);
    buffer(name).allocate(bytes);
}

void Compute::expand(std::string_view file, std::vector<std::string_view>& included,
                     std::vector<std::string_view>& lines) const {
    if (std::ranges::find(included, file) != included.end()) return;
    included.push_back(file);
    for (const std::string_view line : split(shaderSource(sources_, file), '\n')) {
        if (line.starts_with("#include")) {
            expand(split(line, '"').at(1), included, lines);
        } else {
            lines.push_back(line);
        }
    }
}

void Compute::build(const std::string& name, Kernel& kernel) {
    std::vector<std::string_view> included;
    std::vector<std::string_view> lines;
    expand("common", included, lines);
    expand(name, included, lines);
    mergeDeclarations(lines);
    const std::string source =
        fmt::format("#version 430 core\n#define GROUP_SIZE {}\n{}{}\n", groupSize, preamble_, fmt::join(lines, "\n"));
    const GLuint program = kernel.program.name();
    linkProgram(program, name, std::array{ShaderStage{GL_COMPUTE_SHADER, source}});

    for (const std::string& block : resourcesOf(program, GL_SHADER_STORAGE_BLOCK)) {
        const auto index = static_cast<GLuint>(kernel.buffers.size());
        glShaderStorageBlockBinding(program, index, index);
        kernel.buffers.push_back(&slot(block.substr(0, block.rfind("Buffer"))));
    }
    limits_.requireBlocks(static_cast<int>(kernel.buffers.size()));
    kernel.firstGroup = glGetUniformLocation(program, "firstGroup");
    // A driver may list one that the kernel never reads, so one that was never set is no error.
    for (const std::string& uniform : resourcesOf(program, GL_UNIFORM))
        kernel.uniforms.emplace_back(glGetUniformLocation(program, uniform.c_str()), &uniforms_[uniform]);
}

const Compute::Kernel& Compute::use(const std::string& name) {
    std::unique_ptr<Kernel>& kernel = kernels_[name];
    if (!kernel) {
        auto fresh = std::make_unique<Kernel>();
        build(name, *fresh);
        kernel = std::move(fresh);
    }
    glUseProgram(kernel->program.name());
    for (GLuint binding = 0; const auto* storage : kernel->buffers)
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding++, (*storage)->name());
    for (const auto& [location, value] : kernel->uniforms) setUniform(location, *value);
    return *kernel;
}

void Compute::run(const std::string& kernel, std::size_t items) {
    const GLint firstGroup = use(kernel).firstGroup;
    const std::size_t groups = std::max<std::size_t>(blockCount(items, groupSize), 1);
    const std::size_t mostGroups = std::min<std::size_t>(mostItemsInDispatch / groupSize, limits_.groups);
    for (std::size_t first = 0; first < groups; first += mostGroups) {
        const std::size_t slice = std::min(mostGroups, groups - first);
        glUniform1ui(firstGroup, static_cast<GLuint>(first));
        glDispatchCompute(static_cast<GLuint>(slice), 1, 1);
        unflushedGroups_ += slice;
        if (unflushedGroups_ < dispatchesInBatch * mostItemsInDispatch / groupSize) continue;
        glFlush();
        unflushedGroups_ = 0;
    }
    glMemoryBarrier(afterDispatch);
}

}  // namespace spindrift::gl
