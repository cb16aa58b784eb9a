#pragma once

#include "ui/session/game_session.h"

#include <QLockFile>
#include <QTimer>

namespace snakelab {

/// Keeps a copy of one session's unsaved work in a file, and removes it when the work is saved or
/// the session is closed. A lock on the file tells other programs that its owner is still running.
class Backup : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of the session.
    Backup(GameSession& session, QString folder);
    ~Backup() override;

    /// Names the abandoned backup that the session came from. It is removed once there is a newer
    /// one.
    void setPredecessor(const QString& path) { m_predecessor = path; }

    /// Brings the file up to date at once, and leaves it behind.
    void abandon();

signals:
    void written();
    void failed(const snakelab::Problem& problem);

private:
    void write();
    void discard();

    GameSession& m_session;
    QString m_folder;
    QString m_path;
    QString m_predecessor;
    QLockFile m_lock;
    QTimer m_delay;
    std::optional<Job> m_writing{std::in_place};
};

} // namespace snakelab
