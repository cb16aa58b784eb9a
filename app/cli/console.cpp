#include "app/cli/console.h"

#include "core/platform/save_file.h"
#include "core/platform/system.h"
#include "core/platform/translation.h"

#include <QCoreApplication>

#include <cstdio>

namespace snakelab {

namespace {

constexpr auto drawInterval = std::chrono::milliseconds(200);

std::FILE* resultStream = stdout;

void printError(const QString& message)
{
    std::fputs(("snakelab: " + printable(message.toStdString()) + '\n').c_str(), stderr);
}

} // namespace

std::string Help::tr(const char* source)
{
    return QCoreApplication::translate("snakelab::Help", source).toStdString();
}

void print(std::string_view text)
{
    std::fwrite(text.data(), 1, text.size(), resultStream);
    std::fflush(resultStream);
}

void makeRoomForOutput(const std::string& path)
{
    if (isStandardOutput(path)) {
        resultStream = stderr;
    }
}

FilePath destinationFor(const std::string& input, const std::string& output)
{
    return isSameFile(input, output) ? FilePath(output).pinned() : FilePath(output);
}

ExitStatus saveAndWarn(const Replay& replay, const FilePath& path, GameFormat format,
                       const Progress& progress, std::span<const Figures> extras)
{
    auto problem = saveGame(replay, path, format, progress, extras);
    if (problem && problem->kind == Problem::Kind::FileChanged) {
        if (const FilePath copy = unusedNameBeside(path);
            !saveGame(replay, copy, format, {}, extras)) {
            problem->cause = Text::tr("%1, so the game was saved as %2")
                                 .arg(problem->cause)
                                 .arg(copy.native().string());
        }
    }
    if (problem) {
        return fail(path.native().string(), *problem);
    }
    if (const Text warning = warningAboutSaved(path); !warning.isEmpty()) {
        printNote(warning);
    }
    return ExitStatus::Success;
}

void printLine(const Text& line)
{
    print(printable(translated(line).toStdString()) + '\n');
}

QStringList linesOfTable(const std::vector<std::vector<Text>>& rows)
{
    QStringList lines(static_cast<qsizetype>(rows.size()));
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        QStringList cells;
        qsizetype width = 0;
        for (const auto& row : rows) {
            cells << toQString(printable(translated(row[column]).toStdString()));
            width = std::max(width, cells.back().size());
        }
        for (qsizetype row = 0; row < cells.size(); ++row) {
            lines[row] += column == 0 ? cells[row].leftJustified(width)
                                      : cells[row].rightJustified(width + 2);
        }
    }
    return lines;
}

void printTable(const std::vector<std::vector<Text>>& rows)
{
    print('\n' + linesOfTable(rows).join('\n').toStdString() + "\n\n");
}

void printNote(const Text& note)
{
    printError(translated(Text::tr("note: %1").arg(note)));
}

void printOutput(const std::string& output)
{
    if (const QString text = toQString(output).trimmed(); !text.isEmpty()) {
        printError(translated(Text::tr("Its last output:")));
        for (const QString& line : text.split('\n')) {
            std::fputs(("  " + printable(line.toStdString()) + '\n').c_str(), stderr);
        }
    }
}

void printNotes(const std::string& file, const Replay& replay)
{
    for (const Text& note : replay.info.notes) {
        printNote(Text::tr("%1: %2").arg(file).arg(note));
    }
}

ExitStatus fail(const Text& cause)
{
    printError(translated(cause));
    return ExitStatus::BadInput;
}

ExitStatus fail(const Problem& problem)
{
    printError(translated(problem.cause));
    printOutput(problem.output);
    return ExitStatus::BadInput;
}

ExitStatus fail(const std::string& file, const Problem& problem)
{
    Problem told = problem;
    if (problem.kind == Problem::Kind::NeedsBoardSize) {
        told.cause = Text::tr("%1; give it with --size, such as --size 11x11").arg(problem.cause);
    }
    printError(
        describe(file == "-" ? translated(Text::tr("standard input")) : toQString(file), told));
    printOutput(problem.output);
    return ExitStatus::BadInput;
}

ProgressBar::ProgressBar() : m_nextDraw(std::chrono::steady_clock::now() + drawInterval) {}

ProgressBar::~ProgressBar()
{
    clear();
}

void ProgressBar::clear()
{
    for (; m_drawnLines > 0; --m_drawnLines) {
        std::fputs(m_drawnLines > 1 ? "\r\x1B[K\x1B[A" : "\r\x1B[K", stderr);
    }
}

Progress ProgressBar::reporter()
{
    return [this, isTerminal = isErrorStreamATerminal()](double done) {
        if (isTerminal && std::chrono::steady_clock::now() >= m_nextDraw) {
            constexpr std::size_t width = 30;
            std::string bar(static_cast<std::size_t>(done * width), '#');
            bar.resize(width, '.');
            clear();
            for (const QString& line : m_lines) {
                // A line that wrapped could not be cleared by counting, so wrapping is off
                // meanwhile.
                std::fputs(qUtf8Printable("\x1B[?7l" + line + "\x1B[?7h\n"), stderr);
            }
            std::fprintf(stderr, "[%s] %3d%%", bar.c_str(), static_cast<int>(done * 100));
            m_nextDraw = std::chrono::steady_clock::now() + drawInterval;
            m_drawnLines = static_cast<int>(m_lines.size()) + 1;
        }
        return !m_interruption.hasCome();
    };
}

} // namespace snakelab
