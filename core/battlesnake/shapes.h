#pragma once

#include "core/battlesnake/recordings.h"

namespace snakelab {

/// Tells the parts of Battlesnake files by their keys, under any wrapper, and hands them on.
class ShapeFinder {
public:
    ShapeFinder(Recordings& recordings, const Limits& limits)
        : m_recordings(recordings), m_limits(limits)
    {
    }

    /// Returns whether `json` held any part of a game.
    bool visit(const Json& json) { return visit(json, {}); }

    /// Returns whether a program other than a bot wrote the file, so that nothing else belongs in
    /// it.
    bool isStrict() const { return m_isStrict; }
    /// Explains why something that looked like a game could not be used. It is empty if there was
    /// no such thing.
    const Text& problem() const { return m_problem; }

private:
    /// `outerTurn` is the turn that a wrapper states.
    bool visit(const Json& json, const Json& outerTurn);
    bool visitObject(const Json& json, const Json& outerTurn);
    bool visitQuoted(std::string_view text);
    bool isUsable(const Json& board);

    Recordings& m_recordings;
    Limits m_limits;
    bool m_isStrict = false;
    bool m_isInString = false;
    Text m_problem;
};

} // namespace snakelab
