#pragma once

#include "ui/play/board_view.h"
#include "ui/play/play_actions.h"

#include <QFrame>
#include <QLabel>

namespace snakelab {

/// Over the board at the end of a game: what happened where, the score, and what to do next. It
/// keeps clear of the crash.
class ResultCard : public QFrame {
    Q_OBJECT

public:
    ResultCard(Studio& studio, BoardView& board, const PlayActions& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    QString headline() const;
    QString story() const;
    QString score() const;
    /// The snakes that went out on the last turn.
    std::vector<SnakeId> casualties() const;

    Studio& m_studio;
    BoardView& m_board;
    QLabel* m_headline;
    QLabel* m_story;
    QLabel* m_score;
};

} // namespace snakelab
