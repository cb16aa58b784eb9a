#include "core/rooms/room_messages.h"

#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/json/json_writer.h"
#include "core/storage/read.h"
#include "core/storage/snake_reader.h"
#include "core/storage/snake_writer.h"

namespace snakelab {

namespace {

constexpr Limits roundLimits{
    .boardSide = maxRoomSide, .snakes = maxRoomSeats, .turn = lastRoomTurn, .cells = 100'000};
constexpr Names<host::SeatState, 5> seatStateNames{{"open", "waiting", "ready", "away", "bot"}};
constexpr Names<host::Phase, 3> phaseNames{{"lobby", "countdown", "playing"}};
constexpr Names<host::Reason, 10> reasonNames{{"unknown-code", "room-full", "version",
                                               "server-full", "bad-setup", "bad-message",
                                               "too-frequent", "replaced", "closed", "other"}};

std::optional<int> numberOf(std::optional<SnakeId> seat)
{
    return seat ? std::optional(indexOf(*seat)) : std::nullopt;
}

struct MessageWriter {
    JsonWriter json;

    JsonWriter& begin(const char* type) { return json.beginObject().field("type", type); }
    JsonWriter& greet(const char* type)
    {
        return begin(type).field("version", roomProtocolVersion);
    }

    void operator()(const guest::Create& create)
    {
        writeRules(greet("create").field("name", create.name).key("rules"), create.rules);
        if (create.seed) {
            json.field("seed", digitsOf(*create.seed));
        }
        if (!create.level.empty()) {
            json.field("level", create.level);
        }
        if (create.firstTo > 0) {
            json.field("firstTo", create.firstTo);
        }
        writePlayers(json, create.players);
    }
    void operator()(const guest::Join& join)
    {
        greet("join")

            .field("code", join.code)
            .field("name", join.name)
            .field("watch", join.watches);
        json.field("token", join.token).field("replace", join.replaces);
        json.field("color", join.colour).field("head", join.head).field("tail", join.tail);
    }
    void operator()(guest::Ready ready) { begin("ready").field("ready", ready.isReady); }
    void operator()(guest::Steer steer)
    {
        begin("steer").field("to", steeringNames(steer.steering));
    }
    void operator()(const guest::Assign& assign)
    {
        begin("assign")
            .field("seat", indexOf(assign.seat))
            .field("holder", assign.holder.storedName());
    }
    void operator()(guest::Leave /*leave*/) { begin("leave"); }
    void operator()(guest::OtherVersion /*other*/) { begin("join").field("version", 0); }

    void operator()(const host::Welcome& welcome)
    {
        greet("welcome").field("code", welcome.code).field("seat", numberOf(welcome.seat));
        json.field("token", welcome.token);
    }
    void operator()(const host::Lobby& lobby)
    {
        begin("lobby").field("phase", phaseNames(lobby.phase)).field("count", lobby.count);
        json.field("mode", lobby.mode).field("width", lobby.width).field("height", lobby.height);
        json.field("owner", numberOf(lobby.owner))
            .field("goal", lobby.goal)
            .key("twists")
            .beginArray();
        for (const Twist twist : lobby.twists.list()) {
            json.value(twistNames(twist));
        }
        json.endArray();
        json.field("watchers", lobby.watchers).key("states").beginArray();
        for (const host::SeatState state : lobby.states) {
            json.value(seatStateNames(state));
        }
        writePlayers(json.endArray(), lobby.players);
    }
    void operator()(const host::Game& game) { begin("game").field("file", game.file); }
    void operator()(const host::NextTurn& turn) { begin("turn").field("line", turn.line); }
    void operator()(const host::Refused& refused)
    {
        greet("refused")
            .field("reason", reasonNames(refused.reason))
            .field("detail", refused.detail);
    }
};

std::string written(const auto& message)
{
    MessageWriter writer;
    std::visit(writer, message);
    return writer.json.endObject().take();
}

std::string shortText(const Json& json)
{
    return firstCharacters(printable(json.text()), maxRoomNameLength);
}

std::optional<SnakeId> readSeat(const Json& json)
{
    return json ? std::optional(snakeId(json.integer(0, maxRoomSeats - 1))) : std::nullopt;
}

PerSnake<Player> readRoomPlayers(const Json& json)
{
    if (json.size() > maxRoomSeats) {
        throwReadError(Text::tr("A room has 2 to %1 seats.").arg(maxRoomSeats));
    }
    PerSnake<Player> players;
    json.forEachItem([&](const Json& item) {
        players.push_back({{},
                           shortText(item["name"]),
                           shortText(item["color"]),
                           shortText(item["head"]),
                           shortText(item["tail"]),
                           SeatSpec::fromStoredName(shortText(item["seat"])),
                           item["roundsWon"].optionalInteger(0, maxNumber).value_or(0)});
    });
    return players;
}

bool hasKnownVersion(const Json& json)
{
    const auto version = json["version"].number();
    return version == 1 || version == roomProtocolVersion;
}

guest::Create readCreate(const Json& json)
{
    guest::Create create{.name = shortText(json["name"])};
    create.players = readRoomPlayers(json["players"]);
    if (json["rules"]) {
        create.rules = readRules(json["rules"], {});
    } else if (json["mode"]) {
        create.rules = rulesFor(json["mode"].choice(modeNames));
    }
    create.level = json["level"].text();
    create.firstTo = json["firstTo"].optionalInteger(0, maxNumber).value_or(0);
    if (json["seed"]) {
        create.seed = readSeed(json["seed"]);
    }
    return create;
}

guest::Message guestMessageIn(const Json& json)
{
    const std::string_view type = json["type"].view();
    if ((type == "create" || type == "join") && !hasKnownVersion(json)) {
        return guest::OtherVersion();
    }
    if (type == "create") {
        return readCreate(json);
    }
    if (type == "join") {
        return guest::Join{json["code"].text(),      shortText(json["name"]),
                           json["watch"].isTrue(),   json["token"].text(),
                           json["replace"].isTrue(), shortText(json["color"]),
                           shortText(json["head"]),  shortText(json["tail"])};
    }
    if (type == "ready") {
        return guest::Ready{!json["ready"] || json["ready"].isTrue()};
    }
    if (type == "steer") {
        return guest::Steer{json["to"].choice(steeringNames)};
    }
    if (type == "assign") {
        const SnakeId seat = snakeId(json["seat"].integer(0, maxRoomSeats - 1));
        const SeatSpec holder = SeatSpec::fromStoredName(json["holder"].text());
        if (holder.budget()) {
            throwReadError(Text::tr("a bot in a room cannot have a budget"));
        }
        return guest::Assign{seat, holder};
    }
    if (type != "leave") {
        throwReadError(Text::tr("a message has an unknown “type”"));
    }
    return guest::Leave();
}

host::Lobby readLobby(const Json& json)
{
    host::Lobby lobby{json["phase"].choice(phaseNames), json["count"].integer(0, 9)};
    lobby.mode = shortText(json["mode"]);
    lobby.width = json["width"].optionalInteger(0, maxRoomSide).value_or(0);
    lobby.height = json["height"].optionalInteger(0, maxRoomSide).value_or(0);
    lobby.players = readRoomPlayers(json["players"]);
    lobby.owner = readSeat(json["owner"]);
    lobby.goal = json["goal"].optionalInteger(0, maxNumber).value_or(0);
    json["twists"].forEachItem(
        [&lobby](const Json& name) { lobby.twists.set(name.choice(twistNames), true); });
    lobby.watchers = json["watchers"].integer(0, maxNumber);
    json["states"].forEachItem(
        [&](const Json& state) { lobby.states.push_back(state.choice(seatStateNames)); });
    if (lobby.states.size() != lobby.players.size()) {
        throwReadError(Text::tr("the lobby needs one state for each player"));
    }
    return lobby;
}

host::Message hostMessageIn(const Json& json)
{
    const std::string_view type = json["type"].view();
    if (type == "refused") {
        return host::Refused{reasonNames.find(json["reason"].view()).value_or(host::Reason::Other),
                             firstCharacters(printable(json["detail"].text()), 300)};
    }
    if (type == "welcome") {
        if (!hasKnownVersion(json)) {
            return host::Refused{host::Reason::Version};
        }
        const auto seat = readSeat(json["seat"]);
        return host::Welcome{shortText(json["code"]), seat, shortText(json["token"])};
    }
    if (type == "lobby") {
        return readLobby(json);
    }
    if (type == "game") {
        return host::Game{json["file"].text()};
    }
    if (type != "turn") {
        throwReadError(Text::tr("a message has an unknown “type”"));
    }
    return host::NextTurn{json["line"].text()};
}

template <typename Message>
Result<Message> readWith(Message (*read)(const Json&), std::string_view text)
{
    return catchReadErrors([&] {
        Message message;
        readMessage(text, [&](const Json& json) { message = read(json); });
        return message;
    });
}

} // namespace

std::string jsonOf(const guest::Message& message)
{
    return written(message);
}

std::string jsonOf(const host::Message& message)
{
    return written(message);
}

Result<guest::Message> readGuestMessage(std::string_view text)
{
    return readWith(guestMessageIn, text);
}

Result<host::Message> readHostMessage(std::string_view text)
{
    return readWith(hostMessageIn, text);
}

Result<Replay> readRound(const host::Game& game)
{
    auto games = readGames(game.file, {.limits = roundLimits});
    if (!games) {
        return games.problem();
    }
    Replay& replay = games->all.front();
    // A "person" would be taken for someone at this keyboard, and could set a high score.
    if (!games->isSnakeFile || games->all.size() > 1 || replay.variations.size() > 1 ||
        !replay.shown().isRecorded || std::ranges::any_of(replay.info.players, &Player::isPerson)) {
        return Problem{Text::tr("it is not one round of a room")};
    }
    return std::move(replay);
}

std::optional<Problem> addTurn(Replay& replay, const host::NextTurn& turn)
{
    const Turn before = replay.line().lastTurn();
    auto problem = tryReadMessage(turn.line, [&](const Json& json) {
        if (json["moves"].view().size() != replay.info.players.size() || json["corrected"]) {
            throwReadError(Text::tr("each turn needs one move for each snake"));
        }
        readSnakeLine(json, roundLimits, replay);
    });
    if (problem) {
        replay.line() = replay.line().upTo(before);
    }
    return problem;
}

} // namespace snakelab
