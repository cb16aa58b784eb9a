#include "core/arena/arena.h"

#include "core/arena/judged_moves.h"
#include "core/arena/saved_run.h"
#include "core/base/tasks.h"
#include "core/maps/game_map.h"
#include "core/match/match.h"
#include "core/replay/colours.h"
#include "core/storage/private_file.h"
#include "core/storage/read.h"

#include <filesystem>
#include <mutex>

namespace snakelab {

namespace {

/// A painter gives the later of two like colours another, and the seats change places. So they get
/// different colours once, before the run.
void giveDistinctColours(PerSnake<Player>& players)
{
    std::vector<std::array<int, 3>> taken;
    for (Player& player : players) {
        for (int spare = 0; spare <= 8; ++spare) {
            if (const auto rgb = channelsOf(player.colour);
                rgb && std::ranges::none_of(
                           taken, [&](const auto& other) { return lookAlike(*rgb, other); })) {
                taken.push_back(*rgb);
                break;
            }
            player.colour = defaultPlayer(snakeId(spare), {}).colour;
        }
    }
}

PlayLimits limitsOf(const ArenaPlan& plan, const Schedule& schedule, int game,
                    std::function<bool()> mayGoOn)
{
    // Where points decide, a snake that is out may still win.
    return {.lastTurn = plan.lastTurn,
            .mayGoOn = std::move(mayGoOn),
            .subject =
                schedule.rulesOf(game).lastSnakeWins ? schedule.subjectOf(game) : std::nullopt};
}

Result<Replay> playRecorded(const ArenaPlan& plan, const Schedule& schedule, int game,
                            const std::function<bool()>& mayGoOn)
{
    const Setup setup = schedule.setupOf(plan, game);
    Replay replay = *beginGame(setup);
    replay.info.you = schedule.subjectOf(game);
    if (plan.hasServers()) {
        // A server may keep its state by snake id, and it is in several games at once.
        for (Player& player : replay.info.players) {
            player.id += '-' + replay.info.id;
        }
    }
    auto seats = makeSeats(seatsOf(setup.players), plan.seatContext(replay.info.seed));
    if (!seats) {
        return seats.problem();
    }
    Match match(replay, std::move(*seats));
    if (plan.asksInTurn) {
        match.askInTurn();
    }
    if (!match.playOut(replay, limitsOf(plan, schedule, game, mayGoOn))) {
        return Problem::cancelled();
    }
    std::vector<double> costs;
    if (plan.reportsAccuracy()) {
        const PerSnake<std::size_t>& seating = schedule.seatsIn(game);
        costs = judgeSomeMoves(replay, snakeId(std::ranges::min_element(seating) - seating.begin()),
                               game, [&](double) { return mayGoOn(); });
        if (!mayGoOn()) {
            return Problem::cancelled();
        }
    }
    replay.info.run = runJson(plan, costs);
    return replay;
}

/// A snake at an address may have only one thread, and would time out in games that run at once.
int usualJobsFor(const ArenaPlan& plan)
{
    const auto hasAddress = [](const Player& player) { return player.seat.is<SeatSpec::Url>(); };
    return std::ranges::any_of(plan.setup.players, hasAddress) ? 1 : coreCount();
}

/// Plays the games of a run on several threads.
class Arena {
public:
    explicit Arena(ArenaResult& result)
        : m_plan(result.plan), m_schedule(result.schedule), m_next(result.games),
          m_counted(result.games), m_result(result)
    {
        for (int game = 0; game < m_schedule.seatingCount(); ++game) {
            m_seatings.push_back(seatsOf(m_schedule.setupOf(m_plan, game).players));
        }
    }

    void run(const Progress& progress, const ArenaObserver& observer)
    {
        // A program may open 1,024 files, and each server takes some.
        int files = 1;
        for (const Player& player : m_plan.setup.players) {
            files += (player.isServer() ? 4 : 0) + (player.seat.is<SeatSpec::Process>() ? 10 : 0);
        }
        const int jobs = std::min({m_plan.jobs > 0 ? m_plan.jobs : usualJobsFor(m_plan),
                                   m_schedule.games(), 800 / files});
        // Quick games are taken many at a time, so that the threads seldom meet at the lock.
        const bool isQuick =
            !m_records && std::ranges::none_of(m_plan.setup.players, [](const Player& player) {
                return player.seat == BotKind::Champion || player.seat.budget();
            });
        m_batch = isQuick ? std::clamp(m_schedule.games() / (jobs * 200), 1, 256) : 1;
        TaskGroup workers;
        for (int job = 0; job < jobs; ++job) {
            workers.start([this] { work(); });
        }
        for (int ticks = 1; !workers.waitFor(std::chrono::milliseconds(50)); ++ticks) {
            if (observer && ticks % 5 == 0) {
                const std::lock_guard lock(m_mutex);
                observer(m_result);
            }
            if (!reportProgress(progress, static_cast<double>(m_counted) / m_schedule.games())) {
                m_isStopped = true;
            }
        }
    }

private:
    void work()
    {

        for (int first = 0;
             !m_isStopped && (first = m_next.fetch_add(m_batch)) < m_schedule.games();) {
            std::vector<GameResult> batch;
            batch.reserve(static_cast<std::size_t>(m_batch));
            for (int game = first; game < std::min(first + m_batch, m_schedule.games()); ++game) {
                auto played = m_records ? playAndKeep(game) : playQuickly(game);
                if (!played) {
                    break;
                }
                batch.push_back(std::move(*played));
            }
            deliver(first, std::move(batch));
        }
    }

