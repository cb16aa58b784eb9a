#include "tests/fuzz/targets.h"

#include "app/cli/reports.h"
#include "core/arena/saved_tuning.h"
#include "core/arena/tuning_reports.h"
#include "core/battlesnake/export.h"
#include "core/battlesnake/position_tests.h"
#include "core/battlesnake/snake_api.h"
#include "core/battlesnake/step_requests.h"
#include "core/bots/bot.h"
#include "core/maps/game_map.h"
#include "core/match/bot_factory.h"
#include "core/net/http_client.h"
#include "core/replay/text_board.h"
#include "core/replay/verify.h"
#include "core/review/reply_layers.h"
#include "core/rooms/room_messages.h"
#include "core/storage/csv.h"
#include "core/storage/read.h"
#include "core/storage/snake_writer.h"

#include <cstdio>

namespace snakelab::test {

namespace {

void require(bool holds, const std::string& promise)
{
    if (!holds) {
        std::fprintf(stderr, "broken promise: %s\n", promise.c_str());
        std::abort();
    }
}

void letBotsPlay(const Position& position, const Rules& rules)
{
    if (position.grid.area() <= 400 && !position.living().isEmpty() &&
        !validateForBots(position, rules)) {
        for (const BotKind bot : {BotKind::Random, BotKind::Careful, BotKind::Hungry,
                                  BotKind::Perfect, BotKind::Champion}) {
            makeBot(bot, {.nodes = 100})->choose({position, rules, position.living().front(), {}});
        }
    }
}

void useGame(const Replay& replay)
{
    const Sink discard = [](std::string_view) { return true; };
    summaryJson(replay, {});
    summaryText(replay);
    violationsJson(replay, {}, *verify(replay.line()));
    textBoardOf(replay, replay.line().last(), true);
    writeOutputFile(replay, discard);
    writeCsv(replay, discard);
    letBotsPlay(replay.line().last(), replay.rules());
    const auto again = readGames(snakeFileOf(replay));
    require(bool(again), "what was read can be saved and opened: " +
                             (again ? "" : again.problem().cause.english()));
    require(again->all.front().line().last() == replay.line().last(), "and it ends as it did");
}

void readAndUse(const std::string& bytes, ReadOptions options)
{
    // A level of GNOME Nibbles is this wide.
    options.limits = {.boardSide = 92, .bytes = 1 << 16, .cells = 20'000};
    if (const auto games = readGames(bytes, options)) {
        std::ranges::for_each(games->all, useGame);
    } else {
        require(!games.problem().cause.english().empty(), "a refusal names its cause");
    }
}

void requests(const std::string& bytes)
{
    static_cast<void>(answerStepRequests(bytes, {}));
    static_cast<void>(readPositionTests(bytes));
    validateNotification(bytes);
    if (const auto request = readMoveRequest(bytes)) {
        letBotsPlay(request->replay.line().first(), request->replay.rules());
    }
}

void pastedMoves(const std::string& bytes)
{
    if (const auto script = MoveTable::parse(bytes)) {
        const auto again = MoveTable::parse(script->text());
        require(again && *again == *script, "copied moves can be pasted");
    }
}

void replies(const std::string& bytes)
{
    const Answer answer =
        readMoveReply(bytes, bytes.size() % 2 == 0 ? Dialect::Engine : Dialect::Arena);
    require(answer.move.has_value() == (answer.reply.status == ReplyStatus::Answered),
            "a failure is no move");
    require(answer.reply.shout.size() <= 4 * maxShoutLength, "a shout is cut");
    static const Position position = *startPosition(rulesFor(Mode::Standard), 2, {});
    for (const ReplyLayer& layer : layersIn(answer.reply, position, {})) {
        for (const ReplyLayer::Entry& entry : layer.entries) {
            require(position.grid.contains(entry.cell), "a layer lies on the board");
            labelOf(entry);
        }
    }
    if (const auto details = readSnakeDetails(bytes)) {
        require(*readSnakeDetails(detailsJson(*details)) == *details, "details read back");
    }
}

void tunings(const std::string& bytes)
{
    if (const auto tuning = tuningIn(bytes)) {
        require(valuesTable(*tuning).size() == tuning->parameters.size() + 1,
                "each parameter has its row");
        tuningJson(*tuning);
        describe(*tuning);
    }
}

/// Beast reads the messages. Only the head of a response passes through our hands first.
void httpMessages(const std::string& bytes)
{
    const std::string head = strictHeadOf(bytes);
    require(head.find("\r\n\r\n") == head.size() - 4, "a head has one end");
    require(strictHeadOf(head) == head, "a strict head stays as it is");
}

/// A message on each line.
void roomMessages(const std::string& bytes)
{
    std::optional<Replay> round;
    for (std::size_t at = 0, end = 0; at < bytes.size(); at = end + 1) {
        end = std::min(bytes.find('\n', at), bytes.size());
        const std::string line = bytes.substr(at, end - at);
        if (const auto message = readGuestMessage(line)) {
            require(bool(readGuestMessage(jsonOf(*message))), "a guest's message reads back");
            if (const auto* create = std::get_if<guest::Create>(&*message);
                create != nullptr && create->rules.grid.area() <= 400) {
                if (auto position = startPosition(create->rules, 2, {})) {
                    step(*position, create->rules, {});
                    RandomSource random(create->rules, {});
                    apply(*position, mapOf(create->rules).update(*position, create->rules, random));
                    letBotsPlay(*position, create->rules);
                }
            }
        }
        if (const auto message = readHostMessage(line)) {
            if (const auto* game = std::get_if<host::Game>(&*message)) {
                auto read = readRound(*game);
                round = read ? std::optional(std::move(*read)) : std::nullopt;
            } else if (const auto* turn = std::get_if<host::NextTurn>(&*message);
                       turn != nullptr && round) {
                const Position before = round->line().last();
                require(!addTurn(*round, *turn) || round->line().last() == before,
                        "a bad turn changes nothing");
            }
        }
    }
    if (round) {
        useGame(*round);
    }
}

} // namespace

const std::map<std::string, std::function<void(const std::string&)>>& fuzzTargets()
{
    static const std::map<std::string, std::function<void(const std::string&)>> targets{
        {"snake-files", [](const std::string& bytes) { readAndUse(bytes, {}); }},
        {"recordings",
         [](const std::string& bytes) {
             readAndUse(bytes, {.flipY = bytes.size() % 4 == 0, .size = BoardSize{7, 7}});
         }},
        {"boards", [](const std::string& bytes) { readAndUse(bytes, {}); }},
        {"pages", [](const std::string& bytes) { readAndUse(bytes, {}); }},
        {"tunings", tunings},
        {"http", httpMessages},
        {"requests", requests},
        {"moves", pastedMoves},
        {"replies", replies},
        {"rooms", roomMessages}};
    return targets;
}

} // namespace snakelab::test
