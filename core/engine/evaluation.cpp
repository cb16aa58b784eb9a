#include "core/engine/evaluation.h"

namespace snakelab {

Evaluation::Evaluation(const SearchBoard& board, const Weights& weights, CodePath path)
    : m_board(board), m_weights(weights), m_path(path), m_features(board, path)
{
}

Estimate Evaluation::estimateFor(SnakeId you) const
{
    switch (m_board.living().size()) {
    case 1: {
        const Score score = scoreAlone(you);
        return {score, score};
    }
    case 2:
        return m_weights.duel.estimate(m_features.inputsFor(you), Network::duelInputCount, m_path);
    default:
        return m_weights.crowd.estimate(m_features.inputsFor(you), Network::inputCount, m_path);
    }
}

Score Evaluation::scoreAlone(SnakeId you) const
{
    const SearchBoard::SnakeState& snake = m_board.snake(you);
    const Flood::Share& share = m_features.shareOf(you);
    const int vacant = std::max(1, m_board.blocked() - snake.length());
    if (share.isTrapped && share.vacant < vacant) {
        return -3 * scoreUnit + 8 * share.cells;
    }
    const int foodTurn = share.foodTurn == 0 ? 40 : share.foodTurn;
    const bool starves = m_board.rules().hasHealth && snake.health < std::min(foodTurn, 20);
    const int meals = snake.length() - m_board.firstLengthOf(you);
    return (starves ? 0 : 3 * scoreUnit) +
           (share.exitTurn > 0 ? scoreUnit : scoreUnit * share.vacant / vacant) +
           48 * std::min(meals, 8) - foodTurn;
}

} // namespace snakelab
