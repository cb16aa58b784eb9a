#pragma once

#include "core/maps/game_map.h"
#include "core/replay/replay.h"

namespace snakelab {

/// The most people who can share one keyboard.
inline constexpr int maxPeople = 4;

std::optional<Problem> validatePeopleCount(std::ptrdiff_t count);

/// All that is chosen before a game.
struct Setup {
    Rules rules = rulesFor(Mode::Classic);
    /// If it is not set, each game gets a new seed.
    std::optional<Seed> seed;
    PerSnake<Player> players;
    /// The time that a server has for a move.
    std::chrono::milliseconds timeout = defaultTimeout;
    /// The first position of a level, whose rules have `Start::Drawn`. It has a snake for each
    /// player.
    std::optional<Snapshot> start;
    /// See `GameInfo::firstTo`.
    int firstTo = 0;
    /// How servers are spoken to, and how their replies are judged.
    Dialect dialect = Dialect::Engine;

    bool operator==(const Setup&) const = default;
};

Seed freshSeed();
/// Makes `freshSeed` give a fixed sequence from now on, so that a test can be repeated.
void repeatFreshSeeds(Seed seed);

/// A mode's own rules, with one person and the company that the mode needs.
Setup defaultSetup(Mode mode);
/// `setup` with another mode's own rules. Speed and seed stay, and so do the players that it can
/// seat.
Setup inMode(Setup setup, Mode mode);
/// `setup` on another map, with the board, edges and hazard damage that suit it. Speed and seed
/// stay, and so do the players that it can seat.
Setup withMap(Setup setup, const GameMap& map);

/// A game at its first position, or why this setup cannot work. The same setup and seed give the
/// same replay, so it has no date yet.
Result<Replay> beginGame(const Setup& setup);

/// The same players, rules and level again, with the rounds won so far unless the match is over or
/// its last round does not count. A level with a goal keeps its seed. Seats that are not known are
/// taken by a person, if there is none, and by bots.
Setup rematchOf(const Replay& replay, std::optional<Seed> seed);

/// `replay` up to a few turns before its end or before its last person went out, to be played on as
/// practice.
Replay rewound(const Replay& replay);

} // namespace snakelab
