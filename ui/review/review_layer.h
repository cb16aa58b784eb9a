#pragma once

#include "ui/review/reviewer.h"
#include "ui/session/game_style.h"
#include "ui/session/view_layer.h"

#include <QTimer>

namespace snakelab {

/// What the review shows on the board in the Review workspace: the arrows of a mistake, and the
/// turns that would follow a move.
class ReviewLayer : public ViewLayer {
    Q_OBJECT

public:
    ReviewLayer(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
                const Reviewer& reviewer, const GameStyle& style);

    /// Plays what follows this move of the selected snake as a ghost, until the playhead moves. The
    /// snake needs a verdict.
    void showWhy(Direction move);
    void stopShowing();
    /// Draws the ways that the snakes would take after this move. No move ends the preview.
    void preview(SnakeId id, Move move);
    /// Shows another line's position faintly, or with none the playhead's again.
    void preview(std::optional<Position> position);
    /// Returns the move whose continuation is being shown.
    Move shownMove() const { return m_imagined ? Move(m_move) : Move(); }
    /// Adds the continuation that is being shown as a variation.
    void keep();

    std::vector<Marking> markings(const Theme& theme) const override;
    const Position* imaginedPosition() const override;
    QString turnHint() const override;
    QString statusHint() const override;

private:
    bool showsArrows() const;
    void playTurn();

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Workspaces& m_workspaces;
    const Reviewer& m_reviewer;
    const GameStyle& m_style;
    Direction m_move{};
    Continuation m_continuation;
    std::optional<Position> m_imagined;
    QTimer m_nextTurn;
    Job m_job;
    std::optional<Position> m_previewedPosition;
    std::optional<std::pair<SnakeId, Direction>> m_previewedMove;
    /// The cells that each head would pass after that move.
    PerSnake<std::vector<Cell>> m_ways;
    Job m_previewing;
};

} // namespace snakelab
