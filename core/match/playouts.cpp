#include "core/match/playouts.h"

#include "core/engine/engine_bots.h"
#include "core/match/match.h"

namespace snakelab {
namespace {

constexpr int playoutNodes = 300;
/// A game that is not decided by then counts as not won.
constexpr int longestPlayout = 1000;

/// Plays as `champion` after a given first move.
class PlayoutBot final : public Bot {
public:
    PlayoutBot(Move first, Seed seed)
        : m_first(first), m_champion({.nodes = playoutNodes, .variety = seed})
    {
    }

    Direction choose(const Situation& situation) override
    {
        return m_first ? *std::exchange(m_first, {}) : m_champion.choose(situation);
    }

private:
    Move m_first;
    ChampionBot m_champion;
};

} // namespace

bool canBeWon(const Position& position, const Rules& rules)
{
    return rules.goal > 0 || isWonByOutliving(position, rules);
}

Tally playOutMove(Position position, const Rules& rules, SnakeId id, Direction move, Seed seed,
                  const Progress& progress)
{
    Seats seats;
    for (const SnakeId each : position.snakes.ids()) {
        const Seed own{mix(static_cast<std::uint64_t>(seed), indexOf(each))};
        seats.push_back(std::make_unique<BotSeat>(
            std::make_unique<PlayoutBot>(each == id ? Move(move) : Move(), own)));
    }
    Match match(rules, seed, std::move(seats));
    const auto mayGoOn = [&] {
        return position.snakes[id].isAlive() && reportProgress(progress, 0);
    };
    const auto hasWon = [&] { return winnerOf(outcomeOf(position, rules)) == id; };
    const Turn first = position.turn;

    match.playOut(position, {first + survivalTurns, mayGoOn});
    const bool hasSurvived =
        hasWon() || (position.snakes[id].isAlive() && !outcomeOf(position, rules));
    if (canBeWon(position, rules)) {
        match.playOut(position, {first + longestPlayout, mayGoOn});
    }
    return reportProgress(progress, 0) ? Tally{1, hasSurvived ? 1 : 0, hasWon() ? 1 : 0} : Tally();
}

} // namespace snakelab
