#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <numbers>

#include "core/geometry/cut.h"
#include "core/geometry/lattice.h"
#include "core/geometry/mesh/mesh.h"
#include "core/io/obj/obj_writer.h"
#include "core/runtime/brief_scene.h"
#include "core/scene/checks/review.h"
#include "core/scene/json/scene_json.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;
using std::numbers::pi;

namespace {

constexpr BoxShape cube{Vec3d(0), Vec3d(1)};

CutShape cutOf(std::vector<CutPart> parts) {
    CutShape cut{std::move(parts)};
    cut.mesh = meshOfCut(cut);
    return cut;
}

/// Without its triangles: the point is in the first part and in no other.
bool isLeftBy(const CutShape& cut, const Vec3d& point) {
    const auto holds = [&](const CutPart& part) { return contains(part.shape, part.pose().toLocal(point)); };
    return holds(cut.parts.front()) && std::ranges::count_if(cut.parts, holds) == 1;
}

/// On a coarse grid, faces coincide and touch all the time.
Shape randomShape(Random& random, bool isOnGrid) {
    const auto place = [&](double reach) {
        const Vec3d point = random.vector(reach);
        return isOnGrid ? glm::round(4.0 * point) / 4.0 : point;
    };
    const Vec3d from = place(0.5);
    const Vec3d half = glm::abs(place(0.4)) + 0.25;
    const Vec3d span = isOnGrid ? half * glm::dmat3(1)[static_cast<int>(random.below(3))] : half;
    const std::array<Shape, 6> shapes{BoxShape{from - half, from + half},
                                      WedgeShape{from - half, from + half, static_cast<Rise>(random.below(4))},
                                      SphereShape{from, half.x},
                                      CylinderShape{from - span, from + span, half.y},
                                      PipeShape{{from - span, from + span, half.y, 0.25}},
                                      VesselShape{{from - span, from + span, half.y, 0.25}}};
    return shapes.at(random.below(shapes.size()));
}

Scene sceneWith(std::string_view members, std::span<const Override> overrides = {}, const QString& folder = ".") {
    return parseScene(fmt::format(R"({{"format": 1, {}}})", members), "scene", overrides, folder.toStdString());
}

/// Some water, and a solid of this shape beside it.
std::string besideWater(std::string_view shape) {
    return fmt::format(
        R"("spacing": 0.1, "fluids": [{{"shape": {{"type": "sphere", "center": [3, 0, 0], "radius": 0.3}}}}],
                          "solids": [{{"name": "it", "shape": {}}}])",
        shape);
}

constexpr std::string_view cubeJson = R"({"type": "box", "min": [0, 0, 0], "max": [1, 1, 1]})";

std::string cutJson(std::string_view shape, std::string_view hole, std::string_view placement = "") {
    return fmt::format(R"({{"type": "cut", "shape": {}, "holes": [{{"shape": {}{}}}]}})", shape, hole, placement);
}

}  // namespace

class ShapesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFormulasAgreeWithTheTriangles() {
        std::vector<Shape> shapes{PipeShape{{{0.1, 0.2, 0.3}, {0.9, 0.5, -0.2}, 0.2, 0.07}},
                                  VesselShape{{{0.1, 0.2, 0.3}, {0.3, 0.7, 0.4}, 0.3, 0.1}}};
        for (const Rise side : {Rise::Right, Rise::Left, Rise::Front, Rise::Back})
            shapes.emplace_back(WedgeShape{{-1, 2, 3}, {0, 2.4, 3.7}, side});
        Random random(1);
        for (const Shape& shape : shapes) {
            const Mesh mesh(tessellate(shape));
            QVERIFY(openEdgesOf(mesh.triangles()).empty());
            const VolumeMoments exact = momentsOf(shape);
            VERIFY_NEAR(mesh.moments().volume / exact.volume, 1, 0.004);
            VERIFY_NEAR(mesh.area() / areaOf(shape), 1, 0.002);
            VERIFY_NEAR(glm::distance(mesh.moments().center, exact.center), 0, 0.002);
            for (int axis = 0; axis < 3; ++axis)
                VERIFY_NEAR(glm::distance(mesh.moments().covariance[axis], exact.covariance[axis]), 0, 3e-4);
            const Bounds box = boundsOf(shape);
            QVERIFY(box.grown(1e-9).contains(mesh.bounds()) && mesh.bounds().grown(1e-3).contains(box));
            const auto [a, b, c] = mesh.tree().triangles().front();
            QVERIFY(contains(shape, (a + b + c) / 3.0 - 0.002 * glm::normalize(areaVectorOf({a, b, c}))));
            for (int trial = 0; trial < 300; ++trial) {
                const Vec3d point = box.center() + random.vector(0.6) * box.size();
                QVERIFY(mesh.contains(point) == contains(shape, point) || mesh.tree().nearest(point, 1e-3));
            }
        }
    }

    void aWedgeIsHighAtTheSideThatItNames() {
        for (const auto& [side, high] : {std::pair("right", Vec3d(0.9, 0.8, 0.5)),
                                         {"left", {0.1, 0.8, 0.5}},
                                         {"front", {0.5, 0.8, 0.9}},
                                         {"back", {0.5, 0.8, 0.1}}}) {
            const Scene scene = sceneWith(besideWater(
                fmt::format(R"({{"type": "wedge", "min": [0, 0, 0], "max": [1, 1, 1], "rises": "{}"}})", side)));
            const Shape& wedge = sphOf(scene).solids[0].shape;
            QVERIFY(contains(wedge, high) && !contains(wedge, {1 - high.x, 0.2, 1 - high.z}));
        }
    }

    void aFluidOfEachShapeHasItsVolume() {
        for (const Shape& shape : {Shape(WedgeShape{}), Shape(PipeShape{{Vec3d(0), {1, 0.3, 0}, 0.3, 0.2}}),
                                   Shape(VesselShape{{Vec3d(0), {0, 1, 0}, 0.3, 0.2}}),
                                   Shape(cutOf({{cube}, {SphereShape{Vec3d(1), 0.7}}}))}) {
            constexpr double spacing = 0.05;
            const auto count = static_cast<double>(fillShape(shape, spacing).size());
            VERIFY_NEAR(count * std::pow(spacing, 3) / volumeOf(shape), 1, 0.025);
        }
    }

    void aCutIsWatertightAndHasTheExactArea() {
        struct Case {
            std::vector<CutPart> parts;
            double volume, area;
        };
        const double root = std::numbers::sqrt2;
        const CutPart bore{CylinderShape{{0.5, 0, 0.5}, {0.5, 1, 0.5}, 0.25}};
        const std::vector<Case> cases{
            {{{cube}, {BoxShape{Vec3d(0.5), Vec3d(1)}}}, 0.875, 6},        // three faces coincide
            {{{cube}, {BoxShape{Vec3d(0.25), Vec3d(0.75)}}}, 0.875, 7.5},  // a cavity
            {{{cube}, {BoxShape{{1, 0, 0}, {2, 1, 1}}}}, 1, 6},            // it only touches
            {{{cube}, {WedgeShape{}}}, 0.5, 3 + root},                     // edges coincide
            {{{cube}, bore}, 1 - pi / 16, 6 - pi / 8 + pi / 2},            // flush at both ends
            {{{cube}, bore, bore}, 1 - pi / 16, 6 - pi / 8 + pi / 2},      // twice the same
            {{{cube}, {CylinderShape{{0.5, -1, 0.5}, {0.5, 2, 0.5}, 0.5}}}, 1 - pi / 4, 6 + pi / 2},  // it falls apart
            {{{cube}, {BoxShape{{0, 0, -1}, {1, 1, 2}}, {0.5, 0.75, 0}, {0, 0, 45}}}, 15.0 / 16, 5.375 + root / 2}};
        for (const auto& [parts, volume, area] : cases) {
            const CutShape cut = cutOf(parts);
            QVERIFY(cut.mesh);
            QVERIFY(openEdgesOf(cut.mesh->triangles()).empty());
            VERIFY_NEAR(volumeOf(cut), volume, 0.002);
            VERIFY_NEAR(areaOf(cut), area, 0.002);
        }
    }

    void aRandomCutHoldsWhatItsPartsSay() {
        const int seeds =
            qEnvironmentVariableIsSet("SPINDRIFT_SEEDS") ? qEnvironmentVariableIntValue("SPINDRIFT_SEEDS") : 12;
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(seed);
            const bool isOnGrid = seed % 2 == 0;
            CutShape cut{{{randomShape(random, isOnGrid)}}};
            for (std::size_t holes = 1 + random.below(3); holes > 0; --holes) {
                cut.parts.push_back(
                    {randomShape(random, isOnGrid), Vec3d(0), isOnGrid ? Vec3d(0) : random.vector(180)});
            }
            cut.mesh = meshOfCut(cut);
            const auto isNearAFace = [&](const Vec3d& point) {
                return std::ranges::any_of(cut.parts, [&](const CutPart& part) {
                    return TriangleTree(tessellate(part.shape)).nearest(part.pose().toLocal(point), 0.003).has_value();
                });
            };
            const Bounds box = boundsOf(cut.parts.front().shape);
            for (int trial = 0; trial < 500; ++trial) {
                const Vec3d point = box.center() + random.vector(0.5) * box.size();
                QVERIFY2(contains(cut, point) == isLeftBy(cut, point) || isNearAFace(point),
                         qPrintable(QString("seed %1").arg(seed)));
            }
            if (cut.mesh)
                qInfo() << seed << cut.mesh->triangles().triangles.size() << openEdgesOf(cut.mesh->triangles()).size();
        }
    }

    void aMeshThatIsInsideOutOrFarAwayCanBeCut() {
        for (const Vec3d& corner : {Vec3d(0), Vec3d(500000.1, 0, 5400000.3)}) {
            TriangleMesh block = tessellate(BoxShape{corner, corner + 1.0});
            for (TriangleMesh::Triangle& triangle : block.triangles) std::swap(triangle[0], triangle[1]);
            const CutShape cut = cutOf({{meshShapeOf(block)}, {SphereShape{Vec3d(0), 0.5}, corner}});
            VERIFY_NEAR(volumeOf(cut), 1 - pi / 48, 0.002);
        }
    }

    void nestedCutsAreReadWrittenAndSet() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("half.obj"), formatObj(tessellate(WedgeShape{})).c_str());
        // What the hole's own hole spares stays.
        const std::string hole =
            cutJson(R"({"type": "mesh", "file": "half.obj"})",
                    R"({"type": "box", "min": [0, 0, 0], "max": [1, 1, 0.5]})", R"(, "position": [0, 0, 0.5])");
        const std::string members = besideWater(cutJson(cubeJson, hole));
        const Scene scene = sceneWith(members, {}, folder.path());
        VERIFY_NEAR(volumeOf(sphOf(scene).solids[0].shape), 0.75, 0.002);
        QCOMPARE(filesOf(scene).size(), 1U);
        for (const Json& json : {sceneToJson(scene), briefJsonOf(scene)})
            QVERIFY(parseScene(json.dump(), "copy", {}, folder.path().toStdString()) == scene);

        const std::array change{parseOverride("solids.it.shape.holes.0.shape.holes.0.position.z=0.8")};
        VERIFY_NEAR(volumeOf(sphOf(sceneWith(members, change, folder.path())).solids[0].shape), 0.6, 0.002);
    }

    void aCutIsMadeAgainOnlyWhenItChanges() {
        FileLoader loader;
        Scene draft = parseDraft(
            R"({"format": 1, )" + besideWater(cutJson(cubeJson, R"({"type": "sphere", "radius": 0.5})")) + "}",
            "draft");
        const auto reviewed = [&] { return meshOf(sphOf(reviewDraft(draft, loader).scene).solids[0].shape); };
        const auto first = reviewed();
        sphOf(draft).solids[0].placement.position.y = 1;
        QVERIFY(first && reviewed() == first);
        std::get<CutShape>(sphOf(draft).solids[0].shape).parts[1].position = Vec3d(0.5);
        VERIFY_NEAR(reviewed()->moments().volume, 1 - pi / 6, 0.005);
    }

    void whatCannotBeMadeIsRefusedAtItsKey() {
        const std::vector<std::pair<std::string, const char*>> cases{
            {R"({"type": "pipe", "from": [0, 0, 0], "to": [0, 0, 0], "radius": 1})", "shape.to is the same as from"},
            {R"({"type": "vessel", "from": [0, 0, 0], "to": [0, 1, 0], "radius": 1, "thickness": 0})",
             "thickness is 0"},
            {R"({"type": "wedge", "min": [0, 0, 0], "max": [1, 0, 1]})", "shape.max is [1, 0, 1]"},
            {R"({"type": "cut"})", "shape.shape is missing"},
            {cutJson(cubeJson, cubeJson), "shape.holes leave nothing"},
            {cutJson(cubeJson, R"({"type": "box", "min": [0, 0, 0], "max": [-1, -1, 1]})"), "holes[0].shape.max is"},
            {cutJson(R"({"type": "tank", "min": [0, 0, 0], "max": [1, 1, 1]})", cubeJson),
             "shape.shape.type is \"tank\""},
            {cutJson(cubeJson, R"({"type": "fill", "point": [0, 0, 0], "level": 1})"),
             "holes[0].shape.type is \"fill\""},
            {cutJson(cubeJson, R"({"type": "mesh", "file": "none.stl"})"), "holes[0].shape.file is \"none.stl\""}};
        for (const auto& [shape, problem] : cases) {
            const std::string members = besideWater(shape);
            VERIFY_CONTAINS(failureOf([&] { sceneWith(members); }), problem);
        }
    }

    void aVesselHoldsItsWater_data() {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("shape");
        const char* vessel = R"({"type": "vessel", "from": [0, 0, 0], "to": [0, 0.2, 0], "radius": 0.1})";
        const std::string pit = cutJson(R"({"type": "box", "min": [-0.15, -0.05, -0.15], "max": [0.15, 0.2, 0.15]})",
                                        R"({"type": "cylinder", "from": [0, 0, 0], "to": [0, 0.2, 0], "radius": 0.1})");
        QTest::newRow("isph") << "isph" << vessel;
        QTest::newRow("dfsph") << "dfsph" << vessel;
        QTest::newRow("a pit in a block") << "isph" << asText(pit);
    }

    void aVesselHoldsItsWater() {
        QFETCH(const QString, method);
        QFETCH(const QString, shape);
        const Scene scene =
            sceneWith(fmt::format(R"("spacing": 0.02, "solver": {{"method": "{}"}}, "solids": [{{"shape": {}}}],
                           "fluids": [{{"shape": {{"type": "fill", "point": [0, 0.05, 0], "level": 0.12}}}}])",
                                  method.toStdString(), shape.toStdString()));
        const FramePointer frame = frameAt(scene, 0.3);
        QCOMPARE(frame->particles().positions.size(), frameAt(scene, 0)->particles().positions.size());
        for (const Vec3& point : frame->particles().positions)
            QVERIFY(point.y > 0 && std::hypot(point.x, point.z) < 0.1);
        VERIFY_NEAR(centroidOf(*frame).y, 0.06, 0.012);
    }

    void aPipeRollsDownAWedgeAsItsInertiaSays() {
        const double slope = std::atan(0.25);
        const Vec3d start = Vec3d(1.6, 0.4, 0) + 0.1 * Vec3d(-std::sin(slope), std::cos(slope), 0);
        const Solid ramp{.shape = WedgeShape{{0, 0, -0.5}, {2, 0.5, 0.5}}};
        const Solid pipe{
            .shape = PipeShape{{{0, 0, -0.2}, {0, 0, 0.2}, 0.08, 0.02}}, .placement = {start}, .density = 2000};
        const Scene scene =
            sphScene({.spacing = 0.02}, {.fluids = {{.shape = SphereShape{Vec3d(-1), 0.05}}}, .solids = {ramp, pipe}});
        const double inertia = (0.1 * 0.1 + 0.08 * 0.08) / 2 / (0.1 * 0.1);  // over m R^2
        const double time = 0.8;
        const double way = standardGravity * std::sin(slope) / (1 + inertia) * time * time / 2;
        VERIFY_NEAR(glm::distance(frameAt(scene, time)->poses[1].translation, start) / way, 1, 0.05);
    }

    void aBallRestsOnTheFloorOfAFreeVessel() {
        const Solid vessel{.shape = VesselShape{{{0, 0.03, 0}, {0, 0.3, 0}, 0.15, 0.03}},
                           .placement = {{0.5, 0, 0.5}},
                           .density = 2000};
        const Solid ball{.shape = SphereShape{Vec3d(0), 0.05}, .placement = {{0.5, 0.2, 0.5}}, .density = 1000};
        const Scene scene = sphScene({.spacing = 0.02}, {.fluids = {{.shape = SphereShape{Vec3d(-1), 0.05}}},
                                                         .solids = {{.shape = TankShape{}}, vessel, ball}});
        const FramePointer frame = frameAt(scene, 0.6);
        VERIFY_NEAR(frame->poses[1].translation.y, 0, 0.003);
        VERIFY_NEAR(frame->poses[2].translation.y, 0.08, 0.005);
    }
};

QTEST_GUILESS_MAIN(ShapesTest)
#include "shapes_test.moc"
