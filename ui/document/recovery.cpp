#include "ui/document/recovery.h"

#include "core/match/game_files.h"
#include "core/platform/translation.h"
#include "core/replay/variations.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace snakelab {

Recovery::Recovery(Document& document, History& history, Notices& notices, QString folder)
    : m_document(document), m_history(history), m_notices(notices), m_folder(std::move(folder)),
      m_path(m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".snake"),
      m_lock(m_path + ".lock")
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(500));
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
    connect(&history, &History::changed, this, [this] {
        if (!m_history.isModified()) {
            discard();
        } else if (!m_delay.isActive()) {
            m_delay.start();
        }
    });
}

Recovery::~Recovery()
{
    discard();
}

void Recovery::write()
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
        [replay = m_document.replay(), path = m_path](const Progress&) {
            return saveGame(replay, path, GameFormat::Snake);
        },
        [this](const std::optional<Problem>& problem) {
            if (!problem) {
                if (!m_recovered.isEmpty()) {
                    QFile::remove(std::exchange(m_recovered, {}));
                }
                emit written();
            } else if (!std::exchange(m_hasWarned, true)) {
                emit m_notices.posted(
                    {Notice::Kind::Warning,
                     tr("No backup of your changes can be kept (%1). Save them soon.")
                         .arg(describe(m_folder, *problem))});
            }
        });
}

void Recovery::discard()
{
    m_delay.stop();
    if (m_lock.isLocked()) {
        // This waits for a write that is under way, which would bring the file back.
        m_writing.emplace();
        QFile::remove(m_path);
        m_lock.unlock();
    }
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
                     m_document.whenFree([this, path] { recover(path); });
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
    switchTo(replay, std::ranges::max(variationsOf(replay), {}, [](const Variation& each) {
                         return each.branch.id;
                     }).branch.id);
    const Turn turn = replay.branch.forkTurn;
    m_document.open(std::move(replay), tr("Recovered game"), turn);
    m_recovered = path;
    m_history.stack().resetClean();
    emit recovered();
}

} // namespace snakelab
