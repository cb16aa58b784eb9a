#include "ui/session/game_launcher.h"

#include "core/levels/drafts.h"
#include "core/platform/translation.h"
#include "ui/session/local_match.h"

#include <QCoreApplication>

namespace snakelab {

GameLauncher::GameLauncher(ActiveSession& session, const Library& library, Notices& notices,
                           ServerSeats serverSeats)
    : m_session(session), m_library(library), m_notices(notices),
      m_seatContext{.serverSeats = std::move(serverSeats), .thinksInBackground = true}
{
}

Result<Seats> GameLauncher::seatsFor(const PerSnake<SeatSpec>& specs)
{
    auto seats = makeSeats(specs, m_seatContext);
    if (!seats) {
        m_notices.error(translated(seats.problem().cause));
    }
    return seats;
}

void GameLauncher::launch(const Replay& replay, std::unique_ptr<Recorder> recorder)
{
    auto seats = seatsFor(seatsOf(replay.info.players));
    if (!seats) {
        return;
    }
    GameSession& session =
        m_session.open(replay, {}, replay.line().lastTurn(), GameSession::Role::Play);
    auto match = std::make_unique<LocalMatch>(session, std::move(*seats), std::move(recorder));
    connect(match.get(), &LocalMatch::recorded, this, &GameLauncher::recorded);
    connect(match.get(), &LocalMatch::recordingFailed, this, &GameLauncher::warnOnce);
    session.setSource(std::move(match));
}

void GameLauncher::start(Replay replay)
{
    replay.info.date = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
    launch(replay, std::make_unique<Recorder>(m_library.newReplayPath(replay)));
}

void GameLauncher::watch(const Setup& setup)
{
    launch(*beginGame(setup), {});
}

void GameLauncher::resume(const QString& path)
{
    for (GameSession* session : m_session.all()) {
        if (recordingOf(*session) == path) {
            m_session.show(*session);
            return;
        }
    }
    auto recorder = std::make_unique<Recorder>(path);
    if (const auto replay = recorder->resume()) {
        launch(*replay, std::move(recorder));
    } else {
        m_notices.error(
            tr("The game cannot be continued: %1.").arg(translated(replay.problem().cause)));
    }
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
    if (replay.isLevel() &&
        (m_session->role() == GameSession::Role::Trial ||
         (m_session->source() == nullptr && m_session->history().isModified()))) {
        tryOut();
        return;
    }
    const bool wasInRoom = m_session->isRemote() && !people.empty();
    if (wasInRoom) {
        // The player keeps the snake that was theirs.
        const auto person = std::ranges::find_if(setup.players, &Player::isPerson);
        if (person != setup.players.end()) {
            std::swap(person->seat, setup.players[people.front()].seat);
        }
    }
    // Another round of the autopilot is no more worth keeping than the first.
    const LocalMatch* match = LocalMatch::of(*m_session);
    const bool isOnlyWatched = match != nullptr && people.empty() &&
                               match->recordingPath().isEmpty() && replay.shown().isRecorded;
    isOnlyWatched ? watch(setup) : start(setup);
    if (wasInRoom) {
        m_notices.note(tr("This is a local game: bots stand in for the others."));
    }
}

void GameLauncher::tryOut()
{
    auto game = beginGame(setupOfDraft(m_session->replay()));
    if (!game) {
        m_notices.error(translated(game.problem().cause));
    } else if (auto seats = seatsFor(seatsOf(game->info.players))) {
        game->info.isPractice = true;
        GameSession& session = m_session.open(std::move(*game), {}, 0, GameSession::Role::Trial);
        session.setSource(std::make_unique<LocalMatch>(session, std::move(*seats)));
        emit m_notices.posted({.text = tr("You are trying out your level."),
                               .offer = tr("Back to the Editor"),
                               .accept = [this] { m_session.close(*m_session); },
                               .topic = "trial"});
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
    Replay forked = m_session->replay();
    auto made = forkAndSeat(forked, turn, seats, m_seatContext);
    if (!made) {
        m_notices.error(translated(made.problem().cause));
    } else if (m_session->history().makeNow(tr("Play On from Turn %1").arg(turn),
                                            [&](Replay& replay) { replay = forked; })) {
        m_session->setSource(std::make_unique<LocalMatch>(*m_session, std::move(*made)));
    }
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
