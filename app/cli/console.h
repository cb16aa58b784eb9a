#pragma once

#include "app/cli/command.h"
#include "core/platform/interruption.h"
#include "core/storage/game_files.h"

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
/// Returns the name of an output. If it is also the input, it is pinned, so call this before
/// reading.
FilePath destinationFor(const std::string& input, const std::string& output);
/// Saves a game, and prints why that failed or a warning about the file. If a pinned file has
/// changed, the game goes into a copy beside it. Returns the status to end with.
ExitStatus saveAndWarn(const Replay& replay, const FilePath& path, GameFormat format,
                       const Progress& progress = {}, std::span<const Figures> extras = {});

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
