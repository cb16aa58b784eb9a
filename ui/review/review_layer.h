#pragma once

#include "ui/review/reviewer.h"
#include "ui/session/view_layer.h"

#include <QTimer>

namespace snakelab {

/// What the review shows on the board in the Review workspace: the arrows of a mistake, and for
/// Show Why the turns that would follow a move.
class ReviewLayer : public ViewLayer {
    Q_OBJECT

public:
    ReviewLayer(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
                const Reviewer& reviewer);

    /// Plays what follows this move of the selected snake as a ghost, until the playhead moves. The
    /// snake needs a verdict.
    void showWhy(Direction move);
    void stopShowing();
    /// Returns the move whose continuation is being shown.
    Move shownMove() const { return m_imagined ? Move(m_move) : Move(); }
    /// Adds the continuation that is being shown as a variation.
    void keep();

    std::vector<Marking> markings(const Theme& theme) const override;
    const Position* imaginedPosition() const override
    {
        return m_imagined ? &*m_imagined : nullptr;
    }
    QString turnHint() const override;
    QString statusHint() const override;

private:
    bool showsArrows() const;
    void playTurn();

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Workspaces& m_workspaces;
    const Reviewer& m_reviewer;
    Direction m_move{};
    Continuation m_continuation;
    std::optional<Position> m_imagined;
    QTimer m_nextTurn;
    Job m_job;
};

} // namespace snakelab
