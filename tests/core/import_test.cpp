#include <QJsonDocument>

#include "core/formats/particle_file.h"
#include "core/geometry/cloud.h"
#include "core/geometry/lattice.h"
#include "core/io/obj.h"
#include "core/scene/scene_json.h"
#include "core/scene/scene_source.h"
#include "tests/fuzz/readers.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

std::vector<Vec3> latticeIn(const Shape& shape, double spacing) {
    const std::vector<Vec3d> places = fillShape(shape, spacing);
    return {places.begin(), places.end()};
}

/// Lies beside a unit box and a ball.
Scene foreignScene(const QTemporaryDir& folder, const std::string& members) {
    writeFile(folder.filePath("box.obj"), formatObj(tessellate(BoxShape{Vec3d(-0.5), Vec3d(0.5)})).c_str());
    writeFile(folder.filePath("ball.obj"), formatObj(tessellate(SphereShape{})).c_str());
    return parseScene("{" + members + "}", "foreign", {}, folder.path().toStdString());
}

}  // namespace

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Each holds the 60 points (0.1 i, 0.1 j, 0.1 k) of a 5 x 4 x 3 lattice, and if it has velocities (y, 2, -x).
    void everyFormatGivesTheSameParticles_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(samplePath("particles")).entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void everyFormatGivesTheSameParticles() {
        QFETCH(const QString, path);
        const PointData data = readParticleFile(path.toStdString());
        const std::vector<Vec3> velocities = data.velocities();
        QCOMPARE(data.positions.size(), 60U);
        for (int i = 0; i < 60; ++i) {
            const Vec3 place = 0.1F * Vec3(glm::ivec3(i % 5, i / 5 % 4, i / 20));
            VERIFY_NEAR(glm::distance(data.positions[i], place), 0, 1e-6);
            VERIFY_NEAR(glm::distance(velocities[i], path.endsWith(".xyz") ? Vec3(0) : Vec3(place.y, 2, -place.x)), 0,
                        1e-6);
        }

        // Only a cut between two sections or rows, or within a last number, can go unnoticed.
        const std::string bytes = contentOf(path).toStdString();
        std::size_t refused = 0;
        for (std::size_t size = 0; size < bytes.size(); ++size) {
            try {
                QVERIFY(parseParticles(bytes.substr(0, size), ".xyz").positions.size() == 60 || path.contains("plain"));
            } catch (const InputError&) {
                ++refused;
            }
        }
        QVERIFY(refused > bytes.size() / 2);
    }

    void aCountThatTheFileCannotHoldIsRefused() {
        for (const char* text :
             {"# vtk DataFile Version 4.2\n\nBINARY\nDATASET POLYDATA\nPOINTS 99999999999 float\nabc",
              "ply\nformat ascii 1.0\nelement vertex 99999999999\nproperty float x\nend_header\n1\n",
              "<VTKFile type='PolyData'><PolyData><Piece NumberOfPoints='99999999999'><Points><DataArray "
              "type='Float32' NumberOfComponents='3' "
              "format='ascii'>1</DataArray></Points></Piece></PolyData></VTKFile>"})
            VERIFY_CONTAINS(failureOf([&] { parseParticles(text, ""); }), "announces 99,999,999,999");
        VERIFY_CONTAINS(failureOf([] { parseParticles("x,y,z\n1,2,3\n1,2,nan\n", ""); }), "line 3");
        QCOMPARE(parseParticles("x (mm);y (mm);z (mm)\n1,5;2;3\n", "").positions.at(0), Vec3(0.0015F, 0.002F, 0.003F));
    }

    void theSpacingIsFoundAtAnyScaleAndInDisorder() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Random random(seed);
            const double spacing = std::pow(10, random.between(-4, 1));
            std::vector<Vec3> positions = latticeIn(SphereShape{Vec3d(0), random.between(7, 12) * spacing}, spacing);
            for (Vec3& position : positions) position += Vec3(random.vector(0.1 * (seed % 3) * spacing));
            VERIFY_NEAR(estimateSpacing(positions).value() / spacing, 1, 0.025);
        }
        QVERIFY(!estimateSpacing(std::vector(1000, Vec3(1))));
    }

    void particlesGiveAFluidItsShapeAndVelocity() {
        const QTemporaryDir folder;
        QByteArray table = "x,y,z,vx,vy,vz\n";
        for (const Vec3& place : latticeIn(SphereShape{Vec3d(0), 0.4}, 0.05))
            table += QString("%1,%2,%3,2,0,0\n").arg(place.x).arg(place.y).arg(place.z).toUtf8();
        writeFile(folder.filePath("ball.csv"), table);
        for (const std::string resolution : {"", "\"spacing\": 0.03, "}) {
            const Scene scene =
                parseScene("{\"format\": 1, " + resolution +
                               "\"fluids\": [{\"shape\": {\"type\": \"particles\", "
                               "\"file\": \"ball.csv\"}, \"position\": [1, 0, 0], \"rotation\": [0, 0, 90]}]}",
                           "scene", {}, folder.path().toStdString());
            const FramePointer frame = frameAt(scene, 0);
            VERIFY_NEAR(frame->spacing, resolution.empty() ? 0.05 : 0.03, 0.001);
            VERIFY_NEAR(static_cast<double>(frame->ids.size()) * std::pow(frame->spacing, 3) /
                            volumeOf(SphereShape{Vec3d(0), 0.4}),
                        1, 0.05);
            VERIFY_NEAR(glm::distance(meanVector(frame->positions), Vec3d(1, 0, 0)), 0, 0.01);
            VERIFY_NEAR(glm::distance(meanVector(frame->velocities), Vec3d(0, 2, 0)), 0, 1e-4);
        }
    }

    void paraViewsHeadingsMayFollowATitle() {
        const PointData data = parseParticles("Frame 7\n\n\"Points:1\",\"Points:0\",\"Points:2\"\n1,2,3\n", ".csv");
        QVERIFY(data.positions.size() == 1 && Vec3d(data.positions[0]) == Vec3d(2, 1, 3));
    }

    void aMaterialThatNoFluidNamesIsReported() {
        const QTemporaryDir folder;
        const Scene scene =
            foreignScene(folder, R"("Configuration": {}, "Materials": [{"id": "fluid", "density0": 800}],
            "FluidBlocks": [{"start": [0, 0, 0], "end": [1, 1, 1]}])");
        VERIFY_CONTAINS(scene.importNotes.at(1), "No entry of Materials");
    }

    void aSplishSplashSceneIsCarriedOver() {
        const QTemporaryDir folder;
        Scene scene = foreignScene(folder, R"(
            "Configuration": {"particleRadius": 0.05, "simulationMethod": 1, "stopAt": 3, "PCISPH": {"maxError": 0.05}},
            "Materials": [{"id": "Fluid", "density0": 800, "dragMethod": 1, "Weiler": {"viscosity": 0.5, "viscosityBoundary": 1}}],
            "FluidBlocks": [{"start": [-0.5, 0, -0.5], "end": [0.5, 1, 0.5], "scale": [1, 0.5, 1], "initialVelocity": [1, 0, 0]}],
            "RigidBodies": [{"geometryFile": "box.obj", "translation": [0, 1, 0], "scale": [3, 2, 1], "isWall": true},
                            {"geometryFile": "ball.obj", "translation": [1, 1, 0], "scale": [0.2, 0.4, 0.2], "isDynamic": 1, "density": 50}],
            "Emitters": [{"width": 4, "height": 2, "translation": [0, 1.5, 0], "rotationAxis": [0, 1, 0], "rotationAngle": 3.14159265358979,
                          "velocity": 2, "emitEndTime": 1}])");
        QCOMPARE(scene.solver.maxDensityError, 0.0005);
        QCOMPARE(scene.duration, 3.0);
        QCOMPARE(materialOf(scene).viscosity, 400.0);
        QVERIFY(scene.solids.at(0).shape == Shape(TankShape{{-1.5, -1, -0.5}, {1.5, 1, 0.5}, true}));
        VERIFY_NEAR(glm::distance(boundsOf(scene.solids.at(1).shape).size(), Vec3d(0.4, 0.8, 0.4)), 0, 1e-3);
        QVERIFY(scene.solids[1].density == 50 && scene.solids[1].wall == WallKind::NoSlip);
        QVERIFY(scene.emitters.at(0).direction == Vec3d(-1, 0, 0) && scene.emitters[0].width == 0.4);
        QCOMPARE(frameAt(scene, 0)->ids.size(), 9U * 4 * 9);
        QCOMPARE(std::ranges::count(scene.importNotes, "PCISPH is replaced by iisph."), 1);
        QCOMPARE(std::ranges::count(scene.importNotes, "The drag of the air is left out."), 1);

        const std::string saved = formatScene(scene, folder.path().toStdString());
        scene.importNotes.clear();
        QVERIFY(parseScene(saved, "saved", {}, folder.path().toStdString()) == scene);
    }

    void whatCannotBeCarriedOverIsNamed() {
        const QTemporaryDir folder;
        const std::string failure = failureOf([&] {
            foreignScene(folder,
                         R"("Configuration": {"scriptFile": "a.py"}, "Materials": [{"id": "A", "elasticityMethod": 2}],
                                    "FluidBlocks": [{"id": "A"}, {"id": "B"}], "HingeJoints": [{}])");
        });
        for (const char* name : {"scripts", "elasticity", "several phases", "HingeJoints"})
            VERIFY_CONTAINS(failure, name);
        VERIFY_CONTAINS(failureOf([&] {
                            foreignScene(folder, R"("Configuration": {}, "RigidBodies": [{"geometryFile": "no.obj"}])");
                        }),
                        "RigidBodies[0].geometryFile");
    }

    /// Each file is named after its reader, and once broke it. Those that are harmless now say so.
    void whatFuzzingFoundIsRefusedOrHarmless() {
        const QFileInfoList findings = QDir(samplePath("findings")).entryInfoList(QDir::Files);
        QVERIFY(!findings.empty());
        for (const QFileInfo& file : findings) {
            const QString name = file.fileName();
            const bool isRead =
                isReadBy(name.section('-', 0, 0).toStdString(), contentOf(file.filePath()).toStdString());
            QVERIFY2(isRead == name.endsWith("-harmless"), qPrintable(name));
        }
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
