#include "app/options.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/runtime/engines.h"

namespace spindrift::app {
namespace {

/// What `solver.method` can be, for any engine that has one.
std::vector<std::string_view> solverMethods() {
    std::vector<std::string_view> names;
    for (const EngineDescriptor* engine : engines()) {
        Scene scene = engine->newScene();
        for (const Parameter& parameter : scene.solverParameters()) {
            if (parameter.key == "method")
                std::ranges::copy(std::get<Choice>(parameter.target).names, std::back_inserter(names));
        }
    }
    return names;
}

CLI::Option* addText(CLI::App& app, const std::string& names, Options::Text& target, const std::string& placeholder,
                     const std::string& help) {
    return app.add_option_function<std::string>(
                  names, [&target](const std::string& text) { target = text; }, help)
        ->type_name(placeholder)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void addThreads(CLI::App& app, Options& options) {
    addText(app, "--threads", options.threads, "N", "Threads to simulate with (all usable cores)");
}

void addBenchOptions(CLI::App& app, Options& options) {
    addText(app, "--data", options.data, "DIR",
            "A folder of published measurements, for the experiments that use them");
    addText(app, "--plot", options.plot, "FILE", "Writes an experiment's curves as an SVG picture");
}

/// Those that a replay has too.
void addResultOptions(CLI::App& app, Options& options) {
    app.add_option("--set", options.assignments, "Replaces any scene value, as in solver.cfl=0.3")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    addThreads(app, options);
    addText(app, "-r,--resolution", options.resolution, "WxH", "Picture size (1280x720)");
    addText(app, "--quality", options.quality, "Q", "Of the video: draft, good or best (good)");
    addText(app, "--format", options.format, "F", "Of the video: mp4, or with alpha mov (ProRes 4444) or webm (mp4)");
    addText(app, "--mode", options.mode, "M", "Draws particles, surface or both (surface)");
    addText(app, "--grid", options.grid, "S", "Surface cell size in particle radii: 0.5 is fine, 2 is fast (1)");

    addText(app, "--output", options.output, "DIR", "The folder for the results (out)");
    app.add_flag("--overwrite", options.overwrite, "Replaces an earlier run in that folder");
    addText(app, "--export", options.exports, "LIST",
            "Any of video,frames,png,particles,surface,obj,fields,solids, or none (video)");
    app.add_flag("--no-video", options.noVideo, "Writes frames in place of the video");
    app.add_flag("--keep-frames", options.keepFrames, "Writes frames as well as the video");
}

void addSceneOptions(CLI::App& app, Options& options) {
    CLI::Option* positional = addText(app, "SCENE", options.scene, "", "A built-in scene's name or a scene file (dam)");
    addText(app, "--scene", options.scene, "SCENE", "The same as SCENE")->excludes(positional);
    addText(app, "--particles", options.particles, "N", "Sets the spacing so that the water has about N particles");
    addText(app, "--cells", options.cells, "N", "Gives a 2D scene N cells along its longer side");
    addText(app, "--solver", options.solver, "M", "The SPH method: " + listOf(solverMethods()));
    addText(app, "--dt", options.timeStep, "T", "A fixed time step in seconds (adaptive)");
    addText(app, "--drop", options.drop, "N[f|s]", "Drops a ball of water at frame N, or N seconds into the video");
    addText(app, "--device", options.device, "D", "Where to simulate: cpu or gpu (cpu)");

    addText(app, "--seconds", options.seconds, "S", "Length of the video in seconds (the scene's duration)");
    addText(app, "--frames", options.frames, "N", "Length in frames; --seconds wins");
    addText(app, "--fps", options.fps, "N", "Frames per second of video (30)");
    addText(app, "--checkpoint-every", options.checkpointEvery, "S",
            "Simulated seconds between checkpoints (5 minutes of wall time)");
    addResultOptions(app, options);
}

void addResume(CLI::App& app, Options& options) {
    addText(app, "--resume", options.resume, "DIR",
            "Goes on with the run in DIR; --seconds or --frames makes it longer");
}

void addMeshOptions(CLI::App& app, Options& options) {
    app.add_option("FILE", options.files, "VTK, VTU, bgeo, PLY, CSV or XYZ; a folder of them, or a .pvd")
        ->type_name("");
    addText(app, "--output", options.output, "DIR", "The folder for the surfaces (out)");
    app.add_flag("--overwrite", options.overwrite, "Replaces surfaces that it made earlier");
    addText(app, "--spacing", options.spacing, "S",
            "Between the particles at rest, which is twice their radius (estimated)");
    addText(app, "--grid", options.grid, "S", "Cell size in particle radii: 0.5 is fine, 2 is fast (1)");
    addText(app, "--export", options.exports, "KIND", "surface, which is PLY with velocities, or obj (surface)");
    addThreads(app, options);
}

void addCurveOptions(CLI::App& app, Options& options) {
    app.add_option("--curves", options.curves,
                   "What to plot: probes or their columns; NAME=HEADING pairs one with a measured column (all probes)")
        ->type_name("A,B,C")
        ->allow_extra_args(false)
        ->delimiter('\0');
    addText(app, "--measured", options.measured, "FILE",
            "A table of measurements against time, to plot the curves over");
    addText(app, "--shift", options.shift, "S", "Seconds to add to the times of the measurements (0)");
    addText(app, "--from", options.from, "S", "The simulated time at which the plot starts (0)");
    addText(app, "--to", options.to, "S", "The time at which it ends (the end of the run)");
}

/// Those of any command that runs cases.
void addCaseOptions(CLI::App& app, Options& options) {
    addText(app, "--launcher", options.launcher, "L", "local or slurm (local)");
    app.add_option("--slurm-option", options.slurmOptions, "Passed to sbatch, as in --slurm-option=--time=2:00:00")
        ->type_name("OPTION")
        ->allow_extra_args(false);
    addSceneOptions(app, options);
    app.get_option("--export")->description("What each case writes besides its tables (none)");
}

void addSweepOptions(CLI::App& app, Options& options) {
    app.add_option("--vary", options.variations, "A scene value and what it is to be in turn; may be repeated")
        ->type_name("KEY=A,B,C")
        ->allow_extra_args(false)
        ->delimiter('\0');
    addCaseOptions(app, options);
}

void addConvergeOptions(CLI::App& app, Options& options) {
    addText(app, "--ratio", options.ratio, "R", "Of each spacing to the next finer one (1.4)");
    addText(app, "--finer", options.finer, "N", "How many of the three are finer than the scene itself: 0, 1 or 2 (0)");
    app.add_flag("--json", options.json, "Prints JSON");
    addCaseOptions(app, options);
}

/// Names the first argument that nothing took, with the option or command that was probably meant.
[[noreturn]] void refuseExtra(const CLI::App& app, const CLI::App& chosen, const std::string& extra) {
    const std::string typed = extra.substr(0, extra.find('='));
    std::vector<std::string> known;
    for (const CLI::Option* option : chosen.get_options()) known.push_back(option->get_name());
    const std::vector<std::string_view> names(known.begin(), known.end());
    const std::string help =
        &chosen == &app ? "spindrift --help" : fmt::format("spindrift {} --help", chosen.get_name());
    if (!typed.starts_with('-'))
        throw InputError(fmt::format("\"{}\" is one argument too many; see '{}'", excerpt(extra), help));
    const auto nearest = nearestWord(typed, names);
    throw InputError(fmt::format("{} is not a known option; {}", excerpt(typed),
                                 nearest ? fmt::format("did you mean {}?", *nearest) : fmt::format("see '{}'", help)));
}

}  // namespace

std::optional<Options> parseOptions(int argc, const char* const* argv) {
    Options options;
    bool headless = false;
    Options::Text bench;
    CLI::App app("Spindrift simulates fluids. With no command it opens the workbench.", "spindrift");
    app.allow_extras()->require_subcommand(0, 1);
    app.set_version_flag("--version", "Spindrift " SPINDRIFT_VERSION);
    addSceneOptions(app, options);
    addResume(app, options);
    app.add_flag("--headless", headless, "The same as the run command");
    addText(app, "--bench", bench, "NAME", "The same as the bench command");
    app.add_flag("--json", options.json, "With --bench: prints JSON");
    addBenchOptions(app, options);
    app.get_option("--plot")->description("With --headless or --bench: draws the curves into this file");
    addCurveOptions(app, options);
    app.footer(
        "Examples:\n  spindrift inflow\n  spindrift run dam --seconds 5 --output splash\n  spindrift check tank.json");

    const auto addCommand = [&](Command command, const char* name, const char* help, const std::string& examples) {
        return app.add_subcommand(name, help)->footer("Examples:\n" + examples)->callback([&options, command] {
            options.command = command;
        });
    };
    CLI::App* run = addCommand(Command::Run, "run", "Simulates with no window and writes the results",
                               "  spindrift run dam --particles 64000 --grid 0.5 -r 1920x1080 --drop 5s\n"
                               "  spindrift run tank.json --export particles,surface --set solver.cfl=0.3\n"
                               "  spindrift run --resume out --seconds 20");
    addSceneOptions(*run, options);
    addResume(*run, options);
    addText(*run, "--plot", options.plot, "FILE", "Draws the run's curves, as SVG or PNG by the file's name");
    addCurveOptions(*run, options);
    addSceneOptions(*addCommand(Command::Check, "check", "Validates a scene and prints its sizes and cost",
                                "  spindrift check tank.json\n  spindrift check dam --particles 2000000"),
                    options);
    CLI::App* replay =
        addCommand(Command::Replay, "replay", "Draws or meshes a run's stored frames again, without simulating",
                   "  spindrift replay out --set view.look=clear --set view.camera.position=[3,1,3]\n"
                   "  spindrift replay out --export obj --grid 0.5 --output meshes");
    addText(*replay, "DIR", options.scene, "", "The folder of a run that exported particles or fields")->required();
    addResultOptions(*replay, options);
    replay->get_option("--output")->description("The folder for the results (DIR/replay)");
    replay->get_option("--set")->description("Replaces a value of the view, as in view.look=clear");
    addMeshOptions(
        *addCommand(
            Command::Mesh, "mesh", "Makes surfaces from files of particles",
            "  spindrift mesh frame_0042.vtk --output meshes\n  spindrift mesh frames --spacing 0.05 --export obj"),
        options);
    addSweepOptions(
        *addCommand(Command::Sweep, "sweep", "Runs a scene for every combination of values, and compares them",
                    "  spindrift sweep obstacle --vary particles=8000,32000 --vary solver.method=iisph,dfsph\n"
                    "  spindrift sweep tank.json --vary solids.box.density=300,600 --launcher slurm --threads 8"),
        options);
    addConvergeOptions(
        *addCommand(
            Command::Converge, "converge", "Runs a scene at three resolutions, and gives each probe an error bar",
            "  spindrift converge obstacle --seconds 2\n  spindrift converge pile.json --finer 1 --output study"),
        options);
    CLI::App* plot =
        addCommand(Command::Plot, "plot", "Draws a stored run's curves, over measurements if there are any",
                   "  spindrift plot out\n"
                   "  spindrift plot out --curves level=H1,load.x --measured tank.csv --output report.png");
    addText(*plot, "DIR", options.scene, "", "The folder of a run")->required();
    addText(*plot, "--output,--plot", options.plot, "FILE", "The picture, as SVG or PNG by its name (DIR/plot.svg)");
    addCurveOptions(*plot, options);
    CLI::App* scenes = addCommand(Command::Scenes, "scenes", "Lists the built-in scenes, or prints one as a scene file",
                                  "  spindrift scenes\n  spindrift scenes dam > tank.json");
    addText(*scenes, "NAME", options.name, "", "The built-in scene to print, or a file to print in our format");
    scenes->add_flag("--json", options.json, "Lists them as JSON");
    CLI::App* experiments = addCommand(Command::Bench, "bench", "Runs an experiment and prints its figures and verdict",
                                       "  spindrift bench\n  spindrift bench hydrostatic --json\n  spindrift bench "
                                       "kleefsman --data records --plot k.svg");
    addText(*experiments, "NAME", options.name, "", "The experiment; none lists them");
    experiments->add_flag("--json", options.json, "Prints JSON");
    addThreads(*experiments, options);
    addBenchOptions(*experiments, options);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw InputError(fmt::format("{}; see 'spindrift --help'", error.what()));
    }
    for (const std::string& extra : app.remaining(true)) {
        if (extra != "--")
            refuseExtra(app, app.get_subcommands().empty() ? app : *app.get_subcommands().front(), extra);
    }
    if (options.command == Command::Window && bench) {
        options.command = Command::Bench;
        options.name = bench;
    }
    if (options.command == Command::Window && (headless || options.resume)) options.command = Command::Run;
    return options;
}

}  // namespace spindrift::app
