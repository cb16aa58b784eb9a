#include "core/arena/arena_reports.h"

#include "core/json/json_writer.h"
#include "core/replay/wording.h"
#include "core/review/review.h"

#include <cmath>
#include <numeric>

namespace snakelab {

namespace {

constexpr std::array reportedPercentiles{50, 95, 99, 100};

std::string percentOf(double rate)
{
    return QString::number(100 * rate, 'f', 1).toStdString();
}

double winRateOf(const Standing& standing)
{
    return static_cast<double>(standing.wins) / std::max(standing.games, 1);
}

std::vector<int> marginsOf(const ArenaResult& result)
{
    return result.ratings.margins(result.schedule.seatsIn(0).count());
}

/// Returns the mean of a figure over a seat's judged moves, if it has any.
std::optional<double> meanOverMoves(const Standing& standing,
                                    const std::function<double(double cost)>& figure)
{
    const std::vector<double>& costs = standing.costs;
    return costs.empty() ? std::nullopt
                         : std::optional(std::transform_reduce(costs.begin(), costs.end(), 0.0,
                                                               std::plus(), figure) /
                                         static_cast<double>(costs.size()));
}

JsonWriter& writeAccuracy(JsonWriter& json, const Standing& standing)
{
    return json.field("accuracy", meanOverMoves(standing, accuracyOfMove))
        .field("meanCost", meanOverMoves(standing, std::identity()));
}

std::string withSign(double elo)
{
    const long rounded = std::lround(elo);
    return (rounded > 0 ? "+" : "") + std::to_string(rounded);
}

} // namespace

Text describe(const ArenaResult& result)
{
    std::vector lines{Text::tr("Games: %1. Turns: %2. Draws: %3. Unfinished: %4. First seed: %5.")
                          .arg(result.games)
                          .arg(result.turns)
                          .arg(result.draws)
                          .arg(result.unfinished)
                          .arg(digitsOf(result.schedule.seedOf(0)))};
    if (result.stopped > 0) {
        lines.push_back(Text::tr("Games that were stopped once the snake under test was out: %1.")
                            .arg(result.stopped));
    }
    for (std::size_t seat = 0; seat < result.standings.size(); ++seat) {
        const Standing& standing = result.standings[seat];
        if (const auto accuracy = meanOverMoves(standing, accuracyOfMove)) {
            lines.push_back(
                Text::tr(
                    "%1 has an accuracy of %2 %, and a move costs it %3 points on average, over %4 judged {move|moves}.")
                    .arg(result.nameOf(seat))
                    .arg(percentOf(*accuracy))
                    .arg(QString::number(100 * *meanOverMoves(standing, std::identity()), 'f', 2)
                             .toStdString())
                    .arg(standing.costs.size()));
        }
    }
    return Text::joined(std::move(lines), "\n");
}

Text describe(const Loss& loss)
{
    if (loss.exitStatus) {
        return Text::tr("Turn %1: %2").arg(loss.turn).arg(describeExit(*loss.exitStatus));
    }
    if (loss.cause && loss.status != ReplyStatus::Answered) {
        return Text::tr("Turn %1: %2, after a failed answer (%3)")
            .arg(loss.turn)
            .arg(describe(*loss.cause))
            .arg(replyStatusNames(loss.status));
    }
    return Text::tr("Turn %1: %2")
        .arg(loss.turn)
        .arg(loss.cause ? describe(*loss.cause) : Text::tr("still in, without a win"));
}

Text describe(const ChallengeResult& result)
{
    return Text::tr("%1 of %2, with %3 needed")
        .arg(result.successes())
        .arg(result.arena.games)
        .arg(result.challenge->passMark);
}

std::vector<std::vector<Text>> standingsTable(const ArenaResult& result)
{
    std::vector<std::vector<Text>> rows{{Text::tr("Snake"), Text::tr("Wins"), Text::tr("Win rate"),
                                         Text::tr("95 % interval"), Text::tr("Rating"),
                                         Text::tr("Tier")}};
    const bool hasLatencies = result.plan.hasServers();
    if (hasLatencies) {
        rows.front().push_back(Text::tr("ms: p50 / p95 / p99 / max"));
        rows.front().push_back(Text::tr("Failed answers"));
    }
    const std::vector<int> ratings = result.ratings.fit();
    const std::vector<int> margins = marginsOf(result);
    for (std::size_t seat = 0; seat < result.standings.size() && result.games > 0; ++seat) {
        const Standing& standing = result.standings[seat];
        const Interval interval = rateInterval(standing.wins, standing.games);
        auto& row = rows.emplace_back();
        for (const std::string& figure :
             {result.nameOf(seat),
              std::to_string(standing.wins) +
                  (standing.games < result.games ? " / " + std::to_string(standing.games) : ""),
              percentOf(winRateOf(standing)) + " %",
              percentOf(interval.low) + " – " + percentOf(interval.high),
              std::to_string(ratings[seat]) + " ± " + std::to_string(margins[seat])}) {
            row.push_back(Text::verbatim(figure));
        }
        if (!result.knowsWinsOf(seat)) {
            std::fill_n(row.begin() + 1, 3, Text::verbatim("–"));
        }
        const auto tier = certainTierOf(ratings[seat], margins[seat]);
        row.push_back(tier ? describe(*tier) : Text::tr("not sure"));
        if (!standing.latencies.isEmpty()) {
            std::vector<Text> figures;
            for (const int percent : reportedPercentiles) {
                figures.push_back(
                    Text::verbatim(std::to_string(standing.latencies.percentile(percent))));
            }
            row.push_back(Text::joined(std::move(figures), " / "));
            row.push_back(Text::verbatim(std::to_string(standing.failedAnswers)));
        }
        row.resize(rows.front().size());
    }
    return rows;
}

std::vector<std::vector<Text>> crossTable(const ArenaResult& result)
{
    if (result.plan.format != ArenaFormat::RoundRobin &&
        result.plan.format != ArenaFormat::Gauntlet) {
        return {};
    }
    std::vector<std::vector<Text>> rows{{Text::tr("Points against")}};
    for (std::size_t seat = 0; seat < result.standings.size(); ++seat) {
        rows.front().push_back(Text::verbatim(result.nameOf(seat)));
        auto& row = rows.emplace_back(1, Text::verbatim(result.nameOf(seat)));
        for (std::size_t other = 0; other < result.standings.size(); ++other) {
            const std::int64_t halves = result.ratings.halfPoints(seat, other);
            const std::int64_t games = (halves + result.ratings.halfPoints(other, seat)) / 2;
            row.push_back(Text::verbatim(games == 0 ? "–"
                                                    : std::to_string(halves / 2) +
                                                          (halves % 2 == 1 ? "½" : "") + " / " +
                                                          std::to_string(games)));
        }
    }
    return rows;
}

Text describeComparison(const ArenaResult& result)
{
    using Verdict = SequentialTest::Verdict;
    const SequentialTest& test = result.test;
    Text verdict = Text::tr("The test has not yet decided whether %1 is better than %2.");
    if (test.verdict() == Verdict::Better) {
        verdict = Text::tr("%1 is better than %2.");
    } else if (test.verdict() == Verdict::NotBetter) {
        verdict = Text::tr("%1 is not shown to be better than %2: a clear gain is ruled out.");
    }
    return withDifference(std::move(verdict).arg(result.nameOf(0)).arg(result.nameOf(1)),
                          test.elo(), test.eloInterval());
}

Text withDifference(Text verdict, double elo, Interval interval)
{
    return Text::tr("%1 Difference: %2 Elo (95 % interval %3 to %4).")
        .arg(std::move(verdict))
        .arg(withSign(elo))
        .arg(withSign(interval.low))
        .arg(withSign(interval.high));
}

Text describeDeaths(const Standing& standing)
{
    // A snake whose command has ended goes straight on, so what it ran into says nothing.
    std::map<std::pair<std::optional<int>, Cause>, int> counts;
    for (const Loss& loss : standing.losses) {
        if (loss.cause) {
            ++counts[{loss.exitStatus, loss.exitStatus ? Cause::Unknown : *loss.cause}];
        }
    }
    std::multimap<int, Text, std::greater<>> byCount;
    for (const auto& [death, count] : counts) {
        byCount.emplace(count, death.first ? describeExit(*death.first) : describe(death.second));
    }
    std::vector<Text> parts;
    for (const auto& [count, words] : byCount) {
        parts.push_back(Text::tr("%1 ×%2").arg(words).arg(count));
    }
    return parts.empty() ? Text::tr("never went out") : Text::joined(std::move(parts), ", ");
}

std::string arenaJson(const ArenaResult& result)
{
    JsonWriter json;
    json.beginObject().field("games", result.games).field("turns", result.turns);
    json.field("draws", result.draws)
        .field("unfinished", result.unfinished)
        .field("stopped", result.stopped);
    json.field("seed", digitsOf(result.schedule.seedOf(0))).key("seats").beginArray();
    const std::vector<int> ratings = result.ratings.fit();
    const std::vector<int> margins = marginsOf(result);
    for (std::size_t seat = 0; seat < result.standings.size(); ++seat) {
        const Standing& standing = result.standings[seat];
        const Interval interval = rateInterval(standing.wins, standing.games);
        json.beginObject().field("name", result.plan.setup.players[snakeId(seat)].name);
        json.field("wins", standing.wins).field("rating", ratings[seat]);
        json.field("tier", tierNames(tierOf(ratings[seat])));
        json.field("ratingMargin", margins[seat])
            .field("games", standing.games)
            .key("points")
            .beginArray();
        for (std::size_t other = 0; other < result.standings.size(); ++other) {
            json.value(static_cast<double>(result.ratings.halfPoints(seat, other)) / 2);
        }
        json.endArray();
        if (result.knowsWinsOf(seat)) {
            json.field("winRate", winRateOf(standing)).key("interval").beginArray();
            json.value(interval.low).value(interval.high).endArray();
        } else {
            json.field("winRate", std::nullopt).field("interval", std::nullopt);
        }
        writeAccuracy(json, standing).key("deaths").beginObject();
        for (const Cause cause : causeNames.values()) {
            if (cause != Cause::Unknown) {
                json.field(causeNames(cause), standing.deaths[static_cast<std::size_t>(cause)]);
            }
        }
        json.endObject().field("failedAnswers", standing.failedAnswers).key("latency");
        if (standing.latencies.isEmpty()) {
            json.value(std::nullopt);
        } else {
            json.beginObject();
            for (const int percent : reportedPercentiles) {
                json.field(percent == 100 ? "max" : 'p' + std::to_string(percent),
                           standing.latencies.percentile(percent));
            }
            json.endObject();
        }
        json.endObject();
    }
    return json.endArray().endObject().take();
}

std::string comparisonJson(const ArenaResult& result)
{
    const SequentialTest& test = result.test;
    JsonWriter json;
    json.beginObject().field("verdict", verdictNames(test.verdict())).field("games", result.games);
    json.field("elo", test.elo()).key("interval").beginArray();
    json.value(test.eloInterval().low).value(test.eloInterval().high).endArray();
    writeAccuracy(json, result.standings.front())
        .field("llr", test.ratio())
        .field("seed", digitsOf(result.schedule.seedOf(0)));
    return json.endObject().take();
}

std::string challengeJson(const ChallengeResult& result)
{
    JsonWriter json;
    json.beginObject().field("name", result.challenge->name).field("passed", result.isPassed());
    json.field("games", result.arena.games).field("successes", result.successes());
    json.field("passMark", result.challenge->passMark).key("failures").beginArray();
    for (const Loss& loss : result.failures) {
        json.beginObject()
            .field("game", loss.game)
            .field("seed", digitsOf(result.arena.schedule.seedOf(loss.game)));
        json.field("turn", loss.turn).field("status", replyStatusNames(loss.status));
        json.field("cause", loss.cause ? std::optional(causeNames(*loss.cause)) : std::nullopt);
        json.endObject();
    }
    return json.endArray().endObject().take();
}

} // namespace snakelab
