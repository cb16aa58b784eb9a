#include "ui/workbench/ask_panel.h"

#include "core/net/ask_reports.h"
#include "core/platform/translation.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/workbench/snake_chooser.h"

#include <QListView>

namespace snakelab {

AskPanel::AskPanel(Studio& studio, const QList<QAction*>& commands)
    : Panel(studio), m_who(named(wrappedLabel({}, "muted"), "whoIsAsked")),
      m_summary(named(wrappedLabel({}, "heading"), "askSummary")),
      m_list(named(new QListView, "differences", tr("Turns that differ")))
{
    m_model = new ListModel(this, [this](int row, int role) -> QVariant {
        const SecondOpinion& opinion = m_listed[row];
        switch (role) {
        case Qt::DisplayRole: return tr("Turn %1").arg(opinion.turn);
        case DetailDelegate::DetailRole: return translated(describe(opinion));
        case DetailDelegate::AsideRole:
            return tr("%1 ms").arg(opinion.answer.reply.latency->count());
        case Qt::ToolTipRole: return plainTooltip(toQString(opinion.answer.reply.raw).left(600));
        default: return {};
        }
    });
    m_list->setModel(m_model);
    m_list->setUniformItemSizes(true);
    m_list->setMinimumHeight(40);
    new DetailDelegate(studio.preferences, m_list);

    QBoxLayout* column = columnIn(this, 6, 4);
    column->addWidget(new SnakeChooser(studio.roster, this));
    column->addWidget(m_who);
    column->addLayout(textButtons(commands));
    column->addWidget(new JobBar(studio.questioning.job()));
    column->addWidget(m_summary);
    column->addWidget(m_list, 1);

    onRowChosen(m_list, [this](int row) { m_studio.transport.seek(m_listed[row].turn); });
    refreshOn(studio.questioning, &Questioning::opinionsChanged);
    refreshOn(studio.inspection, &Inspection::changed);
    refreshOn(studio.roster, &Roster::changed);
}

void AskPanel::refresh()
{
    const Questioning& questioning = m_studio.questioning;
    const Roster::Entry* snake = m_studio.roster.chosen();
    m_who->setText(
        snake == nullptr
            ? tr("Add your snake in the Roster tab, to ask what it would do here.")
            : tr("It is asked in the place of %1. The scoreboard picks another player.")
                  .arg(toQString(m_studio.replay().nameOf(m_studio.inspection.selectedSnake()))));

    const auto& opinions = questioning.opinions();
    m_listed.clear();
    std::ranges::copy_if(opinions, std::back_inserter(m_listed), [&](const SecondOpinion& opinion) {
        return opinion.differs() || &opinion == questioning.opinionHere();
    });
    m_model->update(static_cast<int>(m_listed.size()));
    m_summary->setVisible(opinions.size() > 1);
    m_summary->setText(translated(describe(opinions)));
    const auto here = std::ranges::find(m_listed, m_studio.document.turn(), &SecondOpinion::turn);
    m_list->setCurrentIndex(m_model->index(static_cast<int>(here - m_listed.begin())));
}

} // namespace snakelab
