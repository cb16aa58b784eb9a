#include "ui/document/document.h"

namespace snakelab {

Document::Document(Replay replay)
    : m_replay(std::move(replay)), m_position(line().first()), m_before(m_position)
{
}

void Document::open(Replay replay, const QString& title, Turn turn)
{
    emit aboutToOpen();
    m_title = title;
    m_replay = std::move(replay);
    m_selection.reset();
    placePlayhead(turn);
    emit opened();
    emit selectionChanged();
    emit playheadMoved();
}

bool Document::extend(const Replay& replay)
{
    if (replay.info.players != m_replay.info.players || replay.rules() != m_replay.rules() ||
        replay.line.first() != line().first() ||
        replay.line.positionAt(line().lastTurn()).living() != line().last().living() ||
        replay.line.lastTurn() < line().lastTurn()) {
        return false;
    }
    const Turn wanted = isAtEnd() ? replay.line.lastTurn() : turn();
    m_replay = replay;
    placePlayhead(wanted);
    emit extended();
    emit playheadMoved();
    return true;
}

Replay Document::revise(Replay replay, Turn turn)
{
    emit aboutToRevise(replay);
    std::swap(m_replay, replay);
    placePlayhead(turn);
    emit revised();
    if (const auto selection = m_selection) {
        select(selection->first, selection->last);
    }
    emit playheadMoved();
    return replay;
}

void Document::placePlayhead(Turn turn)
{
    m_position = line().positionAt(turn);
    m_before = line().positionAt(m_position.turn - 1);
}

void Document::append(const TurnRecord& record)
{
    const bool follows = isAtEnd();
    m_replay.line.append(record);
    if (follows) {
        m_before = std::exchange(m_position, line().last());
    }
    emit extended();
    if (follows) {
        emit playheadMoved();
    }
}

void Document::seek(Turn turn)
{
    if (line().rowOf(turn) != line().rowOf(m_position.turn)) {
        line().seek(m_before, line().turnOf(line().rowOf(turn) - 1));
        m_position = m_before;
        line().seek(m_position, turn);
        emit playheadMoved();
    }
}

void Document::select(Turn from, Turn to)
{
    const TurnRange range{std::max(std::min(from, to), line().firstTurn()),
                          std::min(std::max(from, to), line().lastTurn())};
    const auto selection = range.first < range.last ? std::optional(range) : std::nullopt;
    if (std::exchange(m_selection, selection) != selection) {
        emit selectionChanged();
    }
}

} // namespace snakelab
