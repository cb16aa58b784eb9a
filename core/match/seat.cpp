#include "core/match/seat.h"

namespace snakelab {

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
