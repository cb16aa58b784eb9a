#pragma once

#include "core/base/names.h"
#include "core/base/result.h"
#include "core/replay/replay.h"

#include <set>

namespace snakelab {

/// What a puzzle is about. `themesOf` gives a puzzle its themes by rules.
enum class PuzzleTheme {
    CutOff,
    WallSqueeze,
    HeadToHead,
    FollowTail,
    DeadEnd,
    RefuseFood,
    TakeFood,
    Starve,
    Hazard,
    Portal,
    AcrossEdge
};

inline constexpr Names<PuzzleTheme, 11> puzzleThemeNames{
    {"cut-off", "wall-squeeze", "head-to-head", "follow-tail", "dead-end", "refuse-food",
     "take-food", "starve", "hazard", "portal", "across-edge"}};

Text titleOf(PuzzleTheme theme);

/// A position with a task. No food appears in it, as in any proof.
struct Puzzle {
    enum class Task {
        Win,
        Escape,
        /// A second try at a mistake that nothing proves. It takes one move, which the engine
        /// judges.
        Improve,
    };

    std::string id;
    Task task = Task::Escape;
    /// A first move that does it. In a puzzle that was found by `puzzlesIn`, it is the only one.
    Direction answer{};
    /// The turns that the win takes, or the most that a wrong escape lasts.
    int depth = 0;
    int rating = 0;
    std::set<PuzzleTheme> themes;
    /// A `.snake` file that ends on the position, with the turn that led to it, and names the
    /// solver's snake as `you`. It is read only when the puzzle is wanted.
    std::string snakeFile;

    Result<Replay> game() const;

    bool operator==(const Puzzle&) const = default;
};

inline constexpr Names<Puzzle::Task, 3> puzzleTaskNames{{"win", "escape", "improve"}};

class Json;
class JsonWriter;

/// These two are the form in which puzzles are shipped and stored.
void writePuzzle(JsonWriter& json, const Puzzle& puzzle);
Puzzle readPuzzle(const Json& json);

/// Returns a line of JSON that is also a position test. The puzzle's game must be readable.
std::string puzzleTestJson(const Puzzle& puzzle);

/// The puzzles in `resources/puzzles`, the easiest first.
const std::vector<Puzzle>& shippedPuzzles();

} // namespace snakelab
