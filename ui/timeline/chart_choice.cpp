#include "ui/timeline/chart_choice.h"

#include "core/review/extra_figures.h"

namespace snakelab {

ChartChoice::ChartChoice(QObject* parent, ActiveSession& session, const Workspaces& workspaces,
                         const Reviewer& reviewer, Preferences& preferences)
    : QObject(parent), m_session(session), m_workspaces(workspaces), m_reviewer(reviewer),
      m_preferences(preferences)
{
    const auto startOver = [this] {
        m_job.cancel();
        m_territory = Chart::of(Figures{"territory"});
        m_replyNumbers.clear();
        m_numbers.clear();
        m_numberedRows = 0;
        workOutFigures();
        choose();
    };
    session.onChange(this, startOver, Change::TurnsReplaced);
    session.onChange(
        this,
        [this] {
            workOutFigures();
            choose();
        },
        Change::TurnsAppended);
    connect(&workspaces, &Workspaces::changed, this, &ChartChoice::choose);
    connect(&reviewer, &Reviewer::changed, this, &ChartChoice::choose);
    startOver();
}

std::vector<Chart> ChartChoice::offered() const
{
    const Line& line = m_session->line();
    std::vector<Chart> charts;
    if (line.last().snakes.size() > 1) {
        charts.push_back(Chart::ofChances(m_reviewer.review(), line));
    }
    charts.insert(charts.end(), {Chart::of(Measure::Length), Chart::of(foodMeasureOf(line.rules())),
                                 m_territory});
    if (line.hasLatencies()) {
        charts.push_back(m_latencies);
    }
    charts.insert(charts.end(), m_replyNumbers.begin(), m_replyNumbers.end());
    return charts;
}

bool ChartChoice::isShown(const Chart& chart) const
{
    if (const auto chosen = m_preferences.showsChart(chart.key)) {
        return *chosen;
    }
    // The debugger needs the room.
    if (m_workspaces.current() == Workspace::Debug) {
        return chart.measure.has_value();
    }
    if (chart.key == u"chance") {
        return m_preferences.reviewsGames() || m_reviewer.isOn() ||
               m_reviewer.review().turns.size() > 10;
    }
    return chart.key == m_latencies.key ? latencyMatters(m_session->replay())
                                        : chart.measure.has_value();
}

void ChartChoice::choose()
{
    const std::size_t count = std::exchange(m_shown, offered()).size();
    std::erase_if(m_shown, [this](const Chart& chart) { return !isShown(chart); });
    emit changed();
    if (m_shown.size() != count) {
        emit countChanged(static_cast<int>(m_shown.size()));
    }
}

void ChartChoice::workOutFigures()
{
    m_latencies = Chart::ofLatencies(m_session->line());
    const bool wantsTerritory = isShown(m_territory);
    m_isBehind = m_job.isRunning();
    if (m_isBehind || (!wantsTerritory && !m_session->line().hasLatencies())) {
        return;
    }
    m_job.start(
        {},
        [line = m_session->line(), wantsTerritory, numbers = m_numbers,
         firstRow = m_numberedRows](const Progress& progress) mutable {
            const auto territory =
                wantsTerritory ? territoryIn(line, progress) : Problem::cancelled();
            addChartedNumbers(numbers, line, firstRow);
            return std::pair(Chart::of(territory ? *territory : Figures{"territory"}), numbers);
        },
        [this, rows = m_session->line().rowCount()](std::pair<Chart, std::vector<Figures>> found) {
            std::tie(m_territory, m_numbers) = std::move(found);
            m_numberedRows = rows;
            m_replyNumbers.clear();
            for (const Figures& figures : m_numbers) {
                m_replyNumbers.push_back(Chart::of(figures));
            }
            if (m_isBehind) {
                workOutFigures();
            }
            choose();
        });
}

void ChartChoice::fill(QMenu& menu)
{
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] {
        menu.clear();
        for (const Chart& chart : offered()) {
            QAction* action = menu.addAction(QString(chart.title).replace('&', "&&"), this,
                                             [this, key = chart.key](bool shows) {
                                                 m_preferences.setShowsChart(key, shows);
                                                 workOutFigures();
                                                 choose();
                                             });
            action->setObjectName(chart.key + "Chart");
            action->setCheckable(true);
            action->setChecked(isShown(chart));
        }
    });
}

} // namespace snakelab
