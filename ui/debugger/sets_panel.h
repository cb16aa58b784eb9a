#pragma once

#include "ui/debugger/cell_table.h"
#include "ui/debugger/inspection.h"
#include "ui/session/active_session.h"
#include "ui/session/game_style.h"
#include "ui/widgets/panel.h"

#include <QLabel>
#include <QTableView>
#include <QTreeWidget>

namespace snakelab {

/// The sets: their sum, what entered and left each, and the cells of the chosen one.
class SetsPanel : public Panel {
    Q_OBJECT

public:
    SetsPanel(ActiveSession& session, Inspection& inspection, const GameStyle& style);

private:
    void refresh() override;
    void refreshSum();
    void refreshSet(Overlay set);
    void refreshKeys();
    void showSelection();
    void reveal(Cell cell);

    ActiveSession& m_session;
    Inspection& m_inspection;
    const GameStyle& m_style;
    QLabel* m_sum;
    QTreeWidget* m_sets;
    CellTable* m_cells;
    QTableView* m_table;
    QLabel* m_keys;
    bool m_isRefreshing = false;
};

} // namespace snakelab
