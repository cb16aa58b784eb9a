#pragma once

#include "core/formats/read.h"
#include "core/net/game_download.h"
#include "ui/document/studio.h"

#include <QFileSystemWatcher>
#include <QPointer>

namespace snakelab {

/// Where a game comes from, and how it is to be read.
struct Source {
    QString title;
    /// Empty where `bytes` hold it.
    QString path;
    std::shared_ptr<const std::string> bytes;
    ReadOptions options;
    /// Counted from 0. Without it, the user chooses among several.
    std::optional<int> game;
    std::optional<Turn> turn;
    bool isFollowed = false;

    static Source ofFile(const QString& path);
    static Source ofBytes(const QString& title, std::string bytes);
};

/// Brings games into the document in the background. After a failure the open game is as it was.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(QWidget* window, Studio& studio);

    void open(const Source& source);

    void openFile(const QString& path);
    /// Takes the game's id from `linkOrId`, and fetches it from the server in the preferences.
    void openLink(const QString& linkOrId);
    /// What was pasted or dropped: a recording, a file's path, or a link.
    void openText(const QString& text);
    Job& job() { return m_job; }

    /// Of the document's game; none for a game played here.
    const std::optional<Source>& source() const { return m_source; }
    bool isRecording() const { return m_source && m_isRecording; }
    bool hasOtherGames() const { return m_source && m_gameCount > 1; }
    /// Reads the source again, changed like this, and keeps the playhead.
    void reread(const std::function<void(Source&)>& change);

    /// Whether the file is read again whenever it grows.
    bool follows() const { return m_follows; }
    void setFollows(bool follows);

signals:
    void changed();

private:
    void receive(const Source& source, Result<Games> games);
    /// Once the user has agreed to lose any changes.
    void showWhenFree(const Source& source, Games games);
    void show(const Source& source, Games games);
    void checkIfQuick();
    void reportViolations();
    void catchUp();

    QWidget* m_window;
    Studio& m_studio;
    Job m_job;
    Job m_following;
    QPointer<GameDownload> m_download;
    std::optional<Source> m_source;
    int m_gameCount = 0;
    bool m_isRecording = false;
    bool m_follows = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace snakelab
