#pragma once

#include "core/bots/danger.h"
#include "ui/debugger/inspection.h"
#include "ui/review/review_layer.h"
#include "ui/session/notices.h"

namespace snakelab {

/// The moves that the user has chosen in one open game, as against the engine. Each set is filed
/// under the hash of the position that it led to.
struct ChosenMoves : SessionPart {
    std::map<std::uint64_t, Moves> byResult;
};

/// Lets the user move snakes on the board in the Review workspace. The engine answers for the rest.
class AnalysisBoard : public ViewLayer {
    Q_OBJECT

public:
    AnalysisBoard(ActiveSession& session, PlaybackController& playback,
                  const Workspaces& workspaces, const Inspection& inspection, Reviewer& reviewer,
                  ReviewLayer& review, Notices& notices);

    bool allowsMoves() const;
    /// Plays one turn with this move, or with the engine's if there is none. The snakes that the
    /// user has moved on that turn of the shown line keep their moves. A line that has these moves
    /// is followed, and otherwise a variation grows.
    void play(SnakeId id, Move move);

    void press(Cell cell);
    void drag(Cell cell);
    void hover(std::optional<Cell> cell);

    /// A dot on each cell that the selected snake can safely go to.
    std::vector<Marking> markings(const Theme& theme) const override;
    QString pointerHint() const override;
    QString statusHint() const override;

private:
    using SnakeMove = std::pair<SnakeId, Direction>;

    Move moveTo(SnakeId id, Cell cell) const
    {
        return moveTowards(m_session->position(), id, cell);
    }
    /// Returns the move that a click on this cell makes.
    std::optional<SnakeMove> moveAt(Cell cell) const;
    Moves chosenWith(SnakeId id, Move move) const;
    /// Returns whether the turn has been played.
    bool branch(const Moves& chosen);

    ActiveSession& m_session;
    PlaybackController& m_playback;
    const Workspaces& m_workspaces;
    const Inspection& m_inspection;
    Reviewer& m_reviewer;
    ReviewLayer& m_review;
    Notices& m_notices;
    std::optional<SnakeId> m_dragged;
    Cell m_lastDraggedCell;
    std::optional<SnakeMove> m_hovered;
};

} // namespace snakelab
