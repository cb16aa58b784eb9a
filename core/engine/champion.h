#pragma once

#include "core/bots/careful_bot.h"
#include "core/bots/perfect_bot.h"
#include "core/engine/search.h"

namespace snakelab {

/// The engine as a bot. It depends on the clock only if its limits give it time.
class ChampionBot final : public Bot {
public:
    explicit ChampionBot(const SearchLimits& limits) : m_limits(limits) {}

    Direction choose(const Situation& situation) override;

private:
    SearchLimits m_limits;
    CarefulBot m_careful;
    PerfectBot m_perfect;
};

} // namespace snakelab
