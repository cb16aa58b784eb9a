#pragma once

#include "ui/widgets/list_model.h"
#include "ui/widgets/panel.h"

#include <QLabel>
#include <QListView>

namespace snakelab {

/// The mode, the score while playing, and a row for each snake. A click selects a snake.
class Scoreboard : public Panel {
    Q_OBJECT

public:
    explicit Scoreboard(Studio& studio);

signals:
    /// None for as much as there is.
    void heightWanted(std::optional<int> height);

private:
    void refresh() override;
    void refreshScore();

    QLabel* m_mode;
    QLabel* m_score;
    QLabel* m_best;
    ListModel* m_model;
    QListView* m_list;
    /// Rows grow once a shout or a failed answer has been seen, and then keep their height.
    int m_rowHeight = 0;
};

} // namespace snakelab
