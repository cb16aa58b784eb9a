#include "ui/open/opener.h"

#include "core/battlesnake/import.h"
#include "core/levels/drafts.h"
#include "core/platform/translation.h"
#include "core/storage/game_files.h"
#include "core/storage/library.h"
#include "ui/open/open_dialogs.h"

#include <QFileInfo>

namespace snakelab {

namespace {

auto readerOf(const Source& source)
{
    return [source](const Progress& progress) {
        return source.bytes ? readGames(*source.bytes, source.options, progress)
                            : loadGames(source.path, source.options, progress);
    };
}

} // namespace

Source Source::ofFile(const QString& path)
{
    return {.title = QFileInfo(path).fileName(), .path = QFileInfo(path).absoluteFilePath()};
}

Source Source::ofBytes(const QString& title, std::string bytes)
{
    return {.title = title, .bytes = std::make_shared<const std::string>(std::move(bytes))};
}

Opener::Opener(QWidget* window, ActiveSession& session, PlaybackController& playback,
               Workspaces& workspaces, Inspection& inspection, Preferences& preferences,
               Notices& notices)
    : QObject(window), m_window(window), m_session(session), m_playback(playback),
      m_workspaces(workspaces), m_inspection(inspection), m_preferences(preferences),
      m_notices(notices)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(200));
    connect(&m_settling, &QTimer::timeout, this, &Opener::catchUp);
    for (const auto change :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&m_watcher, change, this, [this] {
            if (!m_settling.isActive()) {
                m_settling.start();
            }
        });
    }
    // Whatever stops or replaces the job stops its download too.
    connect(&m_job, &Job::stateChanged, this, [this] {
        if (m_download) {
            m_download->disconnect(this);
            m_download->deleteLater();
            m_download.clear();
        }
    });
    connect(&session, &ActiveSession::switched, this, [this] {
        m_job.cancel();
        setFollows(follows());
        if (source()) {
            checkIfQuick();
        }
    });
    // Reading the file again would undo the edit.
    connect(&session, &ActiveSession::edited, this, [this] { setFollows(false); });
    connect(&inspection, &Inspection::wholeCheckFinished, this, &Opener::reportViolations);
}

void Opener::open(Source source)
{
    source.pinned = FilePath(source.path).pinned();
    m_job.start(tr("Opening %1").arg(source.title), readerOf(source),
                [this, source](Result<Games> games) {
                    receive(source, std::move(games));
                    openFiles(std::exchange(m_waiting, {}));
                });
}

void Opener::openFile(const QString& path)
{
    m_waiting.clear();
    QFileInfo(path).isDir() ? emit folderChosen(path) : open(Source::ofFile(path));
}

void Opener::openFiles(QStringList paths)
{
    if (!paths.isEmpty()) {
        openFile(paths.takeFirst());
        m_waiting = paths;
    }
}

void Opener::reload()
{
    Source source = Source::ofFile(m_session->file().path);
    source.turn = m_session->turn();
    source.replaced = &*m_session;
    source.dropsChanges = true;
    open(source);
}

void Opener::openLink(const QString& linkOrId)
{
    const auto id = gameIdIn(linkOrId);
    if (!id) {
        m_notices.error(tr("There is no game id in “%1”.").arg(linkOrId.left(120)));
        return;
    }
    const QUrl server = m_preferences.gameServer();
    m_job.showWaiting(tr("Fetching %1").arg(*id));
    m_download = new GameDownload({server}, *id);
    m_download->setParent(this);
    connect(m_download, &GameDownload::finished, this,
            [this, id, turn = turnIn(linkOrId)](const std::string& bytes) {
                Source source = Source::ofBytes(*id, bytes);
                source.turn = turn;
                open(source);
            });
    connect(m_download, &GameDownload::failed, this, [this, id, server](const Problem& problem) {
        Notice notice{Notice::Kind::Error, tr("Could not fetch game %1 from %2: %3")
                                               .arg(*id, server.host(), translated(problem.cause))};
        if (m_download->frames() > 0) {
            notice.offer = tr("Open What Arrived");
            notice.accept = [this, source = Source::ofBytes(*id, m_download->bytes())] {
                open(source);
            };
        }
        m_job.cancel();
        emit m_notices.posted(notice);
    });
}

