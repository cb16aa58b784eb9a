#include "ui/open/kept_tabs.h"

#include "core/platform/files.h"
#include "core/platform/translation.h"
#include "core/replay/variations.h"
#include "core/storage/game_files.h"
#include "ui/session/local_match.h"

#include <QFileInfo>
#include <QUuid>

namespace snakelab {
namespace {

Source sourceIn(const QVariantMap& entry)
{
    Source source = Source::ofFile(entry["path"].toString());
    source.game = std::max(entry["game"].toInt(), 0);
    source.pinned = FilePath(source.path).pinned();
    return source;
}

} // namespace

KeptTabs::KeptTabs(QObject* parent, ActiveSession& session, Opener& opener, const Library& library,
                   Preferences& preferences, Notices& notices)
    : QObject(parent), m_session(session), m_opener(opener), m_library(library),
      m_preferences(preferences), m_notices(notices)
{
}

void KeptTabs::restore(const std::function<void()>& then)
{
    const QVariantList entries = m_preferences.tabs();
    using Read = std::vector<std::pair<Source, Result<Games>>>;
    const auto read = [entries](const Progress& progress) {
        Read all;
        for (const QVariant& entry : entries) {
            const Source source = sourceIn(entry.toMap());
            all.emplace_back(source, loadGames(source.path, source.options, progress));
        }
        return all;
    };
    m_job.start({}, read, [this, entries, then](Read all) {
        for (qsizetype index = 0; index < entries.size(); ++index) {
            const QVariantMap entry = entries[index].toMap();
            GameSession* session = reopen(entry, all[index].first, std::move(all[index].second));
            // Somebody who has begun to play meanwhile is left to it.
            if (session != nullptr && entry["isShown"].toBool() &&
                m_session.untouched() != nullptr) {
                GameSession& waiting = *m_session;
                m_session.show(*session);
                m_session.close(waiting);
            }
        }
        for (qsizetype index = 0; index < entries.size(); ++index) {
            if (const auto& [source, games] = all[index]; !games) {
                m_notices.error(
                    Opener::tr("Could not open %1").arg(describe(source.path, games.problem())));
            }
        }
        m_hasRestored = true;
        if (then) {
            then();
        }
    });
}

GameSession* KeptTabs::reopen(const QVariantMap& entry, const Source& source, Result<Games> games)
{
    if (!games) {
        return nullptr;
    }
    const bool isCopy = source.path.startsWith(m_library.tabFolder());
    GameSession& session = isCopy ? m_session.add(std::move(games->all.front()), {}, 0)
                                  : m_opener.add(source, std::move(*games));
    if (const QString title = entry["title"].toString(); !title.isEmpty()) {
        session.setTitle(title);
    }
    session.history().show(LineId{entry["line"].toInt()});
    session.seek(entry["turn"].toInt());
    session.selectSnake(
        snakeId(std::clamp(entry["snake"].toInt(), 0, session.replay().info.players.count() - 1)));
    session.part<GameWorkspace>().last = static_cast<Workspace>(
        std::clamp(entry["workspace"].toInt(), 0, static_cast<int>(Workspace::Level)));
    return &session;
}

std::optional<QVariantMap> KeptTabs::entryOf(GameSession& session) const
{
    using enum GameSession::Role;
    const Workspace workspace = session.part<GameWorkspace>().last.value_or(Workspace::Review);
    // What was only being played is in the library, and the window opens on a new game as always.
    const bool isStudied =
        session.role() == Document || session.role() == Loss ||
        ((session.role() == Play || session.role() == Room) && workspace != Workspace::Play &&
         !session.isLive() && session.line().rowCount() > 1);
    if (!isStudied) {
        return std::nullopt;
    }
    QString path = session.file().path.isEmpty() ? recordingOf(session) : session.file().path;
    const std::optional<Source>& source = session.part<OpenedGame>().source;
    const bool isAsRead = source && source->path == path;
    const bool wasReadDifferently =
        isAsRead && (source->options.flipY || source->options.size || source->options.mode ||
                     source->options.hazardDamage);
    if (path.isEmpty() || wasReadDifferently) {
        path = m_library.tabFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".snake";
        // Changes that were not saved have been given up, or are offered again from their backup.
        if (session.history().isModified() || makeFolder(m_library.tabFolder()) ||
            saveGame(session.replay(), path, GameFormat::Snake)) {
            return std::nullopt;
        }
    }
    return QVariantMap{{"path", path},
                       {"game", isAsRead && !wasReadDifferently ? source->game.value_or(0) : 0},
                       {"title", session.title()},
                       {"line", static_cast<int>(session.replay().shownId)},
                       {"turn", session.turn()},
                       {"snake", indexOf(session.selectedSnake())},
                       {"workspace", static_cast<int>(workspace)},
                       {"isShown", m_session.isShown(&session)}};
}

void KeptTabs::remember()
{
    if (!std::exchange(m_hasRestored, false)) {
        return;
    }
    QVariantList entries;
    for (GameSession* session : m_session.all()) {
        if (const auto entry = entryOf(*session)) {
            entries << *entry;
        }
    }
    for (const QVariant& earlier : m_preferences.exchangeTabs(entries)) {
        if (const QFileInfo file(earlier.toMap()["path"].toString());
            file.path() == m_library.tabFolder()) {
            removeGame(file.filePath());
        }
    }
}

} // namespace snakelab
