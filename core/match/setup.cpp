#include "core/match/setup.h"

#include "core/bots/bot.h"
#include "core/maps/game_map.h"
#include "core/maps/starts.h"
#include "core/replay/edits.h"
#include "core/replay/position_edits.h"

#include <atomic>
#include <random>

namespace snakelab {

namespace {

constexpr int turnsRewound = 8;

/// The counter behind `repeatFreshSeeds`, or 0 while seeds are random.
std::atomic<std::uint64_t> repeatedSeeds = 0;

/// Shaped like the engine's ids, and the same for the same game.
std::string gameIdOf(const Position& first, Seed seed)
{
    std::uint64_t bits = mix(hashOf(first), static_cast<std::uint64_t>(seed));
    std::string id = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx";
    for (char& digit : id) {
        bits = mix(bits, 0);
        digit = digit == 'x' ? "0123456789abcdef"[bits % 16] : digit;
    }
    return id;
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

Player defaultPlayer(SnakeId id, const SeatSpec& seat)
{
    static const std::array<Player, 8> looks{{
        {"", "Fern", "#4cc26b", "default", "default"},
        {"", "Amber", "#f0a824", "fang", "bolt"},
        {"", "Sky", "#3fa9f5", "silly", "round-bum"},
        {"", "Plum", "#b669e0", "smile", "curled"},
        {"", "Rose", "#f274a8", "shades", "hook"},
        {"", "Teal", "#1fbfb3", "evil", "small-rattle"},
        {"", "Lime", "#c3d438", "tongue", "sharp"},
        {"", "Slate", "#8c9bc4", "pixel", "block-bum"},
    }};
    const auto index = static_cast<std::size_t>(id);
    Player player = looks[index % looks.size()];
    player.name += index < looks.size() ? "" : ' ' + std::to_string(index / looks.size() + 1);
    player.seat = seat;
    return player;
}

Setup defaultSetup(Mode mode)
{
    Setup setup{rulesFor(mode), {}, {defaultPlayer(snakeId(0), SeatSpec::Person())}};
    if (setup.rules.start != Start::Row && setup.rules.lastSnakeWins) {
        setup.players.push_back(
            defaultPlayer(snakeId(1), mode == Mode::Duel ? BotKind::Hungry : BotKind::Careful));
    }
    return setup;
}

Setup inMode(Setup setup, Mode mode)
{
    const Setup usual = defaultSetup(mode);
    const int speedLevel = setup.rules.speedLevel;
    setup.rules = usual.rules;
    setup.rules.speedLevel = speedLevel;
    const int most = usual.players.count() == 1             ? 1
                     : setup.rules.start == Start::Pinwheel ? maxPinwheelSnakes
                                                            : maxSnakes;
    setup.players.resize(std::min(setup.players.count(), most));
    while (setup.players.count() < usual.players.count()) {
        setup.players.push_back(usual.players[snakeId(setup.players.count())]);
    }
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
    const auto first = startPosition(setup.rules, setup.players.count(), seed);
    if (!first) {
        return first.problem();
    }
    // A snake may keep its state and its logs by game id, so for it no two games may share one.
    const bool hasUrls = std::ranges::any_of(setup.players, &Player::hasUrl);
    GameInfo info{gameIdOf(*first, hasUrls ? freshSeed() : seed), seed, setup.players,
                  setup.timeout};
    for (const SnakeId id : info.players.ids()) {
        info.players[id].id = "snake-" + std::to_string(indexOf(id) + 1);
    }
    return Replay{std::move(info), Line(setup.rules, *first)};
}

Replay emptyLevel(const Rules& rules)
{
    Position position(rules.grid);
    position.addSnake(absentSnake(0));
    GameInfo info{.seed = freshSeed(), .players = {defaultPlayer({}, SeatSpec::Person())}};
    info.players.front().id = "snake-1";
    return levelOf({std::move(info), Line(rules, position)}, 0);
}

Setup rematchOf(const Replay& replay, std::optional<Seed> seed)
{
    Setup setup{replay.rules(), seed, replay.info.players, replay.info.timeout};
    for (const SnakeId id : setup.players.ids()) {
        Player& player = setup.players[id];
        player.roundsWon = replay.roundsWon(replay.line().last(), id);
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
    practice.info.statedEnding.reset();
    for (const SnakeId id : replay.info.players.ids()) {
        practice.info.players[id].roundsWon = replay.roundsWon(replay.line().last(), id);
    }
    return practice;
}

} // namespace snakelab
