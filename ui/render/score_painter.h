#pragma once

#include "ui/render/skin.h"

#include <QCoreApplication>
#include <QRect>

class QPainter;

namespace snakelab {

/// Draws the rows of the scoreboard, for the window and for pictures.
class ScorePainter {
    Q_DECLARE_TR_FUNCTIONS(snakelab::ScorePainter)

public:
    static constexpr int rowHeight = 46;
    static constexpr int remarkHeight = 16;

    ScorePainter(const Replay& replay, const Position& position, const Theme& theme);

    /// Name and length, then health, score or fate. Where `rect` has room for it, the remark
    /// follows.
    void paint(QPainter& painter, const QRect& rect, SnakeId id, const Skin& skin) const;

    /// "Turn 38: lost a head-to-head with Lime"; empty for a snake that is in.
    QString fateOf(SnakeId id) const;
    /// A failed answer, or else the shout.
    QString remarkOf(SnakeId id) const;
    /// The whole row in words, for a tooltip or a screen reader.
    QString summaryOf(SnakeId id) const;

    QString scoreLabel(SnakeId id) const;
    /// Leaves out this snake's score, because it is shown elsewhere.
    void omitScoreOf(std::optional<SnakeId> id) { m_omitted = id; }

private:
    void paintHealth(QPainter& painter, QRect line, SnakeId id, const Skin& skin) const;

    const Replay& m_replay;
    const Position& m_position;
    const Theme& m_theme;
    std::optional<SnakeId> m_omitted;
};

} // namespace snakelab
