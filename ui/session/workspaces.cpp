#include "ui/session/workspaces.h"

#include "core/levels/drafts.h"

namespace snakelab {

Workspaces::Workspaces(const ActiveSession& session) : m_session(session)
{
    connect(&session, &ActiveSession::sourceStarted, this, [this] {
        if (m_session->replay().shown().isRecorded) {
            suggest(Workspace::Play);
        }
    });
    connect(&session, &ActiveSession::switched, this, [this] {
        const Workspace usual =
            m_beforeDebug == Workspace::Puzzles ? Workspace::Review : m_beforeDebug;
        m_beforeDebug = m_session->isPuzzle()
                            ? Workspace::Puzzles
                            : m_session->part<GameWorkspace>().last.value_or(usual);
        setDebugging(m_current == Workspace::Debug && !m_session->isPuzzle());
    });
    connect(&session, &ActiveSession::edited, this, [this] { setCurrent(m_current); });
}

void Workspaces::setCurrent(Workspace workspace)
{
    if ((workspace == Workspace::Puzzles) != m_session->isPuzzle()) {
        emit otherGameWanted(workspace);
        if ((workspace == Workspace::Puzzles) != m_session->isPuzzle()) {
            return;
        }
    }
    if (workspace == Workspace::Level && !isDraft(m_session->replay())) {
        workspace = Workspace::Review;
    }
    if (workspace != Workspace::Debug) {
        m_beforeDebug = workspace;
    }
    m_session->part<GameWorkspace>().last = m_beforeDebug;
    if (std::exchange(m_current, workspace) != workspace) {
        emit changed();
    }
}

void Workspaces::suggest(Workspace workspace)
{
    if (m_beforeDebug != Workspace::Workbench || workspace == Workspace::Level ||
        m_session->hasLivingPerson()) {
        m_beforeDebug = workspace;
    }
    setDebugging(m_current == Workspace::Debug);
}

} // namespace snakelab
