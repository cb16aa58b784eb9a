#include "core/arena/arena_plan.h"

#include <numeric>

namespace snakelab {

namespace {

/// Returns the duels of a round robin or a gauntlet.
std::vector<PerSnake<std::size_t>> pairingsOf(const ArenaPlan& plan)
{
    const std::size_t count = plan.setup.players.size();
    std::vector<PerSnake<std::size_t>> pairings;
    for (std::size_t first = 0; first < (plan.format == ArenaFormat::Gauntlet ? 1 : count);
         ++first) {
        for (std::size_t second = first + 1; second < count; ++second) {
            pairings.push_back({first, second});
        }
    }
    return pairings;
}

} // namespace

SeatContext ArenaPlan::seatContext(Seed seed) const
{
    SeatContext context{.serverSeats = serverSeats, .championLimits = championLimits};
    context.championLimits.variety =
        format == ArenaFormat::Playout ? std::optional(seed) : std::nullopt;
    return context;
}

bool ArenaPlan::hasServers() const
{
    return std::ranges::any_of(setup.players, [](const Player& player) {
        return player.isServer() || player.seat.wasServer();
    });
}

bool ArenaPlan::isRepeatable() const
{
    return !hasServers() && !championLimits.time && championLimits.threads == 1;
}

Schedule::Schedule(const ArenaPlan& plan)
    : m_firstSeed(plan.setup.seed.value_or(Seed())), m_games(plan.games)
{
    PerSnake<std::size_t> all(plan.setup.players.size());
    std::iota(all.begin(), all.end(), 0);
    if (plan.format == ArenaFormat::Together) {
        for (std::size_t places = 0; places < all.size(); ++places) {
            addRotation(all, places);
        }
    } else if (plan.format == ArenaFormat::Playout) {
        addRotation(all, 0);
    } else if (plan.format == ArenaFormat::Comparison && all.size() > 2) {
        all.erase(all.begin());
        for (std::size_t game = 0; game < 2 * all.size(); ++game) {
            all.front() = game % 2;
            addRotation(all, game / 2);
        }
        m_gamesPerSeed = 2;
    } else {
        const auto pairings = pairingsOf(plan);
        for (const std::size_t places : {0U, 1U}) {
            for (const PerSnake<std::size_t>& pairing : pairings) {
                addRotation(pairing, places);
            }
        }
        m_gamesPerSeed = seatingCount();
        m_games =
            static_cast<int>(std::min<std::int64_t>(m_games * std::ssize(pairings), maxArenaGames));
    }
    if (plan.format == ArenaFormat::Comparison) {
        m_games = std::max(2, m_games - m_games % 2);
    }
}

void Schedule::addRotation(PerSnake<std::size_t> seats, std::size_t places)
{
    std::ranges::rotate(seats, seats.begin() + static_cast<std::ptrdiff_t>(places));
    m_seatings.push_back(std::move(seats));
}

Seed Schedule::seedOf(int game) const
{
    return Seed{static_cast<std::uint64_t>(m_firstSeed) +
                static_cast<std::uint64_t>(game / m_gamesPerSeed)};
}

Setup Schedule::setupOf(const ArenaPlan& plan, int game) const
{
    Setup setup = plan.setup;
    setup.seed = seedOf(game);
    setup.players.clear();
    for (const std::size_t seat : seatsIn(game)) {
        Player& player = setup.players.emplace_back(plan.setup.players[snakeId(seat)]);
        player.name = numberedNameOf(plan.setup.players, snakeId(seat));
    }
    return setup;
}

std::optional<Problem> validateSchedule(const ArenaPlan& plan)
{
    const bool needsPairs =
        plan.format != ArenaFormat::Together && plan.format != ArenaFormat::Playout;
    if (plan.setup.players.count() < (needsPairs ? 2 : 1)) {
        return Problem{Text::tr("There are too few seats for these games.")};
    }
    if (!(plan.hypotheses.elo0 < plan.hypotheses.elo1)) {
        return Problem{Text::tr(
            "The gain that counts as better (elo1) must be above the one that does not (elo0).")};
    }
    return std::nullopt;
}

std::optional<Problem> validatePlan(const ArenaPlan& plan)
{
    if (auto problem = validateSchedule(plan)) {
        return problem;
    }
    const Schedule schedule(plan);
    for (int game = 0; game < schedule.seatingCount(); ++game) {
        if (const auto first = beginGame(schedule.setupOf(plan, game)); !first) {
            return first.problem();
        }
    }
    return std::nullopt;
}

Setup setupAt(const Replay& replay, Turn turn)
{
    const Position position = replay.line().positionAt(turn);
    Setup setup{
        .rules = replay.rules(), .timeout = replay.info.timeout, .start = snapshotOf(position)};
    setup.rules.start = Start::Drawn;
    // A game from the middle of a level earns no stars.
    setup.rules.level = {};
    setup.start->snakes.clear();
    for (const SnakeId id : position.living()) {
        setup.start->snakes.push_back(position.snakes[id]);
        setup.players.emplace_back(replay.info.players[id]).name = replay.nameOf(id);
    }
    return setup;
}

} // namespace snakelab
