#include "ui/workbench/ask_panel.h"

#include "core/net/ask_reports.h"
#include "core/platform/translation.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/workbench/snake_chooser.h"

#include <QListView>

namespace snakelab {

AskPanel::AskPanel(ActiveSession& session, PlaybackController& playback, BotQueries& queries,
                   Roster& roster, Preferences& preferences, const QList<QAction*>& commands)
    : m_session(session), m_playback(playback), m_queries(queries), m_roster(roster),
      m_who(named(wrappedLabel({}, "muted"), "whoIsAsked")),
      m_summary(named(wrappedLabel({}, "heading"), "askSummary")),
      m_list(named(new QListView, "differences", tr("Turns that differ")))
{
    m_model = new ListModel(this, [this](int row, int role) -> QVariant {
        const QueryResult& query = m_listed[row];
        switch (role) {
        case Qt::DisplayRole: return tr("Turn %1").arg(query.turn);
        case DetailDelegate::DetailRole: return translated(describe(query));
        case DetailDelegate::AsideRole:
            if (const auto cost = query.cost()) {
                return QString::asprintf("%+ld %%", std::lround(-100 * *cost));
            }
            return tr("%1 ms").arg(query.answer.reply.latency->count());
        case Qt::ToolTipRole:
            return plainTooltip(toQString(query.answer.reply.output).right(600) +
                                toQString(query.answer.reply.raw.text()).left(600));
        default: return {};
        }
    });
    m_list->setModel(m_model);
    m_list->setUniformItemSizes(true);
    m_list->setMinimumHeight(40);
    new DetailDelegate(preferences, m_list);

    QBoxLayout* column = columnIn(this, 6, 4);
    column->addWidget(new SnakeChooser(roster, this));
    column->addWidget(m_who);
    column->addLayout(textButtons(commands));
    column->addWidget(new JobBar(queries.job()));
    column->addWidget(m_summary);
    column->addWidget(m_list, 1);

    onRowChosen(m_list, [this](int row) { m_playback.seek(m_listed[row].turn); });
    refreshOn(queries, &BotQueries::changed);
    refreshOn(session, &ActiveSession::playheadMoved, &ActiveSession::snakeSelected);
    refreshOnChange(session, Change::Players);
    refreshOn(roster, &Roster::changed);
}

void AskPanel::refresh()
{

    const Roster::Entry* snake = m_roster.chosen();
    m_who->setText(
        snake == nullptr
            ? tr("Add your snake in the Roster tab, to ask what it would do here.")
            : tr("It is asked in the place of %1. The scoreboard picks another player.")
                  .arg(toQString(m_session->replay().nameOf(m_session->selectedSnake()))));

    const auto& answers = m_queries.answers();
    m_listed = rankByCost(answers);
    if (const QueryResult* query = m_queries.answerAtPlayhead();
        query != nullptr && !query->differs()) {
        m_listed.push_back(*query);
    }
    m_model->update(static_cast<int>(m_listed.size()));
    m_summary->setVisible(answers.size() > 1);
    m_summary->setText(translated(describe(answers)));
    const auto here = std::ranges::find(m_listed, m_session->turn(), &QueryResult::turn);
    m_list->setCurrentIndex(m_model->index(static_cast<int>(here - m_listed.begin())));
}

} // namespace snakelab
