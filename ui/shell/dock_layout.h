#pragma once

#include "ui/rooms/room_controller.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"
#include "ui/shell/docks.h"

#include <QMainWindow>
#include <QMenu>

#include <array>

namespace snakelab {

/// Which docks each workspace shows, where, and how large. They follow the shapes of the board and
/// the window until the user moves or resizes one. It remembers that and the window's place between
/// runs.
class DockLayout : public QObject {
    Q_OBJECT

public:
    using Dock = Docks::Dock;
    using enum Docks::Dock;

    DockLayout(QMainWindow& window, const ActiveSession& session, Workspaces& workspaces,
               RoomController& room, Preferences& preferences);

    void add(Dock dock, const char* name, const QString& title, QWidget* content);
    /// Adds a tick box for each dock that a workspace shows by itself.
    void fill(QMenu& menu);
    /// Call once all docks are there.
    void restore();
    void remember();
    void reset();

    bool showsLibrary() const { return layout().showsLibrary || m_offersLibrary; }
    void setShowsLibrary(Workspace workspace, bool shows);
    /// Closes or opens a dock in the present workspace.
    void setClosed(Dock dock, bool isClosed);
    /// Shows the dock with the requests and replies, in a workspace that has it.
    void revealTraffic();
    void setChartCount(int count);
    void setScoresHeight(int height);

signals:
    void arranged();

private:
    struct Layout {
        bool showsLibrary = false;
        /// Release 0.1 stored these sizes, for a timeline below the board. 0 stands for the usual
        /// one.
        int left = 0;
        int right = 0;
        int bottom = 0;
        /// A bit for each `Dock` that the user has closed.
        int closed = 0;
        /// The window's `saveState`, once the user has moved or resized a dock.
        QByteArray state;

        bool operator==(const Layout&) const = default;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    const Layout& layout() const
    {
        return m_layouts[static_cast<std::size_t>(m_workspaces.current())];
    }
    Layout& layout() { return m_layouts[static_cast<std::size_t>(m_workspaces.current())]; }
    void useDefaults();
    bool showsOnlyTheGame() const;
    bool belongsToWorkspace(Dock dock) const;
    void arrange();
    void showDocks();
    /// Gives the docks their usual places and sizes, unless the user has chosen others.
    void fit();
    Arrangement usualArrangement(QSize room) const;

    QMainWindow& m_window;
    const ActiveSession& m_session;
    Workspaces& m_workspaces;
    RoomController& m_room;
    Preferences& m_preferences;
    Docks m_docks;
    std::array<Layout, 6> m_layouts;
    std::array<Layout, 6> m_restored;
    bool m_isInRoom = false;
    /// Review was entered with no game to review, so the library is shown until there is one.
    bool m_offersLibrary = false;
    bool m_isArranging = true;
    /// It is not set while the docks are where the user has put them.
    std::optional<Arrangement::Kind> m_placed;
    /// The game has replies to read, or the user has asked for that dock.
    bool m_hasTraffic = false;
    int m_chartCount = 0;
    int m_scoresHeight = 0;
    /// The scoreboard has yet to drop the parts of the workspace before, which keep it from
    /// shrinking.
    bool m_awaitsScores = false;
    /// The docks' places when the user took hold of a separator.
    QList<QRect> m_geometriesAtPress;
};

} // namespace snakelab
