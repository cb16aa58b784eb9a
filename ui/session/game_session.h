#pragma once

#include "core/platform/file_path.h"
#include "core/replay/change.h"
#include "ui/render/turn_scale.h"
#include "ui/session/history.h"
#include "ui/session/turn_source.h"

#include <map>
#include <typeindex>

namespace snakelab {

/// What a feature keeps about one open game, such as its review. It lives as long as the game is
/// open, shown or not.
class SessionPart {
public:
    virtual ~SessionPart() = default;
    /// It is called after each change of the game, before any view hears of it.
    virtual void follow(const Change& /*change*/) {}
};

/// One open game: its replay, its playhead, its undo history, and the source of its next turns. A
/// live game is a replay that is still being written.
class GameSession : public QObject {
    Q_OBJECT

public:
    /// What a game is open for. A new game takes the tab of an unchanged one with the same role,
    /// except that each document has its own.
    enum class Role { Document, Play, Room, Trial, Puzzle, BrokenCopy, Loss, Test };

    GameSession(Replay replay, QString title, Turn turn, Role role, Notices& notices);
    ~GameSession() override;

    Role role() const { return m_role; }
    bool isPuzzle() const { return m_role == Role::Puzzle; }

    const Replay& replay() const { return m_replay; }
    const Line& line() const { return m_replay.line(); }
    /// The name of its file. It is empty for a game that was played here.
    const QString& title() const { return m_title; }
    /// The file that it was opened from or last saved to. The path is empty if there is none.
    struct File {
        QString path;
        /// Whether the file is a `.snake` file of this game alone, so that saving over it loses
        /// nothing.
        bool canSaveBack = false;
        /// The same file, pinned as it was when it was read or saved.
        FilePath pinned = path;
    };
    const File& file() const { return m_file; }
    /// A game that has a file is a document from then on.
    void setFile(File file)
    {
        m_file = std::move(file);
        m_role = m_source || isPuzzle() ? m_role : Role::Document;
    }
    void setTitle(QString title) { m_title = std::move(title); }

    TurnRange turns() const { return {line().firstTurn(), line().lastTurn()}; }
    History& history() { return m_history; }
    const History& history() const { return m_history; }

    /// These two make the game longer. A playhead that is at the end stays at the end.
    void append(const TurnRecord& record);
    /// Returns false, and changes nothing, if `replay` is not a longer recording of this game.
    bool extend(const Replay& replay);
    /// From now on the game counts for no score.
    void markAsPractice() { m_replay.info.isPractice = true; }
    /// The next turn that is appended ends the game with this result, whatever the rules say.
    void stateOutcome(Outcome outcome) { m_replay.info.statedOutcome = outcome; }
    /// Takes this game after an edit, and returns it as it was. Only `History` and a puzzle call
    /// this.
    Replay revise(Replay replay, Turn turn);

    /// Returns this game's part of that type, which is made when it is first wanted.
    template <std::derived_from<SessionPart> Part>
    Part& part()
    {
        std::unique_ptr<SessionPart>& kept = m_parts[typeid(Part)];
        kept = kept ? std::move(kept) : std::make_unique<Part>();
        return static_cast<Part&>(*kept);
    }

    Turn turn() const { return m_position.turn; }
    const Position& position() const { return m_position; }
    /// The position of the row before the playhead, or null on the first row.
    const Position* before() const { return turn() == line().firstTurn() ? nullptr : &m_before; }
    bool isAtEnd() const { return turn() == line().lastTurn(); }
    /// Returns whether the playhead keeps up with new turns.
    bool isFollowing() const
    {
        return isAtEnd() || (m_trails && isLive() && turn() + 1 == line().lastTurn());
    }
    /// While bots play, the playhead then stays one turn behind, on the position that they have
    /// just answered.
    void setTrails(bool trails) { m_trails = trails; }
    void seek(Turn turn);
    /// Moves the playhead by rows, so it skips over gaps.
    void seekBy(int rows) { seek(line().turnOf(line().rowOf(turn()) + rows)); }

    const std::optional<TurnRange>& selection() const { return m_selection; }
    /// The ends may come in either order. One turn alone selects nothing.
    void select(Turn from, Turn to);
    void clearSelection() { select(turn(), turn()); }
    SnakeId selectedSnake() const { return m_selectedSnake; }
    void selectSnake(SnakeId id);
    /// The snakes that the charts show.
    SnakeIds chartedSnakes() const;
    void setChartedSnakes(SnakeIds snakes);

    /// Returns null if the game is not being played. An edit of the shown turns removes the source.
    TurnSource* source() const { return m_source.get(); }
    void setSource(std::unique_ptr<TurnSource> source);
    bool isRemote() const { return m_source && m_source->isRemote(); }
    /// Returns whether more turns will come.
    bool isLive() const;
    /// Returns whether it has a source that has not given a turn yet.
    bool isFresh() const { return m_source && line().lastTurn() == m_startTurn; }
    std::vector<SnakeId> people() const
    {
        return m_source ? m_source->people() : std::vector<SnakeId>();
    }
    /// Returns whether the game is live and a person's snake is still in it.
    bool hasLivingPerson() const;
    /// Returns whether keys steer, which also takes the playhead to be at the end.
    bool isSteered() const { return hasLivingPerson() && isAtEnd(); }

signals:
    void changed(const snakelab::Change& change);
    /// Follows `changed` where the user made the change, as against the game going on.
    void edited();
    /// The playhead is on another turn, or its position has changed.
    void playheadMoved();
    void selectionChanged();
    void snakeSelected();
    void chartedSnakesChanged();

    void sourceStarted();
    /// The source emits these three.
    void keysChanged();
    void seatAnswered();
    void remoteUpdated();

private:
    void placePlayhead(Turn turn);
    void announce(const Change& change);

    Replay m_replay;
    QString m_title;
    Role m_role;
    File m_file;
    Position m_position;
    Position m_before;
    std::optional<TurnRange> m_selection;
    SnakeId m_selectedSnake{};
    SnakeIds m_unchartedSnakes;
    History m_history;
    Turn m_startTurn = 0;
    bool m_trails = false;
    std::map<std::type_index, std::unique_ptr<SessionPart>> m_parts;
    /// It comes last, so that it can still read the game while it is destroyed.
    std::unique_ptr<TurnSource> m_source;
};

} // namespace snakelab
