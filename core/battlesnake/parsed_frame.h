#pragma once

#include "core/json/json.h"
#include "core/json/limits.h"
#include "core/replay/frame.h"
#include "core/replay/replay.h"

namespace snakelab {

/// A snake in a Battlesnake file, before it has a place in a game.
struct ParsedSnake {
    std::string id;
    FrameSnake state;
    std::string culpritId;
    /// The snake's JSON. `playerOf` reads it when the snake is new to the game.
    Json source;
    /// Its name, if it has no JSON.
    std::string name;
};

/// One board in a Battlesnake file. Its `Json` members live no longer than the value they are from.
struct ParsedFrame {
    /// A request's `game`; absent for an engine's frame.
    Json game;
    std::optional<int> width;
    std::optional<int> height;
    std::optional<Turn> turn;
    std::vector<ParsedSnake> snakes;
    std::vector<Cell> food;
    std::vector<Cell> hazards;
    Items items;
    /// The place in `snakes` of a request's `you`.
    std::optional<std::size_t> youIndex;
    /// A request's `you`, if that snake is not in the board's list.
    std::optional<ParsedSnake> departed;
    bool lacksHealth = false;
    /// Some snake's id was made up from its place in the list.
    bool lacksIds = false;
    /// It has the shape of an API whose y points down. That of 2018 is unmistakable, but a request
    /// of 2019 looks like one that was written by hand.
    bool isFrom2018 = false;
    bool mayBeFrom2019 = false;
    /// It has a key that only the frames of the live arena have.
    bool isServedByArena = false;
};

/// Returns the list of a snake's cells. Some logs in the API of 2018 have it directly under "data".
Json bodyOf(const Json& snake);

/// Reads {game, turn, board, you}.
ParsedFrame readRequest(const Json& request, const Limits& limits);
/// Reads {Turn, Snakes, Food, Hazards}, in which the engine may leave out what is zero.
ParsedFrame readEngineFrame(const Json& frame, const Limits& limits);

Player playerOf(const ParsedSnake& snake);

} // namespace snakelab
