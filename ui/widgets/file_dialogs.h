#pragma once

#include "ui/session/playback_controller.h"
#include "ui/settings/preferences.h"

class QFileDialog;

namespace snakelab {

/// A kind of file in a file dialog.
struct FileKind {
    QString description;
    QString extension;
    /// It is added to the suggested name.
    QString nameSuffix;
    /// Where the dialog starts, if not in the usual place.
    QString folder;
    /// Whether a name that ends in `.snake` gets the whole game.
    bool holdsWholeGame = false;
};

/// Asks for files and folders. Each dialog pauses the game, starts in the folder that was used
/// last, and calls back once it is accepted.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(snakelab::FileDialogs)

public:
    using Chosen = std::function<void(const QString& path)>;

    FileDialogs(const ActiveSession& session, PlaybackController& playback,
                Preferences& preferences, Notices& notices)
        : m_session(session), m_playback(playback), m_preferences(preferences), m_notices(notices)
    {
    }

    /// Suggests a name that suits the shown game. A name without an extension gets the kind's. The
    /// game's own file is refused, unless nothing in it would be lost.
    void askSavePath(QWidget* parent, const QString& title, const FileKind& kind,
                     const Chosen& then);
    void askOpenPath(QWidget* parent, const Chosen& then);
    void askFolder(QWidget* parent, const QString& title, const Chosen& then);

private:
    void onFileChosen(QFileDialog* dialog, const Chosen& then);

    const ActiveSession& m_session;
    PlaybackController& m_playback;
    Preferences& m_preferences;
    Notices& m_notices;
};

} // namespace snakelab
