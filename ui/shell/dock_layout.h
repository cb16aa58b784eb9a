#pragma once

#include "ui/rooms/room_controller.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"

#include <QMainWindow>

namespace snakelab {

/// Which docks each workspace shows, and how large. It remembers that and the window's place
/// between runs.
class DockLayout : public QObject {
    Q_OBJECT

public:
    enum Dock { Room, Library, Scores, Debugger, Editor, Workbench, Timeline, DockCount };

    DockLayout(QMainWindow& window, Workspaces& workspaces, RoomController& room,
               Preferences& preferences);

    /// Docks on one side lie in the order in which they are added.
    QDockWidget* add(Dock dock, const char* name, const QString& title, QWidget* content);
    /// Call once all docks are there.
    void restore();
    void remember();
    void reset();

    bool showsLibrary() const { return layout().showsLibrary; }
    void setShowsLibrary(Workspace workspace, bool shows);

signals:
    void arranged();

private:
    /// A size of 0 stands for the usual one.
    struct Layout {
        bool showsLibrary = false;
        int left = 0;
        int right = 0;
        int bottom = 0;

        bool operator==(const Layout&) const = default;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    const Layout& layout() const
    {
        return m_layouts[static_cast<std::size_t>(m_workspaces.current())];
    }
    void useDefaults();
    QList<int> sizes() const;
    void arrange();

    QMainWindow& m_window;
    Workspaces& m_workspaces;
    RoomController& m_room;
    Preferences& m_preferences;
    std::array<QDockWidget*, DockCount> m_docks{};
    std::array<Layout, 4> m_layouts;
    std::array<Layout, 4> m_restored;
    bool m_isInRoom = false;
    /// The docks' sizes when the user took hold of a separator.
    QList<int> m_sizesAtPress;
};

} // namespace snakelab
