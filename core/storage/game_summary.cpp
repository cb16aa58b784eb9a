#include "core/storage/game_summary.h"

#include "core/base/overloaded.h"
#include "core/json/rules_json.h"
#include "core/maps/game_map.h"
#include "core/platform/translation.h"

#include <QCryptographicHash>

namespace snakelab {

namespace {

void forEachSummaryField(auto& summary, const auto& visit)
{
    visit("mode", summary.table.mode);
    visit("width", summary.table.width);
    visit("height", summary.table.height);
    visit("speedLevel", summary.table.speedLevel);
    visit("custom", summary.table.isCustom);
    visit("variant", summary.table.variant);
    visit("foods", summary.table.foods);
    visit("twists", summary.table.twists);
    visit("map", summary.table.map);
    visit("levelName", summary.table.levelName);
    visit("levelTitle", summary.table.levelTitle);
    visit("race", summary.table.isRace);
    visit("goal", summary.table.goal);
    visit("date", summary.date);
    visit("players", summary.players);
    visit("turns", summary.turns);
    visit("finished", summary.isFinished);
    visit("draw", summary.isDraw);
    visit("winner", summary.winner);
    visit("practice", summary.isPractice);
    visit("sabotaged", summary.isSabotaged);
    visit("score", summary.score);
    visit("scorer", summary.scorer);
    visit("apples", summary.apples);
    visit("won", summary.hasWon);
    visit("par", summary.par);
    visit("firstTo", summary.table.firstTo);
    visit("rivals", summary.table.rivals);
    visit("roundsLost", summary.roundsLost);
    visit("canContinue", summary.canContinue);
}

QString fingerprintOf(const Replay& replay)
{
    Rules rules = replay.rules();
    rules.level = {};
    JsonWriter json;
    writeRules(json, rules);
    if (rules.start == Start::Drawn) {
        // The order in which the food was placed makes no difference.
        Snapshot first = snapshotOf(replay.line().first());
        std::ranges::sort(first.food);
        json.value(hashOf(restored(first, rules.grid)))
            .value(rules.goal > 0 ? digitsOf(replay.info.seed) : "");
        for (const Player& player : replay.info.players) {
            json.value(player.seat.storedName());
        }
    }
    return QCryptographicHash::hash(QByteArray::fromStdString(json.take()),
                                    QCryptographicHash::Sha256)
        .toHex()
        .left(16);
}

bool canBeContinued(const Replay& replay)
{
    const Position& last = replay.line().last();
    bool hasPerson = false;
    for (const SnakeId id : last.living()) {
        hasPerson = hasPerson || replay.info.players[id].isPerson();
    }
    return hasPerson && !replay.outcome() && replay.variations.size() == 1 &&
           std::ranges::all_of(replay.info.players, [](const Player& player) {
               return player.isPerson() || player.seat.is<BotKind>();
           });
}

} // namespace

ScoreTable scoreTableOf(const Replay& replay)
{
    const Rules& rules = replay.rules();
    Rules usual = rulesFor(modeOf(rules), rules.grid.width, rules.grid.height);
    usual.speedLevel = rules.speedLevel;
    ScoreTable table{.mode = toQString(rules.mode),
                     .width = rules.grid.width,
                     .height = rules.grid.height,
                     .speedLevel = rules.speedLevel,
                     .variant = usual == rules ? QString() : fingerprintOf(replay),
                     .foods = rules.minimumFood == usual.minimumFood ? 0 : rules.minimumFood,
                     .map = isOnStandardMap(rules) ? QString() : toQString(rules.map),
                     .levelName = toQString(rules.level.name),
                     .levelTitle = toQString(printable(rules.level.title)),
                     .isRace = isRace(rules),
                     .goal = rules.start == Start::Drawn ? 0 : rules.goal};
    for (const Twist twist : rules.twists.list()) {
        table.twists << toQString(twistNames(twist));
    }
    if (rules.scoring == Scoring::Rounds && replay.info.firstTo > 0) {
        table.firstTo = replay.info.firstTo;
        for (const SnakeId id : replay.info.players.ids().without({})) {
            table.rivals << toQString(replay.info.players[id].seat.storedName());
        }
        table.variant += QString(" %1 %2").arg(table.firstTo).arg(table.rivals.join(' '));
    }
    usual.minimumFood = table.foods > 0 ? table.foods : usual.minimumFood;
    usual.twists = rules.twists;
    usual.map = rules.map;
    usual = table.goal > 0 ? racingTo(usual, table.goal) : usual;
    table.isCustom = usual != rules;
    return table;
}

bool GameSummary::countsForHighScore() const
{
    const bool hasScore =
        table.firstTo > 0 ? std::max(score, roundsLost) >= table.firstTo : score > 0;
    const bool hasResult = table.isRace ? hasWon : hasScore;
    return !isPractice && !isSabotaged && !scorer.isEmpty() && hasResult;
}

int GameSummary::stars() const
{
    return table.isRace && par > 0 && countsForHighScore() ? starsFor(turns, par) : 0;
}

GameSummary summarise(const Replay& replay)
{
    const auto outcome = replay.outcome();
    GameSummary summary{.table = scoreTableOf(replay),
                        .date = QDateTime::fromString(toQString(replay.info.date), Qt::ISODate),
                        .turns = replay.line().lastTurn(),
                        .isFinished = outcome.has_value(),
                        .isDraw = outcome && outcome->isDraw,
                        .winner = outcome && outcome->winner
                                      ? toQString(replay.nameOf(*outcome->winner))
                                      : QString(),
                        .isPractice = replay.info.isPractice || !replay.shown().isRecorded,
                        .isSabotaged = replay.line().hasFault()};
    const Position& last = replay.line().last();
    const bool hasPeople = std::ranges::any_of(replay.info.players, &Player::isPerson);
    std::optional<SnakeId> best;
    for (const SnakeId id : replay.info.players.ids()) {
        summary.players << toQString(replay.nameOf(id));
        if (replay.info.players[id].isPerson() == hasPeople &&
            (!best || replay.score(last, id) > replay.score(last, *best))) {
            best = id;
        }
    }
    summary.score = replay.score(last, *best);
    summary.scorer = hasPeople && (outcome || !last.snakes[*best].isAlive())
                         ? toQString(replay.nameOf(*best))
                         : QString();
    summary.apples = growthOf(last.snakes[*best], replay.rules());
    summary.hasWon = outcome && outcome->winner == best;
    summary.par = replay.rules().level.par;

    for (const SnakeId id :
         summary.table.firstTo > 0 ? replay.info.players.ids().without(*best) : SnakeIds()) {
        summary.roundsLost = std::max(summary.roundsLost, replay.roundsWon(last, id));
    }
    summary.canContinue = !summary.isPractice && !summary.isSabotaged && canBeContinued(replay);
    return summary;
}

void writeSummary(JsonWriter& json, const GameSummary& summary)
{
    const auto write = Overloaded{
        [&](std::integral auto number) { json.value(number); },
        [&](const QString& text) { json.value(text.toStdString()); },
        [&](const QDateTime& date) { json.value(date.toString(Qt::ISODateWithMs).toStdString()); },
        [&](const QStringList& texts) {
            json.beginArray();
            for (const QString& text : texts) {
                json.value(text.toStdString());
            }
            json.endArray();
        }};
    forEachSummaryField(summary, [&](const char* key, const auto& value) {
        json.key(key);
        write(value);
    });
}

GameSummary summaryFromJson(const Json& json)
{
    GameSummary summary;
    const auto read = Overloaded{
        [](const Json& value, bool& flag) { flag = value.isTrue(); },
        [](const Json& value, int& number) { number = value.integer(INT_MIN, INT_MAX); },
        [](const Json& value, QString& text) { text = toQString(value.view()); },
        [](const Json& value, QDateTime& date) {
            date = QDateTime::fromString(toQString(value.view()), Qt::ISODateWithMs);
        },
        [](const Json& value, QStringList& texts) {
            value.forEachItem([&](const Json& item) { texts << toQString(item.view()); });
        }};
    forEachSummaryField(summary, [&](const char* key, auto& value) { read(json[key], value); });
    return summary;
}

} // namespace snakelab
