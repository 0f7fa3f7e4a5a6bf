#include "app/sweep_cases.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>

#include "app/resume.h"
#include "core/base/errors.h"
#include "core/base/input_file.h"
#include "core/base/text.h"
#include "core/formats/compression.h"
#include "core/io/output_file.h"
#include "core/scene/scene_files.h"

namespace spindrift {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t mostCases = 1000;
constexpr std::size_t longestPart = 32;  // of a folder's name

/// At the commas outside brackets and quotes, so that a value can be a vector.
std::vector<std::string> valuesIn(std::string_view list) {
    std::vector<std::string> values(1);
    int depth = 0;
    bool isQuoted = false;
    for (const char letter : list) {
        isQuoted = isQuoted != (letter == '"');
        if (!isQuoted) depth += (letter == '[' || letter == '{' ? 1 : 0) - (letter == ']' || letter == '}' ? 1 : 0);
        letter == ',' && depth == 0 && !isQuoted ? void(values.emplace_back()) : values.back().push_back(letter);
    }
    for (std::string& value : values) value = std::string(trimmed(value));
    return values;
}

/// Safe in any shell and file system. What had to be changed is told apart by a checksum.
std::string folderPartOf(const std::string& value) {
    std::string part = value.substr(0, longestPart);
    const auto isOdd = [](char letter) {
        return (letter < 'a' || letter > 'z') &&
               std::string_view("0123456789.-").find(letter) == std::string_view::npos;
    };
    std::ranges::replace_if(part, isOdd, '-');
    return part == value ? part : fmt::format("{}-{:08x}", part, checksumOf(value));
}

Sweep casesOf(const Options& options) {
    if (options.variations.empty()) throw InputError("sweep needs --vary KEY=A,B,C; see 'spindrift sweep --help'");
    Sweep sweep{options.output.value_or("out"), {}, {SweepCase{}}};
    for (const std::string& variation : options.variations) {
        const std::size_t equals = variation.find('=');
        const std::vector<std::string> values =
            valuesIn(equals == std::string::npos ? "" : variation.substr(equals + 1));
        const std::set<std::string> different(values.begin(), values.end());
        const std::string key = variation.substr(0, equals);
        if (key.empty() || different.contains("") || different.size() < values.size() ||
            std::ranges::count(sweep.keys, key) > 0)
            throw InputError(fmt::format("--vary is \"{}\"; it must be KEY=A,B,C with a new key and different values",
                                         excerpt(variation)));
        if (sweep.cases.size() * values.size() > mostCases)
            throw InputError(fmt::format("the sweep has more than {} cases", mostCases));
        sweep.keys.push_back(key);
        std::vector<SweepCase> product;
        for (const SweepCase& earlier : sweep.cases) {
            for (const std::string& value : values) product.emplace_back(earlier).values.push_back(value);
        }
        sweep.cases = std::move(product);
    }
    for (SweepCase& one : sweep.cases) {
        std::string name = "case";
        for (const std::string& value : one.values) name += '_' + folderPartOf(value);
        one.folder = sweep.folder / name;
    }
    return sweep;
}

/// What is to be written for a case.
struct CasePlan {
    Request request;
    std::vector<NamedFile> inputs;
    Checkpoint start;
};

CasePlan planOf(const SweepCase& one, const std::vector<std::string>& keys, Options options) {
    for (std::size_t k = 0; k < keys.size(); ++k) options.assignments.push_back(keys[k] + '=' + one.values[k]);
    options.output = one.folder.string();
    options.exports = options.exports.value_or("none");
    CasePlan plan{requestOf(options)};
    plan.inputs = gatherFiles(plan.request.scene, one.folder);
    plan.start = startingCheckpointOf(plan.request);
    for (const NamedFile& input : plan.inputs) plan.start.inputs.push_back(stampOf(input.path, input.name));
    return plan;
}

bool isBegun(const CasePlan& plan) {
    Checkpoint found;
    failureOf([&] { found = readCheckpoint(OutputFolder(plan.request.output).checkpoint()); });
    return std::tie(found.scene, found.options, found.inputs) ==
           std::tie(plan.start.scene, plan.start.options, plan.start.inputs);
}

void begin(const CasePlan& plan) {
    const OutputFolder folder(plan.request.output);
    folder.begin(plan.request.scene);
    for (const NamedFile& input : plan.inputs) {
        const fs::path copy = folder.path() / input.name;
        fs::create_directories(copy.parent_path());
        replaceFile(copy, readFile(input.path, fs::file_size(input.path)));
        if (const fs::path buffers = fs::path(input.path).replace_extension(".bin");
            input.path.extension() == ".gltf" && fs::exists(buffers))
            replaceFile(copy.parent_path() / buffers.filename(), readFile(buffers, fs::file_size(buffers)));
    }
    replaceFile(folder.checkpoint(), formatCheckpoint(plan.start));
}

}  // namespace

std::string SweepCase::status() const {
    std::string found = error.empty() ? "waiting" : "failed";
    if (scene) failureOf([&] { found = OutputFolder(folder).readSummary().at("status"); });
    return found;
}

Sweep prepareSweep(const Options& options) {
    Sweep sweep = casesOf(options);
    std::vector<CasePlan> fresh;
    for (SweepCase& one : sweep.cases) {
        std::optional<CasePlan> plan;
        try {
            plan = planOf(one, sweep.keys, options);
        } catch (const InputError& error) {
            one.error = error.what();
            continue;
        }
        one.scene = plan->request.scene;
        if (!options.overwrite && isBegun(*plan)) continue;
        const std::array<fs::path, 1> source{plan->request.source};
        const OutputFolder refusesAnotherRun(one.folder, options.overwrite, source);
        fresh.push_back(std::move(*plan));
    }
    if (std::ranges::all_of(sweep.cases, [](const SweepCase& one) { return !one.scene; }))
        throw InputError(sweep.cases.front().error);
    std::ranges::for_each(fresh, begin);
    return sweep;
}

}  // namespace spindrift
