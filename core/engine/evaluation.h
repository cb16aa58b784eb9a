#pragma once

#include "core/engine/features.h"

namespace snakelab {

/// Estimates a snake's chances from what the board looks like, without trying any move.
class Evaluation {
public:
    /// It follows the board as turns are played on it. The board and the weights must outlive it.
    Evaluation(const SearchBoard& board, const Weights& weights, CodePath path = fastestCodePath());

    /// Looks at the board as it is now, for up to four living snakes.
    void survey(SnakeIds snakes) { m_features.survey(snakes); }
    /// The snake must be one of those.
    Estimate estimateFor(SnakeId you) const;

private:
    /// Alone there is nobody to beat, so this only prefers room, and then food.
    Score scoreAlone(SnakeId you) const;

    const SearchBoard& m_board;
    const Weights& m_weights;
    CodePath m_path;
    Features m_features;
};

} // namespace snakelab
