#include <fmt/format.h>

#include <numeric>

#include "core/base/system/instruction_set.h"
#include "core/base/system/parallel.h"
#include "core/surface/reconstruction.h"
#include "core/validation/sph/setups.h"

namespace spindrift::validation {
namespace {

constexpr int frames = 10;
constexpr double timedSpacing = 0.025;

/// The open dam with 32,768 particles.
Simulation startTimedDam() {
    Scene scene = closedDam(timedSpacing);
    std::get<TankShape>(sphOf(scene).solids[0].shape).lid = false;
    return startSimulation(scene);
}

void profileDam(int threads, Figures& figures) {
    const ThreadBudget budget(threads);
    Simulation simulation = startTimedDam();
    StageTimes surface;
    for (int frame = 1; frame <= frames; ++frame) {
        simulation.advanceTo(static_cast<double>(frame) / frames);
        const FramePointer state = simulation.frame();
        surface.time("surface at grid 1", [&] { reconstructSurface(*state, {.grid = 1}); });
        surface.time("surface at grid 0.5", [&] { reconstructSurface(*state, {.grid = 0.5}); });
    }
    const std::string prefix = fmt::format("{} thread{}", threads, threads == 1 ? "" : "s");
    const Statistics totals = simulation.statistics();
    addStageTimes(simulation.engine().stageTimes(), static_cast<double>(totals.steps), prefix, "ms per step", figures);
    figures.push_back(Figure::timing(prefix + ": seconds per simulated second", totals.solveSeconds));
    addStageTimes(surface, frames, prefix, "ms per frame", figures);
    figures.push_back(
        {prefix + ": density error / limit", totals.meanDensityError / SphSettings{}.maxDensityError, {}, 1.4});
}

/// The time that each of them needs for the same short stretches, taken in turns so that drift hits all alike.
std::vector<double> secondsInTurns(std::size_t count, const std::function<void(std::size_t, double)>& advance) {
    std::vector<double> seconds(count);
    for (int turn = 1; turn <= frames; ++turn) {
        for (std::size_t i = 0; i < count; ++i) {
            const Stopwatch watch;
            advance(i, 0.02 * turn);
            seconds[i] += watch.seconds();
        }
    }
    return seconds;
}

void compareInstructionSets(Figures& figures) {
    std::vector<InstructionSet> sets = instructionSets();
    sets.resize(std::min<std::size_t>(sets.size(), 2));
    std::vector<Simulation> dams;
    for (const InstructionSet& set : sets) {
        const ForcedInstructionSet forced(set);
        dams.push_back(startTimedDam());
    }
    const std::vector<double> seconds = secondsInTurns(sets.size(), [&](std::size_t i, double time) {
        const ForcedInstructionSet forced(sets[i]);
        dams[i].advanceTo(time);
    });
    figures.push_back(Figure::timing(fmt::format("time with {} / with {}", sets.back().name, sets.front().name),
                                     seconds.back() / seconds.front()));
}

Simulation startPools(double gap) {
    Scene scene = closedTank({0.5, 0.5, 0.5}, {Vec3d(0), {0.5, 0.4, 0.5}}, timedSpacing);
    scene.solver.timeStep = 0.002;
    sphOf(scene).solids.emplace_back(Solid(sphOf(scene).solids[0])).placement.position.x = 0.5 + gap;
    sphOf(scene).fluids.emplace_back(Fluid(sphOf(scene).fluids[0])).placement.position.x = 0.5 + gap;
    sphOf(scene).solids.back().name.clear();
    sphOf(scene).fluids.back().name.clear();
    return startSimulation(scene);
}

void compareDistantPools(Figures& figures) {
    std::array pools{startPools(0.1), startPools(100)};
    const std::vector<double> seconds =
        secondsInTurns(pools.size(), [&](std::size_t i, double time) { pools.at(i).advanceTo(3 * time); });
    figures.push_back(Figure::timing("time for two pools 100 m apart / side by side", seconds[1] / seconds[0]));
}

/// For each particle and step, once the pressure has settled. The two pools have equally many particles.
void compareDeepPools(Figures& figures) {
    constexpr int steps = 10;  // in a turn
    std::vector<Simulation> pools;
    for (const Vec3d& layers : {Vec3d(80, 20, 40), Vec3d(20, 160, 20)}) {
        const Vec3d water = timedSpacing * layers;
        Simulation& pool =
            pools.emplace_back(startSimulation(closedTank(water + Vec3d(0, 0.2, 0), {Vec3d(0), water}, timedSpacing)));
        pool.advanceTo(0.5);
    }
    const std::vector<double> seconds = secondsInTurns(pools.size(), [&](std::size_t i, double /*time*/) {
        int left = steps;
        pools[i].advanceTo(100, [&](const StepReport& /*report*/) { return --left > 0; });
    });
    figures.push_back({"cost of a step in a calm pool 160 particles deep / 20 deep", seconds[1] / seconds[0], {}, 2});
}

/// Mean iterations of a column of still water that is 80 particles deep, once it has settled.
double iterationsInDeepWater(Iteration iteration) {
    Scene scene = closedTank({0.2, 2.4, 0.2}, {Vec3d(0), {0.2, 2, 0.2}}, timedSpacing);
    sphOf(scene).solver = {.method = Method::Iisph, .iteration = iteration};
    scene.solver.maxIterations = 5000;
    Simulation simulation = startSimulation(scene);
    simulation.advanceTo(0.5);
    std::vector<double> counts;
    for (const StepReport& step : stepsOf(simulation, 1)) counts.push_back(step.iterations);
    return meanOf(counts);
}

/// How fast all threads together read an array of this size, in GB/s.
double readBandwidth(std::size_t bytes) {
    const std::vector<std::uint32_t> numbers(bytes / sizeof(std::uint32_t), 1);
    const Stopwatch watch;
    double read = 0;
    while (watch.seconds() < 0.5) {
        read += sumBlocks(numbers.size(), 8 * lightBlockSize, [&](Block block) {
            return static_cast<double>(std::reduce(&numbers[block.begin], &numbers[block.begin] + block.size()));
        });
    }
    return 1e-9 * read * sizeof(std::uint32_t) / watch.seconds();
}

}  // namespace

Findings speedExperiment(const ExperimentOptions& options) {
    Figures figures;
    for (int threads = 1; threads < options.threads; threads *= 2) profileDam(threads, figures);
    profileDam(options.threads, figures);
    const ThreadBudget budget(options.threads);
    compareInstructionSets(figures);
    compareDistantPools(figures);
    compareDeepPools(figures);
    const double plain = iterationsInDeepWater(Iteration::Jacobi);
    figures.push_back(Figure::count("deep water: iterations of IISPH with plain Jacobi", plain));
    const double share = iterationsInDeepWater(Iteration::Accelerated) / plain;
    figures.push_back({"deep water: the accelerated one's share of those", share, {}, 1.0 / 3});
    figures.push_back(Figure::timing("reading 12 MB over and over, GB/s", readBandwidth(12'000'000)));
    figures.push_back(Figure::timing("reading 400 MB over and over, GB/s", readBandwidth(400'000'000)));
    return {figures};
}

}  // namespace spindrift::validation
