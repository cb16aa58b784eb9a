#include "ui/session/game_launcher.h"

#include "core/platform/translation.h"
#include "ui/session/local_match.h"
#include "ui/session/thread_pool.h"

#include <QCoreApplication>

namespace snakelab {

namespace {

void thinkInBackground(std::function<void()> work, std::function<void()> done)
{
    runInBackground([work = std::move(work), done = std::move(done)] {
        work();
        QMetaObject::invokeMethod(QCoreApplication::instance(), done, Qt::QueuedConnection);
    });
}

} // namespace

GameLauncher::GameLauncher(ActiveSession& session, const Library& library, Notices& notices,
                           UrlSeats urlSeats)
    : m_session(session), m_library(library), m_notices(notices), m_urlSeats(std::move(urlSeats))
{
}

Result<Seats> GameLauncher::seatsFor(const PerSnake<SeatSpec>& specs,
                                     std::optional<RecordedMoves> recorded)
{
    auto seats = makeSeats(specs, {m_urlSeats, std::move(recorded), thinkInBackground});
    if (!seats) {
        m_notices.error(translated(seats.problem().cause));
    }
    return seats;
}

void GameLauncher::start(Replay replay)
{
    m_session.confirmDiscard([this, replay = std::move(replay)]() mutable {
        auto seats = seatsFor(seatsOf(replay.info.players));
        if (!seats) {
            return;
        }
        replay.info.date = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
        GameSession& session = m_session.open(replay, {}, replay.line().lastTurn());
        auto match = std::make_unique<LocalMatch>(session, std::move(*seats),
                                                  m_library.newReplayPath(replay));
        connect(match.get(), &LocalMatch::recorded, this, &GameLauncher::recorded);
        connect(match.get(), &LocalMatch::recordingFailed, this, &GameLauncher::warnOnce);
        session.setSource(std::move(match));
    });
}

void GameLauncher::start(const Setup& setup)
{
    if (auto replay = beginGame(setup)) {
        start(std::move(*replay));
    } else {
        m_notices.error(translated(replay.problem().cause));
    }
}

void GameLauncher::rematch(bool keepsSeed)
{
    const Replay& replay = m_session->replay();
    Setup setup = rematchOf(replay, keepsSeed ? std::optional(replay.info.seed) : std::nullopt);
    const auto people = m_session->people();
    const bool wasInRoom = m_session->isRemote() && !people.empty();
    if (wasInRoom) {
        // The player keeps the snake that was theirs.
        const auto person = std::ranges::find_if(setup.players, &Player::isPerson);
        if (person != setup.players.end()) {
            std::swap(person->seat, setup.players[people.front()].seat);
        }
    }
    start(setup);
    if (wasInRoom) {
        m_notices.note(tr("This is a local game: bots stand in for the others."));
    }
}

bool GameLauncher::canRewind() const
{
    return !m_session->isRemote() && m_session->replay().shown().isRecorded &&
           !m_session->people().empty() && m_session->line().rowCount() > 1;
}

void GameLauncher::rewind()
{
    start(rewound(m_session->replay()));
}

void GameLauncher::playOn(const PerSnake<SeatSpec>& seats)
{
    const Turn turn = m_session->turn();
    auto made = seatsFor(seats, RecordedMoves(m_session->replay().shown(), turn));
    if (made &&
        m_session->history().makeNow(tr("Play On from Turn %1").arg(turn),
                                     [turn](Replay& replay) { forkToPlay(replay, turn); })) {
        m_session->setSource(std::make_unique<LocalMatch>(*m_session, std::move(*made), QString()));
    }
}

GameSession* GameLauncher::startOnTop(Replay replay)
{
    auto seats = seatsFor(seatsOf(replay.info.players));
    if (!seats) {
        return nullptr;
    }
    const Turn turn = replay.line().lastTurn();
    GameSession& session = m_session.openOnTop(std::move(replay), {}, turn);
    session.setSource(std::make_unique<LocalMatch>(session, std::move(*seats), QString()));
    return &session;
}

void GameLauncher::warnOnce(const Problem& problem)
{
    if (!std::exchange(m_hasWarned, true)) {
        emit m_notices.posted(
            {Notice::Kind::Warning,
             tr("Games are not being recorded (%1). You can play on, and save a game elsewhere with Save As.")
                 .arg(describe(m_library.replayFolder(), problem))});
    }
}

} // namespace snakelab
