#include "core/arena/arena_reports.h"

#include "core/json/json_writer.h"
#include "core/replay/wording.h"

namespace snakelab {

namespace {

constexpr std::array reportedPercentiles{50, 95, 99, 100};

std::string percentOf(double rate)
{
    return QString::number(100 * rate, 'f', 1).toStdString();
}

double winRateOf(const ArenaResult& result, const Standing& standing)
{
    return static_cast<double>(standing.wins) / std::max(result.games, 1);
}

} // namespace

Text describe(const ArenaResult& result)
{
    return Text::tr("Games: %1. Turns: %2. Draws: %3. Unfinished: %4. First seed: %5.")
        .arg(result.games)
        .arg(result.turns)
        .arg(result.draws)
        .arg(result.unfinished)
        .arg(digitsOf(result.plan.seedOf(0)));
}

Text describe(const Loss& loss)
{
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
    const bool hasLatencies = !result.recordings.empty();
    if (hasLatencies) {
        rows.front().push_back(Text::tr("ms: p50 / p95 / p99 / max"));
        rows.front().push_back(Text::tr("Failed answers"));
    }
    const std::vector<int> ratings = result.ratings.fit();
    for (std::size_t seat = 0; seat < result.standings.size() && result.games > 0; ++seat) {
        const Standing& standing = result.standings[seat];
        const Interval interval = rateInterval(standing.wins, result.games);
        auto& row = rows.emplace_back();
        for (const std::string& figure :
             {result.nameOf(seat), std::to_string(standing.wins),
              percentOf(winRateOf(result, standing)) + " %",
              percentOf(interval.low) + " – " + percentOf(interval.high),
              std::to_string(ratings[seat])}) {
            row.push_back(Text::verbatim(figure));
        }
        row.push_back(describe(tierOf(ratings[seat])));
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

Text describeDeaths(const Standing& standing)
{
    const auto countOf = [&](Cause cause) {
        return standing.deaths[static_cast<std::size_t>(cause)];
    };
    auto causes = causeNames.values();
    std::ranges::stable_sort(causes, std::greater(), countOf);
    std::vector<Text> parts;
    for (const Cause cause : causes) {
        if (countOf(cause) > 0) {
            parts.push_back(Text::tr("%1 ×%2").arg(describe(cause)).arg(countOf(cause)));
        }
    }
    return parts.empty() ? Text::tr("never went out") : Text::joined(std::move(parts), ", ");
}

std::string arenaJson(const ArenaResult& result)
{
    JsonWriter json;
    json.beginObject().field("games", result.games).field("turns", result.turns);
    json.field("draws", result.draws).field("unfinished", result.unfinished);
    json.field("seed", digitsOf(result.plan.seedOf(0))).key("seats").beginArray();
    const std::vector<int> ratings = result.ratings.fit();
    for (std::size_t seat = 0; seat < result.standings.size(); ++seat) {
        const Standing& standing = result.standings[seat];
        const Interval interval = rateInterval(standing.wins, result.games);
        json.beginObject().field("name", result.plan.setup.players[snakeId(seat)].name);
        json.field("wins", standing.wins).field("rating", ratings[seat]);
        json.field("tier", tierNames(tierOf(ratings[seat])));
        json.field("winRate", winRateOf(result, standing)).key("interval").beginArray();
        json.value(interval.low).value(interval.high).endArray().key("deaths").beginObject();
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

std::string challengeJson(const ChallengeResult& result)
{
    JsonWriter json;
    json.beginObject().field("name", result.challenge->name).field("passed", result.isPassed());
    json.field("games", result.arena.games).field("successes", result.successes());
    json.field("passMark", result.challenge->passMark).key("failures").beginArray();
    for (const Loss& loss : result.failures) {
        json.beginObject()
            .field("game", loss.game)
            .field("seed", digitsOf(result.arena.plan.seedOf(loss.game)));
        json.field("turn", loss.turn).field("status", replyStatusNames(loss.status));
        json.field("cause", loss.cause ? std::optional(causeNames(*loss.cause)) : std::nullopt);
        json.endObject();
    }
    return json.endArray().endObject().take();
}

} // namespace snakelab
