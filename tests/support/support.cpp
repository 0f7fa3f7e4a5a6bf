#include "tests/support/support.h"

#include <QJsonDocument>

#include "core/geometry/mesh/mesh.h"

#ifdef SPINDRIFT_FINDS_LEAKS
// LeakSanitizer can tell a leak of the graphics driver from one of ours only while the driver is still loaded.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
#endif

namespace spindrift::test {

QByteArray mismatch(double actual, double expected, double tolerance) {
    if (std::abs(actual - expected) <= tolerance) return {};
    return QString(" is %1, not within %2 of %3")
        .arg(actual, 0, 'g', 9)
        .arg(tolerance)
        .arg(expected, 0, 'g', 9)
        .toUtf8();
}

QString asText(const std::string& text) {
    return QString::fromStdString(text);
}

QString asText(const QString& text) {
    return text;
}

std::vector<Vec3> Random::cloud(std::size_t count, double reach) {
    std::vector<Vec3> points(count);
    for (Vec3& point : points) point = vector(reach);
    return points;
}

FramePointer frameAt(const Scene& scene, double time) {
    Simulation simulation = startSimulation(scene);
    simulation.advanceTo(time);
    return simulation.frame();
}

StepReport lastStep(Simulation& simulation, double time) {
    StepReport last;
    simulation.advanceTo(time, [&](const StepReport& step) {
        last = step;
        return true;
    });
    return last;
}

Vec3d meanVector(const std::vector<Vec3>& vectors) {
    Vec3d sum(0);
    for (const Vec3& vector : vectors) sum += vector;
    return sum / static_cast<double>(vectors.size());
}

MeshShape meshShapeOf(const TriangleMesh& mesh) {
    return {{"test.stl"}, Interior::Auto, std::make_shared<Mesh>(mesh)};
}

TriangleMesh cupMesh(double radius, double height) {
    TriangleMesh mesh = tessellate(CylinderShape{Vec3d(0), {0, height, 0}, radius});
    std::erase_if(mesh.triangles, [&](const TriangleMesh::Triangle& triangle) {
        return std::ranges::all_of(mesh.cornersOf(triangle),
                                   [&](const Vec3d& corner) { return corner.y > height / 2; });
    });
    return mesh;
}

QString sourcePath(const QString& name) {
    return SOURCE_FOLDER "/" + name;
}

QString samplePath(const QString& name) {
    return sourcePath("tests/samples/" + name);
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeFile(const QString& path, const QByteArray& content) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(content) != content.size())
        qFatal("cannot write %s", qPrintable(path));
    return path;
}

QJsonObject jsonOf(const QByteArray& text) {
    return QJsonDocument::fromJson(text).object();
}

std::vector<double> columnOf(const QString& path, const QByteArray& name) {
    const QByteArrayList rows = contentOf(path).trimmed().split('\n');
    const qsizetype column = rows.front().split(',').indexOf(name);
    std::vector<double> values;
    for (qsizetype row = 1; row < rows.size() && column >= 0; ++row)
        values.push_back(rows[row].split(',').value(column).toDouble());
    return values;
}

Shell::Shell() {
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment_.remove(name);
}

QProcess& Shell::start(const QStringList& arguments) {
    process_.setWorkingDirectory(folder_.path());
    process_.setProcessEnvironment(environment_);
    process_.start(SPINDRIFT_PROGRAM, arguments);
    return process_;
}

Finished Shell::wait() {
    process_.waitForFinished(-1);
    const bool exited = process_.exitStatus() == QProcess::NormalExit && process_.error() != QProcess::FailedToStart;
    return {exited ? process_.exitCode() : -1, process_.readAllStandardOutput(), process_.readAllStandardError()};
}

Finished Shell::run(const QStringList& arguments) {
    start(arguments);
    return wait();
}

QString describeVideo(const QString& path) {
    QProcess probe;
    probe.start("ffprobe", {"-v", "error", "-count_frames", "-show_entries",
                            "stream=codec_name,width,height,pix_fmt,r_frame_rate,nb_read_frames", "-of", "csv=p=0",
                            "file:" + path});
    probe.waitForFinished(-1);
    return probe.readAllStandardError().isEmpty() ? probe.readAllStandardOutput().trimmed() : QString();
}

}  // namespace spindrift::test
