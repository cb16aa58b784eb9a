#include "core/match/setup.h"

#include "core/bots/bot.h"
#include "core/maps/food.h"
#include "core/maps/starts.h"
#include "core/match/seat_factory.h"
#include "core/replay/edits.h"
#include "core/replay/position_edits.h"
#include "core/replay/wording.h"

#include <atomic>
#include <random>

namespace snakelab {

namespace {

constexpr int turnsRewound = 8;

/// The counter behind `repeatFreshSeeds`, or 0 while seeds are random.
std::atomic<std::uint64_t> repeatedSeeds = 0;

/// Returns an id that is shaped like the official engine's.
std::string uuidOf(std::uint64_t bits)
{
    std::string id = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx";
    for (char& digit : id) {
        bits = mix(bits, 0);
        digit = digit == 'x' ? "0123456789abcdef"[bits % 16] : digit;
    }
    return id;
}

Result<Position> drawnStart(const Setup& setup, Seed seed)
{
    Position position = restored(*setup.start, setup.rules.grid);
    if (position.snakes.count() != setup.players.count()) {
        return Problem{
            Text::tr("The number of snakes in this level is %1, and the number of seats is %2.")
                .arg(position.snakes.count())
                .arg(setup.players.count())};
    }
    if (position.living().isEmpty()) {
        return Problem{Text::tr("This level has no snake.")};
    }
    if (const auto violation = validateForBots(position, setup.rules)) {
        return Problem{Text::tr("This level cannot be played: %1 at %2.")
                           .arg(violation->message)
                           .arg(listOf(violation->cells))};
    }
    if (outcomeOf(position, setup.rules)) {
        return Problem{Text::tr("This level is over before its first turn.")};
    }
    addMissingFood(position, setup.rules, seed);
    return position;
}

} // namespace

Seed freshSeed()
{
    const std::uint64_t bits =
        repeatedSeeds != 0 ? mix(0, repeatedSeeds++) : std::random_device()();
    // Short enough to read out to a friend.
    return Seed{bits % 1'000'000'000};
}

void repeatFreshSeeds(Seed seed)
{
    repeatedSeeds = mix(0, static_cast<std::uint64_t>(seed));
}

Setup defaultSetup(Mode mode)
{
    Setup setup{rulesFor(mode), {}, {defaultPlayer(snakeId(0), SeatSpec::Person())}};
    if (setup.rules.start != Start::Row && setup.rules.lastSnakeWins) {
        setup.players.push_back(
            defaultPlayer(snakeId(1), mode == Mode::Duel ? BotKind::Hungry : BotKind::Careful));
    }
    setup.firstTo = mode == Mode::Duel ? 3 : 0;
    return setup;
}

Setup inMode(Setup setup, Mode mode)
{
    const Setup usual = defaultSetup(mode);
    const int speedLevel = setup.rules.speedLevel;
    setup.rules = usual.rules;
    setup.start.reset();
    setup.firstTo = usual.firstTo;
    setup.rules.speedLevel = speedLevel;
    const int starts = setup.rules.start == Start::Pinwheel ? maxPinwheelSnakes : maxSnakes;
    const int most = usual.players.count() == 1 ? 1 : starts;
    setup.players.resize(std::min(setup.players.count(), most));
    while (setup.players.count() < usual.players.count()) {
        setup.players.push_back(usual.players[snakeId(setup.players.count())]);
    }
    return setup;
}

Setup withMap(Setup setup, const GameMap& map)
{
    const MapInfo& info = map.info();
    const Rules& before = setup.rules;
    const Grid board = info.limits.usualBoard(rulesFor(modeOf(before)).grid);
    Rules rules = onMap(rulesFor(modeOf(before), board.width, board.height), map);
    rules.grid.wraps = rules.grid.wraps || info.usuallyWraps;
    rules.hazardDamage = info.usualDamage;
    rules.speedLevel = before.speedLevel;
    setup.rules = std::move(rules);
    setup.players.resize(std::min(setup.players.count(), info.limits.maxSnakes));
    return setup;
}

std::optional<Problem> validatePeopleCount(std::ptrdiff_t count)
{
    if (count > maxPeople) {
        return Problem{Text::tr("At most %1 people can share the keyboard.").arg(maxPeople)};
    }
    return std::nullopt;
}

Result<Replay> beginGame(const Setup& setup)
{
    if (const auto problem =
            validatePeopleCount(std::ranges::count_if(setup.players, &Player::isPerson))) {
        return *problem;
    }
    const Seed seed = setup.seed ? *setup.seed : freshSeed();
    const auto first = setup.start ? drawnStart(setup, seed)
                                   : startPosition(setup.rules, setup.players.count(), seed);
    if (!first) {
        return first.problem();
    }
    if (auto problem = validateSeats(seatsOf(setup.players), *first, setup.rules)) {
        return std::move(*problem);
    }
    // A snake may keep its state and its logs by game id, so for it no two games may share one.
    const bool hasServers = std::ranges::any_of(setup.players, &Player::isServer);
    const std::uint64_t identity =
        mix(hashOf(*first), static_cast<std::uint64_t>(hasServers ? freshSeed() : seed));
    GameInfo info{uuidOf(identity), seed, setup.players, setup.timeout};
    info.firstTo = setup.firstTo;
    info.dialect = setup.dialect;
    for (const SnakeId id : info.players.ids()) {
        info.players[id].id = setup.rules.hasOfficialGenerator
                                  ? uuidOf(mix(identity, indexOf(id) + 1))
                                  : "snake-" + std::to_string(indexOf(id) + 1);
    }
    return Replay{std::move(info), Line(setup.rules, *first)};
}

Setup rematchOf(const Replay& replay, std::optional<Seed> seed)
{
    Setup setup{replay.rules(), seed, replay.info.players, replay.info.timeout};
    setup.firstTo = replay.info.firstTo;
    if (replay.isLevel()) {
        setup.start = snapshotOf(levelOf(replay, replay.line().firstTurn()).line().first());
        setup.rules.start = Start::Drawn;
        if (const Position& first = replay.line().first();
            setup.rules.goal > 0 && !first.living().isEmpty()) {
            setup.seed = replay.info.seed;
            setup.rules.startLength = first.snakes[first.living().front()].body.size();
        }
        // A level that has been edited is no longer the campaign's or the day's.
        if (std::ranges::none_of(replay.variations, [&replay](const Variation& variation) {
                return variation.isRecorded && variation.line.first() == replay.line().first();
            })) {
            setup.rules.level.name.clear();
        }
    }
    // Breaking a round off, or stepping through it, must not undo it in a match that counts.
    const bool wasBrokenOff = replay.line().rowCount() > 1 && !replay.outcome();
    const bool beginsMatch =
        replay.matchWinner() || (setup.firstTo > 0 && (replay.info.isPractice || wasBrokenOff));
    for (const SnakeId id : setup.players.ids()) {
        Player& player = setup.players[id];
        player.roundsWon = beginsMatch ? 0 : replay.roundsWon(replay.line().last(), id);
        if (player.seat.is<SeatSpec::Unknown>() || player.seat.is<SeatSpec::Guest>()) {
            player.seat = std::ranges::any_of(setup.players, &Player::isPerson)
                              ? SeatSpec(BotKind::Hungry)
                              : SeatSpec::Person();
            player.roundsWon = 0;
        }
    }
    return setup;
}

Replay rewound(const Replay& replay)
{
    std::optional<Turn> lastPersonTurn;
    for (const SnakeId id : replay.info.players.ids()) {
        const auto& elimination = replay.line().last().snakes[id].elimination;
        if (replay.info.players[id].isPerson()) {
            lastPersonTurn = std::max(lastPersonTurn.value_or(0),
                                      elimination ? elimination->turn : replay.line().lastTurn());
        }
    }
    Replay practice{
        replay.info,
        replay.line().upTo(lastPersonTurn.value_or(replay.line().lastTurn()) - turnsRewound)};
    practice.info.isPractice = true;
    practice.info.statedOutcome.reset();
    for (const SnakeId id : replay.info.players.ids()) {
        practice.info.players[id].roundsWon = replay.roundsWon(replay.line().last(), id);
    }
    return practice;
}

} // namespace snakelab
