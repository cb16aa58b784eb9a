#pragma once

#include <QProcess>

namespace snakelab::test {

/// What tests do differently on each operating system.

/// Puts a cap of 3 GiB on this program's memory, and on that of each program that it starts.
void limitMemory();
/// Sends SIGTERM, or on Windows presses Ctrl+C in the program's console.
void askToEnd(QProcess& process);
/// Starts a line of bash, or of cmd.exe on Windows, in which "$0" is `program`.
void startShell(QProcess& process, const QString& line, const QString& program);

} // namespace snakelab::test
