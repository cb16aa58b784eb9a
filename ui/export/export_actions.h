#pragma once

#include "core/match/game_files.h"
#include "ui/document/studio.h"
#include "ui/widgets/dialogs.h"

#include <QAction>

namespace snakelab {

/// The commands that write the game, or one turn of it, to a file or the clipboard.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(QWidget* window, Studio& studio);

    /// Calls `then` at once if nothing would be lost, and else once the user has saved or discarded
    /// it.
    void askAboutChanges(const std::function<void()>& then);

    Job job;
    QAction* save;
    QAction* gif;
    /// Beside the GIF.
    QList<QAction*> otherExports;
    QList<QAction*> copies;

private:
    using Writer =
        std::function<std::optional<Problem>(const Replay&, const QString& path, const Progress&)>;

    void askAndWrite(const QString& title, const FileKind& kind, const Writer& write,
                     const std::function<void(const QString&)>& done = {});
    void saveReplay(const std::function<void()>& then);
    void askAndWrite(const QString& title, const FileKind& kind, GameFormat format,
                     const std::function<void(const QString&)>& done = {});
    void addCopyActions();

    QWidget* m_window;
    Studio& m_studio;
};

} // namespace snakelab
