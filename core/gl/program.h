#pragma once

#include <glm/mat4x4.hpp>
#include <string_view>

#include "core/base/embedded_file.h"
#include "core/base/vec.h"
#include "core/gl/objects.h"

namespace spindrift::gl {

struct ShaderStage {
    GLenum kind;
    std::string source;
};

/// The text of `<name>.glsl`.
std::string_view shaderSource(std::span<const EmbeddedFile> files, std::string_view name);
/// Compiles and links. Throws a RunError with the driver's log.
void linkProgram(GLuint program, std::string_view name, std::span<const ShaderStage> stages);

/// A GLSL 3.30 program from resources/shaders. One file holds both stages, told apart by the macro VERTEX, and
/// common.glsl comes before it.
class Program {
public:
    /// `preamble` comes before both. Throws a RunError with the driver's log.
    explicit Program(std::string_view name, std::string_view preamble = {});

    const Program& use() const;

    // These act on the program in use. A uniform that the shader does not read is ignored.
    const Program& set(const char* uniform, float value) const;
    const Program& set(const char* uniform, const glm::vec2& value) const;
    const Program& set(const char* uniform, const Vec3& value) const;
    const Program& set(const char* uniform, const Vec4& value) const;
    const Program& set(const char* uniform, const glm::mat4& value) const;
    const Program& set(const char* uniform, const Texture& texture, int unit) const;

private:
    GLint locate(const char* uniform) const { return glGetUniformLocation(object_.name(), uniform); }

    Object object_{Object::Kind::Program};
};

}  // namespace spindrift::gl
