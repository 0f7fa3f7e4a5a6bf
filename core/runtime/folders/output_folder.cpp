#include "core/runtime/folders/output_folder.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/base/input_file.h"

namespace spindrift::inline runtime {

namespace fs = std::filesystem;

std::string Series::nameOf(std::int64_t index) const {
    return fmt::format("{}_{:04}.{}", stem, index, extension);
}

std::string Series::pathOf(std::int64_t index) const {
    return fmt::format("{}/{}", folder, nameOf(index));
}

std::string Series::pattern() const {
    return fmt::format("{}/{}_*.{}", folder, stem, extension);
}

std::string Series::index() const {
    return fmt::format("{}/{}.pvd", folder, stem);
}

Json OutputFolder::readSummary() const {
    return parseJson(readTextFile(summary(), 1U << 24U));
}

fs::path OutputFolder::fileOf(const Series& series, std::int64_t index) const {
    std::error_code reportedOnWriting;
    fs::create_directory(path_ / series.folder, reportedOnWriting);
    return path_ / series.pathOf(index);
}

}  // namespace spindrift::inline runtime
