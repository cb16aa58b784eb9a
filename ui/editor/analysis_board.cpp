#include "ui/editor/analysis_board.h"

#include "core/bots/danger.h"
#include "core/engine/engine.h"
#include "core/engine/replies.h"
#include "core/match/match.h"
#include "core/platform/translation.h"
#include "core/replay/edits.h"
#include "core/replay/position_edits.h"
#include "core/replay/variations.h"
#include "core/replay/wording.h"
#include "ui/render/mistake_marks.h"

namespace snakelab {

AnalysisBoard::AnalysisBoard(ActiveSession& session, PlaybackController& playback,
                             const Workspaces& workspaces, const Inspection& inspection,
                             Reviewer& reviewer, ReviewLayer& review, Notices& notices)
    : m_session(session), m_playback(playback), m_workspaces(workspaces), m_inspection(inspection),
      m_reviewer(reviewer), m_review(review), m_notices(notices)
{
    connect(&session, &ActiveSession::playheadMoved, this, [this] { m_hovered.reset(); });
    connect(&session, &ActiveSession::snakeSelected, this, [this] { m_hovered.reset(); });
    connect(&session, &ActiveSession::aboutToSwitch, this, [this] { m_dragged.reset(); });
    connect(&inspection, &Inspection::changed, this, &ViewLayer::changed);
    connect(&playback, &PlaybackController::changed, this, &ViewLayer::changed);
}

bool AnalysisBoard::allowsMoves() const
{
    // A variation ends a live game, which must not happen to a person or a room by a stray click.
    const bool isInUse =
        m_session->isLive() && (m_session->isRemote() || m_session->hasLivingPerson());
    return m_workspaces.current() == Workspace::Review && !m_inspection.isEditing() &&
           m_playback.isPaused() && !isInUse &&
           goesOn(m_session->position(), m_session->line().rules());
}

Moves AnalysisBoard::chosenWith(SnakeId id, Move move) const
{
    const Line& line = m_session->line();
    const auto& byResult = m_session->part<ChosenMoves>().byResult;
    const Turn next = m_session->turn() + 1;
    const auto known =
        line.hasTurn(next) ? byResult.find(hashOf(line.positionAt(next))) : byResult.end();
    Moves chosen = known != byResult.end() && move ? known->second : Moves();
    chosen[id] = move;
    return chosen;
}

void AnalysisBoard::play(SnakeId id, Move move)
{
    if (!allowsMoves()) {
        return;
    }
    if (move && !m_session->position().snakes[id].isAlive()) {
        m_notices.note(tr("%1 is out. Step back, or select another snake.")
                           .arg(toQString(m_session->replay().nameOf(id))));
        return;
    }
    m_session->selectSnake(id);
    const Verdict* verdict = m_reviewer.verdict();
    const Moves chosen = chosenWith(id, !move && verdict != nullptr ? Move(verdict->best) : move);
    const Turn turn = m_session->turn();
    if (const auto line =
            chosen[id] ? lineThatPlays(m_session->replay(), turn, chosen) : std::nullopt) {
        m_session->history().show(*line);
        m_playback.seek(turn + 1);
    } else if (!branch(chosen)) {
        return;
    }
    m_session->part<ChosenMoves>().byResult[hashOf(m_session->position())] = chosen;
    m_reviewer.request(JudgeTurn{m_session->turn(), Depth::Deep});
}

bool AnalysisBoard::branch(const Moves& chosen)
{
    const Position& position = m_session->position();
    const Turn turn = position.turn;
    m_reviewer.giveWay();
    return m_session->history().tryNow(
        tr("Move on Turn %1").arg(turn),
        [&](Replay& replay) {
            auto problem = validateForEngine(replay, position);
            if (!problem) {
                playTurnFrom(replay, turn, withEngineReplies(position, replay.rules(), chosen));
            }
            return problem;
        },
        turn + 1);
}

std::optional<AnalysisBoard::SnakeMove> AnalysisBoard::moveAt(Cell cell) const
{
    if (!allowsMoves()) {
        return std::nullopt;
    }
    for (const Mistake& mistake : mistakesOn(m_reviewer.mistakes(), m_session->turn())) {
        if (const Move move = moveTo(mistake.snake, cell);
            move && mistake.kind != Mistake::Kind::Outplayed &&
            (move == mistake.better || move == mistake.played) &&
            (mistake.snake == m_session->selectedSnake() ||
             !moveTo(m_session->selectedSnake(), cell))) {
            return SnakeMove(mistake.snake, *move);
        }
    }
    const Position& position = m_session->position();
    const SnakeId id = m_session->selectedSnake();
    const Move move = moveTo(id, cell);
    // A click on a snake selects it, unless it will have left that cell.
    if (!move || (snakeAt(position, cell) &&
                  !safeMoves(position, m_session->line().rules(), id).contains(*move))) {
        return std::nullopt;
    }
    return SnakeMove(id, *move);
}

void AnalysisBoard::press(Cell cell)
{
    m_dragged.reset();
    m_lastDraggedCell = cell;
    const Position& position = m_session->position();
    if (const auto move = moveAt(cell)) {
        m_dragged = move->first;
        play(move->first, move->second);
    } else if (const auto id = snakeAt(position, cell);
               id && position.snakes[*id].body.head() == cell) {
        m_dragged = id;
    }
}

void AnalysisBoard::drag(Cell cell)
{
    if (const Move move = m_dragged && m_session->position().snakes.ids().contains(*m_dragged)
                              ? moveTo(*m_dragged, cell)
                              : Move();
        move && cell != m_lastDraggedCell) {
        play(*m_dragged, move);
    }
    m_lastDraggedCell = cell;
}

void AnalysisBoard::hover(std::optional<Cell> cell)
{
    const auto move = cell ? moveAt(*cell) : std::nullopt;
    if (std::exchange(m_hovered, move) != move) {
        m_review.preview(move ? move->first : SnakeId(), move ? Move(move->second) : Move());
    }
}

std::vector<Marking> AnalysisBoard::markings(const Theme& theme) const
{
    const Position& position = m_session->position();
    const SnakeId id = m_session->selectedSnake();
    if (!allowsMoves() || !position.snakes[id].isAlive() ||
        !position.grid.contains(position.snakes[id].body.head())) {
        return {};
    }
    Marking dots{Marking::Style::Dot, translucent(theme.text, 0.22)};
    for (const Direction move : safeMoves(position, m_session->line().rules(), id)) {
        // A mistake has arrows there.
        if (const Mistake* mistake = m_reviewer.mistake();
            mistake == nullptr || (move != mistake->played && move != mistake->better)) {
            dots.cells.push_back(cellAhead(position, id, move));
        }
    }
    return {dots};
}

QString AnalysisBoard::pointerHint() const
{
    if (!m_hovered) {
        return {};
    }
    const auto [id, move] = *m_hovered;
    const QString text =
        tr("Click to send %1 %2.")
            .arg(toQString(m_session->replay().nameOf(id)), translated(describe(move)));
    const Verdict* verdict = m_reviewer.review().verdictOf(m_session->turn(), id);
    return verdict == nullptr
               ? text
               : text + ' ' +
                     tr("The engine says: %1.").arg(translated(describeOption(*verdict, move)));
}

QString AnalysisBoard::statusHint() const
{
    if (!allowsMoves() || m_session->isLive() ||
        !m_session->position().snakes[m_session->selectedSnake()].isAlive() ||
        m_session->replay().line().rowCount() == 1) {
        return {};
    }
    if (m_session->replay().shown().isRecorded) {
        return tr("← and → step. To try a move, click beside the head of %1, or press W, A, S or D.")
            .arg(toQString(m_session->replay().nameOf(m_session->selectedSnake())));
    }
    return m_session->position().living().size() > 1
               ? tr("Move on, or step back and try another. To change a rival’s answer, step back, select it and move it.")
               : tr("Move on, or step back and try another.");
}

} // namespace snakelab
