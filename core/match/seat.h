#pragma once

#include "core/bots/bot.h"
#include "core/replay/turn_record.h"

#include <deque>

namespace snakelab {

struct Answer {
    Move move;
    Reply reply;
};

/// Gives one snake's moves. A match knows no difference between its seats.
class Seat {
public:
    virtual ~Seat() = default;

    /// Returns whether the answer is at hand. A seat that needs time starts on the first call of a
    /// turn, and calls `wake` when it is done.
    virtual bool prepare(const Situation& /*situation*/, const std::function<void()>& /*wake*/)
    {
        return true;
    }
    /// Called once a turn, when every seat has its answer at hand. So keys are read last.
    virtual Answer answer(const Situation& situation) = 0;
};

class BotSeat final : public Seat {
public:
    explicit BotSeat(BotKind kind) : m_bot(makeBot(kind)) {}
    Answer answer(const Situation& situation) override { return {m_bot->choose(situation)}; }

private:
    std::unique_ptr<Bot> m_bot;
};

/// A key press: a direction, or a turn relative to the way that the snake will be going.
enum class Steering { Up, Down, Left, Right, TurnLeft, TurnRight };

/// A person's seat. Presses queue, up to three, and each turn takes one.
class KeyboardSeat final : public Seat {
public:
    static constexpr std::size_t queueLength = 3;

    /// Drops a press that repeats or reverses the direction before it, so that no burst of keys
    /// reaches the neck.
    void press(Steering steering, const Snake& snake);
    const std::deque<Direction>& pending() const { return m_pending; }

    Answer answer(const Situation& situation) override;

private:
    std::deque<Direction> m_pending;
};

} // namespace snakelab
