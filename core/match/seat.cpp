#include "core/match/seat.h"

#include "core/base/tasks.h"
#include "core/bots/danger.h"
#include "core/rules/twisted_turn.h"

#include <utility>

namespace snakelab {

BackgroundSeat::~BackgroundSeat()
{
    const std::lock_guard lock(m_shared->mutex);
    m_shared->wake = {};
}

void BackgroundSeat::startWork(std::function<void()> work, const Wake& wake)
{
    const std::lock_guard lock(m_shared->mutex);
    m_shared->wake = wake;
    detachedTasks().start([shared = m_shared, work = std::move(work)] {
        work();
        if (const std::lock_guard waking(shared->mutex); shared->wake) {
            shared->wake();
        }
    });
}

bool BackgroundSeat::prepare(const Replay& replay, SnakeId you, const Wake& wake)
{
    if (!std::exchange(m_isAsked, true)) {
        startWork(
            [shared = m_shared, work = workFor(replay, you)] {
                Answer answer = work();
                const std::lock_guard lock(shared->mutex);
                shared->answer = std::move(answer);
            },
            wake);
        return false;
    }
    const std::lock_guard lock(m_shared->mutex);
    return m_shared->answer.has_value();
}

Move BackgroundSeat::answer(const Situation& /*situation*/)
{
    const std::lock_guard lock(m_shared->mutex);
    Answer answer = std::exchange(m_shared->answer, std::nullopt).value();
    m_isAsked = false;
    m_reply = std::move(answer.reply);
    return answer.move;
}

void BackgroundSeat::report(SnakeId you, int snakeCount, Replies& replies)
{
    if (m_reply != Reply()) {
        replies.resize(snakeCount);
        replies[you] = m_reply;
    }
}

std::function<Answer()> BackgroundBotSeat::workFor(const Replay& replay, SnakeId you)
{
    return [bot = m_bot, position = replay.line().last(), rules = replay.rules(), you,
            seed = replay.info.seed] { return Answer{bot->choose({position, rules, you, seed})}; };
}

void KeyboardSeat::press(Steering steering, const Position& position, SnakeId id)
{
    const Snake& snake = position.snakes[id];
    steering = snake.condition.dizzyTurns > 0 ? reversed(steering) : steering;
    const Direction before = m_pending.empty() ? snake.heading : m_pending.back();
    auto wanted = static_cast<Direction>(steering);
    if (steering == Steering::TurnLeft || steering == Steering::TurnRight) {
        wanted = steering == Steering::TurnLeft ? turnedLeft(before) : turnedRight(before);
    }
    // A snake that is still coiled has no neck and has gone no way yet, so it may leave by any.
    const bool isCoiled =
        m_pending.empty() && snake.body.size() > 1 && snake.body[1] == snake.body.head();
    // After a twist has moved the head, the neck need not be straight behind it.
    const bool reverses = m_pending.empty() && snake.body.size() > 1
                              ? turnsBack(position, id, wanted)
                              : wanted == opposite(before);
    if (m_pending.size() < queueLength && (isCoiled || (wanted != before && !reverses))) {
        m_pending.push_back(wanted);
    }
}

Move KeyboardSeat::answer(const Situation& situation)
{
    // Keys that still wait when the head comes out somewhere else were meant for the old place.
    const int restTurns = situation.snake().condition.restTurns;
    if (restTurns == restSpell) {
        release();
    }
    if (m_pending.empty() || restTurns > 0) {
        return situation.snake().heading;
    }
    const Direction direction = m_pending.front();
    m_pending.pop_front();
    return direction;
}

} // namespace snakelab
