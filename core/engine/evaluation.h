#pragma once

#include "core/engine/flood.h"
#include "core/engine/network.h"

namespace snakelab {

/// Estimates a snake's chance from what the board looks like, without trying any move.
class Evaluation {
public:
    /// It follows the board as turns are played on it. The board and the weights must outlive it.
    Evaluation(const SearchBoard& board, const Weights& weights);

    /// The snake must be alive.
    Score scoreFor(SnakeId you);
    /// Returns what the network is told. The snake and at least one rival must be alive.
    Network::Inputs featuresFor(SnakeId you);

private:
    /// Alone there is nobody to beat, so this only prefers room, and then food.
    Score scoreAlone(SnakeId you);

    const SearchBoard& m_board;
    const Weights& m_weights;
    Flood m_flood;
    /// 2¹⁶ times what one cell counts for, so that boards of all sizes give inputs of the same
    /// size.
    int m_cellWeight;
};

} // namespace snakelab
