#pragma once

#include "core/bots/bot.h"
#include "core/replay/replay.h"

#include <deque>
#include <mutex>

namespace snakelab {

/// Tells whoever waits for a seat to ask it again. It is called on another thread, but never after
/// the seat is gone.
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
    virtual bool finish(const Replay& /*replay*/, SnakeId /*you*/, const Wake& /*wake*/)
    {
        return true;
    }
    /// Called once a turn, when every seat has its answer at hand. So keys are read last.
    virtual Move answer(const Situation& situation) = 0;
    /// Adds what came with that answer, if anything did.
    virtual void report(SnakeId /*you*/, int /*snakeCount*/, Replies& /*replies*/) {}
};

class BotSeat final : public Seat {
public:
    explicit BotSeat(std::unique_ptr<Bot> bot) : m_bot(std::move(bot)) {}
    Move answer(const Situation& situation) override { return m_bot->choose(situation); }

private:
    std::unique_ptr<Bot> m_bot;
};

/// A seat whose answers are worked out on another thread, so that nothing else is held up.
class BackgroundSeat : public Seat {
public:
    ~BackgroundSeat() override;

    bool prepare(const Replay& replay, SnakeId you, const Wake& wake) final;
    Move answer(const Situation& situation) final;
    void report(SnakeId you, int snakeCount, Replies& replies) final;

protected:
    /// Returns the work that gives the answer. It may outlast the seat, so it must own what it
    /// uses.
    virtual std::function<Answer()> workFor(const Replay& replay, SnakeId you) = 0;
    /// Runs such work, and then calls `wake`.
    void startWork(std::function<void()> work, const Wake& wake);

private:
    struct Shared {
        std::mutex mutex;
        Wake wake;
        std::optional<Answer> answer;
    };

    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
    bool m_isAsked = false;
    Reply m_reply;
};

class BackgroundBotSeat final : public BackgroundSeat {
public:
    explicit BackgroundBotSeat(std::unique_ptr<Bot> bot) : m_bot(std::move(bot)) {}

private:
    std::function<Answer()> workFor(const Replay& replay, SnakeId you) override;

    std::shared_ptr<Bot> m_bot;
};

/// A person's seat. Presses queue, up to three, and each turn takes one.
class KeyboardSeat final : public Seat {
public:
    static constexpr std::size_t queueLength = 3;

    /// Drops a press that repeats or reverses the direction before it, so that no burst of keys
    /// reaches the neck. After a bad apple, each key does the opposite.
    void press(Steering steering, const Position& position, SnakeId id);
    const std::deque<Direction>& pending() const { return m_pending; }
    void release() { m_pending.clear(); }

    Move answer(const Situation& situation) override;

private:
    std::deque<Direction> m_pending;
};

} // namespace snakelab
