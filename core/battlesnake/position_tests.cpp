#include "core/battlesnake/position_tests.h"

#include "core/battlesnake/export.h"
#include "core/battlesnake/import.h"
#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/json/json_writer.h"

namespace snakelab {

namespace {

bool isRequest(const Json& json)
{
    return json["board"].isObject() && json["you"].isObject();
}

/// Authors have many names for the right moves, such as "acceptableMoves" and "allowed_moves". A
/// key must say that its moves are right, since some tests list the wrong ones.
bool namesRightMoves(std::string_view key)
{
    std::string letters(key);
    std::erase_if(letters, [](char letter) { return letter == '_' || letter == '-'; });
    for (const std::string word : {"expected", "expect", "acceptable", "accepted", "allowed",
                                   "valid", "correct", "good", "best", "safe"}) {
        if (equalIgnoringCase(letters, word) || equalIgnoringCase(letters, word + "move") ||
            equalIgnoringCase(letters, word + "moves")) {
            return true;
        }
    }
    return false;
}

PositionTest readPositionTest(const Json& json)
{
    Json state = isRequest(json) ? json : json["state"];
    Json expected = json["expected"];
    json.forEachMember([&](const Json& member) {
        state = !state && isRequest(member) ? member : state;
        expected = !expected && namesRightMoves(member.name()) ? member : expected;
    });
    if (!state["you"].isObject()) {
        throwReadError(Text::tr("a test needs “state”, a request with “board” and “you”"));
    }
    PositionTest test{state.compact(), {}, importRequest(state, {}).info.timeout};
    const auto expect = [&](const Json& move) {
        test.expected.push_back(move.choice(directionNames));
    };
    expected.isString() ? expect(expected) : expected.forEachItem(expect);
    if (test.expected.empty()) {
        throwReadError(Text::tr("a test needs “expected”, a list of at least one move"));
    }
    return test;
}

} // namespace

std::string positionTestJson(const Replay& replay, const Position& position, SnakeId you,
                             std::span<const Direction> expected, const std::string& gameName)
{
    std::string moves;
    for (const Direction move : expected) {
        moves.append(moves.empty() ? "\"" : ", \"").append(directionNames(move)).append("\"");
    }
    return "{\n  \"game\": " + JsonWriter().value(gameName).take() +
           ",\n  \"turn\": " + std::to_string(position.turn) + ",\n  \"expected\": [" + moves +
           "],\n  \"state\": " + sentRequestFor(replay, position, you) + "\n}\n";
}

Result<std::vector<PositionTest>> readPositionTests(std::string bytes)
{
    return catchReadErrors([&] {
        std::vector<PositionTest> tests;
        const auto add = [&](const Json& json) { tests.push_back(readPositionTest(json)); };
        const ScanReport report =
            scanJson(decodeText(std::move(bytes)), {}, {}, [&](const Json& json, const JsonPlace&) {
                const Json list = json["tests"] | json["cases"] | json;
                list.isArray() ? list.forEachItem(add) : add(json);
            });
        // A test that is passed over in silence would pass for ever.
        if (report.cutLine != 0) {
            throwReadError(Text::tr("the JSON is damaged: the line ends too early"),
                           report.cutLine);
        }
        if (report.textLines != 0) {
            throwReadError(Text::tr("the file is damaged: this is not JSON"), report.firstTextLine);
        }
        if (tests.empty()) {
            throwReadError(Text::tr("it holds no test"));
        }
        return tests;
    });
}

} // namespace snakelab
