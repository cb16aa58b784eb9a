#pragma once

#include "ui/library/library_model.h"
#include "ui/play/board_view.h"
#include "ui/play/play_actions.h"
#include "ui/review/review_actions.h"
#include "ui/session/active_session.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"

#include <QFrame>
#include <QLabel>

namespace snakelab {

/// Over the board at the end of a game: what happened where, the score, and what to do next. It
/// keeps clear of the crash.
class ResultCard : public QFrame {
    Q_OBJECT

public:
    ResultCard(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
               LibraryModel& library, BoardView& board, const PlayActions& actions,
               const ReviewActions& review);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    QString headline() const;
    QString story() const;
    QString score() const;
    /// Says when the game of the person at the keyboard was lost, once the review knows.
    QString lesson() const;
    /// The snakes that went out on the last turn.
    std::vector<SnakeId> casualties() const;

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Workspaces& m_workspaces;
    LibraryModel& m_library;
    BoardView& m_board;
    const ReviewActions& m_review;
    QLabel* m_headline;
    QLabel* m_story;
    QLabel* m_score;
    QLabel* m_lesson;
    QWidget* m_tryAgain = nullptr;
};

} // namespace snakelab
