#include "ui/debugger/checks_panel.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"

#include <QPushButton>

namespace snakelab {

ChecksPanel::ChecksPanel(ActiveSession& session, PlaybackController& playback,
                         Inspection& inspection, const GameStyle& style, Preferences& preferences,
                         QAction* checkWholeReplay)
    : m_session(session), m_playback(playback), m_inspection(inspection), m_style(style),
      m_checks(new ListModel(this, [this](int row, int role) { return checkData(row, role); })),
      m_violations(
          new ListModel(this, [this](int row, int role) { return violationData(row, role); })),
      m_heading(wrappedLabel({}, "heading")),
      m_checkList(named(new QListView, "checks", tr("Checks"))),
      m_violationList(named(new QListView, "violations", tr("Violations"))),
      m_verdict(named(wrappedLabel({}, "muted"), "verdict"))
{
    m_checkList->setIconSize({18, 18});
    m_checkList->setModel(m_checks);
    m_checkList->setResizeMode(QListView::Adjust);
    m_violationList->setModel(m_violations);
    m_violationList->setUniformItemSizes(true);
    m_violationList->setMinimumHeight(42);
    new DetailDelegate(preferences, m_checkList, 0);
    new DetailDelegate(preferences, m_violationList);
    auto* checkAll = named(new QPushButton(tr("Check the Whole Game")), "checkAll");
    checkAll->setFocusPolicy(Qt::TabFocus);
    QBoxLayout* column = columnIn(this, 6, 4);
    m_heading->setContentsMargins(8, 0, 0, 0);
    column->addWidget(m_heading);
    column->addWidget(m_checkList, 3);
    column->addLayout(rowOf({checkAll, m_verdict}, 8));
    column->addWidget(new JobBar(inspection.wholeCheck()));
    column->addWidget(m_violationList, 1);
    m_violationList->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_checkList->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_checkList->setMinimumHeight(42);

    connect(checkAll, &QPushButton::clicked, checkWholeReplay, &QAction::trigger);
    const auto visit = [this](const QModelIndex& index) {
        if (const auto& known = m_inspection.knownViolations(); index.row() < std::ssize(known)) {
            m_playback.seek(known[index.row()].turn);
        }
    };
    connect(m_violationList, &QListView::clicked, this, visit);
    connect(m_violationList, &QListView::activated, this, visit);
    refreshOn(inspection, &Inspection::changed, &Inspection::knownViolationsChanged);
}

const Violation* ChecksPanel::violationOf(Check check) const
{
    const auto& violations = m_inspection.violations();
    const auto found = std::ranges::find(violations, check, &Violation::check);
    return found == violations.end() ? nullptr : &*found;
}

void ChecksPanel::refresh()
{
    const auto& known = m_inspection.knownViolations();
    const bool failsElsewhere = m_inspection.violations().empty() && !known.empty();
    m_heading->setText(failsElsewhere ? tr("Turn %1 passes, but turn %2 fails.")
                                            .arg(m_session->turn())
                                            .arg(known.front().turn)
                                      : tr("Turn %1").arg(m_session->turn()));
    setRole(m_heading, failsElsewhere ? "violation" : "heading");
    m_order = checksFor(m_session->line().first(), m_session->line().rules());
    for (const Violation& violation : m_inspection.violations()) {
        if (std::ranges::count(m_order, violation.check) == 0) {
            m_order.push_back(violation.check);
        }
    }
    std::ranges::stable_partition(m_order,
                                  [this](Check check) { return violationOf(check) != nullptr; });
    m_checks->update(static_cast<int>(m_order.size()));
    m_checkList->doItemsLayout();
    if (!m_inspection.violations().empty()) {
        m_checkList->scrollToTop();
    }
    const auto count = static_cast<int>(m_inspection.knownViolations().size());
    const auto checked = m_inspection.checkedUpTo();
    m_violations->update(count);
    m_violationList->setVisible(count > 0);
    if (count > 0) {
        m_verdict->setText((checked ? tr("Violations: %1") : tr("Seen so far: %1")).arg(count));
    } else {
        m_verdict->setText(checked ? tr("All pass up to turn %1.").arg(*checked) : QString());
    }
}

QVariant ChecksPanel::checkData(int row, int role) const
{
    if (row >= std::ssize(m_order)) {
        return {};
    }
    const Check check = m_order[row];
    const Violation* violation = violationOf(check);
    const Theme& theme = m_style.theme();
    const QString detail = translated(
        violation != nullptr ? describe(m_session->replay(), *violation) : meaningOf(check));
    switch (role) {
    case Qt::DisplayRole: return toQString(checkNames(check));
    case Qt::DecorationRole:
        return violation != nullptr ? themedIcon("close", theme.violation)
                                    : themedIcon("check", theme.accent);
    case Qt::ForegroundRole: return QBrush(violation != nullptr ? theme.violation : theme.text);
    case Qt::ToolTipRole:
        return plainTooltip(translated(meaningOf(check)) +
                            (violation != nullptr ? '\n' + detail : QString()));
    case Qt::AccessibleDescriptionRole:
    case DetailDelegate::AsideRole: return violation != nullptr ? tr("fail") : tr("pass");
    case DetailDelegate::DetailRole: return violation != nullptr ? detail : QString();
    default: return {};
    }
}

QVariant ChecksPanel::violationData(int row, int role) const
{
    const auto& known = m_inspection.knownViolations();
    if (row >= std::ssize(known)) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return tr("Turn %1: %2").arg(known[row].turn).arg(toQString(checkNames(known[row].check)));
    case Qt::ToolTipRole:
        return plainTooltip(translated(describe(m_session->replay(), known[row])));
    case DetailDelegate::DetailRole: return translated(describe(m_session->replay(), known[row]));
    default: return {};
    }
}

} // namespace snakelab
