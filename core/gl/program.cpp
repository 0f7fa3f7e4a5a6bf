#include "core/gl/program.h"

#include <fmt/format.h>

#include "core/base/errors.h"
#include "core/base/language.h"

namespace spindrift::gl {

std::string_view shaderSource(std::span<const EmbeddedFile> files, std::string_view name) {
    for (const EmbeddedFile& file : files) {
        if (file.name == fmt::format("{}.glsl", name)) return file.text;
    }
    throw RunError(message("the shader {} is not built in", name));
}

void linkProgram(GLuint program, std::string_view name, std::span<const ShaderStage> stages) {
    std::array<char, 2048> log{};
    std::string logs;
    for (const ShaderStage& stage : stages) {
        const char* const text = stage.source.c_str();
        const GLuint shader = glCreateShader(stage.kind);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        logs += log.data();
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return;
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw RunError(message("the graphics driver rejected the shader {}: {}{}", name, logs, log.data()));
}

Program::Program(std::string_view name, std::string_view preamble) {
    const auto stageOf = [&](GLenum kind, std::string_view macro) {
        return ShaderStage{
            kind, fmt::format("#version 330 core\n{}\n{}\n{}\n#line 1\n{}", macro, preamble,
                              shaderSource(embeddedShaders(), "common"), shaderSource(embeddedShaders(), name))};
    };
    linkProgram(object_.name(), name,
                std::array{stageOf(GL_VERTEX_SHADER, "#define VERTEX"), stageOf(GL_FRAGMENT_SHADER, "")});
}

const Program& Program::use() const {
    glUseProgram(object_.name());
    return *this;
}

const Program& Program::set(const char* uniform, float value) const {
    glUniform1f(locate(uniform), value);
    return *this;
}

const Program& Program::set(const char* uniform, const glm::vec2& value) const {
    glUniform2f(locate(uniform), value.x, value.y);
    return *this;
}

const Program& Program::set(const char* uniform, const Vec3& value) const {
    glUniform3f(locate(uniform), value.x, value.y, value.z);
    return *this;
}

const Program& Program::set(const char* uniform, const Vec4& value) const {
    glUniform4f(locate(uniform), value.x, value.y, value.z, value.w);
    return *this;
}

const Program& Program::set(const char* uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(locate(uniform), 1, GL_FALSE, &value[0].x);
    return *this;
}

const Program& Program::set(const char* uniform, const Texture& texture, int unit) const {
    texture.bind(unit);
    glUniform1i(locate(uniform), unit);
    return *this;
}

}  // namespace spindrift::gl
