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
        charts.push_back(Chart::of(Measure::Latency));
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
        return chart.measure && chart.measure != Measure::Latency;
    }
    if (chart.key == u"chance") {
        return m_preferences.reviewsGames() || m_reviewer.isOn() ||
               m_reviewer.review().turns.size() > 10;
    }
    return chart.measure == Measure::Latency ? latencyMatters(m_session->replay())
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
    const bool wantsTerritory = isShown(m_territory);
    m_isBehind = m_job.isRunning();
    if (m_isBehind || (!wantsTerritory && !m_session->line().hasLatencies())) {
        return;
    }
    m_job.start(
        {},
        [line = m_session->line(), wantsTerritory](const Progress& progress) {
            const auto territory =
                wantsTerritory ? territoryIn(line, progress) : Problem::cancelled();
            std::pair charts(Chart::of(territory ? *territory : Figures{"territory"}),
                             std::vector<Chart>());
            for (const Figures& figures : replyNumbersIn(line)) {
                charts.second.push_back(Chart::of(figures));
            }
            return charts;
        },
        [this](std::pair<Chart, std::vector<Chart>> charts) {
            std::tie(m_territory, m_replyNumbers) = std::move(charts);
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
