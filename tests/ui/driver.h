#pragma once

#include "tests/support/games.h"
#include "ui/play/board_view.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemView>
#include <QAction>
#include <QDialog>

namespace snakelab::test {

/// Handles events until `isDone`. It blocks between events, and gives up after a minute.
[[nodiscard]] bool waitUntil(const std::function<bool()>& isDone);

/// The real main window, with fresh user folders, driven by keys and mouse.
class Driver {
public:
    enum Folders { Fresh, Kept };
    explicit Driver(Folders folders = Fresh);

    /// The child with this name, of `parent` or else the window; a visible one if there are
    /// several.
    template <typename Type = QWidget>
    Type& find(const QString& name, QObject* parent = nullptr)
    {
        QCoreApplication::processEvents();
        const auto found = (parent != nullptr ? parent : &window)->findChildren<Type*>(name);
        if (found.isEmpty()) {
            qFatal("there is no %s", qPrintable(name));
        }
        const auto visible = std::ranges::find_if(
            found, [](QObject* object) { return object->property("visible").toBool(); });
        return visible != found.end() ? **visible : *found.front();
    }

    QString text(const QString& name) { return find(name).property("text").toString(); }
    QString notices();
    /// Waits for a dialog of this class.
    QDialog& dialog(const char* className);

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name, QObject* parent = nullptr);
    void clickRow(const QString& list, int row, int column = 0);
    QVariant rowData(const QString& list, int row, int role = Qt::DisplayRole, int column = 0);
    int rowCount(const QString& list) { return find<QAbstractItemView>(list).model()->rowCount(); }
    void type(const QString& field, const QString& text, QObject* parent = nullptr);
    void trigger(const QString& action) { find<QAction>(action).trigger(); }
    /// Answers the file dialog that is up.
    void chooseFile(const QString& path);
    void answerNumber(int value);

    void open(const QString& path);
    void waitForOpener();
    void waitForReview();
    void activate();
    /// Lets the clock play turns of a person's game. From then on time passes only in this way.
    void playTurns(int count);
    void playToTheEnd() { playTurns(maxTurn); }
    /// Opens the whole form for a new game.
    QDialog& setupDialog();

    Turn turn() const { return state.session->turn(); }
    const Snake& snake(int index = 0) const
    {
        return state.session->position().snakes[snakeId(index)];
    }
    BoardView& board() { return find<BoardView>("board"); }
    /// The colour on screen just inside a cell's corner, where no snake reaches.
    QColor cornerColour(Cell cell);
    QColor frameColour();

private:
    /// Comes before the state, which reads the user's folders as it is made.
    struct Isolation {
        explicit Isolation(Folders folders)
        {
            if (folders == Fresh) {
                isolateUserFolders();
            }
        }
    } m_isolation;

public:
    WindowState state;
    MainWindow window{state};
};

} // namespace snakelab::test
