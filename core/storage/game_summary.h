#pragma once

#include "core/json/json_writer.h"
#include "core/replay/replay.h"

#include <QDateTime>
#include <QStringList>

namespace snakelab {

class Json;

/// The games whose scores compare with each other.
struct ScoreTable {
    QString mode;
    int width = 0;
    int height = 0;
    int speedLevel = 0;
    /// A fingerprint of all else that decides the game: the rules, and in a level the board, the
    /// seed and the rivals. A match adds its length and its rivals. It is empty for a mode's own
    /// rules.
    QString variant;

    /// The rest only describes the table. This is the number of foods, or 0 if it is the mode's
    /// own.
    int foods = 0;
    QStringList twists;
    /// The map's name, unless it is the standard one.
    QString map;
    /// Yet other rules differ from the mode's own.
    bool isCustom = false;
    QString levelName;
    QString levelTitle;
    /// Games are ranked by the turns that they took to reach a goal, or to fill a peaceful board.
    bool isRace = false;
    /// The apples to race to, in a game that is no level.
    int goal = 0;
    /// For a match that is scored by rounds: how many win it, and who sits in the other seats.
    int firstTo = 0;
    QStringList rivals;

    bool operator==(const ScoreTable& other) const
    {
        return std::tie(mode, width, height, speedLevel, variant) ==
               std::tie(other.mode, other.width, other.height, other.speedLevel, other.variant);
    }
};

ScoreTable scoreTableOf(const Replay& replay);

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

    /// By how much the snake with that score has grown.
    int apples = 0;
    /// That snake has won the game.
    bool hasWon = false;
    /// The par of a level, or 0.
    int par = 0;
    /// In a match that is scored by rounds, the most that another player has won.
    int roundsLost = 0;
    /// A person's game was left unfinished, and can be played on.
    bool canContinue = false;

    bool countsForHighScore() const;
    /// Returns 1 to 3 for a level that was cleared and counts, and otherwise 0.
    int stars() const;
    /// Of two games in one table, the one with the lower rank is better.
    std::pair<int, int> rank() const
    {
        return table.isRace ? std::pair(turns, 0) : std::pair(-score, roundsLost);
    }
    bool operator==(const GameSummary&) const = default;
};

GameSummary summarise(const Replay& replay);

/// Writes the summary's keys into an open object.
void writeSummary(JsonWriter& json, const GameSummary& summary);
GameSummary summaryFromJson(const Json& json);

} // namespace snakelab
