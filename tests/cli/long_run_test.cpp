#include <QDirIterator>
#include <QXmlStreamReader>
#include <csignal>

#include "core/io/obj.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

QMap<QString, QByteArray> filesIn(const QString& folder, const QStringList& leftOut = {}) {
    QMap<QString, QByteArray> files;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        if (const QFileInfo info = file.nextFileInfo(); !leftOut.contains(info.fileName()))
            files[QDir(folder).relativeFilePath(info.filePath())] = contentOf(info.filePath());
    }
    return files;
}

/// Those that have no times of day in them, and are not encoded in parts.
QMap<QString, QByteArray> resultsIn(const QString& folder) {
    return filesIn(folder, {"checkpoint.bin", "summary.json", "output.mp4"});
}

QStringList words(const QString& line) {
    return line.split(' ');
}

void writeSceneWithMesh(const Shell& shell) {
    writeFile(shell.path("rock.obj"), formatObj(tessellate(BoxShape{{1.2, 0, 0.3}, {1.5, 0.3, 0.7}})).c_str());
    QByteArray scene = Shell().run("scenes dam").output;
    writeFile(
        shell.path("rock.json"),
        scene.replace("\"solids\": [", "\"solids\": [{\"shape\": {\"type\": \"mesh\", \"file\": \"rock.obj\"}},"));
}

}  // namespace

class LongRunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunThatIsStoppedAgainAndAgainEndsAsAnUnbrokenOne_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("sph") << "floating --particles 1500 --mode particles --drop 9f --export video,particles,solids";
        QTest::newRow("grid") << "dam-2d --cells 64 --export video,fields,frames";
        QTest::newRow("mechanics") << "flag --cells 64 --export video,particles,fields";
    }

    void aRunThatIsStoppedAgainAndAgainEndsAsAnUnbrokenOne() {
        QFETCH(const QString, options);
        Shell shell;
        const QString start = "run " + options + " --fps 24 -r 160x90 ";
        QCOMPARE(shell.run(words(start + "--frames 40 --output whole")).status, 0);
        const auto rows = [&] { return contentOf(shell.path("out/steps.csv")).count('\n'); };
        const qsizetype all = contentOf(shell.path("whole/steps.csv")).count('\n');
        for (int part = 1; const int signal : {SIGKILL, SIGTERM, SIGKILL, SIGINT}) {
            const QProcess& process =
                shell.start(words(part == 1 ? start + "--frames 30 --checkpoint-every 0.21" : "run --resume out"));
            QVERIFY(QTest::qWaitFor([&] { return rows() > part * all / 8 || process.state() == QProcess::NotRunning; },
                                    120'000));
            if (process.state() == QProcess::Running) kill(static_cast<pid_t>(process.processId()), signal);
            shell.wait();
            ++part;
        }
        const Finished last = shell.run("run --resume out --threads 1");
        QVERIFY2(last.status == 0, qPrintable(last.errors));
        QCOMPARE(describeVideo(shell.path("out/output.mp4")), "h264,160,90,yuv420p,24/1,30");
        QCOMPARE(shell.run("run --resume out --frames 40").status, 0);
        QCOMPARE(describeVideo(shell.path("out/output.mp4")), "h264,160,90,yuv420p,24/1,40");
        const QJsonObject summary = jsonOf(contentOf(shell.path("out/summary.json")));
        QVERIFY(summary["busy_seconds"]["simulating"].toDouble() < summary["solve_seconds"].toDouble());
        QCOMPARE(resultsIn(shell.path("out")).keys(), resultsIn(shell.path("whole")).keys());
        QVERIFY(resultsIn(shell.path("out")) == resultsIn(shell.path("whole")));
    }

    void whatIsDamagedIsNamedAndNothingIsOverwritten() {
        Shell shell;
        writeSceneWithMesh(shell);
        QCOMPARE(shell.run("run rock.json --particles 500 --frames 3 -r 64x36").status, 0);
        for (const char* name : {"rock.obj", "out/checkpoint.bin", "out/steps.csv", "out/output.mp4"}) {
            const QByteArray intact = contentOf(shell.path(name));
            writeFile(shell.path(name), intact.left(intact.size() / 3));
            const auto before = filesIn(shell.path("out"));
            const Finished done = shell.run("run --resume out --frames 5");
            QCOMPARE(done.status, 2);
            VERIFY_CONTAINS(done.errors, name);
            QVERIFY(filesIn(shell.path("out")) == before);
            writeFile(shell.path(name), intact);
        }
        VERIFY_CONTAINS(shell.run("run --resume out --fps 60").errors, "it takes only");
        VERIFY_CONTAINS(shell.run("run --resume out --frames 2").errors, "not shorter");
        QCOMPARE(shell.run("run --resume out --frames 5").status, 0);
    }

    void theRunsOfFormatOneReplayAndGoOn() {
        for (const QString engine : {"sph", "grid", "mechanics"}) {
            Shell shell;
            const auto files = filesIn(samplePath("run-format-1-" + engine));
            for (const QString& name : files.keys()) {
                QDir().mkpath(QFileInfo(shell.path("out/" + name)).path());
                writeFile(shell.path("out/" + name), files[name]);
            }
            QCOMPARE(shell.run("replay out -r 64x36").status, 0);
            QCOMPARE(shell.run("run --resume out --frames 2").status, 0);
            const QString fps = engine == "sph" ? "20" : "10";
            QCOMPARE(shell.run(words("run out/scene.json --export none --output anew --fps " + fps)).status, 0);
            const double energy = columnOf(shell.path("anew/steps.csv"), "kinetic_energy").back();
            VERIFY_NEAR(columnOf(shell.path("out/steps.csv"), "kinetic_energy").back(), energy, 0.02 * energy);
        }
    }

    void aReplayDrawsWhatTheRunDrew() {
        for (const QString scene : {"floating --particles 1000 --export frames,particles",
                                    "smoke --cells 48 --export frames,fields", "pool --export frames,particles"}) {
            Shell shell;
            QCOMPARE(shell.run(words("run " + scene + " --frames 4 --fps 7 -r 160x90")).status, 0);
            QCOMPARE(shell.run("replay out -r 160x90 --keep-frames").status, 0);
            QCOMPARE(describeVideo(shell.path("out/replay/output.mp4")), "h264,160,90,yuv420p,7/1,4");
            const QByteArray drawn = contentOf(shell.path("out/frames/frame_0003.bmp"));
            const auto differences = [&](const char* path) {
                return std::transform_reduce(drawn.begin(), drawn.end(), contentOf(shell.path(path)).begin(), 0,
                                             std::plus(), std::not_equal_to());
            };
            QVERIFY(differences("out/replay/frames/frame_0003.bmp") < 50);
            QCOMPARE(
                shell.run("replay out -r 160x90 --no-video --set view.camera.target=[0.3,0.2,0] --output aside").status,
                0);
            QVERIFY(differences("aside/frames/frame_0003.bmp") > 1000);
            QCOMPARE(shell.run("replay out --output out --overwrite").status, 2);
            QCOMPARE(shell.run("replay out --set gravity.y=1").status, 2);
            VERIFY_CONTAINS(shell.run("replay aside").errors, "no frames to replay");
        }
    }

    void meshingARunsParticlesGivesItsSurfaces() {
        Shell shell;
        QCOMPARE(shell.run("run dam --particles 1000 --frames 2 --export particles,surface,obj").status, 0);
        QCOMPARE(shell.run("mesh out/particles/particles.pvd --spacing 0.08 --output given").status, 0);
        QVERIFY(contentOf(shell.path("given/particles_0002.ply")) ==
                contentOf(shell.path("out/surface/surface_0002.ply")));
        QCOMPARE(shell.run("mesh out/particles --output given").status, 2);
        VERIFY_CONTAINS(shell.run("mesh out/particles --export obj --output found").errors, "about 0.0");
        const auto facesOf = [&](const char* path) {
            return static_cast<double>(contentOf(shell.path(path)).count("\nf "));
        };
        VERIFY_NEAR(facesOf("found/particles_0002.obj") / facesOf("out/surface/surface_0002.obj"), 1, 0.1);
    }

    void aSweepSurvivesFailuresAndSkipsWhatIsFinished() {
        Shell shell;
        writeSceneWithMesh(shell);
        const char* const sweep =
            "sweep rock.json --particles 500 --seconds 1 --fps 1 --vary solver.time_step=0.01,1,-1 "
            "--vary gravity=[0,-9.81,0],[0,-30,0]";
        QCOMPARE(shell.run(sweep).status, 1);
        const QList<QByteArray> rows = contentOf(shell.path("out/sweep.csv")).trimmed().split('\n');
        QCOMPARE(rows.size(), 7);
        VERIFY_CONTAINS(rows[1].toStdString(), ",0.01,\"[0,-9.81,0]\",finished,");
        VERIFY_CONTAINS(rows[6].toStdString(), ",failed,");
        QXmlStreamReader picture(contentOf(shell.path("out/sweep.svg")));
        while (!picture.atEnd()) picture.readNext();
        QVERIFY(!picture.hasError());

        const QString first = "out/" + rows[1].split(',').front();
        const auto before = filesIn(shell.path(first));
        shell.run(sweep);
        QVERIFY(filesIn(shell.path(first)) == before);
        VERIFY_CONTAINS(shell.run(words(QString(sweep) + " --solver dfsph")).errors, "holds an earlier run");
        QVERIFY(QFile::remove(shell.path("rock.obj")) && QDir().rename(shell.path(first), shell.path("moved")));
        QCOMPARE(shell.run("run --resume moved --frames 2").status, 0);
        VERIFY_CONTAINS(shell.run("sweep --vary solver.cfll=1,2 --output other").errors, "did you mean");
        QVERIFY(!QFile::exists(shell.path("other")));
    }
};

QTEST_GUILESS_MAIN(LongRunTest)
#include "long_run_test.moc"
