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

struct RunningCommand {
    /// Ends it with all that it has started. That also happens if this program ends in any way.
    std::function<void()> end;
    /// Hands over at once what it has printed so far.
    std::function<void()> collectOutput;
};

/// Starts a command, and hands `take` what it prints to either stream. It inherits none of our
/// connections to other snakes. It also misses Ctrl+C, so that it can still take the end of its
/// game.
RunningCommand startInShell(QProcess& process, const QString& command,
                            const std::function<void(const QByteArray&)>& take);

} // namespace snakelab
