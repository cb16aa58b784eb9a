#include "core/replay/recorded_moves.h"

namespace snakelab {

RecordedMoves::RecordedMoves(const Variation& variation, Turn after)
    : m_line(variation.line), m_after(after), m_lastTurn(m_line.lastTurnBeforeGap(after))
{
    if (m_lastTurn == m_line.lastTurn()) {
        m_spareMoves = variation.spareMoves;
    }
}

Move RecordedMoves::leadingTo(Turn turn, SnakeId id) const
{
    if (turn > m_lastTurn) {
        return m_spareMoves.at(turn - m_lastTurn - 1, id);
    }
    const Move move = m_line.move(turn, id);
    if (move || m_line.series(Measure::Length, id).at(m_line.rowOf(turn - 1)) == Series::none ||
        !m_line.positionAt(turn - 1).snakes[id].isAlive()) {
        return move;
    }
    return m_line.positionAt(turn).snakes[id].heading;
}

MoveTable RecordedMoves::table() const
{
    Position position = m_line.positionAt(m_after);
    MoveTable table(position.snakes.count());
    for (int row = 0; position.turn < m_lastTurn; ++row) {
        const SnakeIds living = position.living();
        m_line.seek(position, position.turn + 1);
        for (const SnakeId id : position.snakes.ids()) {
            const Move move = m_line.move(position.turn, id);
            table.set(row, id, !move && living.contains(id) ? position.snakes[id].heading : move);
        }
    }
    table.append(m_spareMoves);
    return table;
}

Move moveMadeFrom(const Line& line, const Position& position, SnakeId you)
{
    if (!line.hasTurn(position.turn + 1)) {
        return {};
    }
    const TurnRecord record = line.record(position.turn + 1);
    // After a correction, a missing move may be one that no rule explains.
    return record.moves[you] || record.correction ? record.moves[you]
                                                  : position.snakes[you].heading;
}

Move recordedMoveFrom(const Replay& replay, const Position& position, SnakeId you)
{
    const auto recorded = std::ranges::find(replay.variations, true, &Variation::isRecorded);
    const bool happened =
        recorded != replay.variations.end() &&
        (recorded->id == replay.shownId || recorded->line.positionAt(position.turn) == position);
    return happened ? moveMadeFrom(recorded->line, position, you) : Move();
}

} // namespace snakelab
