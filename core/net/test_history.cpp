#include "core/net/test_history.h"

#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/platform/translation.h"

#include <QFileInfo>

namespace snakelab {

namespace {

TestHistory::key_type keyOfTest(const QString& path, int number)
{
    return {QFileInfo(path).absoluteFilePath(), std::max(number, 1)};
}

} // namespace

TestHistory historyOf(std::span<const TestResult> results)
{
    TestHistory history;
    for (const TestResult& result : results) {
        history[keyOfTest(result.path, result.number)] = result.passes();
    }
    return history;
}

Result<TestHistory> readTestHistory(std::string bytes)
{
    return catchReadErrors([&] {
        TestHistory history;
        const auto add = [&](const Json& json) {
            if (json["file"].isString() && json["ok"]) {
                history[keyOfTest(toQString(json["file"].view()),
                                  json["test"].integer(1, maxNumber))] = json["ok"].isTrue();
            }
        };
        scanJson(decodeText(std::move(bytes)), {}, {}, [&](const Json& json, const JsonPlace&) {
            json.isArray() ? json.forEachItem(add) : add(json);
        });
        if (history.empty()) {
            throwReadError(Text::tr("it holds no result of “check --json”"));
        }
        return history;
    });
}

bool markChanges(std::span<TestResult> results, const TestHistory& history)
{
    bool hasAny = false;
    for (TestResult& result : results) {
        const auto earlier = history.find(keyOfTest(result.path, result.number));
        hasAny |= earlier != history.end();
        result.hasChanged = earlier != history.end() && earlier->second != result.passes();
    }
    return hasAny;
}

} // namespace snakelab
