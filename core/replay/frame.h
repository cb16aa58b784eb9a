#pragma once

#include "core/replay/turn_record.h"

#include <memory>

namespace snakelab {

/// A snake as a recording shows it on one turn.
struct FrameSnake {
    SnakeId id{};
    /// The cells from head to tail. There is at least one.
    std::vector<Cell> body;
    int health = maxHealth;
    /// It is set if the recording lists this snake as dead.
    std::optional<Elimination> elimination;
    std::optional<std::chrono::milliseconds> latency;
    /// The whole reply, if it holds more than that. Few do, and a file's frames are all held at
    /// once.
    std::shared_ptr<const Reply> reply;
};

/// The board on one turn of a recording, which need not tell the moves or obey the rules.
struct Frame {
    Turn turn = 0;
    std::vector<FrameSnake> snakes;
    std::vector<Cell> food;
    std::vector<Cell> hazards;
    Items items;

    const FrameSnake* find(SnakeId id) const
    {
        const auto found = std::ranges::find(snakes, id, &FrameSnake::id);
        return found == snakes.end() ? nullptr : &*found;
    }

    bool showsAlive(SnakeId id) const
    {
        const FrameSnake* snake = find(id);
        return snake != nullptr && !snake->elimination;
    }
};

/// One game as a file shows it.
struct FrameSequence {
    /// At least one, in the order of their turns, no turn twice.
    std::vector<Frame> frames;
    /// For each snake, its body after it vanished from the board, where the file gives that away.
    PerSnake<std::vector<Cell>> finalBodies;
};

} // namespace snakelab
