#include "core/platform/languages.h"
#include "core/platform/settings.h"
#include "tests/e2e/program.h"
#include "tests/support/games.h"

#include <QDirIterator>

using namespace snakelab;
using namespace snakelab::test;

class ShippingTest : public QObject, Program {
    Q_OBJECT

    /// Runs a page's shell examples in order. Servers take a free port in place of the one shown.
    void runExamplesOf(const QString& page, int& count)
    {
        std::deque<QProcess> servers;
        QString snake = "no-server-was-started";
        const QRegularExpression block("```(?:sh|python)\\n(.*?)```",
                                       QRegularExpression::DotMatchesEverythingOption);
        for (const auto& match : block.globalMatch(asText(contentOf(page)))) {
            QString script = match.captured(1);
            // A Python example begins with the name of its file.
            if (match.captured().startsWith("```python")) {
                const QString path = folder.filePath(script.section('\n', 0, 0).mid(2));
                QVERIFY(QDir().mkpath(QFileInfo(path).path()));
                writeFile(path, script.toStdString());
                continue;
            }
            // Those that set up and build are what has started this test.
            if (script.contains("tests/run") || script.contains("cmake")) {
                continue;
            }
            ++count;
            if (script.contains(" --port ")) {
                snake = startServer(servers.emplace_back(),
                                    script.section(" --port ", 0, 0).split(' ').mid(1));
                QVERIFY2(!snake.isEmpty(), qPrintable(script));
                continue;
            }
            // A failed check is a result; only bad usage is a fault of the manual.
            script = "snakelab() { '" SNAKELAB_PROGRAM "' \"$@\" || [ $? = 1 ]; }\n" +
                     script.replace("app/run", "snakelab").replace("localhost:8000", snake);
            QProcess shell;
            shell.setWorkingDirectory(folder.path());
            shell.start("bash", {"-e", "-c", script});
            const Run result = finish(shell);
            QVERIFY2(result.status == 0, qPrintable(script + asText(result.err)));
        }
        for (QProcess& server : servers) {
            server.kill();
            server.waitForFinished();
        }
    }

private slots:
    void aMissingPlatformPluginGetsASentence()
    {
        REQUIRE_POSIX();
        QProcess program;

        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "missing");
        program.setProcessEnvironment(environment);
        program.start(SNAKELAB_PROGRAM, {});
        const Run result = finish(program);
        QCOMPARE(result.status, 2);
        QCOMPARE(linesOf(result.err).size(), 1);
        VERIFY_CONTAINS(result.err, "the window cannot be opened");
        VERIFY_CONTAINS(result.err, "\"missing\"");
    }

    void theArchiveTriesX11BeforeWayland()
    {
        REQUIRE_POSIX();
        // This copy finds no plugin, so it reaches no display and names the first that it wanted.
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("bin"));
        QVERIFY(QFile::copy(SNAKELAB_PROGRAM, folder.filePath("bin/snakelab")));
        writeFile(folder.filePath("bin/qt.conf"),
                  "[Paths]\nPrefix=..\nPlugins=lib/snakelab/plugins\n");
        const auto complaint = [&folder] {
            QProcess program;
            program.setEnvironment({"DISPLAY=none", "WAYLAND_DISPLAY=none",
                                    "XDG_SESSION_TYPE=wayland", "LC_ALL=C.UTF-8"});
            program.start(folder.filePath("bin/snakelab"), {});
            return finish(program).err;
        };
        VERIFY_CONTAINS(complaint(), "\"wayland\"");
        QVERIFY(QDir(folder.path()).mkpath("lib/snakelab/plugins"));
        VERIFY_CONTAINS(complaint(), "\"xcb\"");
    }

    void theCommandsThatTheManualShowsWork()
    {
        REQUIRE_POSIX();
        int count = 0;
        runExamplesOf(sourcePath("README.md"), count);
        for (QDirIterator pages(sourcePath("resources/manual"), {"*.md"}); pages.hasNext();) {
            runExamplesOf(pages.next(), count);
        }
        QVERIFY(count >= 7);
    }

    void theManualAndTheManPageHaveEveryCommandAndFlag()
    {
        const QString manual = asText(contentOf(sourcePath("resources/manual/command-line.md")));
        const QString commands =
            asText(run({"--help"}).out)
                .section("Subcommands:", 1, -1, QString::SectionCaseInsensitiveSeps);
        const auto found = QRegularExpression("^  (\\w+)", QRegularExpression::MultilineOption)
                               .globalMatch(commands);
        QVERIFY(found.hasNext());
        for (const auto& match : found) {
            const QString command = match.captured(1);
            VERIFY_CONTAINS(contentOf(sourcePath("resources/desktop/snakelab.6")),
                            "\\fB" + command + "\\fR");
            QVERIFY2(manual.contains("| `" + command), qPrintable(command));
            for (const auto& flag : QRegularExpression("--[\\w-]+")
                                        .globalMatch(asText(run({command, "--help"}).out))) {
                QVERIFY2(manual.contains(flag.captured()), qPrintable(flag.captured()));
            }
        }
    }

    void filesAndJsonDoNotDependOnTheLanguage()
    {
        const auto outputsIn = [this](const char* language) {
            qputenv("LANGUAGE", language);
            qputenv("LC_ALL", QByteArray(language) + ".UTF-8");
            if (isWindows) {
                // There, no variable chooses the language.
                Settings().set({{languageSetting, QString(language).left(2)}});
            }
            std::vector<std::string> outputs{run({"info", "missing"}).err};
            const QString game = fixture("broken-body.jsonl.gz");
            for (const char* command :
                 {"info --json @", "verify --json @",
                  "arena --games 1200 --bot random --bot random -r 1 --json"}) {
                outputs.push_back(run(QString(command).split(' ').replaceInStrings("@", game)).out);
            }
            for (const char* name : {"a.snake", "a.csv", "a.jsonl", "a.png"}) {
                run({"convert", game, name, "--scoreboard", "--charts"});
                outputs.push_back(contentOf(folder.filePath(name)));
            }
            return outputs;
        };
        const auto german = outputsIn("de_DE");
        const auto japanese = outputsIn("ja_JP");
        const auto english = outputsIn("C");
        QVERIFY(german[0] != english[0] && japanese[0] != english[0] && german[0] != japanese[0]);
        for (std::size_t i = 1; i < english.size(); ++i) {
            QVERIFY2(!english[i].empty() && german[i] == english[i] && japanese[i] == english[i],
                     qPrintable(QString::number(i)));
        }
    }
};

SNAKELAB_TEST(ShippingTest)
#include "shipping_test.moc"
