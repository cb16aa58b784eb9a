#pragma once

#include "core/json/json_writer.h"
#include "core/replay/replay.h"

#include <QDateTime>
#include <QJsonObject>
#include <QStringList>

namespace snakelab {

/// The games whose scores compare with each other.
struct ScoreTable {
    QString mode;
    int width = 0;
    int height = 0;
    int speedLevel = 0;
    /// Other rules than the mode's own, apart from board and speed.
    bool isCustom = false;

    bool operator==(const ScoreTable&) const = default;
};

ScoreTable scoreTableOf(const Rules& rules);

/// What a list of games shows of one, without opening it.
struct GameSummary {
    ScoreTable table;
    QDateTime date;
    QStringList players;
    int turns = 0;
    bool isFinished = false;
    bool isDraw = false;
    /// The winner's name. It is empty if nobody won.
    QString winner;
    bool isPractice = false;
    bool isSabotaged = false;
    /// The best score of a person, or of a bot where no person played.
    int score = 0;
    /// The person who made it; empty where no person played, or the score could still have changed.
    QString scorer;

    bool countsForHighScore() const
    {
        return !isPractice && !isSabotaged && !scorer.isEmpty() && score > 0;
    }
    bool operator==(const GameSummary&) const = default;
};

GameSummary summarise(const Replay& replay);

/// Writes the summary's keys into an open object.
void writeSummary(JsonWriter& json, const GameSummary& summary);
GameSummary summaryFromJson(const QJsonObject& json);

} // namespace snakelab
