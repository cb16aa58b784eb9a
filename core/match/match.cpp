#include "core/match/match.h"

#include "core/replay/variations.h"

#include <condition_variable>

namespace snakelab {

namespace {

/// The official program notices the end of a game only on the next turn. The snakes do not move on
/// that turn and the mode's rules rest, but it is counted, and the map has its say.
Replay withOfficialClosingTurn(Replay replay)
{
    Position position = replay.line().last();
    ++position.turn;
    Rules rules = replay.rules();
    rules.closesIn = onMap(Rules(), mapOf(rules)).closesIn;
    apply(position, Spawner(rules, replay.info.seed).at(position));
    replay.line().append(
        {.correction = Correction{Correction::Reason::Recorded, snapshotOf(position)}});
    return replay;
}

/// Lets a thread sleep until a seat has something new.
class SeatWaiter {
public:
    /// Asks `isDone(wake)` whenever a seat has woken it. Returns false if it was stopped.
    bool waitUntil(const auto& isDone, const PlayLimits& limits)
    {
        const Wake wake = [shared = m_shared] {
            const std::lock_guard lock(shared->mutex);
            shared->isWoken = true;
            shared->woken.notify_one();
        };
        while (!isDone(wake)) {
            if (limits.mayGoOn && !limits.mayGoOn()) {
                return false;
            }
            std::unique_lock lock(m_shared->mutex);
            m_shared->woken.wait_for(lock, std::chrono::milliseconds(50),
                                     [this] { return std::exchange(m_shared->isWoken, false); });
        }
        return true;
    }

private:
    struct Shared {
        std::mutex mutex;
        std::condition_variable woken;
        bool isWoken = false;
    };

    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
};

} // namespace

Match::Match(const Replay& replay, Seats seats)
    : Match(replay.rules(), replay.info.seed, std::move(seats))
{
    if (!replay.shown().isRecorded) {
        m_spawner = spawnerOf(replay);
    }
}

Match::Match(Rules rules, Seed seed, Seats seats)
    : m_rules(std::move(rules)), m_seed(seed), m_seats(std::move(seats)), m_spawner(m_rules, seed)
{
}

bool Match::prepare(const Replay& replay, const Wake& wake)
{
    bool isReady = true;
    for (const SnakeId id : replay.line().last().living()) {
        if (isReady || !m_asksInTurn) {
            isReady &= m_seats[id]->prepare(replay, id, wake);
        }
    }
    return isReady;
}

void Match::thinkAhead(const Replay& replay, const Wake& wake)
{
    for (const SnakeId id : replay.line().last().living()) {
        if (auto* bot = dynamic_cast<BackgroundBotSeat*>(m_seats[id].get())) {
            bot->prepare(replay, id, wake);
        }
    }
}

bool Match::finish(const Replay& replay, const Wake& wake)
{
    bool isDone = true;
    for (const SnakeId id : m_seats.ids()) {
        isDone &= m_seats[id]->finish(replay, id, wake);
    }
    return isDone;
}

SpawnDelta Match::advance(Position& position, Moves& moves)
{
    Situation situation{position, m_rules, {}, m_seed};
    for (const Snake& snake : position.snakes) {
        if (snake.isAlive()) {
            moves[situation.you] = m_seats[situation.you]->answer(situation);
        }
        situation.you = snakeId(indexOf(situation.you) + 1);
    }
    step(position, m_rules, moves);
    SpawnDelta spawns = m_spawner.at(position);
    if (!spawns.isEmpty()) {
        apply(position, spawns);
    }
    return spawns;
}

TurnRecord Match::playTurn(Position& position)
{
    TurnRecord record;
    const SnakeIds asked = position.living();
    record.spawns = advance(position, record.moves);
    for (const SnakeId id : asked) {
        m_seats[id]->report(id, m_seats.count(), record.replies);
    }
    return record;
}

bool Match::playTurns(const Position& position, const PlayLimits& limits, const auto& playOne) const
{
    while (position.turn < limits.lastTurn && goesOn(position, m_rules) &&
           (!limits.subject || position.snakes[*limits.subject].isAlive())) {
        if ((limits.mayGoOn && !limits.mayGoOn()) || !playOne()) {
            return false;
        }
        if (limits.afterTurn) {
            limits.afterTurn();
        }
    }
    return true;
}

bool Match::playOut(Position& position, const PlayLimits& limits)
{
    return playTurns(position, limits, [&] {
        Moves moves;
        advance(position, moves);
        return true;
    });
}

bool Match::playOut(Replay& replay, const PlayLimits& limits)
{
    SeatWaiter waiter;
    const auto awaitAnswers = [&] {
        return waiter.waitUntil([&](const Wake& wake) { return prepare(replay, wake); }, limits);
    };
    Position position = replay.line().last();
    const bool isOver = playTurns(position, limits, [&] {
        const bool isAnswered = awaitAnswers();
        if (isAnswered) {
            replay.line().append(playTurn(position));
        }
        return isAnswered;
    });
    const Replay told =
        hasOfficialClosingTurn(replay) && awaitAnswers() ? withOfficialClosingTurn(replay) : replay;
    waiter.waitUntil([&](const Wake& wake) { return finish(told, wake); }, limits);
    return isOver;
}

KeyboardSeat* Match::keyboard(SnakeId id) const
{
    return dynamic_cast<KeyboardSeat*>(m_seats[id].get());
}

bool goesOn(const Position& position, const Rules& rules)
{
    return position.turn < maxTurn && (isUndecided(position, rules) || !outcomeOf(position, rules));
}

bool hasOfficialClosingTurn(const Replay& replay)
{
    return replay.rules().hasOfficialGenerator && replay.shown().isRecorded &&
           outcomeOf(replay.line().last(), replay.rules());
}

} // namespace snakelab
