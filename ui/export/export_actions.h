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

    Job job;
    QAction* save;
    QAction* gif;
    /// Beside the GIF.
    QList<QAction*> otherExports;
    QList<QAction*> copies;

private:
    using Writer =
        std::function<std::optional<Problem>(const Replay&, const QString& path, const Progress&)>;

    void askAndWrite(const QString& title, const FileKind& kind, const Writer& write);
    void askAndWrite(const QString& title, const FileKind& kind, GameFormat format);
    void addCopyActions();

    QWidget* m_window;
    Studio& m_studio;
};

} // namespace snakelab
