#include "core/match/seat.h"

#include <utility>

namespace snakelab {

BackgroundBotSeat::BackgroundBotSeat(std::unique_ptr<Bot> bot, Executor executor)
    : m_thought(std::make_shared<Thought>(Thought{std::move(bot)})), m_executor(std::move(executor))
{
}

bool BackgroundBotSeat::prepare(const Replay& replay, SnakeId you, const Wake& wake)
{
    if (!std::exchange(m_thought->isStarted, true)) {
        m_executor(
            [thought = m_thought, position = replay.line().last(), rules = replay.rules(), you,
             seed = replay.info.seed] {
                thought->move = thought->bot->choose({position, rules, you, seed});
            },
            [thought = m_thought, wake] {
                thought->isDone = true;
                wake();
            });
    }
    return m_thought->isDone;
}

Move BackgroundBotSeat::answer(const Situation& /*situation*/)
{
    m_thought->isStarted = m_thought->isDone = false;
    return m_thought->move;
}

void KeyboardSeat::press(Steering steering, const Snake& snake)
{
    const Direction before = m_pending.empty() ? snake.heading : m_pending.back();
    const Direction wanted = steering == Steering::TurnLeft    ? turnedLeft(before)
                             : steering == Steering::TurnRight ? turnedRight(before)
                                                               : static_cast<Direction>(steering);
    // A snake that is still coiled has no neck and has gone no way yet, so it may leave by any.
    const bool isCoiled =
        m_pending.empty() && snake.body.size() > 1 && snake.body[1] == snake.body.head();
    if (m_pending.size() < queueLength &&
        (isCoiled || (wanted != before && wanted != opposite(before)))) {
        m_pending.push_back(wanted);
    }
}

Move KeyboardSeat::answer(const Situation& situation)
{
    if (m_pending.empty()) {
        return situation.snake().heading;
    }
    const Direction direction = m_pending.front();
    m_pending.pop_front();
    return direction;
}

} // namespace snakelab
