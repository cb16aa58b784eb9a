#include "ui/session/backup.h"

#include "core/storage/game_files.h"

#include <QDir>
#include <QUuid>

namespace snakelab {

Backup::Backup(GameSession& session, QString folder)
    : QObject(&session), m_session(session), m_folder(std::move(folder)),
      m_path(m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".snake"),
      m_lock(m_path + ".lock")
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(500));
    connect(&m_delay, &QTimer::timeout, this, &Backup::write);
    connect(&session.history(), &History::changed, this, [this] {
        if (!m_session.history().isModified()) {
            discard();
        } else if (!m_delay.isActive()) {
            m_delay.start();
        }
    });
}

Backup::~Backup()
{
    discard();
}

void Backup::write()
{
    if (m_writing->isRunning()) {
        m_delay.start();
        return;
    }
    if (!m_lock.isLocked()) {
        QDir().mkpath(m_folder);
        m_lock.tryLock();
    }
    m_writing->start(
        {},
        [replay = m_session.replay(), path = m_path](const Progress&) {
            return saveGame(replay, path, GameFormat::Snake);
        },
        [this](const std::optional<Problem>& problem) {
            if (!problem) {
                if (!m_predecessor.isEmpty()) {
                    removeGame(std::exchange(m_predecessor, {}));
                }
                emit written();
            } else {
                emit failed(*problem);
            }
        });
}

void Backup::discard()
{
    m_delay.stop();
    if (m_lock.isLocked()) {
        // This waits for a write that is under way, which would bring the file back.
        m_writing.emplace();
        removeGame(m_path);
        m_lock.unlock();
    }
}

void Backup::abandon()
{
    if (m_session.history().isModified()) {
        m_delay.stop();
        m_writing.emplace();
        QDir().mkpath(m_folder);
        if (!saveGame(m_session.replay(), m_path, GameFormat::Snake) && !m_predecessor.isEmpty()) {
            removeGame(m_predecessor);
        }
        m_lock.unlock();
    }
}

} // namespace snakelab
