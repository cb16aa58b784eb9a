#include "core/storage/private_file.h"

#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/json/json_writer.h"
#include "core/platform/save_file.h"

#include <QRegularExpression>

namespace snakelab {

namespace {

constexpr std::string_view privateFormatName = "snakelab-private";

/// Other engines word an error as `Post "URL": dial tcp HOST:PORT: connection refused`, so the
/// words after the last colon are kept if the whole is not harmless.
std::string publicDetailOf(const std::string& detail)
{
    static const QRegularExpression pathOrAddress(R"([/\\@]|\w[.:]\w|::)");
    const QString whole = QString::fromStdString(detail);
    for (const QString& words : {whole, whole.section(": ", -1)}) {
        if (!words.contains(pathOrAddress)) {
            return words.toStdString();
        }
    }
    return {};
}

void writePrivateParts(JsonWriter& json, const Replay& replay, const Variation& variation,
                       Turn lastWritten)
{
    for (const SnakeId id : replay.info.players.ids()) {
        variation.line.forEachDetailedReply(id, lastWritten, [&](Turn turn, const Reply& reply) {
            const Reply shared = publicPartOf(reply);
            if (shared == reply) {
                return;
            }
            json.beginObject().field("format", privateFormatName).field("game", replay.info.id);
            json.field("line", static_cast<int>(variation.id))
                .field("turn", turn)
                .field("snake", indexOf(id));
            json.field("status", replyStatusNames(reply.status)).field("detail", reply.detail);
            json.field("raw", shared.raw.isEmpty() ? reply.raw.text() : "")
                .field("output", reply.output);
            json.endObject().endLine();
        });
    }
}

/// Returns whether something that Snakelab did not write has this name.
bool isForeign(const FilePath& path)
{
    std::error_code ignored;
    if (!exists(path.native(), ignored) || is_empty(path.native(), ignored)) {
        return false;
    }
    const auto bytes =
        is_regular_file(path.native(), ignored) ? readFile(path, Limits().bytes) : Problem();
    return !bytes || decodeText(bytes->substr(0, 200)).find(privateFormatName) == std::string::npos;
}

} // namespace

Reply publicPartOf(Reply reply)
{
    reply.output.clear();
    if (reply.status != ReplyStatus::Answered) {
        reply.raw = {};
        reply.detail = publicDetailOf(reply.detail);
    }
    return reply;
}

FilePath privatePathOf(const FilePath& game)
{
    return game.native().string().append(privateSuffix);
}

std::string privateFileOf(const Replay& replay)
{
    JsonWriter json;
    for (const Variation& variation : replay.variations) {
        writePrivateParts(json, replay, variation, -1);
    }
    return json.take();
}

std::string privateLinesAfter(const Replay& replay, Turn lastWritten)
{
    JsonWriter json;
    writePrivateParts(json, replay, replay.shown(), lastWritten);
    return json.take();
}

std::optional<Problem> addPrivateParts(Replay& replay, std::string privateFile)
{
    std::map<LineId, SnakeArray<std::map<Turn, Reply>>> amended;
    const auto readPart = [&](const Json& json, const JsonPlace&) {
        if (json["format"].view() != privateFormatName || json["game"].view() != replay.info.id) {
            return;
        }
        const Variation* variation = replay.find(LineId{json["line"].integer(0, maxNumber)});
        const Turn turn = json["turn"].integer(0, maxTurn);
        const SnakeId id = snakeId(json["snake"].integer(0, maxSnakes - 1));
        if (variation == nullptr || !variation->line.hasTurn(turn) ||
            !replay.info.players.ids().contains(id)) {
            return;
        }
        if (Reply reply = variation->line.reply(turn, id);
            reply.status == json["status"].choice(replyStatusNames)) {
            reply.detail = json["detail"].text();
            reply.raw = reply.raw.isEmpty() ? PackedText(json["raw"].text()) : reply.raw;
            reply.output = json["output"].text();
            amended[variation->id][id][turn] = std::move(reply);
        }
    };
    const auto scanned = catchReadErrors(
        [&] { return scanJson(decodeText(std::move(privateFile)), {}, {}, readPart); });
    for (Variation& variation : replay.variations) {
        for (const SnakeId id :
             amended.contains(variation.id) ? replay.info.players.ids() : SnakeIds()) {
            variation.line.amendReplies(id, amended[variation.id][id]);
        }
    }
    return scanned ? std::nullopt : std::optional(scanned.problem());
}

std::optional<Problem> savePrivateFile(const FilePath& game, std::string_view content)
{
    const FilePath path = privatePathOf(game);
    std::optional<Problem> problem;
    if (isForeign(path)) {
        if (!content.empty()) {
            problem = {
                Text::tr("it is needed for what the snakes printed, but holds something else")};
        }
    } else if (!content.empty()) {
        problem = saveFile(path, content);
        keepFromOtherUsers(path.native());
    } else if (std::error_code error;
               !remove(path.native(), error) && error && error != std::errc::filename_too_long) {
        problem = {Text::verbatim(error.message())};
    }
    if (problem) {
        problem->cause =
            Text::tr("%1: %2").arg(path.native().filename().string()).arg(problem->cause);
    }
    return problem;
}

} // namespace snakelab
