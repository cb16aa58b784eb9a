#pragma once

#include "tests/support/system.h"

#include <QProcess>
#include <QTemporaryDir>

namespace snakelab::test {

/// Runs the real program in a folder of its own, with no display.
class Program {
public:
    struct Run {
        int status;
        std::string out;
        std::string err;
    };

    const QTemporaryDir folder;

    void start(QProcess& process, const QStringList& arguments) const
    {
        auto environment = QProcessEnvironment::systemEnvironment();
        for (const auto* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(SNAKELAB_PROGRAM, arguments);
    }

    static Run finish(QProcess& process)
    {
        process.waitForFinished(300'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    Run run(const QStringList& arguments, const std::string& input = {}) const
    {
        QProcess process;
        start(process, arguments);
        process.write(input.data(), std::ssize(input));
        process.closeWriteChannel();
        return finish(process);
    }

    /// Runs a line of the shell, in which "$0" is the program.
    Run shell(const QByteArray& line) const
    {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        startShell(process, QString::fromUtf8(line), SNAKELAB_PROGRAM);
        return finish(process);
    }

    QString path(const QString& name) const { return folder.filePath(name); }
    static QStringList words(const QString& text) { return text.split(' '); }

    static QString firstLineOf(QProcess& process)
    {
        while (!process.canReadLine() && process.waitForReadyRead(60'000)) {
        }
        return QString::fromUtf8(process.readLine()).trimmed();
    }

    /// Starts a server on a free port, and returns the address that it prints.
    QString startServer(QProcess& process, const QStringList& arguments) const
    {
        start(process, arguments + QStringList{"--port", "0"});
        return firstLineOf(process).section("listening on ", 1);
    }
};

} // namespace snakelab::test
