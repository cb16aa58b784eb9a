#include "core/arena/saved_run.h"

#include "core/json/json_scanner.h"
#include "core/json/json_writer.h"
#include "core/json/rules_json.h"
#include "core/platform/files.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "core/storage/game_files.h"
#include "core/storage/private_file.h"
#include "core/storage/snake_reader.h"
#include "core/storage/snake_writer.h"

#include <QRegularExpression>
#include <QSet>

namespace snakelab {

namespace {

/// Returns the names of the games in a folder, by their numbers.
std::multimap<int, QString> numberedGamesIn(const std::string& folder)
{
    static const QRegularExpression names(R"(^game-(\d+)\.snake$)");
    std::multimap<int, QString> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(FilePath(folder).native(), error), end;
         entry != end; entry.increment(error)) {
        const QString name = toQString(entry->path().filename().string());
        if (const auto match = names.match(name);
            match.hasMatch() && entry->is_regular_file(error)) {
            found.emplace(match.captured(1).toInt(), name);
        }
    }
    return found;
}

/// Returns the paths of a run's games, up to the first that is missing.
std::vector<std::string> runGamesIn(const std::string& folder)
{
    const auto found = numberedGamesIn(folder);
    std::vector<std::string> paths;
    for (int game = 0; found.contains(game); ++game) {
        paths.push_back(folder + '/' + found.find(game)->second.toStdString());
    }
    return paths;
}

/// Reads a game as it was played, whatever variations it has been given since.
Replay loadRunGame(const std::string& path)
{
    auto games = loadGames(path);
    if (!games) {
        throwReadError(Text::tr("%1: %2").arg(path).arg(games.problem().cause));
    }
    Replay& replay = games->all.front();
    replay.shownId = replay.variations.front().id;
    return std::move(replay);
}

bool isGameOf(const Replay& replay, const ArenaResult& run, int game)
{
    const auto isInSeat = [&run](const Player& player, std::size_t seat) {
        const PerSnake<Player>& planned = run.plan.setup.players;
        return player.name == planned[snakeId(seat)].name ||
               player.name == numberedNameOf(planned, snakeId(seat));
    };
    return replay.info.seed == run.schedule.seedOf(game) &&
           replay.rules() == run.schedule.rulesOf(game) &&
           std::ranges::equal(replay.info.players, run.schedule.seatsIn(game), isInSeat);
}

ArenaPlan planOfRunOf(const Replay& replay)
{
    if (replay.info.run.empty()) {
        throwReadError(Text::tr("its games do not say which run they belong to"));
    }
    Setup setup{
        .rules = replay.rules(), .timeout = replay.info.timeout, .firstTo = replay.info.firstTo};
    if (replay.rules().start == Start::Drawn) {
        setup.start = snapshotOf(replay.line().first());
    }
    ArenaPlan plan;
    readMessage(replay.info.run, [&](const Json& json) { plan = readRunPlan(json, setup); });
    return plan;
}

} // namespace

ArenaPlan readRunPlan(const Json& json, Setup setup)
{
    ArenaPlan plan{std::move(setup)};
    plan.setup.seed = readSeed(json["seed"]);
    plan.setup.players = readPlayers(json, {});
    plan.setup.dialect = json["ladder"].isTrue() ? Dialect::Arena : Dialect::Engine;
    json["modes"].forEachItem([&plan](const Json& rules) {
        if (plan.modes.size() == modeNames.all.size()) {
            throwReadError(Text::tr("its run has too many modes"));
        }
        plan.modes.push_back(readRules(rules, {}));
        plan.setup.rules = plan.modes.front();
    });
    plan.format = json["format"].choice(arenaFormatNames);
    plan.games = json["games"].integer(1, maxArenaGames);
    plan.lastTurn = json["maxTurns"].integer(0, maxNumber);
    const auto elo = [&json](const char* key) {
        return std::clamp(json[key].number().value_or(0), -1000.0, 1000.0);
    };
    plan.hypotheses = {elo("elo0"), elo("elo1")};
    plan.asksInTurn = json["sequential"].isTrue();
    plan.championLimits.nodes = json["nodes"].optionalInteger(1, maxNumber);
    plan.championLimits.threads = json["threads"].integer(1, 64);
    if (const auto time = json["think"].optionalInteger(1, maxNumber)) {
        plan.championLimits.time = std::chrono::milliseconds(*time);
    }
    if (const auto problem = validateSchedule(plan)) {
        throwReadError(problem->cause);
    }
    return plan;
}

