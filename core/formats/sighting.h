#pragma once

#include "core/formats/json.h"
#include "core/formats/limits.h"
#include "core/replay/frame.h"
#include "core/replay/replay.h"

namespace snakelab {

/// A snake in a Battlesnake file, before it has a place in a game.
struct SightedSnake {
    std::string id;
    FrameSnake state;
    std::string culpritId;
    /// For `playerOf`, which is needed only when the snake is new.
    Json source;
};

/// One board in a Battlesnake file. Its `Json` members live no longer than the value they are from.
struct Sighting {
    /// A request's `game`; absent for an engine's frame.
    Json game;
    std::optional<int> width;
    std::optional<int> height;
    std::optional<Turn> turn;
    std::vector<SightedSnake> snakes;
    std::vector<Cell> food;
    std::vector<Cell> hazards;
    /// A request's `you`, where that snake is no longer on the board.
    std::optional<SightedSnake> departed;
    bool lacksHealth = false;
    /// Some snake's id was made up from its place in the list.
    bool lacksIds = false;
};

/// Reads {game, turn, board, you}.
Sighting readRequest(const Json& request, const Limits& limits);
/// Reads {Turn, Snakes, Food, Hazards}, in which the engine may leave out what is zero.
Sighting readEngineFrame(const Json& frame, const Limits& limits);

Player playerOf(const SightedSnake& snake);

} // namespace snakelab
