#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <memory>

#include "core/base/input_file.h"
#include "core/base/language.h"
#include "core/io/bytes/byte_reader.h"
#include "core/io/mesh_parts.h"

// OpenCASCADE takes long to load and crashes on damaged files, so it runs in a program of its own.
namespace spindrift::inline io {
namespace {

constexpr std::size_t largestTessellation = 4'000'000'000;  // bytes

/// The file of the shared library that this code is in, which is empty if it is in the program.
std::filesystem::path ownLibrary() {
    Dl_info symbol{};
    void* entry = nullptr;
    dladdr1(&largestTessellation, &symbol, &entry, RTLD_DL_LINKMAP);
    return entry == nullptr ? "" : static_cast<const link_map*>(entry)->l_name;
}

std::string stepReaderPath() {
    std::error_code unknown;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
    const std::filesystem::path module = ownLibrary();
    const std::filesystem::path folder =
        module.empty() ? program.parent_path().parent_path() / "lib/spindrift" : module.parent_path();
    const std::filesystem::path path = folder / "read-step";
    if (std::filesystem::exists(path, unknown)) return path;
    throw InputError(
        message("this Spindrift was built without OpenCASCADE, and so reads no STEP files; export the "
                "part as 3MF or STL, or install Spindrift's package"));
}

void closeMemoryFile(std::FILE* file) {
    std::fclose(file);
}

std::unique_ptr<std::FILE, decltype(&closeMemoryFile)> memoryFileOf(std::string_view bytes) {
    std::unique_ptr<std::FILE, decltype(&closeMemoryFile)> file(fdopen(memfd_create("step", MFD_CLOEXEC), "w+"),
                                                                closeMemoryFile);
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fseek(file.get(), 0, SEEK_SET) != 0)
        throw std::bad_alloc();
    return file;
}

std::string tessellationOfStep(std::string_view text) {
    constexpr int notLoaded = 127;  // the status of a program that lacks a library
    std::string program = stepReaderPath();
    const auto input = memoryFileOf(text);
    const auto output = memoryFileOf("");
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, fileno(input.get()), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, fileno(output.get()), STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    std::array<char*, 2> arguments{program.data(), nullptr};
    pid_t child = 0;
    const bool hasStarted = posix_spawn(&child, program.c_str(), &streams, nullptr, arguments.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&streams);
    int status = -1;
    if (hasStarted) TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    if (!hasStarted || (WIFEXITED(status) && WEXITSTATUS(status) == notLoaded))
        throw InputError(message("OpenCASCADE, which reads STEP files, cannot be loaded: {}", program));
    if (status != 0) throw InputError(message("it is damaged: OpenCASCADE cannot read it"));
    return readFile("/proc/self/fd/" + std::to_string(fileno(output.get())), largestTessellation);
}

}  // namespace

TriangleMesh parseStepMesh(std::string bytes) {
    const std::string text = decodedText(std::move(bytes));
    if (text.find("ISO-10303-21") == std::string::npos)
        throw InputError(message("it is not a STEP file, which starts with ISO-10303-21"));
    if (text.rfind("END-ISO-10303-21") == std::string::npos) throw InputError(message("it is cut off"));
    const std::string tessellation = tessellationOfStep(text);
    TriangleMesh mesh;
    std::size_t lostFaces = 0;
    for (ByteReader lines(tessellation); !lines.rest().empty();) {
        ByteReader line(lines.line());
        if (line.count({}, Encoding::Text) == 0) {
            ++lostFaces;
            continue;
        }
        const std::vector<double> corners = line.numbers({}, Encoding::Text, 3, 3);
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (std::size_t k = 0; k < corners.size(); k += 3)
            mesh.vertices.emplace_back(corners[k], corners[k + 1], corners[k + 2]);
        mesh.triangles.push_back({first, first + 1, first + 2});
    }
    if (lostFaces == 0) return mesh;
    throw InputError(message(
        "{} of its faces cannot be turned into triangles; repair the part, or export it as 3MF or STL", lostFaces));
}

}  // namespace spindrift::inline io
