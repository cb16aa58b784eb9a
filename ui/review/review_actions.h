#pragma once

#include "ui/review/review_layer.h"
#include "ui/session/notices.h"

#include <QAction>
#include <QMenu>

namespace snakelab {

/// The commands of the Analysis menu.
class ReviewActions : public QObject {
    Q_OBJECT

public:
    ReviewActions(QWidget* window, ActiveSession& session, PlaybackController& playback,
                  Workspaces& workspaces, Reviewer& reviewer, ReviewLayer& layer,
                  Preferences& preferences, Notices& notices);

    void addTo(QMenu& menu) const;
    /// Selects the snake and goes to the turn, in the Review workspace.
    void goTo(Turn turn, SnakeId id);
    /// Returns the mistake that Try It Again is about, or null. It is the one under the playhead,
    /// or else the decisive one of the person or the selected snake.
    const Mistake* mistakeToRetry() const;

    QAction* whereLost;
    QAction* previous;
    QAction* next;
    QAction* showWhy;
    QAction* keep;
    QAction* playOut;
    QAction* tryAgain;

    QAction* judging;
    QAction* automatic;

signals:
    /// The review's panel should come to the front.
    void panelWanted();
    /// The mistake has a better move.
    void secondTryWanted(const snakelab::Mistake& mistake);

private:
    void findWhereLost();
    void showWhereLost();
    void step(bool goesForward);
    void explain();
    void enable();

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Workspaces& m_workspaces;
    Reviewer& m_reviewer;
    ReviewLayer& m_layer;
    Notices& m_notices;

    /// The snake whose mistake is shown as soon as it is found.
    std::optional<SnakeId> m_sought;
};

} // namespace snakelab
