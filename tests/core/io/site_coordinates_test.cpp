#include <fmt/format.h>

#include "core/geometry/lattice.h"
#include "core/io/bytes/byte_writer.h"
#include "core/io/mesh_file.h"
#include "core/io/obj/obj_writer.h"
#include "core/runtime/scene_source.h"
#include "core/scene/scales.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

constexpr Vec3d site(500000.1, 0, 5400000.3);
constexpr std::string_view backFromSite = "[-500000.1, 0, -5400000.3]";

TriangleMesh pierAt(const Vec3d& corner) {
    return tessellate(BoxShape{corner, corner + Vec3d(0.13, 0.31, 0.17)});
}

std::string lineOf(const Vec3d& point) {
    return fmt::format("{} {} {}\n", point.x, point.y, point.z);
}

std::string textStlOf(const TriangleMesh& mesh) {
    std::string text = "solid\n";
    for (const auto& triangle : mesh.triangles) {
        for (const Vec3d& corner : mesh.cornersOf(triangle)) text += "vertex " + lineOf(corner);
    }
    return text + "endsolid\n";
}

std::string binaryStlOf(const TriangleMesh& mesh) {
    std::string bytes(80, ' ');
    appendValues(bytes, static_cast<std::uint32_t>(mesh.triangles.size()));
    for (const auto& triangle : mesh.triangles) {
        const auto [a, b, c] = mesh.cornersOf(triangle);
        appendValues(bytes, Vec3(0), Vec3(a), Vec3(b), Vec3(c), std::uint16_t{0});
    }
    return bytes;
}

template <class Vector>
std::string binaryPlyOf(const TriangleMesh& mesh) {
    std::string bytes = fmt::format(
        "ply\nformat binary_little_endian 1.0\nelement vertex {0}\nproperty {1} x\nproperty {1} y\nproperty {1} z\n"
        "element face {2}\nproperty list uchar int vertex_indices\nend_header\n",
        mesh.vertices.size(), std::is_same_v<Vector, Vec3> ? "float" : "double", mesh.triangles.size());
    for (const Vec3d& vertex : mesh.vertices) appendValues(bytes, Vector(vertex));
    for (const auto& face : mesh.triangles) appendValues(bytes, std::uint8_t{3}, face);
    return bytes;
}

TriangleMesh readAs(const QString& name, const std::string& bytes) {
    const QTemporaryDir folder;
    return readMeshFile(writeFile(folder.filePath(name), QByteArray::fromStdString(bytes)).toStdString());
}

Scene sceneBeside(const QString& name, const std::string& bytes, const std::string& members) {
    const QTemporaryDir folder;
    writeFile(folder.filePath(name), QByteArray::fromStdString(bytes));
    return parseScene(R"({"format": 1, )" + members + "}", "scene", {}, folder.path().toStdString());
}

/// Water that runs into a pier.
std::string pierScene(std::string_view position, std::string_view more) {
    return fmt::format(R"("spacing": 0.03, "duration": 0.1,
        "fluids": [{{"shape": {{"type": "box", "min": [-0.2, 0, -0.1], "max": [0, 0.15, 0.3]}}}}],
        "solids": [{{"shape": {{"type": "tank", "min": [-0.2, 0, -0.1], "max": [0.4, 0.4, 0.3]}}}},
                   {{"name": "pier", "shape": {{"type": "mesh", "file": "pier.obj"}}, "position": {}{}}}],
        "probes": [{{"name": "p", "type": "pose", "solid": "pier"}}])",
                       position, more);
}

}  // namespace

class SiteCoordinatesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMeshKeepsEveryDigit() {
        const TriangleMesh pier = pierAt(site);
        QVERIFY(boundsOf(readAs("a.obj", formatObj(pier))) == boundsOf(pier));
        QVERIFY(boundsOf(readAs("a.stl", textStlOf(pier))) == boundsOf(pier));
        QVERIFY(boundsOf(readAs("a.ply", binaryPlyOf<Vec3d>(pier))) == boundsOf(pier));
    }

    void aMeshThatItsFileHasRoundedIsRefused() {
        VERIFY_CONTAINS(failureOf([] { readAs("a.stl", binaryStlOf(pierAt(site))); }), "32-bit coordinates");
        VERIFY_CONTAINS(failureOf([] { readAs("a.ply", binaryPlyOf<Vec3>(pierAt(site))); }), "32-bit coordinates");
        VERIFY_NEAR(boundsOf(readAs("a.stl", binaryStlOf(pierAt(Vec3d(100))))).size().x, 0.13, 1e-4);
    }

    void waterMeetsTheSameMesh_data() {
        QTest::addColumn<QByteArray>("more");
        QTest::newRow("fixed") << QByteArray();
        QTest::newRow("moved") << QByteArray(
            R"(, "motion": {"keys": [{"time": 0}, {"time": 1, "position": [-0.3, 0, 0]}]})");
        QTest::newRow("free") << QByteArray(R"(, "density": 2000)");
    }

    void waterMeetsTheSameMesh() {
        QFETCH(const QByteArray, more);
        const auto waterAfter = [&](const Vec3d& corner, std::string_view position) {
            const Scene scene =
                sceneBeside("pier.obj", formatObj(pierAt(corner)), pierScene(position, more.toStdString()));
            return meanVector(frameAt(scene, 0.1)->particles().positions);
        };
        VERIFY_NEAR(glm::distance(waterAfter(site, backFromSite), waterAfter(Vec3d(0), "[0, 0, 0]")), 0, 1e-3);
    }

    void particlesKeepTheirShapeAndSpeed() {
        const TriangleMesh points{fillShape(BoxShape{site, site + 0.5}, 0.05)};
        std::string table = "x y z vx\n";
        for (const Vec3d& point : points.vertices) table += fmt::format("{} {} {} 30\n", point.x, point.y, point.z);
        const std::string members = fmt::format(
            R"("gravity": [0, 0, 0], "fluids": [{{"shape": {{"type": "particles", "file": "a"}}, "position": {}}}])",
            backFromSite);
        const Scene scene = sceneBeside("a", table, members);
        VERIFY_NEAR(scalesOf(scene).speed, 30, 1e-6);
        const FramePointer frame = frameAt(scene, 0.005);  // before any leaves the domain
        VERIFY_NEAR(frame->spacing, 0.05, 1e-3);
        VERIFY_NEAR(glm::distance(meanVector(frame->particles().positions), Vec3d(0.4, 0.25, 0.25)), 0, 0.01);
        VERIFY_NEAR(scalesOf(sceneBeside("a", binaryPlyOf<Vec3d>(points), members)).spacing, 0.05, 1e-3);
        VERIFY_CONTAINS(failureOf([&] { sceneBeside("a", binaryPlyOf<Vec3>(points), members); }), "32-bit coordinates");
    }

    void theTablesOfARunKeepTheDigits() {
        Shell shell;
        writeFile(shell.path("pier.obj"), formatObj(pierAt(site)).c_str());
        const std::string members = pierScene("[-500000.100012, 0, -5400000.300012]", "");
        writeFile(shell.path("s.json"), (R"({"format": 1, )" + members + "}").c_str());
        QCOMPARE(shell.run("run s.json --frames 1 --export solids --output out").status, 0);
        VERIFY_NEAR(columnOf(shell.path("out/probes.csv"), "p.z").at(0), -5400000.300012, 1e-6);
        VERIFY_NEAR(columnOf(shell.path("out/poses.csv"), "pier.z").at(0), -5400000.300012, 1e-6);
        QVERIFY(boundsOf(readMeshFile(shell.path("out/solids/solid_0001.obj").toStdString())) ==
                boundsOf(pierAt(site)));
    }
};

QTEST_GUILESS_MAIN(SiteCoordinatesTest)
#include "site_coordinates_test.moc"
