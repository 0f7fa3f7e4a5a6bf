#include "core/runtime/checkpoint.h"

#include <utility>

#include "core/base/input_file.h"
#include "core/base/system/machine.h"
#include "core/io/bytes/compression.h"
#include "core/io/bytes/output_file.h"

// The file is the signature, the format, the size and the CRC-32 of the rest, and then the rest. From format 3 on the
// checksum starts from the format, so that it covers that too.
namespace spindrift::inline runtime {
namespace {

constexpr std::string_view signature = "Spindrift checkpoint\n";
constexpr std::size_t headerSize = signature.size() + 16;

std::uint32_t checksumSeedOf(std::uint32_t format) {
    return format >= 3 ? format : 0;
}

}  // namespace

void InputStamp::transfer(Archive& archive) {
    archive(name, size, checksum);
}

void Checkpoint::transfer(Archive& archive) {
    archive(scene, options, inputs, reached.nextShot, reached.state);
    Archive::require(reached.nextShot >= 0);
}

std::optional<std::string> Checkpoint::option(std::string_view name) const {
    for (const std::string& assignment : options) {
        if (assignment.starts_with(fmt::format("{}=", name))) return assignment.substr(name.size() + 1);
    }
    return std::nullopt;
}

std::string formatCheckpoint(Checkpoint checkpoint) {
    // The state comes last, after its size. The rest is put in front of it, so that a large one is in memory only once.
    std::string state = std::exchange(checkpoint.reached.state, {});
    std::uint64_t stateSize = state.size();
    Archive withoutState;
    withoutState(checkpoint, stateSize);
    std::string head = withoutState.takeBytes();
    head.erase(head.size() - 2 * sizeof(stateSize), sizeof(stateSize));

    std::uint64_t size = head.size() + stateSize;
    std::uint32_t checksum = checksumOf(state, checksumOf(head, checksumSeedOf(checkpoint.reached.format)));
    Archive header;
    header(checkpoint.reached.format, size, checksum);
    return std::move(state.insert(0, std::string(signature) + header.takeBytes() + head));
}

Checkpoint parseCheckpoint(std::string_view bytes) {
    if (!signature.starts_with(bytes.substr(0, signature.size()))) throw InputError("it is not a checkpoint");
    if (bytes.size() < headerSize) throw InputError("it is cut off");
    std::uint32_t format = 0;
    std::uint64_t size = 0;
    std::uint32_t checksum = 0;
    Archive archive(bytes.substr(signature.size()));
    archive(format, size, checksum);
    if (format > checkpointFormat) {
        throw InputError(fmt::format("it has the format {}, which needs a newer Spindrift; this one reads format {}",
                                     format, checkpointFormat));
    }
    Archive::require(format > 0);
    if (size > bytes.size() - headerSize) throw InputError("it is cut off");
    if (checksum != checksumOf(bytes.substr(headerSize), checksumSeedOf(format)))
        throw InputError("it is damaged: its checksum is wrong");
    Checkpoint checkpoint;
    archive(checkpoint);
    archive.requireEnd();
    checkpoint.reached.format = format;
    return checkpoint;
}

Checkpoint readCheckpoint(const std::filesystem::path& path) {
    return parseCheckpoint(readFile(path, static_cast<std::size_t>(memoryLimit() / 2)));
}

bool startsLikeCheckpoint(const std::filesystem::path& path) {
    return headOf(path, signature.size()) == signature;
}

InputStamp stampOf(const std::filesystem::path& file, std::string name) {
    std::error_code cause;
    const std::uintmax_t size = std::filesystem::file_size(file, cause);
    if (cause) throw InputError(fmt::format("{}: {}", file.string(), causeOf(cause)));
    return {std::move(name), size, checksumOfFile(file)};
}

void checkInput(const InputStamp& input, const std::filesystem::path& folder) {
    const std::filesystem::path file = std::filesystem::weakly_canonical(folder / input.name);
    if (stampOf(file, input.name) != input)
        throw InputError(
            message("{} has changed since the run started; put the old file back, or start anew", file.string()));
}

std::string stateOf(Simulation& simulation) {
    Archive archive;
    archive(simulation);
    return archive.takeBytes();
}

void restore(Simulation& simulation, std::string_view state, std::uint32_t format) {
    Archive archive(state, format);
    archive(simulation);
    archive.requireEnd();
}

}  // namespace spindrift::inline runtime