std::string runJson(const ArenaPlan& plan, std::span<const double> costs)
{
    const SearchLimits& limits = plan.championLimits;
    JsonWriter json;
    json.beginObject().field("format", arenaFormatNames(plan.format)).field("games", plan.games);
    json.field("seed", digitsOf(*plan.setup.seed)).field("maxTurns", plan.lastTurn);
    // They are strings, so that the text stays the same when a file is read and written again.
    json.field("elo0", QString::number(plan.hypotheses.elo0).toStdString());
    json.field("elo1", QString::number(plan.hypotheses.elo1).toStdString());
    json.field("sequential", plan.asksInTurn).field("nodes", limits.nodes);
    json.field("think", limits.time ? std::optional(limits.time->count()) : std::nullopt);
    writePlayers(json.field("threads", limits.threads), plan.setup.players);
    if (plan.isLadder()) {
        json.field("ladder", true).key("modes").beginArray();
        for (const Rules& rules : plan.modes) {
            writeRules(json, rules);
        }
        json.endArray().key("costs").beginArray();
        for (const double cost : costs) {
            json.value(std::lround(10'000 * std::clamp(cost, 0.0, 1.0)));
        }
        json.endArray();
    }
    return json.endObject().take();
}

std::optional<Problem> validateRunFolder(const std::string& folder, const ArenaResult& run,
                                         int games)
{
    const auto isIntact = catchReadErrors([&] {
        const std::vector<std::string> paths = runGamesIn(folder);
        return games == 0 || (games <= std::ssize(paths) &&
                              isGameOf(loadRunGame(paths[games - 1]), run, games - 1));
    });
    if (!isIntact || !*isIntact) {
        return Problem{Text::tr("the folder %1 no longer holds the games of this run").arg(folder)};
    }
    return std::nullopt;
}

Result<RunFolder> claimRunFolder(const std::string& folder, const ArenaResult& run, int firstGame)
{
    auto lock = claimFolder(folder);
    if (const auto problem = lock ? validateRunFolder(folder, run, firstGame) : lock.problem()) {
        return *problem;
    }
    QSet<QString> names;
    for (const auto& [game, name] : numberedGamesIn(folder)) {
        if (game >= firstGame) {
            names << name << privatePathOf(name).text();
        }
    }
    const auto earlierRun =
        setFilesAside(folder, [&names](const QString& name) { return names.contains(name); });
    return earlierRun ? Result(RunFolder{std::move(*lock), *earlierRun}) : earlierRun.problem();
}

std::optional<Problem> saveRunGame(const std::string& folder, const Schedule& schedule, int game,
                                   const StoredGame& stored)
{
    const int digits = static_cast<int>(QString::number(schedule.games() - 1).size());
    const std::string path =
        folder + QString("/game-%1.snake").arg(game, digits, 10, QChar('0')).toStdString();
    const auto problem = saveGame(stored, path);
    return problem ? std::optional(Problem{Text::tr("%1: %2").arg(path).arg(problem->cause)})
                   : std::nullopt;
}

bool holdsRun(const std::string& folder)
{
    const std::vector<std::string> paths = runGamesIn(folder);
    const auto games = paths.empty() ? Problem() : loadGames(paths.front());
    return games && !games->all.front().info.run.empty();
}

Result<ArenaResult> openRun(const std::string& folder, const Progress& progress)
{
    return catchReadErrors([&] {
        const std::vector<std::string> paths = runGamesIn(folder);
        if (paths.empty()) {
            throwReadError(
                Text::tr("there is no saved run in it, or the run’s first game is missing"));
        }
        // The last game knows whether the run has been made longer.
        ArenaResult result(planOfRunOf(loadRunGame(paths.back())));
        result.plan.saveFolder = folder;
        for (const std::string& path : paths) {
            if (!reportProgress(progress, result.games / static_cast<double>(paths.size()))) {
                throw ReadError{Problem::cancelled()};
            }
            const Replay replay = loadRunGame(path);
            if (!isGameOf(replay, result, result.games)) {
                throwReadError(Text::tr("%1 belongs to another run").arg(path));
            }
            result.add(GameResult(replay));
            result.keep(storedFormOf(replay));
        }
        result.resume();
        return result;
    });
}

} // namespace snakelab
