#include "core/review/review_cache.h"

#include "core/engine/engine.h"
#include "core/json/json_scanner.h"
#include "core/json/rules_json.h"
#include "core/platform/save_file.h"
#include "core/platform/user_folders.h"

#include <QCryptographicHash>
#include <QDir>

namespace snakelab {

namespace {

constexpr int gamesKept = 200;

std::string cacheKeyOf(const Position& position, Depth depth)
{
    return std::to_string(mix(hashOf(position), static_cast<std::uint64_t>(depth)));
}

std::string cacheLineOf(const std::string& key, const Verdicts& verdicts)
{
    JsonWriter json;
    json.beginObject().field("key", key).key("snakes").beginArray();
    for (const std::optional<Verdict>& verdict : verdicts) {
        if (!verdict) {
            json.value(std::nullopt);
            continue;
        }
        json.beginObject()
            .field("chance", verdict->chance)
            .field("best", directionNames(verdict->best))
            .field("guess", verdict->isGuess);
        for (const Direction direction : directions) {
            const MoveVerdict& move = verdict->of(direction);
            json.key(directionNames(direction)).beginObject().field("chance", move.chance);
            json.field("survival", move.survival).field("threat", move.threatIn);
            if (move.proof) {
                json.field("result", proofResultNames(move.proof->result))
                    .field("in", move.proof->turns);
            }
            json.field("guessed", move.isGuessed).field("undecided", move.isUndecided).endObject();
        }
        json.endObject();
    }
    return json.endArray().endObject().take();
}

Verdict cachedVerdictIn(const Json& json)
{
    Verdict verdict{json["chance"].number().value_or(0), json["best"].choice(directionNames),
                    json["guess"].isTrue()};
    for (const Direction direction : directions) {
        const Json move = json[directionNames(direction)];
        const auto proof = move["in"] ? std::optional(Proof{move["result"].choice(proofResultNames),
                                                            move["in"].integer(1, maxNumber)})
                                      : std::nullopt;
        verdict.moves[static_cast<std::size_t>(direction)] = {
            move["chance"].number().value_or(0),
            move["survival"].number().value_or(0),
            proof,
            move["threat"].optionalInteger(1, maxNumber),
            move["guessed"].isTrue(),
            move["undecided"].isTrue()};
    }
    return verdict;
}

} // namespace

ReviewCache::ReviewCache(const Replay& replay)
{
    JsonWriter game;
    writeRules(game, replay.rules());
    game.value(Engine().signature()).value(replay.info.id).value(hashOf(replay.line().first()));
    m_path =
        pathOf(UserFolder::Cache) + "/reviews/" +
        QCryptographicHash::hash(QByteArray::fromStdString(game.take()), QCryptographicHash::Sha1)
            .toHex();
}

std::optional<Verdicts> ReviewCache::find(const Position& position, Depth depth)
{
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_isLoaded, true) && !m_path.isEmpty()) {
        load();
    }
    const auto found = m_verdicts.find(cacheKeyOf(position, depth));
    const bool isKnown =
        found != m_verdicts.end() && found->second.size() == position.snakes.size();
    return isKnown ? std::optional(found->second) : std::nullopt;
}

Result<Verdicts> ReviewCache::verdictsOn(const Position& position, const Rules& rules, Depth depth,
                                         const Progress& progress)
{
    if (auto known = find(position, depth)) {
        return std::move(*known);
    }
    const SearchLimits quick{.nodes = 1 + usualNodes(position) / 10, .proofTurns = 4};
    auto verdicts =
        Engine(depth == Depth::Quick ? quick : SearchLimits()).judge(position, rules, progress);
    if (!verdicts) {
        return verdicts;
    }
    for (const SnakeId id : position.living()) {
        for (MoveVerdict& move : (*verdicts)[id]->moves) {
            if (move.proof) {
                move.proof->line = {};
            }
        }
    }
    const std::string key = cacheKeyOf(position, depth);
    const std::scoped_lock lock(m_mutex);
    m_verdicts[key] = *verdicts;
    if (!m_path.isEmpty()) {
        // The line break comes first, so that a line that was cut off does not spoil the next.
        appendToFile(m_path, '\n' + cacheLineOf(key, *verdicts));
    }
    return verdicts;
}

void ReviewCache::load()
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly)) {
        QDir folder = QFileInfo(m_path).dir();
        folder.mkpath(".");
        for (const QString& old : folder.entryList(QDir::Files, QDir::Time).mid(gamesKept - 1)) {
            folder.remove(old);
        }
        return;
    }
    for (const QByteArray& text : file.readAll().split('\n')) {
        tryReadMessage(text.toStdString(), [this](const Json& json) {
            Verdicts verdicts;
            json["snakes"].forEachItem([&](const Json& item) {
                verdicts.push_back(item ? std::optional(cachedVerdictIn(item)) : std::nullopt);
            });
            m_verdicts[json["key"].text()] = std::move(verdicts);
        });
    }
}

} // namespace snakelab
