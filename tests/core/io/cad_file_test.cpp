#include <fmt/format.h>
#include <minizip/zip.h>

#include <numbers>

#include "core/geometry/mesh/mesh.h"
#include "core/io/mesh_file.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

using Parts = std::vector<std::pair<std::string, std::string>>;

/// A tetrahedron with legs of 10, 20 and 30, and so a volume of 1000.
constexpr std::string_view tetrahedronObject = R"(<object id="1" type="model"><mesh>
    <vertices><vertex x="0" y="0" z="0"/><vertex x="10" y="0" z="0"/><vertex x="0" y="2e1" z="0"/>
              <vertex x="0" y="0" z="+30.0"/></vertices>
    <triangles><triangle v1="0" v2="2" v3="1"/><triangle v1="0" v2="1" v3="3"/><triangle v1="0" v2="3" v3="2"/>
               <triangle v1="1" v2="2" v3="3"/></triangles></mesh></object>)";

std::string modelOf(std::string_view attributes, std::string_view objects, std::string_view items) {
    return fmt::format(R"(<?xml version="1.0"?><model {}><resources>{}</resources><build>{}</build></model>)",
                       attributes, objects, items);
}

QByteArray packageOf(const std::string& model, Parts parts = {}) {
    parts.emplace_back("3D/main.model", model);
    parts.emplace_back("_rels/.rels", R"(<Relationships><Relationship Target="/3D/main.model"
        Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>)");
    const QTemporaryDir folder;
    zipFile zip = zipOpen(qPrintable(folder.filePath("zip")), APPEND_STATUS_CREATE);
    for (const auto& [name, text] : parts) {
        zipOpenNewFileInZip(zip, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, 1);
        zipWriteInFileInZip(zip, text.data(), static_cast<unsigned>(text.size()));
        zipCloseFileInZip(zip);
    }
    zipClose(zip, nullptr);
    return contentOf(folder.filePath("zip"));
}

TriangleMesh readAs(const QString& name, const QByteArray& bytes) {
    const QTemporaryDir folder;
    return readMeshFile(writeFile(folder.filePath(name), bytes).toStdString());
}

std::string sceneNaming(const QString& file, std::string_view more = "") {
    return fmt::format(
        R"({{"format": 1, "particles": 1000, "fluids": [{{"shape": {{"type": "mesh", "file": "{}"{}}}}}]}})",
        file.toStdString(), more);
}

Shape shapeInScene(const QString& name, const QByteArray& bytes, std::string_view more = "") {
    const QTemporaryDir folder;
    return sphOf(parseScene(sceneNaming(writeFile(folder.filePath(name), bytes), more), "scene")).fluids[0].shape;
}

/// 100 x 60 x 40 mm, with a bore of 20 mm along z.
QByteArray stepBlock() {
    return contentOf(sourcePath("tests/core/io/block.step"));
}

bool lacksStep() {
    return failureOf([] { readAs("a.step", stepBlock()); }).find("built without OpenCASCADE") != std::string::npos;
}

constexpr std::string_view cubePoints = "0 0 0 1 0 0 1 1 0 0 1 0 0 0 1 1 0 1 1 1 1 0 1 1";

QByteArray legacyCube(std::string_view cells) {
    return fmt::format("# vtk DataFile Version 3.0\ncube\nASCII\nDATASET POLYDATA\nPOINTS 8 float\n{}\n{}\n",
                       cubePoints, cells)
        .c_str();
}

QByteArray xmlCube(std::string_view type, std::string_view counts, std::string_view cells) {
    return fmt::format(R"(<VTKFile type="{0}"><{0}><Piece NumberOfPoints="8" {1}><Points>
        <DataArray type="Float32" NumberOfComponents="3" format="ascii">{2}</DataArray></Points>{3}</Piece></{0}></VTKFile>)",
                       type, counts, cubePoints, cells)
        .c_str();
}

