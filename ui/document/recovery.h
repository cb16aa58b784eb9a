#pragma once

#include "ui/document/history.h"

#include <QLockFile>
#include <QTimer>

namespace snakelab {

/// Keeps a copy of unsaved work, so that the next start can offer it if this program is killed. A
/// lock on each copy tells those of running programs from those that were left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, History& history, Notices& notices, QString folder);
    ~Recovery() override;

    /// Offers the latest work that a killed program left.
    void offerAbandoned();

signals:
    void written();
    void recovered();

private:
    void write();
    void discard();
    void recover(const QString& path);

    Document& m_document;
    History& m_history;
    Notices& m_notices;
    QString m_folder;
    QString m_path;
    QLockFile m_lock;
    QTimer m_delay;
    std::optional<Job> m_writing{std::in_place};
    /// The abandoned copy that the document came from, kept until there is a newer one.
    QString m_recovered;
    bool m_hasWarned = false;
};

} // namespace snakelab
