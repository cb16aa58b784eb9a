#pragma once

#include "ui/shell/arrangement.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QMainWindow>

#include <array>
#include <functional>

namespace snakelab {

/// The window's docks. It makes them, and gives them the places and sizes of an arrangement.
class Docks {
    Q_DECLARE_TR_FUNCTIONS(snakelab::Docks)

public:
    enum Dock {
        Room,
        Library,
        Scores,
        Debugger,
        Editor,
        Workbench,
        Timeline,
        Traffic,
        LevelTools,
        LevelSettings,
        Puzzles,
        DockCount
    };

    /// The sizes that an arrangement leaves open.
    struct Sizes {
        /// The width of the docks on the left.
        int left = 0;
        /// The height that the board and the docks share.
        int height = 0;
        /// The height that the scoreboard wants.
        int scores = 0;
    };

    explicit Docks(QMainWindow& window) : m_window(window) {}

    /// `onClose` is what its close button does, if it is a dock that has one.
    QDockWidget* add(Dock dock, const char* name, const QString& title, QWidget* content,
                     const std::function<void()>& onClose);
    QDockWidget* operator[](Dock dock) const { return m_docks[dock]; }
    QList<QRect> geometries() const;

    void place(Arrangement::Kind kind);
    /// `panel` is the dock that the present workspace is about.
    void size(const Arrangement& arrangement, Dock panel, Sizes sizes);

private:
    void resize(std::initializer_list<std::pair<Dock, int>> wanted, Qt::Orientation orientation);

    QMainWindow& m_window;
    std::array<QDockWidget*, DockCount> m_docks{};
};

} // namespace snakelab
