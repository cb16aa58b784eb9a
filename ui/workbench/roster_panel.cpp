#include "ui/workbench/roster_panel.h"

#include "core/platform/translation.h"
#include "ui/setup/snake_dialog.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/parts.h"

#include <QLineEdit>
#include <QListView>

namespace snakelab {

RosterPanel::RosterPanel(Roster& roster, const GameStyle& style, Preferences& preferences)
    : m_roster(roster), m_style(style),
      m_filter(named(new QLineEdit, "rosterFilter", tr("Filter by name or tag"))),
      m_list(named(new QListView, "roster", tr("Roster"))),
      m_empty(wrappedLabel(
          tr("Add your Battlesnake here, with its address or with the command that starts it. It can then take a seat in any game, and be asked and tested."),
          "muted")),
      m_model(new ListModel(this, [this](int row, int role) { return dataOf(m_shown[row], role); }))
{
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_list->setModel(m_model);
    m_list->setIconSize(badgeSize);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setMinimumHeight(50);
    new DetailDelegate(preferences, m_list, 0);

    const auto choose = [&roster](const SeatSpec& seat) { roster.choose(seat); };
    m_needSnake = {
        makeAction(this, "editSnake", tr("Edit…"), {},
                   [this, &roster, choose] { askForSnake(this, roster, roster.chosen(), choose); }),
        makeAction(this, "removeSnake", tr("Remove"), {},
                   [&roster] {
                       roster.chosen() != nullptr ? roster.remove(roster.chosen()->seat) : void();
                   }),
        makeAction(this, "refreshSnakes", tr("Refresh"), {}, [&roster] { roster.refreshAll(); })};
    QBoxLayout* column = columnIn(this, 6, 4);
    column->addWidget(m_filter);
    column->addWidget(m_empty);
    column->addWidget(m_list, 1);
    column->addLayout(textButtons(
        QList{makeAction(this, "addSnakeAtUrl", tr("Add…"), {},
                         [this, &roster, choose] { askForSnake(this, roster, nullptr, choose); })} +
        m_needSnake));

    connect(m_filter, &QLineEdit::textChanged, this, &RosterPanel::refresh);
    onRowChosen(m_list, [this, choose](int row) { choose(m_shown[row].seat); });
    refreshOn(roster, &Roster::changed);
}

QVariant RosterPanel::dataOf(const Roster::Entry& entry, int role) const
{
    using Health = Roster::Entry::Health;
    const Theme& theme = m_style.theme();
    switch (role) {
    case Qt::DisplayRole: return entry.title();
    case Qt::DecorationRole: return badgeIcon(skinsFor({entry.seated({})}, theme).front(), theme);
    case Qt::ForegroundRole:
        return QBrush(entry.health == Health::Failing ? theme.danger : theme.text);
    case DetailDelegate::AsideRole:
        if (entry.health == Health::Asking) {
            return "…";
        }
        return entry.health == Health::Answering ? "✓" : "";
    case Qt::ToolTipRole: return plainTooltip(entry.problem);
    case DetailDelegate::DetailRole: break;
    default: return {};
    }
    QStringList facts{
        entry.name.isEmpty() && entry.seat.is<SeatSpec::Url>() ? QString()
                                                               : toQString(shortNameOf(entry.seat)),
        toQString(entry.details.author), toQString(entry.details.version), entry.tags.join(", ")};
    facts.removeAll(QString());
    QStringList lines{facts.join("  ·  "), entry.problem};
    lines.removeAll(QString());
    return lines.join('\n');
}

void RosterPanel::refresh()
{
    const Roster& roster = m_roster;
    m_shown.clear();
    std::ranges::copy_if(roster.entries(), std::back_inserter(m_shown), [this](const auto& entry) {
        return (entry.title() + ' ' + entry.tags.join(' '))
            .contains(m_filter->text().trimmed(), Qt::CaseInsensitive);
    });
    m_model->update(static_cast<int>(m_shown.size()));
    m_list->doItemsLayout();
    m_empty->setVisible(roster.entries().empty());
    m_filter->setVisible(roster.entries().size() > 1 || !m_filter->text().isEmpty());
    const auto chosen =
        roster.chosen() == nullptr
            ? m_shown.end()
            : std::ranges::find(m_shown, roster.chosen()->seat, &Roster::Entry::seat);
    m_list->setCurrentIndex(m_model->index(static_cast<int>(chosen - m_shown.begin())));
    for (QAction* action : m_needSnake) {
        action->setEnabled(chosen != m_shown.end());
    }
}

} // namespace snakelab
