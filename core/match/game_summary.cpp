#include "core/match/game_summary.h"

#include "core/platform/translation.h"

#include <QVariant>

namespace snakelab {

namespace {

void forEachSummaryField(auto& summary, const auto& visit)
{
    visit(u"mode", summary.table.mode);
    visit(u"width", summary.table.width);
    visit(u"height", summary.table.height);
    visit(u"speedLevel", summary.table.speedLevel);
    visit(u"custom", summary.table.isCustom);
    visit(u"date", summary.date);
    visit(u"players", summary.players);
    visit(u"turns", summary.turns);
    visit(u"finished", summary.isFinished);
    visit(u"draw", summary.isDraw);
    visit(u"winner", summary.winner);
    visit(u"practice", summary.isPractice);
    visit(u"sabotaged", summary.isSabotaged);
    visit(u"score", summary.score);
    visit(u"scorer", summary.scorer);
}

} // namespace

ScoreTable scoreTableOf(const Rules& rules)
{
    const Grid grid = rules.grid;
    Rules usual =
        rulesFor(modeNames.find(rules.mode).value_or(Mode::Standard), grid.width, grid.height);
    usual.speedLevel = rules.speedLevel;
    return {toQString(rules.mode), grid.width, grid.height, rules.speedLevel, usual != rules};
}

GameSummary summarise(const Replay& replay)
{
    const auto ending = replay.ending();
    GameSummary summary{
        .table = scoreTableOf(replay.rules()),
        .date = QDateTime::fromString(toQString(replay.info.date), Qt::ISODate),
        .turns = replay.line.lastTurn(),
        .isFinished = ending.has_value(),
        .isDraw = ending && ending->isDraw,
        .winner = ending && ending->winner ? toQString(replay.nameOf(*ending->winner)) : QString(),
        .isPractice = replay.info.isPractice || !replay.branch.isRecorded,
        .isSabotaged = replay.line.hasFault()};
    const bool hasPeople = std::ranges::any_of(replay.info.players, &Player::isPerson);
    for (const SnakeId id : replay.info.players.ids()) {
        summary.players << toQString(replay.nameOf(id));
        const int score = replay.score(replay.line.last(), id);
        if (replay.info.players[id].isPerson() == hasPeople && score > summary.score) {
            const bool isFinal = ending || !replay.line.last().snakes[id].isAlive();
            summary.score = score;
            summary.scorer = hasPeople && isFinal ? summary.players.back() : QString();
        }
    }
    return summary;
}

QJsonObject toJson(const GameSummary& summary)
{
    QJsonObject json;
    forEachSummaryField(summary, [&](QStringView key, const auto& value) {
        json[key] = QJsonValue::fromVariant(value);
    });
    return json;
}

GameSummary summaryFromJson(const QJsonObject& json)
{
    GameSummary summary;
    forEachSummaryField(summary, [&]<typename Value>(QStringView key, Value& value) {
        value = json[key].toVariant().template value<Value>();
    });
    return summary;
}

} // namespace snakelab
