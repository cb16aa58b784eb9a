#include "ui/editor/lines_panel.h"

#include "core/platform/translation.h"
#include "core/replay/variations.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

namespace snakelab {

LinesPanel::LinesPanel(ActiveSession& session, Preferences& preferences)
    : m_session(session), m_tree(named(new QTreeWidget, "lines", tr("Variations")))
{

    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(14);
    m_tree->setMinimumHeight(50);
    new DetailDelegate(preferences, m_tree);
    QAction* rename = makeAction(this, "renameLine", tr("Rename"), {}, [this] {
        askText(this, tr("Rename the Line"), tr("Name:"),
                translated(nameOf(m_session->replay().shown())), [this](const QString& name) {
                    m_session->history().makeNow(tr("Rename Line"), [&](Replay& replay) {
                        replay.shown().name = name.toStdString();
                    });
                });
    });
    m_promote = makeAction(this, "promoteLine", tr("Make Main"), {},
                           [this] { m_session->history().makeNow(tr("Promote Line"), promote); });
    m_delete = makeAction(this, "deleteLine", tr("Delete"), {}, [this] {
        m_session->history().makeNow(tr("Delete Line"), deleteShownLine);
    });
    QBoxLayout* column = columnIn(this, 6, 2);
    column->addWidget(m_tree);
    column->addLayout(textButtons({rename, m_promote, m_delete}));

    const auto show = [this](const QModelIndex& index) {
        m_session->history().show(LineId{index.data(Qt::UserRole).toInt()});
    };
    connect(m_tree, &QTreeWidget::clicked, this, show);
    connect(m_tree, &QTreeWidget::activated, this, show);
    refreshOnChange(session, Change::TurnsAppended, Change::TurnsReplaced, Change::LineSwitched,
                    Change::Variations, Change::Players);
}

QString LinesPanel::resultOf(const Variation& variation) const
{
    const Line& line = variation.line;
    const auto& stated = m_session->replay().info.statedOutcome;
    const auto outcome =
        variation.isRecorded && stated ? stated : outcomeOf(line.last(), line.rules());
    const QString turn = QString::number(line.lastTurn());
    if (outcome && outcome->winner) {
        return tr("%1 wins on turn %2")
            .arg(toQString(m_session->replay().nameOf(*outcome->winner)), turn);
    }
    if (!outcome) {
        return tr("Stops on turn %1").arg(turn);
    }
    return (outcome->isDraw ? tr("A draw on turn %1") : tr("Game over on turn %1")).arg(turn);
}

void LinesPanel::refresh()
{
    const Replay& replay = m_session->replay();
    std::map<LineId, std::pair<const Variation*, QTreeWidgetItem*>> items;
    const auto add = [&](const Variation& variation) {
        auto* item = new QTreeWidgetItem({translated(nameOf(variation))});
        item->setData(0, Qt::UserRole, static_cast<int>(variation.id));
        item->setData(0, DetailDelegate::DetailRole, resultOf(variation));
        item->setData(0, DetailDelegate::AsideRole, variation.parent ? QString() : tr("main"));
        items[variation.id] = {&variation, item};
    };
    m_tree->clear();

    std::ranges::for_each(replay.variations, add);
    for (const auto& [id, entry] : items) {
        const auto& parent = entry.first->parent;
        (parent ? items[*parent].second : m_tree->invisibleRootItem())->addChild(entry.second);
    }
    m_tree->expandAll();
    m_tree->setCurrentItem(items[replay.shown().id].second);
    m_promote->setEnabled(replay.shown().parent.has_value());
    m_delete->setEnabled(canDelete(replay.shown()));
}

} // namespace snakelab
