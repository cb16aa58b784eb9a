#include "tests/support/suite.h"

#include "core/base/tasks.h"
#include "core/platform/system.h"
#include "tests/support/system.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <deque>

namespace snakelab::test {

namespace {

std::map<QString, std::function<QObject*()>>& suites()
{
    static std::map<QString, std::function<QObject*()>> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, std::function<QObject*()> make)
{
    return suites().emplace(QFileInfo(file).baseName().remove("_test"), std::move(make)).second;
}

int runSuite(int argc, char** argv)
{
    if (argc < 2 || !suites().contains(argv[1])) {
        for (const auto& [name, make] : suites()) {
            qInfo("usage: %s %s [Qt Test options]", argv[0], qPrintable(name));
        }
        return 2;
    }
    prepareProcess();
    limitMemory();
    qputenv("QTEST_FUNCTION_TIMEOUT", "1200000");
    const std::unique_ptr<QObject> suite(suites()[argv[1]]());
    const int failures = QTest::qExec(suite.get(), argc - 1, argv + 1);
    detachedTasks().finish();
    return failures;
}

void isolateUserFolders()
{
    // The earlier ones stay, since a test may have several windows, each with a home of its own.
    static std::deque<QTemporaryDir> homes;
    const QTemporaryDir* home = &homes.emplace_back();
    qputenv("HOME", home->path().toUtf8());
    for (const auto* name :
         {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        QDir(home->path()).mkdir(name, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        qputenv(name, home->filePath(name).toUtf8());
    }
    qputenv("LC_ALL", "C.UTF-8");
}

QString sourcePath(const QString& relative)
{
    return SNAKELAB_SOURCE_DIR "/" + relative;
}

QString fixture(const QString& name)
{
    return sourcePath("tests/fixtures/" + name);
}

QString corpus()
{
    return qEnvironmentVariable("SNAKELAB_CORPUS");
}

std::string contentOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("cannot read %s", qPrintable(path));
    }
    return file.readAll().toStdString();
}

void writeFile(const QString& path, std::string_view content)
{
    QFileInfo(path).dir().mkpath(".");
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(content.data(), std::ssize(content)) != std::ssize(content)) {
        qFatal("cannot write %s", qPrintable(path));
    }
}

} // namespace snakelab::test
