#include "core/match/match.h"

namespace snakelab {

Seats seatsFor(const PerSnake<Player>& players)
{
    Seats seats;
    for (const Player& player : players) {
        if (const auto bot = botNames.find(player.seat)) {
            seats.push_back(std::make_unique<BotSeat>(*bot));
        } else {
            seats.push_back(std::make_unique<KeyboardSeat>());
        }
    }
    return seats;
}

Match::Match(Rules rules, Seed seed, Seats seats)
    : m_rules(std::move(rules)), m_seed(seed), m_seats(std::move(seats))
{
}

Match::Match(const Replay& replay)
    : Match(replay.rules(), replay.info.seed, seatsFor(replay.info.players))
{
}

bool Match::prepare(const Position& position, const std::function<void()>& wake)
{
    bool isReady = true;
    for (const SnakeId id : position.living()) {
        isReady &= m_seats[id]->prepare({position, m_rules, id, m_seed}, wake);
    }
    return isReady;
}

TurnRecord Match::playTurn(Position& position)
{
    TurnRecord record;
    for (const SnakeId id : position.living()) {
        Answer answer = m_seats[id]->answer({position, m_rules, id, m_seed});
        record.moves[id] = answer.move;
        if (answer.reply != Reply()) {
            record.replies.resize(m_seats.size());
            record.replies[id] = std::move(answer.reply);
        }
    }
    step(position, m_rules, record.moves);
    record.world = drawWorld(position, m_rules, m_seed);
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
