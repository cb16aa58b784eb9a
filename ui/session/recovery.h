#pragma once

#include "ui/session/active_session.h"

namespace snakelab {

/// Gives each session a `Backup`, and offers the backups that a killed program left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(ActiveSession& session, Notices& notices, QString folder);

    /// Offers each backup that a killed program left, to be recovered or discarded.
    void offerAbandoned();
    /// Leaves all unsaved work for the next start, as when the system tells the program to end.
    void abandonAll();

signals:
    void written();
    void recovered();
    void aboutToAbandon();

private:
    void protect(GameSession& session);
    void recover(const QString& path);

    ActiveSession& m_session;
    Notices& m_notices;
    QString m_folder;
    bool m_hasWarned = false;
};

} // namespace snakelab
