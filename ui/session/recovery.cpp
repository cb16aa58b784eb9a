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
    auto* backup = new Backup(session, m_folder);
    connect(this, &Recovery::aboutToAbandon, backup, &Backup::abandon);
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
    QFileInfoList files =
        QDir(m_folder).entryInfoList({"*.snake"}, QDir::Files, QDir::Time | QDir::Reversed);
    files.removeIf([](const QFileInfo& file) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0);
        return !lock.tryLock();
    });
    for (qsizetype index = 0; index < files.size(); ++index) {
        QString when = QLocale().toString(files[index].lastModified(), QLocale::ShortFormat);
        if (files.size() > 1) {
            when = tr("%1; backup %2 of %3").arg(when).arg(index + 1).arg(files.size());
        }
        const QString path = files[index].filePath();
        emit m_notices.posted(
            {.kind = Notice::Kind::Warning,
             .text = tr("Snakelab was stopped with unsaved changes (%1).").arg(when),
             .offer = tr("Recover Them"),
             .accept = [this, path] { recover(path); },
             .isLasting = true,
             .alternative = tr("Discard Them"),
             .chooseAlternative = [path] { removeGame(path); }});
    }
}

void Recovery::abandonAll()
{
    emit aboutToAbandon();
}

void Recovery::recover(const QString& path)
{
    auto games = loadGames(path);
    if (!games) {
        // Under another name it is not offered again, and is still there for whoever can mend it.
        const QString kept = path + ".damaged";
        m_notices.error(
            tr("Could not open %1")
                .arg(describe(QFile::rename(path, kept) ? kept : path, games.problem())));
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
