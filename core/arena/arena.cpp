#include "core/arena/arena.h"

#include "core/maps/game_map.h"
#include "core/match/play_out.h"
#include "core/platform/files.h"
#include "core/storage/game_files.h"
#include "core/storage/snake_writer.h"

#include <QEventLoop>
#include <QThread>

#include <future>
#include <mutex>

namespace snakelab {

namespace {

bool hasUrls(const ArenaPlan& plan)
{
    return std::ranges::any_of(plan.setup.players, &Player::hasUrl);
}

std::size_t seatOf(const ArenaPlan& plan, SnakeId id, int game)
{
    return static_cast<std::size_t>((indexOf(id) + game) % plan.setup.players.count());
}

Result<Replay> playRecorded(const ArenaPlan& plan, int game, const std::function<bool()>& mayGoOn)
{
    Setup setup = plan.setup;
    setup.seed = plan.seedOf(game);
    std::ranges::rotate(setup.players, setup.players.begin() +
                                           static_cast<std::ptrdiff_t>(seatOf(plan, {}, game)));
    Replay replay = *beginGame(setup);
    Match match(replay, std::move(*makeSeats(seatsOf(setup.players), plan.seatContext())));
    if (plan.asksInTurn) {
        match.askInTurn();
    }
    if (!playOut(replay, match, plan.lastTurn, mayGoOn)) {
        return Problem::cancelled();
    }
    return replay;
}

/// What the standings need of one game.
struct Played {
    Turn turns = 0;
    std::optional<Ending> ending;
    PerSnake<std::optional<Elimination>> fates;
    PerSnake<std::vector<int>> latencies;
    SharedList<Event> failedAnswers;
    SnakeArray<ReplyStatus> lastStatuses;
    QByteArray recording;
};

Played outcomeIn(const Position& position, const Rules& rules)
{
    Played played{position.turn, endingOf(position, rules)};
    played.fates.reserve(position.snakes.size());
    std::ranges::transform(position.snakes, std::back_inserter(played.fates), &Snake::elimination);
    return played;
}

Played outcomeOf(const Replay& replay)
{
    const Line& line = replay.line();
    Played played = outcomeIn(line.last(), line.rules());
    if (line.hasLatencies()) {
        for (const SnakeId id : replay.info.players.ids()) {
            played.lastStatuses[id] =
                line.reply(played.fates[id] ? played.fates[id]->turn : played.turns, id).status;
            auto& latencies = played.latencies.emplace_back();
            for (int row = 0; row < line.rowCount(); ++row) {
                if (const int value = line.series(Measure::Latency, id).at(row);
                    value != Series::none) {
                    latencies.push_back(value);
                }
            }
        }
        played.failedAnswers = line.failedAnswers();
    }
    return played;
}

class Arena {
public:
    explicit Arena(const ArenaPlan& plan)
        : m_plan(plan), m_result{.plan = plan,
                                 .standings = std::vector<Standing>(plan.setup.players.size()),
                                 .ratings = Ratings(plan.setup.players.size())}
    {
        for (PerSnake<SeatSpec> seats = seatsOf(plan.setup.players);
             m_seatings.size() < seats.size();) {
            m_seatings.push_back(seats);
            std::ranges::rotate(seats, seats.begin() + 1);
        }
    }

    ArenaResult run(const Progress& progress)
    {
        // Each seat at a URL takes a thread and three of the 1,024 files that a program may open.
        const auto urls =
            static_cast<int>(std::ranges::count_if(m_plan.setup.players, &Player::hasUrl));
        const int jobs = std::min({m_plan.jobs > 0 ? m_plan.jobs : QThread::idealThreadCount(),
                                   m_plan.games, 800 / (1 + 3 * urls)});
        // Quick games are taken many at a time, so that the threads seldom meet at the lock.
        m_batch = isRecorded() ? 1 : std::clamp(m_plan.games / (jobs * 200), 1, 256);
        // The standard library's threads, since ThreadSanitizer cannot follow Qt's.
        std::vector<std::future<void>> workers;
        for (int job = 0; job < jobs; ++job) {
            workers.push_back(std::async(std::launch::async, [this] { work(); }));
        }
        for (std::future<void>& worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
                if (!reportProgress(progress, static_cast<double>(m_folded) / m_plan.games)) {
                    m_isStopped = true;
                }
            }
            worker.get();
        }

        return std::move(m_result);
    }

private:
    bool isRecorded() const { return hasUrls(m_plan) || !m_plan.saveFolder.empty(); }

    void work()
    {
        // Lets this thread have timers and sockets.
        const QEventLoop loop;
        const bool records = isRecorded();
        for (int first = 0; !m_isStopped && (first = m_next.fetch_add(m_batch)) < m_plan.games;) {
            std::vector<Played> batch;
            batch.reserve(static_cast<std::size_t>(m_batch));
            for (int game = first; game < std::min(first + m_batch, m_plan.games); ++game) {
                auto played = records ? playAndKeep(game) : playQuickly(game);
                if (!played) {
                    break;
                }
                batch.push_back(std::move(*played));
            }
            deliver(first, std::move(batch));
        }
    }

    std::optional<Played> playQuickly(int game) const
    {
        const Rules& rules = m_plan.setup.rules;
        const Seed seed = m_plan.seedOf(game);
        const PerSnake<SeatSpec>& seats = m_seatings[seatOf(m_plan, {}, game)];
        Position position = std::move(*startPosition(rules, seats.count(), seed));
        Match match(rules, seed, std::move(*makeSeats(seats, m_seatContext)));
        while (position.turn < m_plan.lastTurn && goesOn(position, rules)) {
            if (m_isStopped.load(std::memory_order_relaxed)) {
                return std::nullopt;
            }
            match.playTurn(position);
        }
        return outcomeIn(position, rules);
    }

