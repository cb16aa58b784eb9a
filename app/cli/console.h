#pragma once

#include "app/cli/command.h"

/// Standard output carries results. Standard error carries notes, errors and progress.
namespace snakelab {

/// Prints `text` as it is, at once.
void print(std::string_view text);
void printNote(const Text& note);
void printNotes(const std::string& file, const Replay& replay);

/// Print the problem, and return the status to end with.
ExitStatus fail(const Text& cause);
ExitStatus fail(const std::string& file, const Problem& problem);

/// A bar on standard error, where that is a terminal. While one exists, Ctrl+C and SIGTERM cancel
/// the job in place of ending the program, so that it can remove what it has half written.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    Progress reporter();

private:
    std::chrono::steady_clock::time_point m_nextDraw;
    bool m_isDrawn = false;
};

} // namespace snakelab
