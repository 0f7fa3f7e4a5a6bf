#include <algorithm>
#include <numbers>
#include <numeric>

#include "core/gl/context_thread.h"
#include "core/gl/stage_timer.h"
#include "core/sph/gpu/gpu_fluid.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

constexpr float spacing = 0.05F;
constexpr SearchSettings settings{spacing, 0.01F, 5};

/// Loose particles on both sides of the origin, a clump of hundreds in one cell, and a few far away.
Particles unevenCloud() {
    Random random(7);
    std::vector<Vec3d> places;
    places.reserve(2000);
    for (int i = 0; i < 1500; ++i) places.push_back(random.vector(0.3));
    for (int i = 0; i < 300; ++i) places.push_back(0.05 + random.vector(0.03));
    for (int i = 0; i < 60; ++i) places.push_back(Vec3d(-9, 17, 5) + random.vector(0.1));
    Particles particles;
    particles.add(places, Vec3d(0));
    for (Vec4& velocity : particles.velocity) velocity = {random.vector(1), 0};
    return particles;
}

/// What the search left on the GPU, in its order.
struct Searched {
    std::vector<GpuPlace> places;
    std::vector<float> density;
    std::vector<Vec4> gradient, viscous, pushed;
    std::vector<std::uint32_t> counts;
};

/// Each particle's pressure is 1 + its x.
Searched searchOnGpu(const Particles& particles, const Bounds& region, const gl::ComputeLimits& limits,
                     const MethodParts& method = partsOf(Method::Iisph)) {
    gl::Compute compute(embeddedSphKernels(), limits);
    GpuFluid fluid(compute, {method, region, spacing, static_cast<double>(particles.size())});
    fluid.add(particles);
    fluid.sortIntoCells();
    fluid.findNeighbours(settings);
    const std::size_t count = fluid.status().count;
    Searched found{.places = compute.buffer("place").read<GpuPlace>(count),
                   .density = compute.buffer("density").read<float>(count),
                   .gradient = compute.buffer("gradient").read<Vec4>(count),
                   .viscous = compute.buffer("viscousAcceleration").read<Vec4>(count),
                   .counts = compute.buffer("neighbours").read<std::uint32_t>(count)};
    std::vector<Vec4> guesses;
    guesses.reserve(count);
    for (const GpuPlace& place : found.places) guesses.emplace_back(place.position, 1 + place.position.x);
    compute.buffer("guess").write(guesses);
    compute.set("dt", 1.0F);
    compute.run("applyPressure", count);
    found.pushed = compute.buffer("trial").read<Vec4>(count);
    gl::checkErrors();
    return found;
}

/// The sum of V (P_i + P_j) grad W_ij over all pairs, from the kernels' formulas.
Vec3d pressureGradient(const Particles& particles, std::size_t i, bool muller) {
    const double support = supportInSpacings * spacing;
    const Vec3d here = particles.positions[i];
    Vec3d sum(0);
    for (std::size_t j = 0; j < particles.size(); ++j) {
        const Vec3d there = particles.positions[j];
        const double q = glm::distance(here, there) / support;
        if (j == i || q >= 1) continue;
        const double spline = q < 0.5 ? 18 * q * q - 12 * q : -6 * (1 - q) * (1 - q);
        const double slope = (muller ? -45.0 / 8 * (1 - q) * (1 - q) : spline) / (std::numbers::pi * support);
        sum += (2 + here.x + there.x) * slope * glm::normalize(here - there);
    }
    return sum;
}

}  // namespace

class GpuStagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void searchAgreesWithTheCpu_data() {
        QTest::addColumn<double>("reach");
        QTest::addColumn<bool>("tight");
        QTest::addColumn<bool>("muller");
        QTest::addColumn<ViscosityModel>("viscosity");
        QTest::newRow("cells that cover the cloud") << 0.4 << false << false << ViscosityModel::Morris;
        QTest::newRow("a table that repeats") << 0.01 << false << false << ViscosityModel::Morris;
        QTest::newRow("short lists and dispatches in slices") << 0.8 << true << false << ViscosityModel::Morris;
        QTest::newRow("Müller's kernels") << 0.4 << false << true << ViscosityModel::Muller;
        QTest::newRow("the spline with Müller's viscosity") << 0.4 << false << false << ViscosityModel::Muller;
        QTest::newRow("spiky with Morris's viscosity") << 0.4 << false << true << ViscosityModel::Morris;
    }

    void searchAgreesWithTheCpu() {
        QFETCH(const double, reach);
        QFETCH(const bool, tight);
        QFETCH(const bool, muller);
        QFETCH(const ViscosityModel, viscosity);
        MethodParts method = partsOf(muller ? Method::Muller : Method::Iisph);
        SearchSettings cpuSettings = settings;
        cpuSettings.kernel = method.kernel;
        cpuSettings.viscosityModel = method.viscosity = viscosity;
        const Particles cloud = unevenCloud();
        Searched found;
        thread_.call([&] {
            const gl::ComputeLimits limits = tight ? gl::ComputeLimits{100'000, 12, 4} : gl::ComputeLimits::query();
            found = searchOnGpu(cloud, {Vec3d(-reach), Vec3d(reach)}, limits, method);
        });

        CellGrid cells(supportInSpacings * spacing);
        cells.sort(cloud.positions);
        Particles sorted = cloud;
        sorted.reorder(cells.order());
        Neighbourhood expected;
        findNeighbours(sorted, cells, cpuSettings, expected);

        QCOMPARE(found.places.size(), cloud.size());
        QVERIFY(std::ranges::max(found.counts) >= 300);
        std::vector<std::size_t> slotOf(cloud.size(), cloud.size());
        for (std::size_t k = 0; k < cloud.size(); ++k) slotOf.at(found.places[k].id) = k;
        for (std::size_t i = 0; i < sorted.size(); ++i) {
            const std::size_t k = slotOf.at(sorted.id[i]);
            QVERIFY(k < cloud.size() && found.places[k].position == sorted.positions[i]);
            // The CPU stores each slope in 16 bits, so its sums are good to a share of their terms' lengths,
            // which Cauchy and Schwarz bound.
            const double terms = 1 + expected.density[i];
            const double slopes =
                1e-3 * (1 + std::sqrt(static_cast<float>(found.counts[k]) * expected.gradientSquares[i]));
            VERIFY_NEAR(found.density[k], expected.density[i], 1e-3 * terms);
            VERIFY_NEAR(glm::distance(Vec3(found.gradient[k]), Vec3(expected.gradientSum[i])), 0, slopes);
            VERIFY_NEAR(found.gradient[k].w, expected.gradientSquares[i], 1e-3 * (1 + expected.gradientSquares[i]));
            VERIFY_NEAR(glm::distance(Vec3(found.viscous[k]), Vec3(expected.viscousAcceleration[i])), 0, 0.05 * terms);
            const Vec3d pushed = Vec3d(sorted.velocity[i]) - pressureGradient(sorted, i, muller);
            VERIFY_NEAR(glm::distance(Vec3d(found.pushed[k]), pushed), 0, slopes / 10);
        }
    }

    void theSortIsStableAndDropsWhatIsGone() {
        Particles cloud = unevenCloud();
        for (std::size_t i = 0; i < cloud.size(); i += 3) cloud.id[i] = goneId;
        const Bounds region{Vec3d(-0.3), Vec3d(0.3)};
        Searched found;
        thread_.call([&] { found = searchOnGpu(cloud, region, gl::ComputeLimits::query()); });

        std::vector<std::uint32_t> expected = cloud.id;
        std::erase(expected, goneId);
        const WrappedGrid grid(region, supportInSpacings * spacing, 4 * cloud.size());
        std::ranges::stable_sort(expected, {}, [&](std::uint32_t id) { return grid.cellOf(cloud.positions[id]); });
        QVERIFY(std::ranges::equal(found.places, expected, {}, &GpuPlace::id));
    }

    void moreParticlesThanABufferHoldsAreRefused() {
        const std::string failure =
            failureOf([&] { thread_.call([] { searchOnGpu(unevenCloud(), {Vec3d(0), Vec3d(1)}, {50'000, 12, 4}); }); });
        VERIFY_CONTAINS(failure, "hold at most 1,152 particles");
    }

    /// Near the density at which a cloud starts to hang together, so that its bodies are many, long and branched.
    void bodiesOfLiquidAreThoseOfBruteForce() {
        for (unsigned seed = 0; seed < 5; ++seed) {
            const std::vector<Vec3> cloud = Random(seed).cloud(1500, 0.58 + 0.03 * seed);
            Particles particles;
            particles.add(std::vector<Vec3d>(cloud.begin(), cloud.end()), Vec3d(0));
            std::vector<std::uint32_t> roots(cloud.size());
            std::iota(roots.begin(), roots.end(), 0);
            std::vector<std::uint32_t> expected = roots;
            thread_.call([&] {
                gl::Compute compute(embeddedSphKernels(), gl::ComputeLimits::query());
                GpuFluid fluid(compute, {partsOf(Method::Isph), {Vec3d(-1), Vec3d(1)}, spacing, 1500});
                fluid.add(particles);
                fluid.provide("component", 52);
                fluid.sortIntoCells();
                fluid.findNeighbours(settings);
                compute.upload("parent", roots);
                fluid.run("unite");
                fluid.run("findRoots");
                roots = compute.buffer("parent").read<std::uint32_t>(roots.size());
                particles = fluid.particles();
            });
            for (std::size_t a = 0; a < expected.size(); ++a) {
                for (std::size_t b = 0; b < a; ++b) {
                    if (glm::distance(particles.positions[a], particles.positions[b]) >= 2 * spacing) continue;
                    const auto [kept, joined] = std::minmax({expected[a], expected[b]});
                    std::ranges::replace(expected, joined, kept);
                }
            }
            QVERIFY(roots == expected);
        }
    }

    void aGpuIsChosenBeforeASoftwareRenderer() {
        std::string current;
        const auto makerOf = [&](const char* name) -> gl::ContextMaker {
            return [&current, name] { return (current = name).empty() ? nullptr : std::make_shared<int>(); };
        };
        const auto chosenAmong = [&](const std::vector<gl::ContextMaker>& makers) {
            const gl::MadeContext made = gl::makeBestContext(makers, [&] { return current; });
            return made.context ? static_cast<int>(made.maker) : -1;
        };
        QCOMPARE(chosenAmong({makerOf("llvmpipe"), makerOf(""), makerOf("Radeon"), makerOf("GeForce")}), 2);
        QCOMPARE(chosenAmong({makerOf(""), makerOf("llvmpipe"), makerOf("softpipe")}), 1);
        QCOMPARE(chosenAmong({makerOf("")}), -1);
    }

    void theGpusClockKeepsStagesByName() {
        StageTimes times;
        const std::string failure = failureOf([&] {
            thread_.call([&] {
                gl::StageTimer timer(false);
                for (const char* stage : {"sort", "walls", "sort"}) timer.time(stage, [] {});
                timer.collect();
                gl::checkErrors();
                times = timer.times();
            });
        });
        QCOMPARE(asText(failure), QString());
        QCOMPARE(times.stages().size(), 2U);
        QVERIFY(times.stages().back().name == "walls");
    }

private:
    gl::ContextThread thread_;
};

QTEST_GUILESS_MAIN(GpuStagesTest)
#include "gpu_stages_test.moc"
