#pragma once

#include "ui/session/active_session.h"

namespace snakelab {

/// Gives each session a `Backup`, and offers the backups that a killed program left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(ActiveSession& session, Notices& notices, QString folder);

    /// Offers the latest work that a killed program left.
    void offerAbandoned();

signals:
    void written();
    void recovered();

private:
    void protect(GameSession& session);
    void recover(const QString& path);

    ActiveSession& m_session;
    Notices& m_notices;
    QString m_folder;
    bool m_hasWarned = false;
};

} // namespace snakelab