    std::optional<Played> playAndKeep(int game)
    {
        const auto replay = playRecorded(m_plan, game, [this] { return !m_isStopped; });
        if (!replay) {
            return std::nullopt;
        }
        if (!m_plan.saveFolder.empty() && !m_hasSaveFailed) {
            save(*replay, game);
        }
        Played played = outcomeOf(*replay);
        if (hasUrls(m_plan)) {
            played.recording = qCompress(QByteArray::fromStdString(snakeFileOf(*replay)));
        }
        return played;
    }

    void save(const Replay& replay, int game)
    {
        const int digits = static_cast<int>(QString::number(m_plan.games - 1).size());
        const std::string path =
            m_plan.saveFolder +
            QString("/game-%1.snake").arg(game, digits, 10, QChar('0')).toStdString();
        if (const auto problem = saveGame(replay, path, GameFormat::Snake)) {
            const std::lock_guard lock(m_mutex);
            if (!m_hasSaveFailed.exchange(true)) {
                m_result.saveProblem = {Text::tr("%1: %2").arg(path).arg(problem->cause)};
            }
        }
    }

    void deliver(int first, std::vector<Played> batch)
    {
        const std::lock_guard lock(m_mutex);
        m_waiting.emplace(first, std::move(batch));
        while (auto next = m_waiting.extract(m_result.games)) {
            for (Played& played : next.mapped()) {
                fold(played);
            }
        }
        m_folded = m_result.games;
    }

    void fold(Played& played)
    {
        const int game = m_result.games++;
        m_result.turns += played.turns;
        m_result.draws += played.ending && played.ending->isDraw ? 1 : 0;
        m_result.unfinished += played.ending ? 0 : 1;
        const auto lasted = [&](SnakeId id) {
            return played.fates[id] ? played.fates[id]->turn : maxTurn + 1;
        };
        for (const SnakeId id : played.fates.ids()) {
            Standing& standing = m_result.standings[seatOf(m_plan, id, game)];
            if (const auto& fate = played.fates[id]) {
                ++standing.deaths[static_cast<std::size_t>(fate->cause)];
                standing.losses.push_back({game, fate->turn, fate->cause, played.lastStatuses[id]});
            } else if (played.ending == Ending{id}) {
                ++standing.wins;
            } else {
                standing.losses.push_back({game, played.turns});
            }
            for (const SnakeId other : SnakeIds::firstOf(indexOf(id))) {
                m_result.ratings.add(seatOf(m_plan, id, game), seatOf(m_plan, other, game),
                                     lasted(id) <=> lasted(other));
            }
        }
        for (const SnakeId id : played.latencies.ids()) {
            for (const int latency : played.latencies[id]) {
                m_result.standings[seatOf(m_plan, id, game)].latencies.add(latency);
            }
        }
        for (const Event& failure : played.failedAnswers) {
            ++m_result.standings[seatOf(m_plan, failure.snake, game)].failedAnswers;
        }
        if (!played.recording.isEmpty()) {
            m_result.recordings.push_back(std::move(played.recording));
        }
    }

    const ArenaPlan& m_plan;
    /// The seats in each of their rotations.
    std::vector<PerSnake<SeatSpec>> m_seatings;
    SeatContext m_seatContext = m_plan.seatContext();
    int m_batch = 1;
    std::atomic<bool> m_isStopped = false;
    /// It has a cache line of its own, because every turn reads the members above.
    alignas(64) std::atomic<int> m_next = 0;
    std::atomic<int> m_folded = 0;
    std::mutex m_mutex;
    /// Batches that ended before an earlier one, by their first game.
    std::map<int, std::vector<Played>> m_waiting;
    ArenaResult m_result;
    std::atomic<bool> m_hasSaveFailed = false;
};

} // namespace

std::string ArenaResult::nameOf(std::size_t seat) const
{
    return snakelab::nameOf(plan.setup.players, snakeId(seat));
}

SnakeId ArenaResult::snakeOf(std::size_t seat, int game) const
{
    const int count = plan.setup.players.count();
    return snakeId((static_cast<int>(seat) + count - game % count) % count);
}

std::function<Result<Replay>(const Progress&)> ArenaResult::replayer(int game) const
{
    if (recordings.empty()) {
        return [plan = plan, game](const Progress& progress) {
            return playRecorded(plan, game, [&] { return reportProgress(progress, 0); });
        };
    }
    return [packed = recordings[game]](const Progress& progress) {
        auto read = readGames(qUncompress(packed).toStdString(), {}, progress);
        return read ? Result<Replay>(std::move(read->all.front())) : read.problem();
    };
}

Result<ArenaResult> runArena(ArenaPlan plan, const Progress& progress)
{
    plan.setup.seed = plan.setup.seed ? *plan.setup.seed : freshSeed();
    if (const auto first = beginGame(plan.setup); !first) {
        return first.problem();
    }
    if (const auto seats = makeSeats(seatsOf(plan.setup.players), plan.seatContext()); !seats) {
        return seats.problem();
    }
    const auto earlierRun = plan.saveFolder.empty()
                                ? std::string()
                                : setFilesAside(plan.saveFolder, R"(game-\d+\.snake)");
    if (!earlierRun) {
        return earlierRun.problem();
    }
    ArenaResult result = Arena(plan).run(progress);
    result.earlierRunFolder = *earlierRun;
    return result;
}

} // namespace snakelab
