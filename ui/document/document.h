#pragma once

#include "core/replay/replay.h"
#include "ui/render/turn_scale.h"

#include <QObject>

namespace snakelab {

/// The one replay that every view shows, and the playhead in it. A live game is a replay that is
/// still being written.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Replay replay);

    const Replay& replay() const { return m_replay; }
    const Line& line() const { return m_replay.line; }
    /// The name of its file; empty for a game played here.
    const QString& title() const { return m_title; }
    TurnRange turns() const { return {line().firstTurn(), line().lastTurn()}; }

    /// Shows another game, with the playhead on `turn`.
    void open(Replay replay, const QString& title, Turn turn);
    /// Takes a longer recording of the same game. A playhead at the end stays at the end. Returns
    /// false, and changes nothing, if it is not that.
    bool extend(const Replay& replay);
    void append(const TurnRecord& record);
    /// Takes the same game after an edit, and returns it as it was. See `History`.
    Replay revise(Replay replay, Turn turn);

    using Action = std::function<void()>;
    /// Whatever would replace the game asks first. The guard calls it back unless work would be
    /// lost.
    void whenFree(const Action& replace) const { m_guard ? m_guard(replace) : replace(); }
    void setGuard(std::function<void(const Action&)> guard) { m_guard = std::move(guard); }

    Turn turn() const { return m_position.turn; }
    const Position& position() const { return m_position; }
    /// The position of the row before; null on the first.
    const Position* before() const { return turn() == line().firstTurn() ? nullptr : &m_before; }
    bool isAtEnd() const { return turn() == line().lastTurn(); }
    void seek(Turn turn);
    /// Skips over gaps.
    void seekBy(int rows) { seek(line().turnOf(line().rowOf(turn()) + rows)); }

    const std::optional<TurnRange>& selection() const { return m_selection; }
    /// The ends may come in either order. One turn alone selects nothing.
    void select(Turn from, Turn to);
    void clearSelection() { select(turn(), turn()); }

signals:
    void aboutToOpen();
    void opened();
    void extended();
    void aboutToRevise(const snakelab::Replay& next);
    void revised();
    /// Also follows `opened`.
    void playheadMoved();
    void selectionChanged();

private:
    void placePlayhead(Turn turn);

    Replay m_replay;
    QString m_title;
    Position m_position;
    Position m_before;
    std::optional<TurnRange> m_selection;
    std::function<void(const Action&)> m_guard;
};

} // namespace snakelab
