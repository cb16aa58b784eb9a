#pragma once

#include <algorithm>
#include <chrono>

namespace snakelab {

/// When turns are due. Each deadline counts from the one before, so that lateness does not add up.
class TurnClock {
public:
    using Clock = std::chrono::steady_clock;

    /// The first turn is due one period from `now`.
    void start(Clock::time_point now, Clock::duration period)
    {
        m_period = period;
        m_due = now + period;
    }

    /// Changes the length of the present period and of those that follow.
    void setPeriod(Clock::duration period)
    {
        m_due += period - m_period;
        m_period = period;
    }
    Clock::time_point due() const { return m_due; }
    /// Returns the time until the next turn is due.
    std::chrono::milliseconds wait(Clock::time_point now) const
    {
        return std::chrono::ceil<std::chrono::milliseconds>(
            std::max(m_due - now, Clock::duration()));
    }

    /// Call when a turn has been played. After a stall the beat begins anew, with no burst of
    /// turns.
    void advance(Clock::time_point now)
    {
        m_due += m_period;
        if (m_due - now < m_period / 2) {
            m_due = now + m_period;
        }
    }

    /// Takes every turn that is due, for a replay that runs faster than it can be drawn. After a
    /// stall it takes one.
    int takeDue(Clock::time_point now)
    {
        constexpr auto stall = std::chrono::milliseconds(100);
        if (now - m_due > stall) {
            m_due = now;
        }
        const auto count = now < m_due ? 0 : static_cast<int>((now - m_due) / m_period) + 1;
        m_due += count * m_period;
        return count;
    }

    /// How far the present period has gone, from 0 to 1.
    double phase(Clock::time_point now) const
    {
        return std::clamp(1 - std::chrono::duration<double>(m_due - now) / m_period, 0.0, 1.0);
    }

private:
    Clock::duration m_period{1};
    Clock::time_point m_due;
};

} // namespace snakelab
