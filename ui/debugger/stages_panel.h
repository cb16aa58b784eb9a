#pragma once

#include "ui/widgets/list_model.h"
#include "ui/widgets/panel.h"

#include <QLabel>
#include <QListView>

namespace snakelab {

/// The stages of the turn under the playhead, each with its sentence. A click shows its board.
class StagesPanel : public Panel {
    Q_OBJECT

public:
    StagesPanel(Studio& studio, QAction* previous, QAction* next);

private:
    void refresh() override;

    QLabel* m_title;
    ListModel* m_model;
    QListView* m_list;
};

} // namespace snakelab
