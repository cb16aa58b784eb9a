#include "ui/document/history.h"

#include "core/platform/translation.h"
#include "core/replay/variations.h"

namespace snakelab {

namespace {

/// Up to this many turns are played again faster than a frame is drawn.
constexpr int quickRows = 5000;

class Swap final : public QUndoCommand {
public:
    Swap(Document& document, const QString& name, Replay replay, Turn turn)
        : QUndoCommand(name), m_document(document), m_replay(std::move(replay)), m_turn(turn)
    {
    }

    void undo() override { redo(); }
    void redo() override { m_replay = m_document.revise(std::move(m_replay), m_turn); }

private:
    Document& m_document;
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

History::History(Document& document, Notices& notices) : m_document(document), m_notices(notices)
{
    m_stack.setUndoLimit(200);
    connect(&m_stack, &QUndoStack::cleanChanged, this, &History::changed);
    connect(&document, &Document::revised, this, &History::noteChange);
    connect(&document, &Document::opened, this, [this] {
        m_stack.clear();
        noteChange();
    });
    connect(&document, &Document::extended, this, [this] {
        // Undoing an earlier step would take turns of the recorded game with it.
        if (m_document.replay().branch.isRecorded && m_stack.count() > 0) {
            const bool wasModified = isModified();
            m_stack.clear();
            wasModified ? m_stack.resetClean() : m_stack.setClean();
        } else if (!m_document.replay().branch.isRecorded && m_stack.isClean()) {
            m_stack.resetClean();
        }
        noteChange();
    });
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
    ++m_revision;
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

void History::makeNow(const QString& name, const std::function<void(Replay&)>& change,
                      std::optional<Turn> turn)
{
    if (isBusy(m_job, m_notices)) {
        return;
    }
    Replay replay = m_document.replay();
    change(replay);
    commit({name, {}, turn}, std::move(replay));
}

void History::startNext()
{
    while (!m_job.isRunning() && !m_waiting.empty()) {
        const Edit edit = std::move(m_waiting.front());
        m_waiting.pop_front();
        const Replay& replay = m_document.replay();
        if (replay.line.rowCount() + replay.branch.spareMoves.rows() <= quickRows) {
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
    const Turn turn = edit.turn.value_or(m_document.turn());
    if (edit.gesture != 0 && edit.gesture == m_lastGesture && isModified()) {
        m_document.revise(std::move(*replay), turn);
    } else {
        m_stack.push(new Swap(m_document, edit.name, std::move(*replay), turn));
    }
    m_lastGesture = edit.gesture;
}

void History::show(LineId id)
{
    if (id != m_document.replay().branch.id && !isBusy(m_job, m_notices)) {
        Replay replay = m_document.replay();
        switchTo(replay, id);
        m_document.revise(std::move(replay), m_document.turn());
    }
}

void History::markSaved(int revision)
{
    if (revision == m_revision) {
        m_stack.setClean();
    }
}

} // namespace snakelab