void Opener::openText(const QString& text)
{
    const QString trimmed = text.trimmed();
    const bool isOneLine = trimmed.size() < 4096 && !trimmed.contains('\n');
    // A short word is more likely a slip than an id, and must not be sent to a server.
    constexpr int idLength = 32;
    if (isOneLine && trimmed.startsWith("file://")) {
        openFile(QUrl(trimmed).toLocalFile());
    } else if (isOneLine && trimmed.startsWith('/') && !trimmed.contains('{')) {
        openFile(trimmed);
    } else if (isOneLine && (trimmed.contains('/') || trimmed.size() >= idLength) &&
               gameIdIn(trimmed)) {
        openLink(trimmed);
    } else {
        open(Source::ofBytes(tr("Pasted text"), text.toStdString()));
    }
}

void Opener::reread(const std::function<void(Source&)>& change)
{
    if (auto source = this->source()) {
        source->turn = m_session->turn();
        source->isFollowed = shown().isFollowed;
        source->replaced = &*m_session;
        change(*source);
        open(*source);
    }
}

void Opener::receive(const Source& source, Result<Games> games)
{
    if (!games && games.problem().kind == Problem::Kind::NeedsBoardSize) {
        m_playback.pause();
        askBoardSize(m_window, source.title, [this, source](BoardSize size) {
            Source sized = source;
            sized.options.size = size;
            open(sized);
        });
    } else if (!games) {
        m_notices.error(tr("Could not open %1").arg(describe(source.title, games.problem())));
    } else if (games->all.size() > 1 && (!source.game || *source.game >= std::ssize(games->all))) {
        m_playback.pause();
        const auto shared = std::make_shared<Games>(std::move(*games));
        askWhichGame(m_window, m_preferences, shared, [this, source, shared](int game) {
            Source chosen = source;
            chosen.game = game;
            show(chosen, std::move(*shared));
        });
    } else {
        show(source, std::move(*games));
    }
}

GameSession* Opener::tabOf(const Source& source) const
{
    for (GameSession* session : m_session.all()) {
        const std::optional<Source>& opened = session->part<OpenedGame>().source;
        if (!source.path.isEmpty() && session->file().path == source.path &&
            (opened ? opened->game : 0) == source.game.value_or(0)) {
            return session;
        }
    }
    return nullptr;
}

GameSession& Opener::add(const Source& source, Games games)
{
    const auto count = static_cast<int>(games.all.size());
    const bool isInLibrary = source.path.startsWith(Library().replayFolder());
    const bool isOnDisk = !source.path.isEmpty() && !FilePath(source.path).isResource();
    // The library's games are records of scores.
    const bool canSaveBack = games.isOneSnakeGame() && !isInLibrary;
    const int game = std::min(source.game.value_or(0), count - 1);
    const Turn turn = source.turn.value_or(games.all[game].line().firstTurn());
    GameSession& session = m_session.add(
        std::move(games.all[game]),
        count > 1 ? tr("%1, game %2").arg(source.title).arg(game + 1) : source.title, turn);
    if (isOnDisk) {
        session.setFile({source.path, canSaveBack, source.pinned});
    }
    auto& opened = session.part<OpenedGame>();
    opened.source = source;
    opened.source->game = game;
    opened.source->dropsChanges = false;
    opened.gameCount = count;
    opened.isRecording = !games.isSnakeFile;
    return session;
}

