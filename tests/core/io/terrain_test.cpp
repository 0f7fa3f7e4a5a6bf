#include <fmt/format.h>

#include "core/geometry/mesh/mesh.h"
#include "core/io/terrain/terrain_file.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

constexpr Vec2d site(500000, 5400000);

/// Any triangles of its points lie in it.
double slopeAt(const Vec2d& place) {
    return 100 + 0.25 * (place.x - site.x) + 0.5 * (place.y - site.y);
}

/// NaN over a gap.
double groundAt(const Mesh& mesh, const Vec2d& place) {
    const auto contact = mesh.tree().firstCrossing({place, 1000}, {place, -1000});
    return contact ? contact->point.z : std::nan("");
}

/// The slope on 4 x 3 points that are 2 m apart, from the site on.
std::string rowsOfSlope(std::string_view format) {
    std::string rows;
    for (int k = 0; k < 12; ++k) {
        const Vec2d place = site + 2.0 * Vec2d(k / 3, k % 3);
        rows += fmt::format(fmt::runtime(format), place.x, place.y, slopeAt(place), k);
    }
    return rows;
}

constexpr std::string_view gridRows = "102 102.5 103 103.5\n101 101.5 102 102.5\n100 100.5 101 101.5\n";

std::string gridOf(std::string_view rows, std::string_view more = "") {
    return fmt::format("ncols 4\nnrows 3\nxllcorner 499999\nyllcorner 5399999\ncellsize 2\n{}{}", more, rows);
}

}  // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormGivesTheSameSolid() {
        const std::vector<std::string> texts{
            gridOf(gridRows),
            "\xEF\xBB\xBFNCOLS\t4\r\nNROWS 3\r\nXLLCENTER 500000,0\r\nYLLCENTER 5.4e6\r\nDX 2\r\nDY 2\r\n\r\n"
            "102 102,5 103 103,5 101 101,5\r\n102 102,5 100 100,5 101 101,5",
            rowsOfSlope("{} {} {}\n"),
            "# survey\n" + rowsOfSlope("{},{},{}\n") + rowsOfSlope("{},{},{}\n"),
            "Site 7\n\nX;Y;Z\n" + rowsOfSlope("{};{};{}\r\n"),
            "Point,Northing (m),Easting (m),Elevation (m),Code\n" + rowsOfSlope("{3},{1},{0},{2},GND\n")};
        for (const std::string& text : texts) {
            const Mesh mesh(parseTerrain(text).triangles);
            QVERIFY2(mesh.closed() && openEdgesOf(mesh.triangles()).empty(), text.c_str());
            QVERIFY2(mesh.bounds() == (Bounds{{site, 99.65}, {site + Vec2d(6, 4), 103.5}}), text.c_str());
            VERIFY_NEAR(mesh.moments().volume, 24 * (101.75 - 99.65), 0.05);
            VERIFY_NEAR(groundAt(mesh, site + Vec2d(5, 0.5)), 101.5, 1e-9);
        }
    }

    void cellsWithNoDataLeaveAGap() {
        for (const auto& [header, mark] : {std::pair("", "-9999"),
                                           {"NODATA_value 0\n", "0"},
                                           {"NODATA_value nan\n", "nan"},
                                           {"NODATA_value -3.4028234663852886e+38\n", "-3.402823e+38"}}) {
            const std::string rows = mark + std::string(gridRows.substr(3));
            const Mesh mesh(parseTerrain(gridOf(rows, header)).triangles);
            QVERIFY(mesh.closed() && openEdgesOf(mesh.triangles()).empty());
            QVERIFY(std::isnan(groundAt(mesh, site + Vec2d(0.2, 3.8))));
            VERIFY_NEAR(groundAt(mesh, site + Vec2d(1.5, 2.5)), slopeAt(site + Vec2d(1.5, 2.5)), 1e-9);
        }
    }

    void scatteredPointsGiveGroundThroughEachOfThem() {
        for (unsigned seed = 0; seed < 6; ++seed) {
            Random random(seed);
            // Every other survey is a turned grid in centimetres, whose edges are nearly straight.
            std::vector<Vec3d> points;
            std::string text;
            for (int k = 0; k < 144; ++k) {
                const Vec2d cell(k / 12, k % 12);
                const Vec2d turned(0.81 * cell.x - 0.587 * cell.y, 0.587 * cell.x + 0.81 * cell.y);
                const Vec2d offset = seed % 2 == 0 ? Vec2d(random.vector(5)) : glm::round(100.0 * turned) / 100.0;
                const Vec3d& point = points.emplace_back(site + offset, random.between(10, 11));
                text += fmt::format("{} {} {}\n", point.x, point.y, point.z);
            }
            const Mesh mesh(parseTerrain(text).triangles);
            QVERIFY(mesh.closed() && openEdgesOf(mesh.triangles()).empty());
            for (const Vec3d& point : points) QVERIFY(mesh.tree().nearest(point, 1e-6));
            for (const TriangleMesh::Corners& corners : mesh.tree().triangles()) {
                const Vec3d normal = glm::normalize(areaVectorOf(corners));
                QVERIFY(seed % 2 == 0 || std::abs(normal.z) < 1e-9 || std::abs(normal.z) > 0.5);
            }
        }
    }

    void inASceneItIsUprightAndSolidUnderABoxOfWater() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("bed.asc"), gridOf(gridRows).c_str());
        const Scene scene = parseScene(R"({"format": 1, "spacing": 0.2,
            "fluids": [{"shape": {"type": "box", "min": [0, 0, -4], "max": [6, 1.5, 0]}}],
            "solids": [{"shape": {"type": "mesh", "file": "bed.asc"}, "position": [-500000, -100, 5400000]}]})",
                                       "scene", {}, folder.path().toStdString());
        const FramePointer frame = frameAt(scene, 0);
        // The water is a pyramid of 6 x 3 x 1.5 m.
        VERIFY_NEAR(static_cast<double>(frame->particles().positions.size()) * 0.008, 4.5, 1.2);
        for (const Vec3& point : frame->particles().positions) QVERIFY(point.y > 0.25 * point.x - 0.5 * point.z);
    }

    void aTableThatStatesItsUnitIsInMetres() {
        const MeshContent content = parseTerrain("x (mm),y (mm),z (cm)\n0,0,0\n1000,0,0\n0,1000,50\n");
        QVERIFY(content.isInMetres && boundsOf(content.triangles).max == Vec3d(1, 1, 0.5));
        QVERIFY(!parseTerrain("x,y,z\n0,0,0\n1,0,0\n0,1,1\n").isInMetres);
    }

    void whatIsNoTerrainIsRefusedWithTheCause() {
        const std::vector<std::pair<std::string, const char*>> cases{
            {gridOf(gridRows.substr(0, 30)), "announces 4 x 3 heights, and has 6"},
            {gridOf("102 abc"), "line 6: \"abc\" is not a number"},
            {"ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\n1 2 3 4", "has no cellsize"},
            {"ncols 90000\nnrows 90000\n1", "the limit is 2,000,000"},
            {"ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2", "cover no area"},
            {"0 0 0\n1 1 0\n2 2 1\n3 3 0\n", "cover no area"},
            {"0 0 0\n1 0 0\n0 1 0\n0 1 1\n", "heights 0 and 1 at x = 0, y = 1"},
            {"1 0 0 0\n2 1 0 0\n3 0 1 0\n", "there are 4 values"},
            {"x,y,depth\n0,0,1\n", "there is no column z"},
            {"lon,lat,z\n8.50,47.30,400\n8.51,47.30,410\n8.50,47.31,420\n", "project longitudes and latitudes"}};
        for (const auto& one : cases) VERIFY_CONTAINS(failureOf([&] { parseTerrain(one.first); }), one.second);
    }
};

QTEST_GUILESS_MAIN(TerrainTest)
#include "terrain_test.moc"