    std::optional<GameResult> playQuickly(int game) const
    {
        const Rules& rules = m_schedule.rulesOf(game);
        const Seed seed = m_schedule.seedOf(game);
        const PerSnake<SeatSpec>& seats = m_seatings[m_schedule.seatingOf(game)];
        Position position = std::move(*startPosition(rules, seats.count(), seed));
        Match match(rules, seed, std::move(*makeSeats(seats, m_seatContext)));
        if (!match.playOut(position,
                           limitsOf(m_plan, m_schedule, game, [this] { return !m_isStopped; }))) {
            return std::nullopt;
        }
        return GameResult(position, rules);
    }

    std::optional<GameResult> playAndKeep(int game) const
    {
        const auto replay = playRecorded(m_plan, m_schedule, game, [this] { return !m_isStopped; });
        if (!replay) {
            return std::nullopt;
        }
        GameResult played(*replay);
        played.stored = storedFormOf(*replay);
        return played;
    }

    bool hasEnded() const
    {
        return m_result.isFinished() || m_result.breakdown || m_result.saveProblem;
    }

    void deliver(int first, std::vector<GameResult> batch)
    {
        const std::lock_guard lock(m_mutex);
        m_waiting.emplace(first, std::move(batch));
        while (auto next = m_waiting.extract(m_result.games)) {
            for (const GameResult& played : next.mapped()) {
                // A game is saved when it is counted, so the folder holds just the games that
                // count.
                if (!m_plan.saveFolder.empty() && !hasEnded()) {
                    m_result.saveProblem =
                        saveRunGame(m_plan.saveFolder, m_schedule, m_result.games, played.stored);
                }
                if (hasEnded()) {
                    break;
                }
                m_result.add(played);
                if (!m_plan.isRepeatable()) {
                    m_result.keep(played.stored);
                }
            }
        }
        m_counted = m_result.games;
        if (hasEnded()) {
            m_isStopped = true;
        }
    }

    const ArenaPlan m_plan;
    const Schedule m_schedule;
    std::vector<PerSnake<SeatSpec>> m_seatings;
    SeatContext m_seatContext = m_plan.seatContext();
    bool m_records = !m_plan.isRepeatable() || !m_plan.saveFolder.empty() || m_plan.setup.start;
    int m_batch = 1;
    std::atomic<bool> m_isStopped = false;

    /// It has a cache line of its own, because every turn reads the members above.
    alignas(64) std::atomic<int> m_next;
    std::atomic<int> m_counted;
    std::mutex m_mutex;
    /// Batches that ended before an earlier one, by their first game.
    std::map<int, std::vector<GameResult>> m_waiting;
    ArenaResult& m_result;
};

} // namespace

Result<ArenaResult> runArena(ArenaPlan plan, const Progress& progress,
                             const ArenaObserver& observer)
{
    plan.setup.seed = plan.setup.seed ? *plan.setup.seed : freshSeed();
    giveDistinctColours(plan.setup.players);
    if (auto problem = validatePlan(plan)) {
        return std::move(*problem);
    }
    return continueArena(ArenaResult(std::move(plan)), progress, observer);
}

Result<ArenaResult> continueArena(ArenaResult result, const Progress& progress,
                                  const ArenaObserver& observer)
{
    result.resume();
    if (!result.isFinished()) {
        if (auto problem = validatePlan(result.plan)) {
            return std::move(*problem);
        }
        if (const auto seats =
                makeSeats(seatsOf(result.plan.setup.players), result.plan.seatContext());
            !seats) {
            return seats.problem();
        }
        const auto claim = result.plan.saveFolder.empty()
                               ? Result(RunFolder())
                               : claimRunFolder(result.plan.saveFolder, result, result.games);
        if (!claim) {
            return claim.problem();
        }
        result.earlierRunFolder = claim->earlierRun;
        Arena(result).run(progress, observer);
    }
    return result;
}

Replayer replayerOf(const ArenaResult& result, int game)
{
    if (game >= std::ssize(result.recordings)) {
        return [plan = result.plan, game](const Progress& progress) {
            return playRecorded(plan, Schedule(plan), game,
                                [&] { return reportProgress(progress, 0); });
        };
    }
    return [packed = result.recordings[game]](const Progress& progress) {
        return replayOf(StoredGame{qUncompress(packed.first).toStdString(),
                                   qUncompress(packed.second).toStdString()},
                        progress);
    };
}

Result<ArenaResult> saveRun(ArenaResult result, const std::string& folder, const Progress& progress)
{
    if (std::error_code ignored;
        std::filesystem::equivalent(FilePath(folder).native(),
                                    FilePath(result.plan.saveFolder).native(), ignored) &&
        !validateRunFolder(folder, result, result.games)) {
        return result;
    }
    const auto claim = claimRunFolder(folder, result, 0);
    if (!claim) {
        return claim.problem();
    }
    for (int game = 0; game < result.games; ++game) {
        const auto replay = replayerOf(result, game)([&](double) {
            return reportProgress(progress, static_cast<double>(game) / result.games);
        });
        if (auto problem = replay
                               ? saveRunGame(folder, result.schedule, game, storedFormOf(*replay))
                               : replay.problem()) {
            return std::move(*problem);
        }
    }
    result.plan.saveFolder = folder;
    result.earlierRunFolder = claim->earlierRun;
    result.saveProblem.reset();
    return result;
}

} // namespace snakelab
