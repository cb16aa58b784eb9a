#include "core/net/ask_reports.h"

#include "core/engine/verdict.h"
#include "core/json/json_writer.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"

#include <QXmlStreamWriter>

#include <numeric>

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
    json.field("shout", reply.shout).field("raw", reply.raw.text());
    return json.field("output", reply.output).endObject().take();
}

} // namespace

Text describe(const QueryResult& query)
{
    if (!query.recorded) {
        return Text::tr("%1; no move is recorded").arg(wordsFor(query.answer));
    }
    if (query.chances && query.recordedStatus == ReplyStatus::Answered) {
        return Text::tr("%1 (%2); recorded: %3 (%4)")
            .arg(wordsFor(query.answer))
            .arg(describeChance(query.chances->second))
            .arg(describe(*query.recorded))
            .arg(describeChance(query.chances->first));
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

Text describeOutcome(const TestResult& result)
{
    if (result.hasChanged) {
        return result.passes() ? Text::tr("newly passing") : Text::tr("newly failing");
    }
    return result.passes() ? Text::tr("passed") : Text::tr("failed");
}

Text describe(std::span<const TestResult> results)
{
    const auto changed = [results](bool passes) {
        return std::ranges::count_if(results, [passes](const TestResult& result) {
            return result.hasChanged && result.passes() == passes;
        });
    };
    Text text = Text::tr("Tests passed: %1 of %2.")
                    .arg(std::ranges::count_if(results, &TestResult::passes))
                    .arg(results.size());
    return changed(true) + changed(false) == 0
               ? text
               : Text::tr("%1 Newly failing: %2. Newly passing: %3.")
                     .arg(std::move(text))
                     .arg(changed(false))
                     .arg(changed(true));
}

std::string queryResultJson(const QueryResult& query, std::string_view file, int game)
{
    JsonWriter json;
    json.beginObject()
        .field("file", file)
        .field("game", game)
        .field("turn", query.turn)
        .field("differs", query.differs());
    json.field("cost", query.cost());
    return endWithAnswer(json.field("recorded", nameOfMove(query.recorded)), query.answer);
}

std::string testResultJson(const TestResult& result)
{
    JsonWriter json;
    json.beginObject().field("file", result.path.toStdString());
    json.field("test", std::max(result.number, 1)).field("ok", result.passes());
    json.field("changed", result.hasChanged);
    json.key("expected").beginArray();
    for (const Direction move : result.expected) {
        json.value(directionNames(move));
    }
    return endWithAnswer(json.endArray(), result.answer);
}

std::string junitXml(std::span<const TestResult> results)
{
    // XML cannot hold control characters, not even escaped.
    const auto plain = [](const std::string& text) { return toQString(printable(text)); };
    const auto unread = std::ranges::count_if(
        results, [](const TestResult& result) { return result.problem.has_value(); });
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "snakelab check");
    xml.writeAttribute("tests", QString::number(results.size()));
    xml.writeAttribute("failures",
                       QString::number(std::ssize(results) - unread -
                                       std::ranges::count_if(results, &TestResult::passes)));
    xml.writeAttribute("errors", QString::number(unread));
    const auto timeOf = [](const TestResult& result) {
        return std::chrono::duration<double>(
                   result.answer.reply.latency.value_or(std::chrono::milliseconds()))
            .count();
    };
    const auto writeTime = [&xml](double seconds) {
        xml.writeAttribute("time", QString::number(seconds, 'f', 3));
    };
    writeTime(std::transform_reduce(results.begin(), results.end(), 0.0, std::plus(), timeOf));
    for (const TestResult& result : results) {
        const Reply& reply = result.answer.reply;
        const QString name = plain(result.label(result.path));
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "positions");
        xml.writeAttribute("name", name);
        xml.writeAttribute("file", plain(result.path.toStdString()));
        writeTime(timeOf(result));
        if (!result.passes()) {
            const QString message = plain(describe(result).english());
            xml.writeStartElement(result.problem ? "error" : "failure");
            xml.writeAttribute("message", message);
            // GitLab shows this text, and not the attribute.
            xml.writeCharacters(name + ": " + message);
            xml.writeEndElement();
            if (!reply.output.empty()) {
                xml.writeTextElement("system-out", toQString(reply.output));
            }
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace snakelab
