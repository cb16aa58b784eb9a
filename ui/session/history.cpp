#include "ui/session/history.h"

#include "core/platform/translation.h"
#include "core/replay/variations.h"
#include "ui/session/game_session.h"

namespace snakelab {

namespace {

/// Up to this many turns are played again faster than a frame is drawn.
constexpr int quickRows = 5000;

class Swap final : public QUndoCommand {
public:
    Swap(GameSession& session, const QString& name, Replay replay, Turn turn)
        : QUndoCommand(name), m_session(session), m_replay(std::move(replay)), m_turn(turn)
    {
    }

    void undo() override { redo(); }
    void redo() override { m_replay = m_session.revise(std::move(m_replay), m_turn); }

private:
    GameSession& m_session;
    Replay m_replay;
    Turn m_turn;
};

/// A change made at once would cancel the edits that are under way, so it has to wait.
bool isBusy(const Job& job, Notices& notices)
{
    if (job.isRunning()) {
        notices.note(History::tr("An edit is still being played through. Try again in a moment."));
    }
    return job.isRunning();
}

Result<Replay> edited(Replay replay, const History::Edit& edit, const Progress& progress)
{
    const auto problem = edit.change(replay, progress);
    return problem ? Result<Replay>(*problem) : std::move(replay);
}

} // namespace

History::History(GameSession& session, Notices& notices) : m_session(session), m_notices(notices)
{
    m_stack.setUndoLimit(200);
    connect(&m_stack, &QUndoStack::cleanChanged, this, &History::changed);
    connect(&session, &GameSession::edited, this, &History::noteChange);
}

void History::noteGrowth()
{
    // Undoing an earlier step would take turns of the recorded game with it.
    if (m_session.replay().shown().isRecorded && m_stack.count() > 0) {
        const bool wasModified = isModified();
        m_stack.clear();
        wasModified ? m_stack.resetClean() : m_stack.setClean();
    } else if (!m_session.replay().shown().isRecorded && m_stack.isClean()) {
        m_stack.resetClean();
    }
    noteChange();
}

History::~History()
{
    m_stack.disconnect(this);
}

void History::noteChange()
{
    // Work that began on the replay as it was would bring that back.
    if (m_job.isRunning()) {
        m_waiting.clear();
        m_job.cancel();
    }
    m_lastGesture = 0;
    m_revision = ++s_revisions;
    emit changed();
}

void History::make(Edit edit)
{
    if (!m_job.isRunning()) {
        m_waiting.clear();
    } else if (edit.gesture != 0 && !m_waiting.empty() &&
               m_waiting.back().gesture == edit.gesture) {
        m_waiting.pop_back();
    }
    m_waiting.push_back(std::move(edit));
    startNext();
}

bool History::tryNow(const QString& name, const std::function<EditResult(Replay&)>& change,
                     std::optional<Turn> turn)
{
    if (isBusy(m_job, m_notices)) {
        return false;
    }
    const Edit edit{name, [&](Replay& replay, const Progress&) { return change(replay); }, turn};
    Result<Replay> replay = edited(m_session.replay(), edit, {});
    const bool isMade = static_cast<bool>(replay);
    commit(edit, std::move(replay));
    return isMade;
}

bool History::makeNow(const QString& name, const std::function<void(Replay&)>& change,
                      std::optional<Turn> turn)
{
    const auto edit = [&](Replay& replay) {
        change(replay);
        return EditResult();
    };
    return tryNow(name, edit, turn);
}

void History::startNext()
{
    while (!m_job.isRunning() && !m_waiting.empty()) {
        const Edit edit = std::move(m_waiting.front());
        m_waiting.pop_front();
        const Replay& replay = m_session.replay();
        if (replay.line().rowCount() + replay.shown().spareMoves.rows() <= quickRows) {
            commit(edit, edited(replay, edit, {}));
            continue;
        }
        m_job.start(
            tr("Playing the later turns again"),
            [replay, edit](const Progress& progress) { return edited(replay, edit, progress); },
            [this, edit](Result<Replay> result) {
                commit(edit, std::move(result));
                startNext();
            });
    }
}

void History::commit(const Edit& edit, Result<Replay> replay)
{
    if (!replay) {
        m_notices.error(
            tr("%1 was refused: %2.").arg(edit.name, translated(replay.problem().cause)));
        return;
    }
    for (const Text& note :
         std::span(replay->info.notes)
             .subspan(std::min(replay->info.notes.size(), m_session.replay().info.notes.size()))) {
        emit m_notices.posted({Notice::Kind::Warning, translated(note)});
    }
    const Turn turn = edit.turn.value_or(m_session.turn());
    if (edit.gesture != 0 && edit.gesture == m_lastGesture && isModified()) {
        m_session.revise(std::move(*replay), turn);
    } else {
        m_stack.push(new Swap(m_session, edit.name, std::move(*replay), turn));
    }
    m_lastGesture = edit.gesture;
}

void History::show(LineId id)
{
    if (id != m_session.replay().shown().id && !isBusy(m_job, m_notices)) {
        Replay replay = m_session.replay();
        switchTo(replay, id);
        m_session.revise(std::move(replay), m_session.turn());
    }
}

void History::markSaved(int revision)
{
    if (revision == m_revision) {
        m_stack.setClean();
    }
    // Saving may have given the game another title.
    emit changed();
}

} // namespace snakelab
