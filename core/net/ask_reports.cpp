#include "core/net/ask_reports.h"

#include "core/json/json_writer.h"
#include "core/replay/wording.h"

namespace snakelab {

namespace {

Text wordsFor(const Answer& answer)
{
    return answer.move ? describe(*answer.move) : describeInFull(answer.reply);
}

std::optional<std::string_view> nameOfMove(Move move)
{
    return move ? std::optional(directionNames(*move)) : std::nullopt;
}

std::string endWithAnswer(JsonWriter& json, const Answer& answer)
{
    const Reply& reply = answer.reply;
    json.field("move", nameOfMove(answer.move)).field("status", replyStatusNames(reply.status));
    json.field("latency", reply.latency.value_or(std::chrono::milliseconds()).count());
    return json.field("shout", reply.shout).field("raw", reply.raw).endObject().take();
}

} // namespace

Text describe(const QueryResult& query)
{
    if (!query.recorded) {
        return Text::tr("%1; no move is recorded").arg(wordsFor(query.answer));
    }
    if (query.recordedStatus != ReplyStatus::Answered) {
        return Text::tr("%1; recorded: %2, after a failed answer (%3)")
            .arg(wordsFor(query.answer))
            .arg(describe(*query.recorded))
            .arg(replyStatusNames(query.recordedStatus));
    }
    return query.differs() ? Text::tr("%1; recorded: %2")
                                 .arg(wordsFor(query.answer))
                                 .arg(describe(*query.recorded))
                           : Text::tr("%1, as recorded").arg(wordsFor(query.answer));
}

Text describe(std::span<const QueryResult> answers)
{
    const auto failures =
        std::ranges::count_if(answers, [](const QueryResult& each) { return !each.answer.move; });
    Text text = Text::tr("Turns that differ: %1 of %2.")
                    .arg(std::ranges::count_if(answers, &QueryResult::differs) - failures)
                    .arg(answers.size());
    return failures == 0 ? text
                         : Text::tr("%1 Failed answers: %2.").arg(std::move(text)).arg(failures);
}

Text describe(const TestResult& result)
{
    if (result.problem) {
        return result.problem->cause;
    }
    std::vector<Text> moves;
    for (const Direction move : result.expected) {
        moves.push_back(describe(move));
    }
    return result.passes() ? wordsFor(result.answer)
                           : Text::tr("%1; expected: %2")
                                 .arg(wordsFor(result.answer))
                                 .arg(Text::joined(std::move(moves), ", "));
}

Text describe(std::span<const TestResult> results)
{
    return Text::tr("Tests passed: %1 of %2.")
        .arg(std::ranges::count_if(results, &TestResult::passes))
        .arg(results.size());
}

std::string queryResultJson(const QueryResult& query)
{
    JsonWriter json;
    json.beginObject().field("turn", query.turn).field("differs", query.differs());
    return endWithAnswer(json.field("recorded", nameOfMove(query.recorded)), query.answer);
}

std::string testResultJson(const TestResult& result)
{
    JsonWriter json;
    json.beginObject().field("file", result.path.toStdString());
    json.field("test", std::max(result.number, 1)).field("ok", result.passes());
    json.key("expected").beginArray();
    for (const Direction move : result.expected) {
        json.value(directionNames(move));
    }
    return endWithAnswer(json.endArray(), result.answer);
}

} // namespace snakelab
