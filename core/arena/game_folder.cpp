#include "core/arena/game_folder.h"

#include "core/platform/files.h"
#include "core/review/post_mortem.h"
#include "core/storage/game_files.h"
#include "core/storage/private_file.h"

namespace snakelab {

Result<GameFolder> GameFolder::read(const FilePath& folder, const Progress& progress)
{
    GameFolder result;
    std::map<std::string, Entrant> entrants;
    const std::vector<FilePath> files = recordingsIn(std::array{folder});
    for (double done = 0; const FilePath& file : files) {
        const double share = done++ / static_cast<double>(files.size());
        auto games = loadGames(file, {}, [&](double) { return reportProgress(progress, share); });
        if (!reportProgress(progress, share)) {
            return Problem::cancelled();
        }
        const std::string name = printable(file.native().filename().string());
        if (!games) {
            if (result.m_unreadFiles++ == 0) {
                result.m_firstProblem = Text::tr("%1: %2").arg(name).arg(games.problem().cause);
            }
            continue;
        }
        for (int number = 1; Replay & replay : games->all) {
            // A game counts as it was played, whatever variations it has been given since.
            replay.shownId = replay.variations.front().id;
            result.add(replay,
                       games->all.size() > 1 ? name + " #" + std::to_string(number++) : name,
                       entrants);
        }
    }
    if (result.m_games.empty()) {
        return Problem{files.empty() ? Text::tr("there is no recording in this folder")
                                     : result.m_firstProblem};
    }
    for (auto& [name, entrant] : entrants) {
        entrant.name = name;
        result.m_entrants.push_back(std::move(entrant));
    }
    std::ranges::stable_sort(result.m_entrants, std::greater(), [](const Entrant& entrant) {
        return std::pair(entrant.ownGames, entrant.standing.games);
    });
    return result;
}

void GameFolder::add(const Replay& replay, std::string title,
                     std::map<std::string, Entrant>& entrants)
{
    const auto number = static_cast<int>(m_games.size());
    const StoredGame stored = storedFormOf(replay);
    Game& game =
        m_games.emplace_back(Game{std::move(title), {}, stored.snakeFile, stored.privateFile});
    for (const SnakeId id : replay.info.players.ids()) {
        Entrant& entrant = entrants[game.names.emplace_back(replay.nameOf(id))];
        const bool hasWon = winnerOf(replay.outcome()) == id;
        ++entrant.standing.games;
        entrant.standing.wins += hasWon ? 1 : 0;
        entrant.ownGames += replay.info.you == id ? 1 : 0;
        if (const auto loss = lossOf(replay.line(), id); loss && !hasWon) {
            const auto& fate = replay.line().last().snakes[id].elimination;
            const Reply reply = replay.line().reply(loss->turn, id);
            entrant.standing.losses.push_back({number, loss->turn,
                                               fate ? std::optional(fate->cause) : std::nullopt,
                                               reply.status, reply.exitStatus()});
        }
    }
}

std::vector<std::vector<Text>> GameFolder::table() const
{
    std::vector<std::vector<Text>> rows{
        {Text::tr("Snake"), Text::tr("Games"), Text::tr("Wins"), Text::tr("Losses")}};
    const auto number = [](auto count) { return Text::verbatim(std::to_string(count)); };
    for (const auto& [name, standing, ownGames] : m_entrants) {
        rows.push_back({Text::verbatim(name), number(standing.games), number(standing.wins),
                        number(standing.losses.size())});
    }
    return rows;
}

Text GameFolder::summary() const
{
    if (m_unreadFiles == 0) {
        return Text::tr("Games: %1.").arg(m_games.size());
    }
    return Text::tr("Games: %1. Files that could not be read: %2. The first is %3")
        .arg(m_games.size())
        .arg(m_unreadFiles)
        .arg(m_firstProblem);
}

SnakeId GameFolder::snakeOf(std::size_t entrant, int game) const
{
    const PerSnake<std::string>& names = m_games[game].names;
    return snakeId(std::ranges::find(names, m_entrants[entrant].name) - names.begin());
}

Replayer GameFolder::replayerOf(int game) const
{
    return [kept = m_games[game]](const Progress& progress) {
        auto replay =
            replayOf(StoredGame{kept.snakeFile.text(), kept.privateFile.text()}, progress);
        if (replay) {
            replay->shownId = replay->variations.front().id;
        }
        return replay;
    };
}

} // namespace snakelab
