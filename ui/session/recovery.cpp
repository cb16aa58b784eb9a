#include "ui/session/recovery.h"

#include "core/platform/translation.h"
#include "core/replay/variations.h"
#include "core/storage/game_files.h"
#include "ui/session/backup.h"

#include <QDateTime>
#include <QDir>

namespace snakelab {

Recovery::Recovery(ActiveSession& session, Notices& notices, QString folder)
    : m_session(session), m_notices(notices), m_folder(std::move(folder))
{
    connect(&session, &ActiveSession::created, this, &Recovery::protect);
    protect(*session);
}

void Recovery::protect(GameSession& session)
{
    const auto* backup = new Backup(session, m_folder);
    connect(backup, &Backup::written, this, &Recovery::written);
    connect(backup, &Backup::failed, this, [this](const Problem& problem) {
        if (!std::exchange(m_hasWarned, true)) {
            emit m_notices.posted({Notice::Kind::Warning,
                                   tr("No backup of your changes can be kept (%1). Save them soon.")
                                       .arg(describe(m_folder, problem))});
        }
    });
}

void Recovery::offerAbandoned()
{
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"*.snake"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0);
        if (lock.tryLock()) {
            emit m_notices.posted(
                {Notice::Kind::Warning,
                 tr("Snakelab was stopped with unsaved changes (%1).")
                     .arg(QLocale().toString(file.lastModified(), QLocale::ShortFormat)),
                 tr("Recover Them"),
                 [this, path = file.filePath()] {
                     m_session.confirmDiscard([this, path] { recover(path); });
                 },
                 true});
            return;
        }
    }
}

void Recovery::recover(const QString& path)
{
    auto games = loadGames(path);
    if (!games) {
        m_notices.error(tr("Could not open %1").arg(describe(path, games.problem())));
        return;
    }
    // The newest line is the likeliest to be the one that was being worked on.
    Replay& replay = games->all.front();
    replay.shownId = replay.variations.back().id;
    const Turn turn = replay.shown().forkTurn;
    m_session.open(std::move(replay), tr("Recovered game"), turn);
    m_session->findChild<Backup*>()->setPredecessor(path);
    m_session->history().stack().resetClean();
    emit recovered();
}

} // namespace snakelab
