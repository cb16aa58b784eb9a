#pragma once

#include "ui/widgets/list_model.h"
#include "ui/widgets/panel.h"

#include <QLabel>
#include <QListView>

namespace snakelab {

/// The twelve checks on this turn, those that fail first, and the violations of the whole replay.
class ChecksPanel : public Panel {
    Q_OBJECT

public:
    ChecksPanel(Studio& studio, QAction* checkWholeReplay);

private:
    void refresh() override;
    QVariant checkData(int row, int role) const;
    QVariant violationData(int row, int role) const;
    const Violation* violationOf(Check check) const;

    std::array<Check, checkNames.all.size()> m_order = checkNames.values();
    ListModel* m_checks;
    ListModel* m_violations;
    QListView* m_violationList;
    QLabel* m_verdict;
};

} // namespace snakelab
