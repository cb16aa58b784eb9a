#include "ui/play/splits_view.h"

#include "core/platform/translation.h"
#include "ui/widgets/parts.h"

#include <QTime>

namespace snakelab {

SplitsView::SplitsView(const ActiveSession& session, const Workspaces& workspaces,
                       const GhostRace& ghost)
    : m_session(session), m_workspaces(workspaces), m_ghost(ghost),
      m_lead(named(plainLabel(), "lead")), m_times(named(plainLabel({}, "muted"), "splits"))
{
    QBoxLayout* column = columnIn(this, 0, 2);
    for (QLabel* label : {m_lead, m_times}) {
        label->setContentsMargins(10, 0, 10, 6);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(label);
    }
    refreshOn(session, &ActiveSession::playheadMoved, &ActiveSession::switched);
    refreshOn(workspaces, &Workspaces::changed);
    refreshOn(ghost, &ViewLayer::changed);
}

void SplitsView::refresh()
{
    const auto people = m_session->people();
    const bool isShown = m_workspaces.current() == Workspace::Play && people.size() == 1 &&
                         isRace(m_session->line().rules());
    const std::vector<Split> splits =
        isShown ? splitsOf(m_session->line(), people.front(), m_session->turn())
                : std::vector<Split>();
    showLead(isShown ? leadOf(splits, m_ghost.splitsToBeat(), m_session->turn()) : std::nullopt);
    m_times->setText(timesOf(splits));
    m_times->setVisible(!m_times->text().isEmpty());
}

void SplitsView::showLead(std::optional<int> lead)
{
    m_lead->setVisible(lead.has_value());
    if (lead) {
        const Text gap =
            (*lead > 0 ? Text::tr("%1 {turn|turns} ahead") : Text::tr("%1 {turn|turns} behind"))
                .arg(std::abs(*lead));
        m_lead->setText(*lead == 0 ? tr("Level with your best") : translated(gap));
        setRole(m_lead, *lead >= 0 ? "ahead" : "behind");
    }
}

QString SplitsView::timesOf(std::span<const Split> splits) const
{
    const Rules& rules = m_session->line().rules();
    const std::span<const Split> best = m_ghost.splitsToBeat();
    const std::size_t stride =
        rules.start == Start::Drawn ? 0 : static_cast<std::size_t>(rules.goal) / 5;
    QStringList lines;
    for (std::size_t apples = stride; stride > 0 && apples <= splits.size(); apples += stride) {
        const auto time = splits[apples - 1].time;
        QString line = tr("Apple %1: %2")
                           .arg(apples)
                           .arg(QTime(0, 0)
                                    .addMSecs(static_cast<int>(time.count()))
                                    .toString(u"m:ss.zzz")
                                    .chopped(2));
        if (apples <= best.size()) {
            const double lost = std::chrono::duration<double>(time - best[apples - 1].time).count();
            line += QString("   %1%2 s").arg(lost < 0 ? "−" : "+").arg(std::abs(lost), 0, 'f', 1);
        }
        lines << line;
    }
    return lines.join('\n');
}

} // namespace snakelab
