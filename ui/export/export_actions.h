#pragma once

#include "core/storage/game_files.h"
#include "ui/session/active_session.h"
#include "ui/session/notices.h"
#include "ui/session/playback_controller.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"

#include <QAction>

namespace snakelab {

/// The commands that write the game, or one turn of it, to a file or the clipboard.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(QWidget* window, ActiveSession& session, PlaybackController& playback,
                  Preferences& preferences, FileDialogs& files, Notices& notices);

    /// Asks about the shown game's unsaved changes, and calls `then` once they are saved or
    /// discarded.
    void askAboutChanges(const std::function<void()>& then,
                         const std::function<void()>& discardAll);

    Job job;
    QAction* save;
    QAction* saveAs;
    QAction* gif;
    /// The exports other than the GIF.
    QList<QAction*> otherExports;
    QList<QAction*> copies;

signals:
    /// The user would rather have the shown game's file as it is now than their own changes.
    void reloadWanted();

private:
    using Writer =
        std::function<std::optional<Problem>(const Replay&, const FilePath&, const Progress&)>;
    /// It is given the file, pinned as it was written.
    using Written = std::function<void(const FilePath&)>;

    void askAndWrite(const QString& title, const FileKind& kind, const Writer& writer,
                     const Written& done = {});
    /// The game's own file is not replaced unasked if somebody else has changed it.
    FilePath destinationFor(const QString& path) const;
    void write(const Replay& replay, const FilePath& path, const Writer& writer,
               const Written& done);
    void askAboutChangedFile(const Replay& replay, const QString& path, const Writer& writer,
                             const Written& done);
    /// Returns whether no other file is being written, and tells the user if one is.
    bool isFree();
    /// Saves to the game's own `.snake` file, and asks for a name if there is none or `asks` is
    /// set.
    void saveReplay(bool asks, const std::function<void()>& then);
    /// The extension of the chosen name outranks `format`.
    static Writer writerFor(GameFormat format);
    /// A level goes among the user's own levels, unless they are asked for another place.
    void saveDraft(bool asks, const std::function<void()>& then);
    void addCopyActions();

    QWidget* m_window;
    ActiveSession& m_session;
    PlaybackController& m_playback;
    Preferences& m_preferences;
    FileDialogs& m_files;
    Notices& m_notices;
};

} // namespace snakelab
