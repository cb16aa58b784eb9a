#include "core/match/match.h"

#include "core/replay/variations.h"

namespace snakelab {

namespace {

class RecordedSeat final : public Seat {
public:
    RecordedSeat(Script script, Turn turn) : m_script(std::move(script)), m_turn(turn) {}

    Move answer(const Situation& situation) override
    {
        const Move move = m_script.at(situation.position.turn - m_turn, situation.you);
        return move ? move : m_standIn.answer(situation);
    }

private:
    Script m_script;
    Turn m_turn;
    BotSeat m_standIn{BotKind::Careful};
};

} // namespace

Seats seatsFor(const PerSnake<std::string>& names, const Script& script, Turn turn,
               const UrlSeats& urlSeats)
{
    Seats seats;
    for (const std::string& name : names) {
        if (const auto bot = botNames.find(name)) {
            seats.push_back(std::make_unique<BotSeat>(*bot));
        } else if (urlSeats && Player::isUrl(name)) {
            seats.push_back(urlSeats(name));
        } else if (name == recordedSeat) {
            seats.push_back(std::make_unique<RecordedSeat>(script, turn));
        } else {
            seats.push_back(std::make_unique<KeyboardSeat>());
        }
    }
    return seats;
}

Seats seatsFor(const PerSnake<Player>& players, const UrlSeats& urlSeats)
{
    PerSnake<std::string> names;
    std::ranges::transform(players, std::back_inserter(names), &Player::seat);
    return seatsFor(names, Script(), 0, urlSeats);
}

Match::Match(const Replay& replay, Seats seats)
    : Match(replay.rules(), replay.info.seed, std::move(seats))
{
    if (!replay.branch.isRecorded) {
        m_world = forkWorldOf(replay);
    }
}

Match::Match(Rules rules, Seed seed, Seats seats)
    : m_rules(std::move(rules)), m_seed(seed), m_seats(std::move(seats)), m_world(m_rules, seed)
{
}

Match::Match(const Replay& replay)
    : Match(replay.rules(), replay.info.seed, seatsFor(replay.info.players))
{
}

bool Match::prepare(const Replay& replay, const Wake& wake)
{
    bool isReady = true;
    for (const SnakeId id : replay.line.last().living()) {
        if (isReady || !m_asksInTurn) {
            isReady &= m_seats[id]->prepare(replay, id, wake);
        }
    }
    return isReady;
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
    record.world = m_world.at(position);
    apply(position, record.world);
    return record;
}

KeyboardSeat* Match::keyboard(SnakeId id) const
{
    return dynamic_cast<KeyboardSeat*>(m_seats[id].get());
}

bool goesOn(const Position& position, const Rules& rules)
{
    return position.turn < maxTurn && !endingOf(position, rules);
}

} // namespace snakelab
