#pragma once

#include "core/replay/stages.h"
#include "core/rules/checks.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"

#include <set>

namespace snakelab {

/// What the debugger can lay over the board. `Body` and the three after it are of the selected
/// snake.
enum class Overlay {
    SnakeSet,
    VacantSet,
    FoodSet,
    Hazards,
    Body,
    Walls,
    Locks,
    Keys,
    BadApples,
    Wings,
    Stones,
    Resting,
    SafeMoves,
    HeadToHead,
    Space,
    Territory
};

/// The debugger's state: the checks, the stage within a turn, and what is selected and overlaid.
class Inspection : public QObject {
    Q_OBJECT

public:
    Inspection(ActiveSession& session, PlaybackController& playback, const Workspaces& workspaces);

    /// It is on in the Debug workspace. Then all checks run on each turn, and a failure stops play.
    bool isOn() const { return m_isOn; }

    /// The checks also run, and mark the board, while a position is being edited.
    void setEditing(const QObject* editor, bool isEditing);
    bool isEditing() const { return !m_editors.empty(); }
    /// Goes to a turn that fails a check, and asks for the checks to be shown.
    void revealFailure(Turn turn);

    /// The violations on the turn under the playhead. There are none unless the debugger or the
    /// position editor is on.
    const std::vector<Violation>& violations() const { return m_violations; }
    /// Returns whether the board shows them, which it does not in the middle of a turn.
    bool showsViolations() const
    {
        return !m_violations.empty() && m_stage.value_or(Stage::Spawn) == Stage::Spawn;
    }

    void checkWholeReplay();
    Job& wholeCheck() { return m_wholeCheck; }
    /// The violations that the last whole check found or that have been seen since, in the order of
    /// their turns.
    const std::vector<Violation>& knownViolations() const { return m_known; }
    /// The last turn that a whole check has covered.
    std::optional<Turn> checkedUpTo() const { return m_checkedUpTo; }

    /// The stages of the turn that led to the playhead.
    const std::vector<StageView>& stages() const;
    /// The stage that the board shows, or nothing if it shows the whole turn.
    std::optional<Stage> stage() const { return m_stage; }
    void showStage(std::optional<Stage> stage);
    /// They go on into the next turn, or the one before.
    void nextStage();
    void previousStage();
    /// The position under the playhead, or the one after the stage.
    const Position& shownPosition() const;
    /// The position of the turn or stage before the shown one, or null on the first turn.
    const Position* shownBefore() const;

    SnakeId selectedSnake() const { return m_session->selectedSnake(); }
    const std::vector<Cell>& selectedCells() const { return m_selectedCells; }
    void selectCells(std::vector<Cell> cells);
    /// A click on the board: selects the cell, and the snake on it.
    void pick(Cell cell);

    bool shows(Overlay overlay) const { return m_overlays.contains(overlay); }
    void setShown(Overlay overlay, bool isShown);

signals:
    /// What the board shows has changed: the playhead, the stage, a selection or an overlay.
    void changed();
    void cellPicked(snakelab::Cell cell);
    void knownViolationsChanged();
    void wholeCheckFinished();
    void checksWanted();

private:
    /// Forgets what was known about this turn and the later ones.
    void forgetFrom(Turn turn);
    void recheck();

    ActiveSession& m_session;
    PlaybackController& m_playback;
    bool m_isOn = false;
    std::set<const QObject*> m_editors;
    std::vector<Violation> m_violations;
    std::vector<Violation> m_known;
    std::optional<Turn> m_checkedUpTo;
    Job m_wholeCheck;
    mutable std::optional<std::vector<StageView>> m_stages;
    std::optional<Stage> m_stage;

    std::vector<Cell> m_selectedCells;
    std::set<Overlay> m_overlays{Overlay::SnakeSet, Overlay::VacantSet, Overlay::FoodSet};
};

} // namespace snakelab
