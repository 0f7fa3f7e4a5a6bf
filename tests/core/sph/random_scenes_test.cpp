#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

constexpr int scenesByDefault = 8;

/// A closed tank from a millimetre to a kilometre long, with whatever the seed puts into it.
class RandomScene {
public:
    explicit RandomScene(unsigned seed)
        : random_(seed),
          length_(std::pow(10, random_.between(-3, 3))),
          size_(length_ * Vec3d(1, random_.between(0.6, 1), random_.between(0.4, 0.8))),
          speed_(std::sqrt(standardGravity * size_.y)),
          scene_(closedTank(size_, {Vec3d(0), size_ * Vec3d{share(0.4, 1), share(0.3, 0.6), share(0.6, 1)}},
                            length_ / random_.between(16, 26))) {
        const std::array liquids{"water", "water", "water", "glycerine", "honey", "mercury"};
        sphOf(scene_).fluids[0].material = findMaterialPreset(liquids.at(random_.below(liquids.size()))).value();
        if (oneIn(3)) sphOf(scene_).fluids[0].velocity = random_.vector(speed_ / 2);
        if (oneIn(3)) {
            MeshShape walls = meshShapeOf(tessellate(BoxShape{Vec3d(0), size_}));
            walls.hollow = true;
            sphOf(scene_).solids[0].shape = walls;
        }
        if (oneIn(4)) sphOf(scene_).solids[0].motion = randomMotion(0.03);
        for (std::size_t left = random_.below(3); left > 0; --left) addSolid();
        if (oneIn(4)) addEmitter();
        for (Solid& solid : sphOf(scene_).solids) solid.wall = oneIn(4) ? WallKind::Slip : WallKind::Auto;
    }

    const Scene& scene() const { return scene_; }
    const Vec3d& size() const { return size_; }

private:
    bool oneIn(std::size_t count) { return random_.below(count) == 0; }
    double share(double low, double high) { return random_.between(low, high); }

    Motion randomMotion(double reach) {
        return {.sine = SineMotion{.period = share(3, 6) * size_.y / speed_,
                                   .position = random_.vector(reach * length_),
                                   .rotation = random_.vector(100 * reach)}};
    }

    Shape randomShape(double radius) {
        switch (random_.below(4)) {
            case 0:
                return SphereShape{Vec3d(0), radius};
            case 1:
                return BoxShape{-0.6 * Vec3d(radius), radius * Vec3d{0.6, share(-0.4, 0.6), 0.6}};
            case 2:
                return CylinderShape{{0, -0.7 * radius, 0}, {0, 0.7 * radius, 0}, 0.7 * radius};
            default:
                return meshShapeOf(cupMesh(0.7 * radius, 0.7 * radius));
        }
    }

    /// Each has half of the tank to itself.
    void addSolid() {
        const double radius = share(0.08, 0.14) * length_;
        const double along = sphOf(scene_).solids.size() == 1 ? 0.27 : 0.73;
        Solid solid{.shape = randomShape(radius),
                    .placement = {size_ * Vec3d{along, share(0.3, 0.7), 0.5}, random_.vector(90)}};
        if (!std::holds_alternative<MeshShape>(solid.shape) && oneIn(2)) {
            solid.density = materialOf(scene_).density * std::pow(10, share(-2, 1.3));
        } else if (oneIn(3)) {
            solid.motion = randomMotion(0.04);
        }
        sphOf(scene_).solids.push_back(solid);
    }

    void addEmitter() {
        sphOf(scene_).emitters.push_back({.position = size_ * Vec3d{0.5, share(0.2, 0.8), 0.5},
                                          .direction = random_.vector(1),
                                          .radius = share(0.06, 0.1) * length_,
                                          .speed = share(0.2, 1) * speed_,
                                          .material = materialOf(scene_)});
    }

    Random random_;
    double length_;
    Vec3d size_;
    double speed_;
    Scene scene_;
};

