#pragma once

#include "core/bots/bot.h"
#include "core/replay/replay.h"

#include <deque>

namespace snakelab {

/// Tells whoever waits for a seat to ask it again.
using Wake = std::function<void()>;

/// Gives one snake's moves. A match knows no difference between its seats.
class Seat {
public:
    virtual ~Seat() = default;

    /// Returns whether the answer for the replay's last position is at hand. A seat that needs time
    /// starts on the first call of a turn, and calls `wake` when it is done.
    virtual bool prepare(const Replay& /*replay*/, SnakeId /*you*/, const Wake& /*wake*/)
    {
        return true;
    }
    /// The game is over or given up. Returns whether the seat has said all that it has to.
    virtual bool finish(const Replay& /*replay*/, SnakeId /*you*/) { return true; }
    /// Called once a turn, when every seat has its answer at hand. So keys are read last.
    virtual Move answer(const Situation& situation) = 0;
    /// Adds what came with that answer, if anything did.
    virtual void report(const Situation& /*situation*/, Replies& /*replies*/) {}
};

class BotSeat final : public Seat {
public:
    explicit BotSeat(std::unique_ptr<Bot> bot) : m_bot(std::move(bot)) {}
    Move answer(const Situation& situation) override { return m_bot->choose(situation); }

private:
    std::unique_ptr<Bot> m_bot;
};

/// Runs `work` on another thread, and afterwards calls `done` on the thread that asked.
using Executor = std::function<void(std::function<void()> work, std::function<void()> done)>;

/// A bot that thinks on another thread, so that the window is not held up.
class BackgroundBotSeat final : public Seat {
public:
    BackgroundBotSeat(std::unique_ptr<Bot> bot, Executor executor);

    bool prepare(const Replay& replay, SnakeId you, const Wake& wake) override;
    Move answer(const Situation& situation) override;

private:
    /// It is shared with the thinking thread, which may outlast the seat.
    struct Thought {
        std::unique_ptr<Bot> bot;
        Move move;
        bool isStarted = false;
        bool isDone = false;
    };

    std::shared_ptr<Thought> m_thought;
    Executor m_executor;
};

/// A person's seat. Presses queue, up to three, and each turn takes one.
class KeyboardSeat final : public Seat {
public:
    static constexpr std::size_t queueLength = 3;

    /// Drops a press that repeats or reverses the direction before it, so that no burst of keys
    /// reaches the neck.
    void press(Steering steering, const Snake& snake);
    const std::deque<Direction>& pending() const { return m_pending; }
    void release() { m_pending.clear(); }

    Move answer(const Situation& situation) override;

private:
    std::deque<Direction> m_pending;
};

} // namespace snakelab
