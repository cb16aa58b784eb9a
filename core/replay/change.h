#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// Says what has changed in a replay, so that each view can refresh only what depends on that.
class Change {
public:
    enum Kind {
        /// It is another game altogether. Every other kind but `TurnsAppended` is set with it.
        Game,
        /// The shown line has more turns, and those that it had are as they were.
        TurnsAppended,
        /// The shown turns differ from `firstTurn()` on, or are gone.
        TurnsReplaced,
        /// Another variation is shown. Where its turns differ, one of the two above is set too.
        LineSwitched,
        /// Variations were added, deleted, renamed, moved in the tree or given other spare moves.
        Variations,
        /// The comments or bookmarks that are shown differ.
        Annotations,
        /// A player was added or removed, or has another name or other looks.
        Players,
    };

    static Change newGame();
    static Change turnsAppended(Turn first);
    /// Compares two states of one game. It takes little time where they share their turns.
    static Change between(const Replay& before, const Replay& after);

    /// Returns whether any of these kinds is set.
    bool has(std::same_as<Kind> auto... kinds) const { return ((m_kinds >> kinds & 1) | ...) != 0; }
    bool isEmpty() const { return m_kinds == 0; }
    /// The first turn that was appended or replaced.
    Turn firstTurn() const { return m_firstTurn; }

private:
    void set(Kind kind, bool isSet = true) { m_kinds |= unsigned{isSet} << kind; }

    unsigned m_kinds = 0;
    Turn m_firstTurn = 0;
};

} // namespace snakelab