void Opener::show(const Source& source, Games games)
{
    GameSession* earlier = source.replaced ? source.replaced.data() : tabOf(source);
    if (earlier != nullptr && source.dropsChanges) {
        earlier->history().stack().setClean();
    } else if (earlier != nullptr && !source.replaced && earlier->history().isModified()) {
        m_session.show(*earlier);
        m_notices.note(tr("This game is open already, with changes that are not saved."));
        return;
    }
    m_session.showInPlaceOf(add(source, std::move(games)),
                            earlier != nullptr ? earlier : m_session.untouched());
    m_workspaces.suggest(isDraft(m_session->replay()) ? Workspace::Level : Workspace::Review);
    if (!m_session->file().path.isEmpty() && !source.path.startsWith(Library().replayFolder())) {
        m_preferences.addRecentFile(source.path);
    }
    setFollows(source.isFollowed);
    const Turn turn = source.turn.value_or(m_session->turn());

    std::vector<Text> notes = m_session->replay().info.notes;
    if (!m_session->line().hasTurn(turn)) {
        notes.push_back(
            Text::tr("There is no turn %1, so turn %2 is shown.").arg(turn).arg(m_session->turn()));
    }
    if (std::ranges::count(notes, upsideDownNote()) > 0) {
        std::ranges::replace(notes, upsideDownNote(),
                             Text::tr("It looks like the API of 2019, in which y points down."));
        emit m_notices.posted({Notice::Kind::Note, translated(Text::joined(std::move(notes), " ")),
                               tr("Turn Upside Down"), [this] {
                                   reread([](Source& flipped) { flipped.options.flipY = true; });
                               }});
    } else if (!notes.empty()) {
        m_notices.note(translated(Text::joined(std::move(notes), " ")));
    }
}

void Opener::checkIfQuick()
{
    // Our own long games come from `step` itself and would take a while; anything else is checked.
    constexpr int longGame = 20'000;
    if (!isDraft(m_session->replay()) &&
        (shown().isRecording || m_session->line().rowCount() < longGame)) {
        m_inspection.checkWholeReplay();
    }
}

void Opener::reportViolations()
{
    const auto& violations = m_inspection.knownViolations();
    if (!violations.empty()) {
        const Turn turn = violations.front().turn;
        emit m_notices.posted(
            {.kind = Notice::Kind::Warning,
             .text =
                 tr("This game breaks the rules, first on turn %1 (%2). It is shown as recorded.")
                     .arg(turn)
                     .arg(toQString(checkNames(violations.front().check))),
             .offer = tr("Show Me"),
             .accept =
                 [this, turn] {
                     m_workspaces.setDebugging(true);
                     m_inspection.revealFailure(turn);
                 },
             .topic = "violations"});
    }
}

void Opener::setFollows(bool follows)
{
    shown().isFollowed = follows && !m_session->history().isModified() && source() &&
                         !shown().source->path.isEmpty();
    m_following.cancel();
    m_settling.stop();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories();
        !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    if (shown().isFollowed) {
        m_playback.seek(m_session->turns().last);
        catchUp();
    }
    emit changed();
}

void Opener::catchUp()
{
    if (m_following.isRunning() || m_job.isRunning()) {
        m_settling.start();
        return;
    }
    // A file that is replaced drops out of the watch, so its folder is watched until it is back.
    const bool exists = QFileInfo::exists(shown().source->path);
    const QString folder = QFileInfo(shown().source->path).path();
    m_watcher.addPath(exists ? shown().source->path : folder);
    if (!exists) {
        return;
    }
    if (!m_watcher.directories().isEmpty()) {
        m_watcher.removePath(folder);
    }
    m_following.start(
        {}, readerOf(*shown().source),
        [this, pinned = FilePath(shown().source->path).pinned()](Result<Games> games) {
            if (!games) {
                m_notices.error(tr("Could not follow %1")
                                    .arg(describe(shown().source->title, games.problem())));
                return;
            }
            // A new game in the file is what the follower wants to see next.
            const auto count = static_cast<int>(games->all.size());
            if (count != shown().gameCount ||
                !m_session->extend(games->all[*shown().source->game])) {
                Source source = *shown().source;
                source.game = count == shown().gameCount ? *source.game : count - 1;
                source.turn.reset();
                source.isFollowed = true;
                source.pinned = pinned;
                source.replaced = &*m_session;
                show(source, std::move(*games));
            } else {
                if (const GameSession::File file = m_session->file();
                    file.path == shown().source->path) {
                    m_session->setFile({file.path, file.canSaveBack, pinned});
                }
                checkIfQuick();
            }
        });
}

} // namespace snakelab
