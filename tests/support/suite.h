#pragma once

#include <QTest>

#include <functional>

namespace snakelab::test {

inline const bool isWindows = QSysInfo::kernelType() == u"winnt";

bool registerSuite(const char* file, std::function<QObject*()> make);

/// Runs the suite in the file NAME_test.cpp, where NAME is the first argument. Qt Test gets the
/// rest.
int runSuite(int argc, char** argv);

/// Points the XDG folders into a temporary one, so that no test touches the user's files.
void isolateUserFolders();

QString sourcePath(const QString& relative);
QString fixture(const QString& name);
/// The folder of reference data; empty where SNAKELAB_CORPUS is not set.
QString corpus();

std::string contentOf(const QString& path);
void writeFile(const QString& path, std::string_view content);

} // namespace snakelab::test

#define SNAKELAB_TEST(Suite)                                                                       \
    static const bool registered##Suite =                                                          \
        snakelab::test::registerSuite(__FILE__, [] { return new Suite; });

#define REQUIRE_CORPUS()                                                                           \
    if (snakelab::test::corpus().isEmpty()) {                                                      \
        QSKIP("SNAKELAB_CORPUS is not set");                                                       \
    }

/// Skips a test that needs the tools or the features of a POSIX system.
#define REQUIRE_POSIX()                                                                            \
    if (snakelab::test::isWindows) {                                                               \
        QSKIP("This needs a POSIX system.");                                                       \
    }

#define VERIFY_CONTAINS(text, part)                                                                \
    QVERIFY2(snakelab::test::asText(text).contains(part), qPrintable(snakelab::test::asText(text)))

namespace snakelab::test {

inline QString asText(const QString& text)
{
    return text;
}
inline QString asText(const std::string& text)
{
    return QString::fromStdString(text);
}

} // namespace snakelab::test
