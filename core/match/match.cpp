#include "core/match/match.h"

#include "core/replay/variations.h"

namespace snakelab {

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

bool Match::finish(const Replay& replay)
{
    bool isDone = true;
    for (const SnakeId id : m_seats.ids()) {
        isDone &= m_seats[id]->finish(replay, id);
    }
    return isDone;
}

TurnRecord Match::playTurn(Position& position)
{
    TurnRecord record;
    for (const SnakeId id : position.living()) {
        const Situation situation{position, m_rules, id, m_seed};
        record.moves[id] = m_seats[id]->answer(situation);
        m_seats[id]->report(situation, record.replies);
    }
    step(position, m_rules, record.moves);
    record.spawns = m_spawner.at(position);
    apply(position, record.spawns);
    return record;
}

void Match::playUnrecorded(Position& position)
{
    Moves moves;
    for (const SnakeId id : position.living()) {
        moves[id] = m_seats[id]->answer({position, m_rules, id, m_seed});
    }
    step(position, m_rules, moves);
    if (const SpawnDelta spawns = m_spawner.at(position); !spawns.isEmpty()) {
        apply(position, spawns);
    }
}

KeyboardSeat* Match::keyboard(SnakeId id) const
{
    return dynamic_cast<KeyboardSeat*>(m_seats[id].get());
}

bool goesOn(const Position& position, const Rules& rules)
{
    return position.turn < maxTurn && (isUndecided(position, rules) || !endingOf(position, rules));
}

bool isLevelStuck(const Replay& replay)
{
    const Line& line = replay.line();
    const Rules& rules = line.rules();
    const Turn lastMeal =
        line.meals().size() > 0 ? line.meals()[line.meals().size() - 1].turn : line.firstTurn();
    return rules.start == Start::Drawn &&
           line.lastTurn() - lastMeal >= 1000 + 2 * rules.grid.area() && rules.growEvery == 0 &&
           goesOn(line.last(), rules);
}

namespace {

/// Returns the turn on which the last person went out, if there were people and all are out.
std::optional<Turn> turnWithoutPeople(const Replay& replay)
{
    std::optional<Turn> turn;
    for (const SnakeId id : replay.info.players.ids()) {
        if (replay.info.players[id].isPerson()) {
            const auto& elimination = replay.line().last().snakes[id].elimination;
            if (!elimination) {
                return std::nullopt;
            }
            turn = std::max(turn.value_or(0), elimination->turn);
        }
    }
    return turn;
}

} // namespace

bool awaitsBots(const Replay& replay)
{
    const bool isForPoint =
        (replay.info.firstTo > 0 || replay.rules().scoring == Scoring::Rounds) &&
        replay.rules().goal == 0 && !replay.info.isPractice && replay.shown().isRecorded;
    return isForPoint && turnWithoutPeople(replay) && !replay.ending();
}

std::optional<Ending> calledEnding(const Replay& replay, const Position& next)
{
    constexpr Turn longestWait = 500;
    if (!awaitsBots(replay) || next.turn < *turnWithoutPeople(replay) + longestWait ||
        !goesOn(next, replay.rules())) {
        return std::nullopt;
    }
    SnakeId longest = next.living().front();
    for (const SnakeId id : next.living()) {
        longest = next.snakes[id].body.size() > next.snakes[longest].body.size() ? id : longest;
    }
    return Ending{longest};
}

} // namespace snakelab
