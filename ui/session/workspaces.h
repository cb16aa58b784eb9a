#pragma once

#include "ui/session/active_session.h"

namespace snakelab {

/// The arrangements of the window. `Debug` is the integrity-check view. Only a draft has `Level`,
/// and a puzzle has `Puzzles` and no other.
enum class Workspace { Play, Review, Debug, Workbench, Level, Puzzles };

/// The workspace that an open game was last shown in, apart from the debugger.
struct GameWorkspace : SessionPart {
    std::optional<Workspace> last;
};

/// Keeps which workspace the window is in. Each tab comes back in its own.
class Workspaces : public QObject {
    Q_OBJECT

public:
    explicit Workspaces(const ActiveSession& session);

    Workspace current() const { return m_current; }
    void setCurrent(Workspace workspace);
    /// Turning it off goes back to the workspace before.
    void setDebugging(bool isOn) { setCurrent(isOn ? Workspace::Debug : m_beforeDebug); }
    /// Changes the workspace, unless the debugger is on, which suits any game, or the workbench,
    /// which suits any game without a person.
    void suggest(Workspace workspace);

signals:
    void changed();
    /// The shown game does not have this workspace, so another should be shown.
    void otherGameWanted(snakelab::Workspace workspace);

private:
    const ActiveSession& m_session;
    Workspace m_current = Workspace::Play;
    Workspace m_beforeDebug = Workspace::Play;
};

} // namespace snakelab
