#pragma once

#include "ui/puzzles/puzzle_board.h"
#include "ui/puzzles/rating_chart.h"
#include "ui/widgets/panel.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace snakelab {

/// The ways to play puzzles, the task, what has come of it, and the player's rating.
class PuzzlePanel : public Panel {
    Q_OBJECT

public:
    PuzzlePanel(PuzzleBoard& board, PuzzleChooser& chooser, const Preferences& preferences);

private:
    QPushButton* button(const char* name, const QList<QKeySequence>& keys,
                        const std::function<void()>& run);
    void refresh() override;
    static QString headlineOf(const OpenPuzzle& puzzle);
    static QString storyOf(const OpenPuzzle& puzzle);
    static QString factsOf(const OpenPuzzle& puzzle);
    QString standing(const OpenPuzzle& puzzle) const;
    QString lackOfMistakes() const;

    PuzzleBoard& m_board;
    PuzzleChooser& m_chooser;
    QTabBar* m_ways;
    QComboBox* m_theme;
    QLabel* m_headline;
    QLabel* m_story;
    QLabel* m_facts;
    QLabel* m_standing;
    QPushButton* m_hint;
    QPushButton* m_takeBack;
    QPushButton* m_analyse;
    QPushButton* m_next;
    RatingChart* m_chart;
};

} // namespace snakelab