std::string xmlCells(std::string_view list, const Parts& arrays) {
    std::string text;
    for (const auto& [name, values] : arrays)
        text += fmt::format(R"(<DataArray type="Int64" Name="{}" format="ascii">{}</DataArray>)", name, values);
    return fmt::format("<{0}>{1}</{0}>", list, text);
}

}  // namespace

class CadFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a3mfFileStandsUprightInItsOwnUnit() {
        for (const auto& [attribute, metres] :
             {std::pair("", 0.001), {R"(unit="inch")", 0.0254}, {R"(unit="meter")", 1.0}}) {
            const QByteArray bytes = packageOf(modelOf(attribute, tetrahedronObject, R"(<item objectid="1"/>)"));
            // To repeat what the file says does no harm.
            for (const char* more : {"", R"(, "unit": "mm", "up": "z")"}) {
                const Bounds box = boundsOf(shapeInScene("part.3MF", bytes, more));
                VERIFY_NEAR(glm::distance(box.max, metres * Vec3d(10, 30, 0)), 0, 1e-12);
                VERIFY_NEAR(box.min.z, -20 * metres, 1e-12);
            }
        }
    }

    void a3mfFilePlacesItsComponents() {
        const char* pair = R"(<object id="2"><components>
            <component p:path="/3D/Objects/one.model" objectid="1"/>
            <component p:path="/3D/Objects/one.model" objectid="1" transform="-1 0 0 0 1 0 0 0 1 -5 0 0"/>
            </components></object>)";
        const Mesh mesh(
            readAs("plate.3mf", packageOf(modelOf(R"(unit="meter")", pair,
                                                  R"(<item objectid="2" transform="0 1 0 -1 0 0 0 0 1 100 0 0"/>)"),
                                          {{"3D/Objects/one.model", modelOf("", tetrahedronObject, "")}})));
        QVERIFY(mesh.bounds() == (Bounds{{80, -15, 0}, {100, 10, 30}}));
        VERIFY_NEAR(mesh.moments().volume, 2000, 5);
    }

    void aDamaged3mfFileIsRefused() {
        const char* item = R"(<item objectid="1"/>)";
        const QByteArray intact = packageOf(modelOf("", tetrahedronObject, item));
        const std::string stray = asText(std::string(tetrahedronObject)).replace("v3=\"1\"", "v3=\"9\"").toStdString();
        const char* loop = R"(<object id="1"><components><component objectid="1"/></components></object>)";
        const std::vector<std::pair<QByteArray, const char*>> cases{
            {intact.left(intact.size() / 2), "cut off"},
            {packageOf(modelOf(R"(unit="mile")", tetrahedronObject, item)), "its unit is \"mile\""},
            {packageOf(modelOf("", "", item)), "lacks its part 1"},
            {packageOf(modelOf("", tetrahedronObject, "")), "no triangles"},
            {packageOf(modelOf("", stray, item)), "the vertex 9"},
            {packageOf(modelOf("", loop, item)), "contain themselves"}};
        for (const auto& one : cases) VERIFY_CONTAINS(failureOf([&] { readAs("a.3mf", one.first); }), one.second);
    }

    void everyFormOfVtkGivesTheCube() {
        const char* quads = "0 3 2 1 4 5 6 7 0 1 5 4 1 2 6 5 2 3 7 6 3 0 4 7";
        const char* counted = "4 0 3 2 1 4 4 5 6 7 4 0 1 5 4 4 1 2 6 5 4 2 3 7 6 4 3 0 4 7";
        const char* strip = "4 0 5 1 6 2 7 3 4 0";
        const std::vector<std::pair<const char*, QByteArray>> files{
            {"a.vtk", legacyCube(fmt::format("LINES 1 3\n2 0 6\nPOLYGONS 6 30\n{}", counted))},
            {"a.vtk", legacyCube(fmt::format("POLYGONS 7 24\nOFFSETS vtktypeint64\n0 4 8 12 16 20 24\n"
                                             "CONNECTIVITY vtktypeint64\n{}",
                                             quads))},
            {"a.vtk",
             legacyCube(fmt::format("POLYGONS 2 10\n4 0 3 2 1 4 4 5 6 7\nTRIANGLE_STRIPS 1 11\n10 {}", strip))},
            {"a.vtk", legacyCube(fmt::format("CELLS 7 32\n1 0 {}\nCELL_TYPES 7\n1 9 9 9 7 7 7", counted))},
            {"a.vtp", xmlCube("PolyData", R"(NumberOfPolys="2" NumberOfStrips="1")",
                              xmlCells("Polys", {{"connectivity", "0 3 2 1 4 5 6 7"}, {"offsets", "4 8"}}) +
                                  xmlCells("Strips", {{"connectivity", strip}, {"offsets", "10"}}))},
            {"a.vtu",
             xmlCube("UnstructuredGrid", R"(NumberOfCells="6")",
                     xmlCells("Cells",
                              {{"connectivity", quads}, {"offsets", "4 8 12 16 20 24"}, {"types", "9 9 9 9 9 9"}}))}};
        for (const auto& [name, bytes] : files) {
            const Mesh mesh(readAs(name, bytes));
            QVERIFY2(openEdgesOf(mesh.triangles()).empty(), bytes.constData());
            VERIFY_NEAR(mesh.area(), 6, 1e-9);
            VERIFY_NEAR(mesh.moments().volume, 1, 1e-6);
        }
    }

    void aVtkFileThatIsNoSurfaceIsRefused() {
        for (const auto& one : {std::pair("", "no triangles"),
                                {"POLYGONS 1 4\n3 0 1 8", "the vertex 8"},
                                {"POLYGONS 1 4\n5 0 1 2", "within its cell 1"},
                                {"CELLS 1 4\n3 0 1 2", "within its cell 1"},
                                {"CELLS 1 5\n4 0 1 3 4\nCELL_TYPES 1\n10", "Extract Surface"}})
            VERIFY_CONTAINS(failureOf([&] { readAs("a.vtk", legacyCube(one.first)); }), one.second);
    }

    void aStepFileStandsUprightInItsOwnUnit() {
        if (lacksStep()) QSKIP("This build has no OpenCASCADE.");
        for (const auto& [prefix, metres] : {std::pair(".MILLI.", 0.001), {".CENTI.", 0.01}, {"$", 1.0}}) {
            const Shape block = shapeInScene("block.stp", stepBlock().replace(".MILLI.", prefix));
            QVERIFY(openEdgesOf(meshOf(block)->triangles()).empty());
            VERIFY_NEAR(glm::distance(boundsOf(block).size() / metres, Vec3d(100, 40, 60)), 0, 1e-6);
            VERIFY_NEAR(volumeOf(block) / std::pow(metres, 3) / (40 * (6000 - 100 * std::numbers::pi)), 1, 0.001);
        }
    }

    void aDamagedStepFileIsRefusedAndOpenCascadePrintsNothing() {
        if (lacksStep()) QSKIP("This build has no OpenCASCADE.");
        VERIFY_CONTAINS(failureOf([] { readAs("a.step", stepBlock().left(3000)); }), "cut off");
        VERIFY_CONTAINS(failureOf([] { readAs("a.step", "solid"); }), "not a STEP file");
        Shell shell;
        writeFile(shell.path("scene.json"), sceneNaming("a.step").c_str());
        for (const QByteArray& bytes :
             {QByteArray("ISO-10303-21;\nnothing (;\nEND-ISO-10303-21;"), stepBlock().replace("#17 = ", "#9917 = "),
              stepBlock().replace("#36 = VECTOR('',#37", "#36 = VECTOR('',#9999"),
              stepBlock().replace("CYLINDRICAL_SURFACE", "UNHEARD_OF_SURFACE")}) {
            writeFile(shell.path("a.step"), bytes);
            const Finished finished = shell.run("check scene.json");
            QCOMPARE(finished.status, 2);
            QCOMPARE(finished.output, "");
            QVERIFY2(finished.errors.count('\n') == 1, qPrintable(finished.errors));
        }
    }
};

QTEST_GUILESS_MAIN(CadFileTest)
#include "cad_file_test.moc"
