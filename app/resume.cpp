#include "app/resume.h"

#include <fmt/core.h>

#include "core/base/errors.h"
#include "core/scene/scene_files.h"
#include "core/scene/scene_json.h"
#include "core/scene/scene_source.h"

namespace spindrift {
namespace {

constexpr std::array<std::pair<std::string_view, Options::Text Options::*>, 7> keptOptions{
    {{"frames", &Options::frames},
     {"fps", &Options::fps},
     {"resolution", &Options::resolution},
     {"quality", &Options::quality},
     {"export", &Options::exports},
     {"device", &Options::device},
     {"checkpoint-every", &Options::checkpointEvery}}};

}  // namespace

Checkpoint startingCheckpointOf(const Request& request) {
    const VideoSettings& video = request.video;
    Options options{.frames = std::to_string(request.plan.frames),
                    .fps = fmt::format("{}", video.fps),
                    .resolution = fmt::format("{}x{}", video.size.width, video.size.height),
                    .quality = std::string(qualityNames.at(static_cast<std::size_t>(video.quality))),
                    .exports = formatExports(request.exports),
                    .device = request.device.isGpu ? "gpu" : "cpu"};
    if (request.plan.checkpointEvery) options.checkpointEvery = fmt::format("{}", *request.plan.checkpointEvery);
    Checkpoint checkpoint{formatScene(request.scene, request.output)};
    for (const auto& [name, member] : keptOptions) {
        if (const Options::Text& text = options.*member)
            checkpoint.options.push_back(fmt::format("{}={}", name, *text));
    }
    return checkpoint;
}

std::vector<InputStamp> inputStampsOf(const Request& request) {
    std::vector<InputStamp> stamps;
    for (const NamedFile& file : namedFilesOf(request.scene, request.output))
        stamps.push_back(stampOf(file.path, file.name));
    return stamps;
}

Request resumedRequestOf(const Options& options, const Checkpoint& checkpoint) {
    const std::filesystem::path folder = options.resume.value();
    const Options allowed{.command = options.command,
                          .frames = options.frames,
                          .seconds = options.seconds,
                          .checkpointEvery = options.checkpointEvery,
                          .resume = options.resume,
                          .threads = options.threads};
    if (options != allowed) {
        throw InputError(
            "--resume goes on with the scene and options that the run was started with; it takes only "
            "--seconds, --frames, --threads and --checkpoint-every");
    }
    checkInputs(checkpoint, folder);
    Options all = options;
    for (const auto& [name, member] : keptOptions) {
        for (const std::string& option : checkpoint.options) {
            if (!(all.*member) && option.starts_with(fmt::format("{}=", name)))
                all.*member = option.substr(name.size() + 1);
        }
    }
    all.output = folder.string();
    all.scene = OutputFolder(folder).checkpoint().string();
    Request request =
        requestOf(all, [&](std::span<const Override>) { return parseScene(checkpoint.scene, *all.scene, {}, folder); });
    if (request.plan.frames < checkpoint.reached.nextShot) {
        throw InputError(
            fmt::format("the run in {} has already reached frame {}; it can be made longer, but not shorter",
                        folder.string(), checkpoint.reached.nextShot));
    }
    request.plan.firstShot = checkpoint.reached.nextShot;
    return request;
}

}  // namespace spindrift
