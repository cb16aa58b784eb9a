#include "core/battlesnake/parsed_frame.h"

#include "core/battlesnake/game_facts.h"
#include "core/json/board_json.h"

#include <cmath>

namespace snakelab {

namespace {

bool mentions(std::string_view text, std::string_view word)
{
    for (std::size_t at = 0; at + word.size() <= text.size(); ++at) {
        if (equalIgnoringCase(text.substr(at, word.size()), word)) {
            return true;
        }
    }
    return false;
}

Cause causeNamed(std::string_view name)
{
    if (name == "self-collision") {
        return Cause::Self;
    }
    return name == "starvation" ? Cause::OutOfHealth
                                : causeNames.find(name).value_or(Cause::Unknown);
}

void readReply(const Json& shout, const Json& latency, const Json& errorText,
               const Json& statusCode, FrameSnake& snake)
{
    const auto milliseconds = latency.number();
    if (milliseconds && *milliseconds >= 0 && *milliseconds <= maxNumber) {
        snake.latency = std::chrono::milliseconds(std::lround(*milliseconds));
    }
    if (shout.view().empty() && (shout.isString() || !shout) && !errorText && !statusCode &&
        (milliseconds || latency.view().empty())) {
        return;
    }
    Reply reply{.latency = snake.latency, .shout = shout.text()};
    const std::string_view error = errorText.view();
    const double status = statusCode.number().value_or(0);
    reply.detail = error;
    if (status != 0 && status != 200) {
        reply.status = ReplyStatus::BadStatus;
        reply.detail = statusCode.text();
    } else if (mentions(latency.view(), "timeout") || mentions(error, "timeout") ||
               mentions(error, "deadline")) {
        reply.status = ReplyStatus::TimedOut;
    } else if (!error.empty()) {
        reply.status = mentions(error, "refused") ? ReplyStatus::Refused : ReplyStatus::Failed;
    }
    if (reply.hasDetails()) {
        snake.reply = std::make_shared<const Reply>(std::move(reply));
    }
}

std::string idOf(const Json& snake)
{
    std::string id = snake["id"].text();
    return id.empty() ? snake["name"].text() : id;
}

ParsedSnake readSnake(const Json& json, bool omitsZeros, const Limits& limits, ParsedFrame& parsed)
{
    const auto [id, body, givenHealth, shout, latency, error, statusCode, death, eliminatedCause] =
        json.pick<9>({"id", "body", "health", "shout", "latency", "error", "statusCode", "death",
                      "eliminatedCause"});
    ParsedSnake snake{.id = id.view().empty() ? idOf(json) : id.text(),
                      .state = {.body = (body ? body.list() : bodyOf(json)).cells(omitsZeros)},
                      .source = json};
    parsed.isServedByArena |= eliminatedCause && json.hasKey("death");
    readReply(shout, latency, error, statusCode, snake.state);
    if (const std::string_view cause = (death["cause"] | eliminatedCause).view(); !cause.empty()) {
        const Turn turn = (death["turn"] | json["eliminatedOnTurn"])
                              .optionalInteger(0, limits.turn)
                              .value_or(limits.turn);
        snake.state.elimination = {
            turn, causeNamed(cause), {}, causeNamed(cause) != Cause::Unknown};
        snake.culpritId = (death["eliminatedBy"] | json["eliminatedBy"]).text();
    }
    const auto health = givenHealth.optionalInteger(-maxNumber, maxNumber);
    snake.state.health = health.value_or(snake.state.elimination ? 0 : maxHealth);
    parsed.lacksHealth |= !health && !snake.state.elimination;
    return snake;
}

bool holdsSnake(const ParsedFrame& parsed, const std::string& id)
{
    return std::ranges::find(parsed.snakes, id, &ParsedSnake::id) != parsed.snakes.end();
}

ParsedFrame readBoard(const Json& board, const Json& turn, bool omitsZeros, const Limits& limits)
{
    const auto [width, height, food, hazards, snakeList, exact] =
        board.pick<6>({"width", "height", "food", "hazards", "snakes", exactRulesKey});
    const Json snakes = snakeList.list();
    ParsedFrame parsed{.width = width.optionalInteger(1, limits.boardSide),
                       .height = height.optionalInteger(1, limits.boardSide),
                       .turn = turn.optionalInteger(0, limits.turn),
                       .food = food.list().cells(omitsZeros),
                       .hazards = hazards.cells(omitsZeros)};
    parsed.isFrom2018 = snakeList.isObject();
    if (exact) {
        parsed.food = exact["food"].cells();
        parsed.hazards = exact["hazards"].cells();
        parsed.items = readItems(exact);
    }
    if (snakes.size() > static_cast<std::size_t>(limits.snakes)) {
        throwReadError(Text::tr("it has %1 snakes, outside the limit of 1 to %2")
                           .arg(snakes.size())
                           .arg(limits.snakes));
    }
    parsed.snakes.reserve(snakes.size());
    snakes.forEachItem([&](const Json& item) {
        ParsedSnake snake = readSnake(item, omitsZeros, limits, parsed);
        if (parsed.isFrom2018 && snake.state.health <= 0) {
            snake.state.elimination = {limits.turn, Cause::Unknown, {}, false};
        }
        if (snake.state.body.empty()) {
            if (snake.state.elimination) {
                return;
            }
            throwReadError(Text::tr("the snake “%1” has no body").arg(snake.id));
        }
        // Hand-made positions leave ids out or repeat them; the place in the list tells them apart.
        while (snake.id.empty() || holdsSnake(parsed, snake.id)) {
            parsed.lacksIds = true;
            snake.id += '#' + std::to_string(parsed.snakes.size() + 1);
        }
        parsed.snakes.push_back(std::move(snake));
    });
    return parsed;
}

/// It goes by the id, or by the body where ids are missing or do not match.
void findYou(ParsedFrame& parsed, const Json& you, const Limits& limits)
{
    auto found = parsed.lacksIds ? parsed.snakes.end()
                                 : std::ranges::find(parsed.snakes, idOf(you), &ParsedSnake::id);
    if (found == parsed.snakes.end() && bodyOf(you).size() > 0) {
        ParsedSnake snake = readSnake(you, false, limits, parsed);
        found = std::ranges::find_if(parsed.snakes, [&](const ParsedSnake& listed) {
            return listed.state.body == snake.state.body;
        });
        if (found == parsed.snakes.end() && !holdsSnake(parsed, snake.id)) {
            parsed.departed = std::move(snake);
        }
    }
    if (found != parsed.snakes.end()) {
        parsed.youIndex = found - parsed.snakes.begin();
    }
}

} // namespace

Json bodyOf(const Json& snake)
{
    const Json body = snake["body"];
    return body || !snake["data"].isArray() ? body.list() : snake["data"];
}

ParsedFrame readRequest(const Json& request, const Limits& limits)
{
    const auto [game, turn, board, you] = request.pick<4>({"game", "turn", "board", "you"});
    ParsedFrame parsed = readBoard(board, turn ? turn : board["turn"], false, limits);
    parsed.game = game;
    findYou(parsed, you, limits);
    parsed.mayBeFrom2019 = game["id"] && you && !game["ruleset"] && !game["timeout"] &&
                           !board.hasKey("hazards") && !you["head"] && !you["length"];
    return parsed;
}

ParsedFrame readEngineFrame(const Json& frame, const Limits& limits)
{
    ParsedFrame parsed = readBoard(frame, frame["turn"], true, limits);
    if (parsed.isFrom2018) {
        findYou(parsed, frame["you"], limits);
    }
    return parsed;
}

Player playerOf(const ParsedSnake& snake)
{
    const Json& json = snake.source;
    const Json looks = json["customizations"];
    return {snake.id, json ? json["name"].text() : snake.name,
            (looks["color"] | json["color"]).text(), (looks["head"] | json["headType"]).text(),
            (looks["tail"] | json["tailType"]).text()};
}

} // namespace snakelab
