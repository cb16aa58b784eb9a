#pragma once

#include "core/match/setup.h"
#include "core/platform/file_path.h"

#include <QStringList>

namespace snakelab {

/// A draft is a level while it is being made: a game of one position that was never played.

bool isDraft(const Replay& replay);

/// Returns a board to begin with, which has an apple and a player whose snake is still to be drawn.
Replay newDraft(const std::string& title);

/// Gives a draft these rules and this board. If the rules have another size, the board grows or
/// shrinks at the top and on the right, and loses what no longer fits.
void setDraft(Replay& draft, Rules rules, const Position& position);

/// Returns the game that a draft gives, which has no seat for a snake that is not drawn.
Setup setupOfDraft(const Replay& draft);

/// Returns a level's rules in another mode. Its size, speed, goal and words stay.
Rules levelRulesIn(Mode mode, const Rules& before);

/// What is known about whether a level can be cleared.
struct LevelAssessment {
    /// It is empty if nothing is wrong.
    Text warning;
    /// The turns in which a bot has reached the goal.
    std::optional<Turn> botTurns;

    /// Returns about a fifth more than the bot's turns, as in the campaign.
    int suggestedPar() const { return (botTurns.value_or(0) * 6 / 5 + 4) / 5 * 5; }
};

/// Looks for what makes the goal impossible, and then lets bots try it.
LevelAssessment assessLevel(const Replay& draft, const Progress& progress = {});

/// Returns the level files in `folder`, and those of `others` that still exist, the newest first.
QStringList levelFilesIn(const QString& folder, const QStringList& others);

/// Returns a path in `folder` that no file has, and that is named after the title.
FilePath newLevelPath(const QString& folder, const Replay& draft);

} // namespace snakelab