bool isDriven(const Scene& scene) {
    const auto moves = [](const Solid& solid) { return solid.motion.has_value(); };
    return !sphOf(scene).emitters.empty() || std::ranges::any_of(sphOf(scene).solids, moves);
}

/// A particle that a free body pinches against a wall has nowhere to go, and may be just within the body.
bool hasEntered(const Solid& solid, const Vec3d& point, double spacing) {
    if (std::holds_alternative<MeshShape>(solid.shape)) return false;  // an open cup
    const glm::dmat3 steps(solid.density ? spacing / 2 : 0);
    return std::ranges::all_of(std::array{0, 1, 2}, [&](int axis) {
        return contains(solid.shape, point + steps[axis]) && contains(solid.shape, point - steps[axis]);
    });
}

/// What falling bodies and a shrinking surface can give the liquid, in J.
double storedEnergyOf(const Scene& scene, const Vec3d& size) {
    double energy = materialOf(scene).surfaceTension * 2 * (size.x * size.y + size.y * size.z + size.z * size.x);
    for (const Solid& solid : sphOf(scene).solids)
        energy +=
            solid.density ? *solid.density * volumeOf(solid.shape) * standardGravity * solid.placement.position.y : 0;
    return energy;
}

}  // namespace

class RandomScenesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// SPINDRIFT_RANDOM_SCENES asks for more. A quarter of them run on the GPU too.
    void nothingDivergesLeaksOrGainsEnergy_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<bool>("isGpu");
        const int count = std::max(scenesByDefault, qEnvironmentVariableIntValue("SPINDRIFT_RANDOM_SCENES"));
        for (int seed = 0; seed < count; ++seed) QTest::addRow("%d", seed) << seed << false;
        for (int seed = 0; seed < count / 4; ++seed) QTest::addRow("%d on the GPU", seed) << seed << true;
    }

    void nothingDivergesLeaksOrGainsEnergy() {
        QFETCH(const int, seed);
        QFETCH(const bool, isGpu);
        const RandomScene made(seed);
        const Scene& scene = made.scene();
        validate(scene);
        const Scales scales = scalesOf(scene);
        Simulation simulation = startSimulation(scene, {isGpu});
        const FramePointer first = simulation.frame();
        const std::vector<StepReport> steps = stepsOf(simulation, 4 * made.size().x / scales.speed);

        const FramePointer frame = simulation.frame();
        const Bounds tank = Bounds{Vec3d(0), made.size()}.grown(1e-3 * scales.spacing);
        QCOMPARE(simulation.statistics().leftDomain, 0);
        for (const Vec3& position : frame->particles().positions) {
            QVERIFY(tank.contains(frame->poses[0].toLocal(position)));
            for (std::size_t i = 1; i < frame->poses.size(); ++i)
                QVERIFY(!hasEntered(sphOf(scene).solids[i], frame->poses[i].toLocal(position), scales.spacing));
        }

        const double mass = materialOf(scene).density * scales.particleVolume();
        const double initial = mass * static_cast<double>(first->particles().positions.size()) *
                               (std::pow(rmsSpeed(*first), 2) / 2 + standardGravity * centroidOf(*first).y);
        const double allowed = 1.02 * initial + storedEnergyOf(scene, made.size());
        for (const StepReport& step : steps) {
            const double meanSpeed = std::sqrt(2 * step.kineticEnergy / (mass * static_cast<double>(step.particles)));
            VERIFY_NEAR(meanSpeed / scales.speed, 0, 2);
            VERIFY_NEAR(step.maxSpeed / scales.speed, 0, 15);
            VERIFY_NEAR(step.densityError, 0, 0.02);
            if (!isDriven(scene)) VERIFY_NEAR((step.kineticEnergy + step.potentialEnergy) / allowed, 0, 1);
        }
    }
};

QTEST_GUILESS_MAIN(RandomScenesTest)
#include "random_scenes_test.moc"
