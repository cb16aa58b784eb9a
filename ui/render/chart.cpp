#include "ui/render/chart.h"

#include "core/platform/translation.h"
#include "core/review/extra_figures.h"

namespace snakelab {

Chart Chart::of(Measure measure)
{
    switch (measure) {
    case Measure::Length: return {"length", tr("Length"), measure};
    case Measure::Health:
        return {.key = "health", .title = tr("Health"), .measure = measure, .leastTop = maxHealth};
    case Measure::Hunger: return {"health", tr("Turns since the last meal"), measure};
    case Measure::Latency: break;
    }
    return {"latency", tr("Latency in ms"), measure};
}

Chart Chart::of(const Figures& figures)
{
    const QString name = toQString(printable(figures.name));
    Chart chart{name,
                figures.name.starts_with(replyPrefix)
                    ? tr("“%1” in the replies").arg(name.mid(replyPrefix.size()).left(40))
                    : tr("Territory"),
                {},
                PerSnake<Series>(figures.values.size())};
    // A series holds whole numbers, so small fractions are counted in thousandths.
    constexpr double largest = 500'000'000;
    bool hasFractions = false;
    bool isLarge = false;
    for (const std::vector<double>& values : figures.values) {
        hasFractions = hasFractions || std::ranges::any_of(values, [](double value) {
                           return value > std::floor(value);
                       });
        isLarge = isLarge || std::ranges::any_of(values, [](double value) {
                      return std::abs(value) > largest / 1000;
                  });
    }
    chart.unit = hasFractions && !isLarge ? 1000 : 1;
    for (const SnakeId id : figures.values.ids()) {
        for (int row = 0; row < std::ssize(figures.values[id]); ++row) {
            if (const double value = figures.at(row, id); !std::isnan(value)) {
                chart.values[id].append(row,
                                        qRound(std::clamp(value * chart.unit, -largest, largest)));
            }
        }
    }
    return chart;
}

Chart Chart::ofLatencies(const Line& line)
{
    Chart chart = of(Measure::Latency);
    chart.measure.reset();
    chart.values.resize(line.last().snakes.size());
    for (const SnakeId id : chart.values.ids()) {
        const Series& latencies = line.series(Measure::Latency, id);
        for (int row = 1; row < line.rowCount() && !latencies.isEmpty(); ++row) {
            chart.values[id].append(row - 1, latencies.at(row));
        }
    }
    return chart;
}

Chart Chart::ofChances(const Review& review, const Line& line)
{
    return {"chance", tr("Chance of winning in %"), {}, review.chances(line), 10, 1000};
}

const Series& Chart::series(const Line& line, SnakeId id) const
{
    static const Series empty;
    if (measure) {
        return line.series(*measure, id);
    }
    return values.ids().contains(id) ? values[id] : empty;
}

bool latencyMatters(const Replay& replay)
{
    const Line& line = replay.line();
    Series::Extremes latencies;
    for (const SnakeId id : replay.info.players.ids()) {
        latencies.include(line.series(Measure::Latency, id).extremes(0, line.rowCount() - 1));
    }
    return latencies.max >= replay.info.timeout.count() / 2;
}

} // namespace snakelab
