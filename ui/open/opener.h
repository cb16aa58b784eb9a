#pragma once

#include "core/net/game_download.h"
#include "core/storage/read.h"
#include "ui/debugger/inspection.h"
#include "ui/session/active_session.h"
#include "ui/session/notices.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"

#include <QFileSystemWatcher>
#include <QPointer>

namespace snakelab {

/// Where a game comes from, and how it is to be read.
struct Source {
    QString title;
    /// It is empty if `bytes` holds the game.
    QString path;
    std::shared_ptr<const std::string> bytes;
    ReadOptions options{.isAsDrawn = true};
    /// The game's index in the file, from 0. If it is not set, the user chooses among several.
    std::optional<int> game;
    std::optional<Turn> turn;
    bool isFollowed = false;
    /// `path`, pinned just before it was read.
    FilePath pinned = path;
    /// The open game whose tab it takes, and whether the user has given up that one's changes.
    QPointer<GameSession> replaced;
    bool dropsChanges = false;

    static Source ofFile(const QString& path);
    static Source ofBytes(const QString& title, std::string bytes);
};

/// Where one open game came from.
struct OpenedGame : SessionPart {
    std::optional<Source> source;
    int gameCount = 0;
    bool isRecording = false;
    bool isFollowed = false;
};

/// Opens games in the background, each in a tab of its own.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(QWidget* window, ActiveSession& session, PlaybackController& playback,
           Workspaces& workspaces, Inspection& inspection, Preferences& preferences,
           Notices& notices);

    void open(Source source);

    /// A folder is handed on with `folderChosen`.
    void openFile(const QString& path);
    /// Opens them one after the other.
    void openFiles(QStringList paths);
    /// Adds a tab for a game that has been read, without showing it.
    GameSession& add(const Source& source, Games games);
    /// Reads the shown game's file again, and drops the game's unsaved changes if that works.
    void reload();
    /// Takes the game's id from `linkOrId`, and fetches it from the server in the preferences.
    void openLink(const QString& linkOrId);
    /// Opens text that was pasted or dropped. It may be a recording, a file's path or a link.
    void openText(const QString& text);
    Job& job() { return m_job; }

    /// Returns where the shown game came from, or nothing if it was not opened from a file, link or
    /// text.
    const std::optional<Source>& source() const { return shown().source; }
    bool isRecording() const { return shown().isRecording; }
    bool hasOtherGames() const { return shown().gameCount > 1; }
    /// Reads the source again, changed like this, and keeps the playhead.
    void reread(const std::function<void(Source&)>& change);

    /// Returns whether the file is read again whenever it grows.
    bool follows() const { return shown().isFollowed; }
    void setFollows(bool follows);

signals:
    void changed();
    void folderChosen(const QString& path);

private:
    OpenedGame& shown() const { return m_session->part<OpenedGame>(); }
    void receive(const Source& source, Result<Games> games);
    /// Returns the tab that has this game of this file open, or null.
    GameSession* tabOf(const Source& source) const;
    void show(const Source& source, Games games);
    void checkIfQuick();
    void reportViolations();
    void catchUp();

    QWidget* m_window;
    ActiveSession& m_session;
    PlaybackController& m_playback;
    Workspaces& m_workspaces;
    Inspection& m_inspection;
    Preferences& m_preferences;
    Notices& m_notices;
    Job m_job;
    QStringList m_waiting;
    Job m_following;
    QPointer<GameDownload> m_download;

    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace snakelab
