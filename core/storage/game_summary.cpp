#include "core/storage/game_summary.h"

#include "core/base/overloaded.h"
#include "core/platform/translation.h"

#include <QVariant>

namespace snakelab {

namespace {

void forEachSummaryField(auto& summary, const auto& visit)
{
    visit("mode", summary.table.mode);
    visit("width", summary.table.width);
    visit("height", summary.table.height);
    visit("speedLevel", summary.table.speedLevel);
    visit("custom", summary.table.isCustom);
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
}

} // namespace

ScoreTable scoreTableOf(const Rules& rules)
{
    const Grid grid = rules.grid;
    Rules usual = rulesFor(modeOf(rules), grid.width, grid.height);
    usual.speedLevel = rules.speedLevel;
    return {toQString(rules.mode), grid.width, grid.height, rules.speedLevel, usual != rules};
}

GameSummary summarise(const Replay& replay)
{
    const auto ending = replay.ending();
    GameSummary summary{
        .table = scoreTableOf(replay.rules()),
        .date = QDateTime::fromString(toQString(replay.info.date), Qt::ISODate),
        .turns = replay.line().lastTurn(),
        .isFinished = ending.has_value(),
        .isDraw = ending && ending->isDraw,
        .winner = ending && ending->winner ? toQString(replay.nameOf(*ending->winner)) : QString(),
        .isPractice = replay.info.isPractice || !replay.shown().isRecorded,
        .isSabotaged = replay.line().hasFault()};
    const bool hasPeople = std::ranges::any_of(replay.info.players, &Player::isPerson);
    for (const SnakeId id : replay.info.players.ids()) {
        summary.players << toQString(replay.nameOf(id));
        const int score = replay.score(replay.line().last(), id);
        if (replay.info.players[id].isPerson() == hasPeople && score > summary.score) {
            const bool isFinal = ending || !replay.line().last().snakes[id].isAlive();
            summary.score = score;
            summary.scorer = hasPeople && isFinal ? summary.players.back() : QString();
        }
    }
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

GameSummary summaryFromJson(const QJsonObject& json)
{
    GameSummary summary;
    forEachSummaryField(summary, [&]<typename Value>(const char* key, Value& value) {
        value = json[key].toVariant().template value<Value>();
    });
    return summary;
}

} // namespace snakelab
