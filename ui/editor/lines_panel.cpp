#include "ui/editor/lines_panel.h"

#include "core/platform/translation.h"
#include "core/replay/variations.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

namespace snakelab {

LinesPanel::LinesPanel(Studio& studio)
    : Panel(studio), m_tree(named(new QTreeWidget, "lines", tr("Variations")))
{
    History& history = studio.history;
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(14);
    m_tree->setMinimumHeight(50);
    new DetailDelegate(studio.preferences, m_tree);
    QAction* rename = makeAction(this, "renameLine", tr("Rename"), {}, [this, &history] {
        askText(this, tr("Rename the Line"), tr("Name:"),
                translated(nameOf(m_studio.replay().branch)), [&history](const QString& name) {
                    history.makeNow(tr("Rename Line"), [&](Replay& replay) {
                        replay.branch.name = name.toStdString();
                    });
                });
    });
    m_promote = makeAction(this, "promoteLine", tr("Make Main"), {},
                           [&history] { history.makeNow(tr("Promote Line"), promote); });
    m_delete = makeAction(this, "deleteLine", tr("Delete"), {},
                          [&history] { history.makeNow(tr("Delete Line"), deleteShownLine); });
    QBoxLayout* column = columnIn(this, 6, 2);
    column->addWidget(m_tree);
    column->addLayout(textButtons({rename, m_promote, m_delete}));

    const auto show = [&history](const QModelIndex& index) {
        history.show(LineId{index.data(Qt::UserRole).toInt()});
    };
    connect(m_tree, &QTreeWidget::clicked, this, show);
    connect(m_tree, &QTreeWidget::activated, this, show);
    refreshOn(history, &History::changed);
}

QString LinesPanel::outcomeOf(const Branch& branch, const Line& line) const
{
    const auto& stated = m_studio.replay().info.statedEnding;
    const auto ending = branch.isRecorded && stated ? stated : endingOf(line.last(), line.rules());
    const QString turn = QString::number(line.lastTurn());
    if (ending && ending->winner) {
        return tr("%1 wins on turn %2")
            .arg(toQString(m_studio.replay().nameOf(*ending->winner)), turn);
    }
    return (!ending          ? tr("Stops on turn %1")
            : ending->isDraw ? tr("A draw on turn %1")
                             : tr("Game over on turn %1"))
        .arg(turn);
}

void LinesPanel::refresh()
{
    const Replay& replay = m_studio.replay();
    std::map<LineId, std::pair<const Branch*, QTreeWidgetItem*>> items;
    const auto add = [&](const Branch& branch, const Line& line) {
        auto* item = new QTreeWidgetItem({translated(nameOf(branch))});
        item->setData(0, Qt::UserRole, static_cast<int>(branch.id));
        item->setData(0, DetailDelegate::DetailRole, outcomeOf(branch, line));
        item->setData(0, DetailDelegate::AsideRole, branch.parent ? QString() : tr("main"));
        items[branch.id] = {&branch, item};
    };
    m_tree->clear();
    add(replay.branch, replay.line);
    for (const Variation& other : replay.others) {
        add(other.branch, *other.line);
    }
    for (const auto& [id, entry] : items) {
        const auto& parent = entry.first->parent;
        (parent ? items[*parent].second : m_tree->invisibleRootItem())->addChild(entry.second);
    }
    m_tree->expandAll();
    m_tree->setCurrentItem(items[replay.branch.id].second);
    m_promote->setEnabled(replay.branch.parent.has_value());
    m_delete->setEnabled(canDelete(replay.branch));
}

} // namespace snakelab
