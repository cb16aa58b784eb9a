#include "core/battlesnake/frozen_snakes.h"

#include <algorithm>

namespace snakelab {

namespace {

bool liesOnBody(Cell cell, const FrameSnake& snake)
{
    return std::find(snake.body.begin() + 1, snake.body.end(), cell) != snake.body.end();
}

std::optional<Cause> ownCrashOf(const FrameSnake& snake, Grid grid)
{
    const Cell head = snake.body.front();
    if (snake.health <= 0) {
        return Cause::OutOfHealth;
    }
    if (!grid.contains(head)) {
        return Cause::Wall;
    }
    const bool isCoiled = std::ranges::count(snake.body, head) == std::ssize(snake.body);
    return !isCoiled && liesOnBody(head, snake) ? std::optional(Cause::Self) : std::nullopt;
}

/// Returns how `snake` went out, if `frame` shows it crashed. Only `rivals` can be in its way.
std::optional<Elimination> crashOf(const FrameSnake& snake, const Frame& frame, SnakeIds rivals,
                                   Grid grid)
{
    if (const auto cause = ownCrashOf(snake, grid)) {
        return Elimination{frame.turn, *cause,
                           cause == Cause::Self ? std::optional(snake.id) : std::nullopt, false};
    }
    for (const FrameSnake& rival : frame.snakes) {
        if (rivals.without(snake.id).contains(rival.id) && rival.health > 0 &&
            grid.contains(rival.body.front())) {
            if (liesOnBody(snake.body.front(), rival)) {
                return Elimination{frame.turn, Cause::Body, rival.id, false};
            }
            if (rival.body.front() == snake.body.front() &&
                rival.body.size() >= snake.body.size()) {
                return Elimination{frame.turn, Cause::Head, rival.id, false};
            }
        }
    }
    return std::nullopt;
}

class FrozenSnakes {
public:
    FrozenSnakes(FrameSequence& sequence, Grid grid)
        : m_sequence(sequence), m_frames(sequence.frames), m_grid(grid)
    {
        for (const FrameSnake& snake : m_frames.back().snakes) {
            int index = lastIndex();
            for (const FrameSnake* was = nullptr;
                 index > 0 && (was = m_frames[index - 1].find(snake.id)) != nullptr &&
                 was->body == snake.body && was->health == snake.health;) {
                --index;
            }
            m_since[snake.id] = index;
            if (!snake.elimination) {
                (index < lastIndex() ? m_frozen : m_moving).insert(snake.id);
            }
        }
    }

    /// Returns whether a snake crashes and is still there on the next turn.
    bool showsTheDialect() const
    {
        for (const SnakeId id : m_frozen) {
            const Frame& frame = m_frames[m_since[id]];
            if (m_since[id] > 0 && m_frames[m_since[id] + 1].turn == frame.turn + 1 &&
                crashOf(*frame.find(id), frame, SnakeIds::firstOf(maxSnakes), m_grid)) {
                return true;
            }
        }
        return false;
    }

    void remove(std::optional<SnakeId> you)
    {
        // If nobody moves, it is one position that was given several turn numbers.
        if (m_moving.isEmpty()) {
            std::swap(m_moving, m_frozen);
        }
        SnakeIds out = m_frozen;
        for (const SnakeId id : outOnLastFrame(you)) {
            out.insert(id);
        }
        SnakeArray<Elimination> guesses;
        for (const SnakeId id : out) {
            const Frame& frame = m_frames[m_since[id]];
            guesses[id] = crashOf(*frame.find(id), frame, SnakeIds::firstOf(maxSnakes), m_grid)
                              .value_or(Elimination{frame.turn, Cause::Unknown, {}, false});
        }
        for (const SnakeId id : out) {
            takeOut(id, guesses[id]);
        }
    }

private:
    int lastIndex() const { return static_cast<int>(m_frames.size()) - 1; }
    bool followsATurn(int index) const
    {
        return index > 0 && m_frames[index - 1].turn + 1 == m_frames[index].turn;
    }

    /// No later frame shows these frozen, so they are told by where they lie.
    SnakeIds outOnLastFrame(std::optional<SnakeId> you) const
    {
        const Frame& frame = m_frames.back();
        SnakeIds crashed;
        for (const SnakeId id : m_moving) {
            if (crashOf(*frame.find(id), frame, m_moving, m_grid)) {
                crashed.insert(id);
            }
        }
        if (followsATurn(lastIndex())) {
            return crashed;
        }

        // Without the turn before, a snake may have died long ago. Food may then have appeared
        // under it, and the living may be passing over it.
        const FrameSnake* yours =
            you && m_moving.contains(*you) && !ownCrashOf(*frame.find(*you), m_grid)
                ? frame.find(*you)
                : nullptr;
        SnakeIds old;
        for (const SnakeId id : m_moving) {
            const std::vector<Cell>& body = frame.find(id)->body;
            const auto meets = [&body](const std::vector<Cell>& cells) {
                return std::ranges::find_first_of(body, cells) != body.end();
            };
            if (id != you && (meets(frame.food) || (yours != nullptr && meets(yours->body)))) {
                old.insert(id);
            }
        }
        SnakeIds others = m_moving;
        for (const SnakeId id : old) {
            others.erase(id);
        }
        SnakeIds out = old;
        for (const SnakeId id : others) {
            if (crashOf(*frame.find(id), frame, others, m_grid)) {
                out.insert(id);
            }
        }
        // A game with one snake left is over, and then `you` may well be the one that crashed.
        return m_moving.size() - out.size() < 2 && you && crashed.contains(*you) ? crashed : out;
    }

    void takeOut(SnakeId id, const Elimination& guess)
    {
        int index = m_since[id];
        std::vector<FrameSnake>& snakes = m_frames[index].snakes;
        FrameSnake& snake = *std::ranges::find(snakes, id, &FrameSnake::id);
        m_sequence.finalBodies[id] = snake.body;
        // Where no turn leads to the death, the rules cannot work it out.
        if (!followsATurn(index)) {
            snake.elimination = guess;
            ++index;
        }
        for (; index <= lastIndex(); ++index) {
            std::erase_if(m_frames[index].snakes,
                          [id](const FrameSnake& each) { return each.id == id; });
        }
    }

    FrameSequence& m_sequence;
    std::vector<Frame>& m_frames;
    Grid m_grid;
    /// The snakes of the last frame, by whether they differ from the frame before it.
    SnakeIds m_frozen;
    SnakeIds m_moving;
    /// The index of the first frame that shows each as the last one does.
    SnakeArray<int> m_since;
};

} // namespace

bool hasCrashedAlone(const FrameSnake& snake, Grid grid)
{
    return ownCrashOf(snake, grid).has_value();
}

bool removeFrozenSnakes(FrameSequence& sequence, Grid grid, bool isFromArena,
                        std::optional<SnakeId> you)
{
    FrozenSnakes snakes(sequence, grid);
    if (!isFromArena && !snakes.showsTheDialect()) {
        return false;
    }
    snakes.remove(you);
    return true;
}

} // namespace snakelab
