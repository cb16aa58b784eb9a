#include "core/levels/records.h"

#include "core/levels/campaign.h"
#include "core/levels/daily.h"
#include "core/platform/translation.h"

#include <numeric>

namespace snakelab {

namespace {

Records::Level recordOn(const Setup& level, std::span<const LibraryEntry> entries)
{
    const auto runs = highScores(entries, scoreTableOf(*beginGame(level)));
    const int turns = runs.empty() ? 0 : runs.front().summary.turns;
    return {runs.empty() ? 0 : starsFor(turns, level.rules.level.par), turns, true};
}

int streakEndingOn(QDate day, const std::set<QDate>& days)
{
    int count = 0;
    while (days.contains(day.addDays(-count))) {
        ++count;
    }
    return count;
}

} // namespace

int Records::stars() const
{
    return std::transform_reduce(campaign.begin(), campaign.end(), 0, std::plus(),
                                 std::mem_fn(&Level::stars));
}

int Records::nextLevel(int first) const
{
    return static_cast<int>(
        std::min(std::ranges::find(campaign.begin() + first, campaign.end(), 0, &Level::stars),
                 campaign.end() - 1) -
        campaign.begin());
}

Records recordsOf(std::span<const LibraryEntry> entries, QDate today)
{
    Records records{.today = recordOn(dailyBoard(today), entries)};
    for (const Setup& level : campaign()) {
        Records::Level record = recordOn(level, entries);
        record.isOpen = records.campaign.size() % levelsPerCampaign == 0 ||
                        records.campaign.back().stars > 0 || record.stars > 0;
        records.campaign.push_back(record);
    }
    std::set<QDate> days;
    for (const LibraryEntry& entry : entries) {
        const GameSummary& game = entry.summary;
        if (entry.isSample || game.scorer.isEmpty() || game.isPractice || game.isSabotaged) {
            continue;
        }
        ++records.games;
        records.apples += game.apples;
        if (!game.countsForHighScore()) {
            continue;
        }
        // An old board that is played again does not mend a streak. A day's leeway allows for time
        // zones.
        if (const QDate day = dayOf(game.table.levelName.toStdString()); day.isValid()) {
            records.starsByDay[day] = std::max(records.starsByDay[day], game.stars());
            if (std::abs(day.daysTo(game.date.date())) <= 1) {
                days.insert(day);
            }
        }
        if (const auto best = std::ranges::find(records.bests, game.table, &GameSummary::table);
            best != records.bests.end()) {
            *best = game.rank() <= best->rank() ? game : *best;
        } else if ((game.table.levelName.isEmpty() || !game.table.isRace) &&
                   (game.table.firstTo == 0 || game.hasWon)) {
            records.bests.push_back(game);
        }
    }
    records.streak = streakEndingOn(days.contains(today) ? today : today.addDays(-1), days);
    for (const QDate day : days) {
        records.longestStreak = std::max(records.longestStreak, streakEndingOn(day, days));
    }
    return records;
}

Placing placingOf(const GameSummary& game, std::span<const LibraryEntry> others)
{
    const auto ahead = std::ranges::count_if(
        others, [&game](const LibraryEntry& other) { return other.summary.rank() <= game.rank(); });
    return {game, others.empty() ? std::nullopt : std::optional(others.front().summary),
            game.countsForHighScore() ? static_cast<int>(ahead) + 1 : 0,
            static_cast<int>(others.size()) + 1};
}

QString starsText(int stars)
{
    return QString(stars, u'★') + QString(3 - stars, u'☆');
}

QString lineToShare(const GameSummary& game, int streak)
{
    return translated(
        Text::tr("Snakelab %1 %2 %3 apples in %4 turns (par %5), streak %6")
            .arg(dayOf(game.table.levelName.toStdString()).toString(Qt::ISODate).toStdString())
            .arg(starsText(game.stars()).toStdString())
            .arg(game.apples)
            .arg(game.turns)
            .arg(game.par)
            .arg(streak));
}

} // namespace snakelab
