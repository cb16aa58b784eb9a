#pragma once

#include "core/puzzles/puzzle_attempt.h"
#include "core/review/mistake.h"
#include "ui/puzzles/puzzle_chooser.h"
#include "ui/session/view_layer.h"
#include "ui/session/workspaces.h"

namespace snakelab {

/// The puzzle in one tab, and how far the player has got.
struct OpenPuzzle : SessionPart {
    Puzzle puzzle;
    /// It is not set for a second try from the review, which counts for nothing.
    std::optional<PuzzleWay> way;
    std::optional<PuzzleAttempt> attempt;
    /// The turn of the position that was set.
    Turn firstTurn = 0;
    /// The first hint tells the idea, and the second the move.
    int hints = 0;
    Move hintedMove;
    /// It is set by the first miss or hint, or by solving it without either.
    std::optional<PuzzleResult::Kind> result;
    /// While a wrong move is being shown, this says why it is wrong.
    Text mistake;
    /// What the result has done to the player's rating, and the streak that it has ended.
    int ratingChange = 0;
    int endedStreak = 0;
};

/// Sets puzzles on the board, and takes the player's moves.
class PuzzleBoard : public ViewLayer {
    Q_OBJECT

public:
    PuzzleBoard(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
                PuzzleChooser& chooser, Notices& notices);

    /// Returns null unless a puzzle is shown.
    const OpenPuzzle* shown() const { return m_session->isPuzzle() ? &open() : nullptr; }
    /// The way that the player has chosen. It differs from the shown puzzle's while no mistake is
    /// due.
    std::optional<PuzzleWay> way() const { return m_way; }
    bool waitsForMistake() const
    {
        return shown() != nullptr && m_way == PuzzleWay::Mistakes && m_lacksMistake;
    }

    void start(PuzzleWay way);
    void set(const Puzzle& puzzle, std::optional<PuzzleWay> way);
    /// Sets a mistake of the shown game.
    void retry(const Mistake& mistake);

    void play(Direction move);
    void press(Cell cell);
    void hint();
    /// Takes a wrong move back.
    void takeBack();
    /// Opens the position on the analysis board, in a tab of its own.
    void analyse();
    /// Goes to the next puzzle, or after a second try back to the review.
    void goOn();

    std::vector<Marking> markings(const Theme& theme) const override;
    QString turnHint() const override;

signals:
    void playWanted();

private:
    OpenPuzzle& open() const { return m_session->part<OpenPuzzle>(); }
    bool awaitsMove() const;
    void settle(PuzzleResult::Kind kind);
    void showGameFor(Workspace workspace);

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Workspaces& m_workspaces;
    PuzzleChooser& m_chooser;
    Notices& m_notices;
    std::optional<PuzzleWay> m_way;
    bool m_lacksMistake = false;
};

} // namespace snakelab
