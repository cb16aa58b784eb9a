#pragma once

#include "ui/library/library_model.h"
#include "ui/play/board_view.h"
#include "ui/play/placing.h"
#include "ui/play/play_actions.h"
#include "ui/review/review_actions.h"
#include "ui/session/active_session.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace snakelab {

/// Over the board at the end of a game: what happened, the score, and what to do next. It
/// keeps clear of the crash.
class ResultCard : public QFrame {
    Q_OBJECT

public:
    ResultCard(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
               LibraryModel& library, BoardView& board, const PlayActions& actions,
               const ReviewActions& review);

    /// Presses the button that has the focus, or else the main one.
    void pressChoice();
    /// Moves the focus to the next or the previous button.
    void moveChoice(int by);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    QString headline() const;
    QString story() const;
    QString figures(const GameSummary& game) const;
    QString ranking(const Placing& placing) const;
    QString rounds() const;
    void addButtons(QBoxLayout& column);
    void chooseMainButton();
    /// Says when the game of the person at the keyboard was lost, once the review knows.
    QString lesson() const;
    /// The snakes that went out on the last turn.
    std::vector<SnakeId> casualties() const;

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Workspaces& m_workspaces;
    LibraryModel& m_library;
    BoardView& m_board;
    const PlayActions& m_actions;
    const ReviewActions& m_review;
    QLabel* m_headline;
    QLabel* m_stars;
    QLabel* m_record;
    QLabel* m_story;
    QLabel* m_score;
    QLabel* m_lesson;
    QPushButton* m_tryAgain = nullptr;
    QPushButton* m_next = nullptr;
    QPushButton* m_rematch = nullptr;

    QPushButton* m_share = nullptr;
    std::vector<QPushButton*> m_buttons;
    QElapsedTimer m_shownFor;
};

} // namespace snakelab
