#include "ui/timeline/legend.h"

#include "core/platform/translation.h"
#include "ui/widgets/parts.h"

namespace snakelab {

Legend::Legend(ActiveSession& session, const GameStyle& style, ChartView& charts)
    : m_session(session), m_style(style), m_charts(charts)
{
    named(this, "legend", tr("Snakes in the charts"));
    setIconSize(badgeSize);
    setFixedWidth(128);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        const SnakeId id = snakeId(index.row());
        SnakeIds shown = m_beforeClick = m_charts.snakes();
        shown.contains(id) ? shown.erase(id) : shown.insert(id);
        m_charts.setSnakes(shown);
    });
    // A double click, or Enter.
    connect(this, &QListWidget::activated, this, [this](const QModelIndex& index) {
        SnakeIds alone;
        alone.insert(snakeId(index.row()));
        const bool wasAlone = m_beforeClick == alone;
        m_beforeClick = wasAlone ? m_style.skins().ids() : alone;
        m_charts.setSnakes(m_beforeClick);
    });
    connect(&charts, &ChartView::viewChanged, this, &Legend::refresh);
    connect(&style, &GameStyle::changed, this, &Legend::refresh);
    refresh();
}

void Legend::refresh()
{
    const Theme& theme = m_style.theme();
    while (count() > m_style.skins().count()) {
        delete takeItem(0);
    }
    for (const SnakeId id : m_style.skins().ids()) {
        QListWidgetItem* entry =
            indexOf(id) < count() ? item(indexOf(id)) : new QListWidgetItem(this);
        const bool isShown = m_charts.snakes().contains(id);
        const Skin& skin = m_style.skins()[id];
        QFont font = this->font();
        font.setStrikeOut(!isShown);
        entry->setFont(font);
        entry->setText(toQString(m_session->replay().nameOf(id)));
        entry->setIcon(badgeIcon(isShown ? skin : skin.faded(theme), theme));
        entry->setForeground(isShown ? theme.text : theme.muted);
        entry->setToolTip(plainTooltip(entry->text() + '\n' +
                                       tr("Click to hide or show; double-click to single out.")));
    }
}

} // namespace snakelab
