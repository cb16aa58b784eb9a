#pragma once

#include "core/bots/careful_bot.h"
#include "core/bots/perfect_bot.h"
#include "core/engine/engine.h"

namespace snakelab {

/// The engine as a bot. It depends on the clock only if its limits give it time.
class ChampionBot final : public Bot {
public:
    explicit ChampionBot(const SearchLimits& limits) : m_engine(limits) {}

    Direction choose(const Situation& situation) override;

private:
    Engine m_engine;
    CarefulBot m_careful;
    PerfectBot m_perfect;
    HungryBot m_hungry;
};

/// The engine with a glance of about two turns. With no rival near, it plays as `hungry`.
class HunterBot final : public Bot {
public:
    explicit HunterBot(std::optional<int> nodes)
        : m_engine({.nodes = nodes.value_or(30), .proofTurns = 0})
    {
    }

    Direction choose(const Situation& situation) override;

private:
    Engine m_engine;
    HungryBot m_hungry;
};

} // namespace snakelab
