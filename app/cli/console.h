#pragma once

#include "app/cli/command.h"
#include "core/platform/interruption.h"

#include <QStringList>

/// Standard output carries results. Standard error carries notes, errors and progress.
namespace snakelab {

/// Prints `text` as it is, at once.
void print(std::string_view text);
/// Prints a line in the user's language, without control characters.
void printLine(const Text& line);
/// The first column to the left and the others to the right.
void printTable(const std::vector<std::vector<Text>>& rows);
QStringList linesOfTable(const std::vector<std::vector<Text>>& rows);
void printNote(const Text& note);
/// Shows what a snake has printed, if it has printed anything.
void printOutput(const std::string& output);
void printNotes(const std::string& file, const Replay& replay);

/// If the file at `path` goes to standard output, results go to standard error from now on.
void makeRoomForOutput(const std::string& path);
/// Prints why saving a game failed, or a warning about the file. Returns the status to end with.
ExitStatus reportSaved(const std::string& path, const std::optional<Problem>& problem);

/// Print the problem, and return the status to end with.
ExitStatus fail(const Text& cause);
ExitStatus fail(const Problem& problem);
ExitStatus fail(const std::string& file, const Problem& problem);

/// A bar on standard error, where that is a terminal. An interruption cancels the job, so that it
/// can remove what it has half written.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();

    Progress reporter();
    /// These are shown above the bar, in place of the lines before.
    void setLines(QStringList lines) { m_lines = std::move(lines); }
    /// Takes it off the screen until it is next drawn, so that something else can be printed.
    void clear();

private:
    std::chrono::steady_clock::time_point m_nextDraw;
    QStringList m_lines;
    int m_drawnLines = 0;
    Interruption m_interruption;
};

} // namespace snakelab
