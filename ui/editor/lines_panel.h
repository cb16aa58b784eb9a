#pragma once

#include "ui/widgets/panel.h"

#include <QTreeWidget>

namespace snakelab {

/// The tree of variations, each with its outcome. A click shows one.
class LinesPanel : public Panel {
    Q_OBJECT

public:
    explicit LinesPanel(Studio& studio);

private:
    void refresh() override;
    QString outcomeOf(const Branch& branch, const Line& line) const;

    QTreeWidget* m_tree;
    QAction* m_promote;
    QAction* m_delete;
};

} // namespace snakelab
