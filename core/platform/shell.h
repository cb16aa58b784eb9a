#pragma once

#include <QProcess>

#include <functional>

namespace snakelab {

/// The system's shell, which is sh, or cmd.exe on Windows.

/// Returns a word as it must be typed for a program to receive it unchanged.
std::string quotedForShell(const std::string& word);
/// Returns a command that runs another in a folder, or not at all if that is missing.
std::string commandInFolder(const std::string& command, const std::string& folder);
/// Returns a command that runs another with more in its environment. Each setting is `NAME=number`.
std::string commandWithVariables(const std::string& command,
                                 const std::vector<std::string>& settings);

/// Starts a command that misses Ctrl+C, so that it can still take the end of its game. It is ended,
/// with all that it has started, when the returned function is called or this program ends in any
/// way.
std::function<void()> startInShell(QProcess& process, const QString& command);

} // namespace snakelab
