#include "ui/session/game_session.h"

#include "core/match/match.h"

namespace snakelab {

GameSession::GameSession(Replay replay, QString title, Turn turn, Role role, Notices& notices)
    : m_replay(std::move(replay)), m_title(std::move(title)), m_role(role),
      m_selectedSnake(m_replay.ownSnake()), m_history(*this, notices)
{
    placePlayhead(turn);
}

GameSession::~GameSession() = default;

void GameSession::append(const TurnRecord& record)
{
    const bool follows = isFollowing();
    const bool wasAtEnd = isAtEnd();
    m_replay.line().append(record);
    if (const bool trails = m_trails && isLive() && !hasLivingPerson();
        follows && (trails || !wasAtEnd)) {
        placePlayhead(line().lastTurn() - (trails ? 1 : 0));
    } else if (follows) {
        m_before = std::exchange(m_position, line().last());
    }
    m_history.noteGrowth();
    announce(Change::turnsAppended(line().lastTurn()));
    if (follows) {
        emit playheadMoved();
    }
}

bool GameSession::extend(const Replay& replay)
{
    if (replay.info.players != m_replay.info.players || replay.rules() != m_replay.rules() ||
        replay.line().first() != line().first() ||
        replay.line().positionAt(line().lastTurn()).living() != line().last().living() ||
        replay.line().lastTurn() < line().lastTurn()) {
        return false;
    }
    const Turn wanted = isAtEnd() ? replay.line().lastTurn() : turn();
    const Change change = Change::between(m_replay, replay);
    m_replay = replay;
    placePlayhead(wanted);
    m_history.noteGrowth();
    announce(change);
    emit playheadMoved();
    return true;
}

Replay GameSession::revise(Replay replay, Turn turn)
{
    const Change change = Change::between(m_replay, replay);
    const bool changesTurns =
        change.has(Change::TurnsAppended, Change::TurnsReplaced, Change::LineSwitched);
    if (changesTurns) {
        m_source.reset();
    }
    std::swap(m_replay, replay);
    const bool movesPlayhead = changesTurns || turn != this->turn();
    if (movesPlayhead) {
        placePlayhead(turn);
    }
    if (!m_replay.info.players.ids().contains(m_selectedSnake)) {
        m_selectedSnake = {};
    }
    announce(change);
    emit edited();
    if (const auto selection = m_selection) {
        select(selection->first, selection->last);
    }
    if (movesPlayhead) {
        emit playheadMoved();
    }
    return replay;
}

void GameSession::announce(const Change& change)
{
    for (const auto& [type, part] : m_parts) {
        part->follow(change);
    }
    emit changed(change);
}

void GameSession::placePlayhead(Turn turn)
{
    m_before = line().positionAt(line().turnOf(line().rowOf(turn) - 1));
    m_position = m_before;
    line().seek(m_position, turn);
}

void GameSession::seek(Turn turn)
{
    if (line().rowOf(turn) != line().rowOf(m_position.turn)) {
        line().seek(m_before, line().turnOf(line().rowOf(turn) - 1));
        m_position = m_before;
        line().seek(m_position, turn);
        emit playheadMoved();
    }
}

void GameSession::select(Turn from, Turn to)
{
    const TurnRange range{std::max(std::min(from, to), line().firstTurn()),
                          std::min(std::max(from, to), line().lastTurn())};
    const auto selection = range.first < range.last ? std::optional(range) : std::nullopt;
    if (std::exchange(m_selection, selection) != selection) {
        emit selectionChanged();
    }
}

void GameSession::selectSnake(SnakeId id)
{
    if (std::exchange(m_selectedSnake, id) != id) {
        emit snakeSelected();
    }
}

SnakeIds GameSession::chartedSnakes() const
{
    SnakeIds snakes = m_replay.info.players.ids();
    for (const SnakeId id : m_unchartedSnakes) {
        snakes.erase(id);
    }
    return snakes;
}

void GameSession::setChartedSnakes(SnakeIds snakes)
{
    m_unchartedSnakes = m_replay.info.players.ids();
    for (const SnakeId id : snakes) {
        m_unchartedSnakes.erase(id);
    }
    emit chartedSnakesChanged();
}

void GameSession::setSource(std::unique_ptr<TurnSource> source)
{
    m_source = std::move(source);
    m_startTurn = isRemote() ? line().firstTurn() : line().lastTurn();
    if (const std::vector<SnakeId> own = people(); own.size() == 1) {
        selectSnake(own.front());
    }
    emit sourceStarted();
}

bool GameSession::isLive() const
{
    return m_source && m_source->isOpen() && goesOn(line().last(), line().rules()) &&
           !(m_replay.info.statedOutcome && m_replay.shown().isRecorded);
}

bool GameSession::hasLivingPerson() const
{
    return isLive() && std::ranges::any_of(people(), [this](SnakeId id) {
               return line().last().snakes[id].isAlive();
           });
}

} // namespace snakelab
