#pragma once

#include "core/engine/score.h"
#include "core/engine/search_limits.h"
#include "core/engine/verdict.h"
#include "core/replay/replay.h"

namespace snakelab {

class TranspositionTable;
struct Weights;

/// The weights that `tests/run tune` has fitted.
extern const Weights tunedWeights;

struct SearchResult {
    Direction best{};
    Score score = 0;
    /// The score of each direction, where all have been searched.
    std::array<Score, 4> scores{};
    /// The turns that it has looked ahead.
    int depth = 0;
    std::int64_t nodes = 0;
};

/// The one door to search and proof. Bots, commands and the review all ask this, so they cannot
/// disagree. A position must pass `validateForBots`. One thread may use an engine at a time.
class Engine {
public:
    /// The weights must outlive it.
    explicit Engine(const SearchLimits& limits = {}, const Weights& weights = tunedWeights);
    ~Engine();

    /// Finds a move for a living snake. What it learns on the way helps it on the next turn. It
    /// keeps to the `planned` move unless another is clearly better.
    SearchResult bestMove(const Position& position, const Rules& rules, SnakeId you,
                          Move planned = {});
    /// Gives a verdict on every move of every living snake, which does not depend on earlier
    /// questions. It fails only when `progress` stops it.
    Result<Verdicts> judge(const Position& position, const Rules& rules,
                           const Progress& progress = {});

    /// A number that changes with the weights, and with the way that verdicts are found.
    std::uint64_t signature() const;

private:
    SearchLimits m_limits;
    const Weights& m_weights;
    std::unique_ptr<TranspositionTable> m_table;
    /// The rules that the table's entries hold for.
    std::optional<Rules> m_rules;
};

/// Returns how many turns ahead moves are proved unless the limits say otherwise.
int usualProofTurns(const Position& position, const Rules& rules);

/// Returns the problem if a turn's position is too broken to be searched.
std::optional<Problem> validateForEngine(const Replay& replay, const Position& position);

} // namespace snakelab
