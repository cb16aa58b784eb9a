#include "ui/puzzles/puzzle_chooser.h"

#include "core/match/setup.h"
#include "core/platform/translation.h"
#include "core/puzzles/own_mistakes.h"
#include "core/storage/game_files.h"

#include <QFileInfo>

namespace snakelab {

PuzzleChooser::PuzzleChooser(const Library& storage, const LibraryModel& library, Notices& notices)
    : m_storage(storage), m_library(library), m_notices(notices), m_progress(storage.puzzleFile())
{
}

const Puzzle* PuzzleChooser::next(PuzzleWay way, const std::string& except)
{
    m_progress.catchUp();
    const Dice dice(freshSeed(), 0, Dice::Purpose::Start);
    switch (way) {
    case PuzzleWay::Rated:
        return &m_progress.pick(qRound(m_progress.glicko().rating) - 100, theme, dice, except);
    case PuzzleWay::Daily: return &puzzleOfTheDay(QDate::currentDate());
    case PuzzleWay::Streak: return &m_progress.pick(ratingInStreak(m_streak), {}, dice, except);
    case PuzzleWay::Mistakes: break;
    }
    const Puzzle* due = dueMistake(except);
    if (due == nullptr) {
        searchLibrary();
    }
    return due;
}

const Puzzle* PuzzleChooser::dueMistake(const std::string& except) const
{
    for (const auto& [time, puzzle] : m_progress.openMistakes()) {
        if (time <= QDateTime::currentDateTime() && puzzle->id != except && puzzle->game()) {
            return puzzle;
        }
    }
    return nullptr;
}

void PuzzleChooser::record(const Puzzle& puzzle, PuzzleWay way, PuzzleResult::Kind kind)
{
    if (way == PuzzleWay::Streak) {
        m_streak = kind == PuzzleResult::Kind::Solved ? m_streak + 1 : 0;
    }
    warnOnce(m_progress.add(
        {puzzle.id, way, kind, puzzle.rating, m_streak, QDateTime::currentDateTime()}));
    emit changed();
}

void PuzzleChooser::searchLibrary()
{
    const auto isNew = [this](const LibraryEntry& entry) {
        return !entry.isSample && entry.problem.isEmpty() && !entry.summary.canContinue &&
               !m_progress.hasLookedThrough(QFileInfo(entry.path).fileName());
    };
    if (const auto entry = std::ranges::find_if(m_library.entries(), isNew);
        entry != m_library.entries().end() && !isSearching()) {
        const auto search = [path = entry->path](const Progress& progress) {
            const auto games = loadGames(path, {}, progress);
            const auto found = games ? ownBlunderIn(games->all.front(), progress) : games.problem();
            return found ? *found : std::nullopt;
        };
        m_searching.start(
            {}, search,
            [this, name = QFileInfo(entry->path).fileName()](const std::optional<Puzzle>& blunder) {
                warnOnce(m_progress.addGame(name, blunder));
                blunder ? emit blunderFound() : searchLibrary();
                emit changed();
            });
    }
    emit changed();
}

void PuzzleChooser::warnOnce(const std::optional<Problem>& problem)
{
    if (problem && !std::exchange(m_hasWarned, true)) {
        emit m_notices.posted({.kind = Notice::Kind::Warning,
                               .text = tr("Your progress in puzzles cannot be saved (%1).")
                                           .arg(describe(m_storage.puzzleFile(), *problem)),
                               .isLasting = true});
    }
}

} // namespace snakelab
