#include "core/battlesnake/shapes.h"

#include "core/json/json_scanner.h"

namespace snakelab {

bool ShapeFinder::visit(const Json& json, const Json& outerTurn)
{
    if (json.isObject()) {
        return visitObject(json, outerTurn);
    }
    bool found = false;
    if (json.isArray()) {
        json.forEachItem([&](const Json& item) { found |= visit(item, {}); });
    }
    return found || visitQuoted(json.view());
}

bool ShapeFinder::visitObject(const Json& json, const Json& outerTurn)
{
    const Json board = json["board"];
    const bool isRequest = board.hasKey("snakes");
    if (isRequest || json.hasKey("snakes")) {
        if (isUsable(isRequest ? board : json) ||
            (isRequest && board["snakes"].isArray() && board["snakes"].size() == 0 &&
             json["you"]["body"])) {
            ParsedFrame parsed =
                isRequest ? readRequest(json, m_limits) : readEngineFrame(json, m_limits);
            if (!parsed.turn) {
                parsed.turn = outerTurn.optionalInteger(0, m_limits.turn);
            }
            m_recordings.add(std::move(parsed));
            return true;
        }
    }

    const bool isEngineGame =
        ((json["width"] && json["height"]) || readBoardSize(board.view())) &&
        (json["id"] || json["ruleset"] || json["status"] || equalIgnoringCase(json.name(), "game"));
    const bool isGameLine = json["ruleset"].isObject() && json.name().empty();
    bool found = isEngineGame || isGameLine;
    if (found) {
        m_isStrict |= isGameLine;
    }
    m_isStrict |= json["type"].view() == "frame";
    const Json turn = json["turn"].number() ? json["turn"] : outerTurn;
    // Beside a list of frames, a single one is a copy of the first or the last.
    const bool hasFrames = json["frames"].size() > 0;
    // An export holds its game's facts beside its frames, so there is no doubt whose they are.
    const Json game = isEngineGame ? json : json["game"];
    const bool isExport = hasFrames && (game["width"] || readBoardSize(game["board"].view()));
    if (isExport) {
        m_recordings.beginExport(readGameFacts(game, m_limits));
    } else if (found) {
        m_recordings.describe(readGameFacts(json, m_limits));
    }
    json.forEachMember([&](const Json& member) {
        if (!hasFrames || !member.hasKey("snakes")) {
            found |= visit(member, turn);
        }
    });
    if (isExport) {
        m_recordings.endExport();
    }
    if (json.hasKey("winnerId") || json.hasKey("isDraw")) {
        m_recordings.finish({json["winnerId"].text(), json["isDraw"].isTrue()});
        return true;
    }
    return found;
}

/// Structured logs hold a request as a string.
bool ShapeFinder::visitQuoted(std::string_view text)
{
    if (m_isInString || text.find('{') == std::string_view::npos ||
        text.find("snakes") == std::string_view::npos) {
        return false;
    }
    bool found = false;
    m_isInString = true;
    // A string need not be JSON at all, so only a fault in a board that it holds is the file's.
    bool isInValue = false;
    const auto scanned = catchReadErrors([&] {
        return scanJson(std::string(text), m_limits, {}, [&](const Json& json, const JsonPlace&) {
            isInValue = true;
            found |= visit(json);
            isInValue = false;
        });
    });
    m_isInString = false;
    if (isInValue) {
        throwReadError(scanned.problem().cause);
    }
    return found;
}

bool ShapeFinder::isUsable(const Json& board)
{
    const Json snakes = board["snakes"].list();
    if (!snakes.isArray() || snakes.size() == 0) {
        // An empty board is a turn only where it has a board's other keys.
        return (!snakes || snakes.isArray()) && board.hasKey("food");
    }
    bool hasBodies = false;
    bool hasCoords = false;
    snakes.forEachItem([&](const Json& snake) {
        hasBodies = hasBodies || bodyOf(snake);
        hasCoords = hasCoords || (!hasBodies && snake["coords"]);
    });
    if (!hasBodies) {
        m_problem =
            hasCoords
                ? Text::tr("it uses the Battlesnake API of 2017, which is not supported")
                : Text::tr("it does not record the snakes’ bodies, so the board cannot be rebuilt");
    }
    return hasBodies;
}

} // namespace snakelab
