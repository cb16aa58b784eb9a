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

/// Returns each set of rivals among the seats from `firstRival` on, in an order that the seed
/// gives.
std::vector<PerSnake<std::size_t>> rivalSetsOf(const ArenaPlan& plan, std::size_t firstRival)
{
    std::vector<char> plays(plan.setup.players.size() - firstRival);
    std::fill_n(plays.begin(),
                plan.isLadder() ? std::min(plays.size(), ladderSnakes - 1) : plays.size(), 1);
    std::vector<PerSnake<std::size_t>> sets;
    do {
        PerSnake<std::size_t>& rivals = sets.emplace_back();
        for (std::size_t rival = 0; rival < plays.size(); ++rival) {
            if (plays[rival] != 0) {
                rivals.push_back(firstRival + rival);
            }
        }
    } while (std::ranges::prev_permutation(plays).found);
    Dice(plan.setup.seed.value_or(Seed()), 0, Dice::Purpose::Bot).shuffle(sets);
    return sets;
}

} // namespace

SeatContext ArenaPlan::seatContext(Seed seed) const
{
    SeatContext context{.serverSeats = serverSeats, .championLimits = championLimits};
    context.championLimits.variety =
        format == ArenaFormat::Playout ? std::optional(seed) : std::nullopt;
    return context;
}

int ArenaPlan::rivalsInComparison() const
{
    return std::clamp(setup.players.count() - 2, 0,
                      isLadder() ? static_cast<int>(ladderSnakes) - 1 : maxSnakes);
}

bool ArenaPlan::hasServers() const
{
    return std::ranges::any_of(setup.players, [](const Player& player) {
        return player.isServer() || player.seat.wasServer();
    });
}

bool ArenaPlan::isRepeatable() const
{
    return !hasServers() && !championLimits.time && championLimits.threads == 1 &&
           !reportsAccuracy();
}

Schedule::Schedule(const ArenaPlan& plan)
    : m_modes(plan.modes.empty() ? std::vector{plan.setup.rules} : plan.modes),
      m_firstSeed(plan.setup.seed.value_or(Seed())), m_games(plan.games)
{
    PerSnake<std::size_t> all(plan.setup.players.size());
    std::iota(all.begin(), all.end(), 0);
    if ((plan.format == ArenaFormat::Together && plan.isLadder()) ||
        (plan.format == ArenaFormat::Comparison && all.size() > 2)) {
        addGamesAmongRivals(plan);
    } else if (plan.format == ArenaFormat::Together) {
        for (std::size_t places = 0; places < all.size(); ++places) {
            addRotation(all, places);
        }
    } else if (plan.format == ArenaFormat::Playout) {
        addRotation(all, 0);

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

// Each set of rivals is met from each start, and in each mode.
void Schedule::addGamesAmongRivals(const ArenaPlan& plan)
{
    const std::size_t subjects = plan.format == ArenaFormat::Comparison ? 2 : 1;
    const auto sets = rivalSetsOf(plan, subjects);
    const std::size_t snakes = sets.front().size() + 1;
    for (std::size_t round = 0; round < snakes; ++round) {
        for (std::size_t set = 0; set < sets.size(); ++set) {
            for (std::size_t game = 0; game < subjects * m_modes.size(); ++game) {
                PerSnake<std::size_t> seats = sets[set];
                seats.insert(seats.begin(), game % subjects);
                addRotation(std::move(seats), (round + set) % snakes);
            }
        }
    }
    m_gamesPerSeed = static_cast<int>(subjects);
    m_hasSubject = true;
}

const Rules& Schedule::rulesOf(int game) const
{
    return m_modes[static_cast<std::uint64_t>(seedOf(game)) % m_modes.size()];
}

std::optional<SnakeId> Schedule::subjectOf(int game) const
{
    const PerSnake<std::size_t>& seats = seatsIn(game);
    return m_hasSubject ? std::optional(snakeId(std::ranges::min_element(seats) - seats.begin()))
                        : std::nullopt;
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
    setup.rules = rulesOf(game);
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
    if (plan.isLadder() && plan.format != ArenaFormat::Together &&
        plan.format != ArenaFormat::Comparison) {
        return Problem{Text::tr("The ladder has no round robin and no gauntlet.")};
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
    for (int game = 0;
         game < std::max(schedule.seatingCount(), 2 * static_cast<int>(plan.modes.size()));
         ++game) {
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
