#include "ui/session/workspaces.h"

namespace snakelab {

Workspaces::Workspaces(const ActiveSession& session) : m_session(session)
{
    connect(&session, &ActiveSession::sourceStarted, this, [this] {
        if (m_session->replay().shown().isRecorded) {
            suggest(Workspace::Play);
        }
    });
}

void Workspaces::setCurrent(Workspace workspace)
{
    if (workspace != Workspace::Debug) {
        m_beforeDebug = workspace;
    }
    if (std::exchange(m_current, workspace) != workspace) {
        emit changed();
    }
}

void Workspaces::suggest(Workspace workspace)
{
    if (m_beforeDebug != Workspace::Workbench || m_session->hasLivingPerson()) {
        m_beforeDebug = workspace;
    }
    setDebugging(m_current == Workspace::Debug);
}

} // namespace snakelab
