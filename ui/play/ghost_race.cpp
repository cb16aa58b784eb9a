#include "ui/play/ghost_race.h"

#include "core/storage/game_files.h"
#include "ui/play/placing.h"

namespace snakelab {

GhostRace::GhostRace(ActiveSession& session, const Workspaces& workspaces, GameLauncher& launcher,
                     const LibraryModel& library, const Preferences& preferences)
    : m_session(session), m_workspaces(workspaces), m_launcher(launcher), m_library(library),
      m_preferences(preferences)
{
    connect(&session, &ActiveSession::switched, this, &GhostRace::chooseRun);
    connect(&session, &ActiveSession::sourceStarted, this, &GhostRace::chooseRun);
    connect(&preferences, &Preferences::changed, this, &GhostRace::chooseRun);
    // A rematch may start before the library has listed the run that it follows.
    connect(&library, &LibraryModel::changed, this, &GhostRace::chooseRun);
    connect(&session, &ActiveSession::playheadMoved, this, &GhostRace::follow);
}

bool GhostRace::canRaceShownGame() const
{
    const Replay& replay = m_session->replay();
    if (m_session->isLive() || m_session->isRemote() || replay.line().rowCount() < 2) {
        return false;
    }
    Setup setup = rematchOf(replay, replay.info.seed);
    for (Player& player : setup.players) {
        player.seat = BotKind::Hungry;
    }
    const auto again = beginGame(setup);
    return again && hashOf(again->line().first()) == hashOf(replay.line().first());
}

void GhostRace::raceShownGame()
{
    const Replay& replay = m_session->replay();
    m_chosen = {replay, m_session->selectedSnake()};
    Setup setup = rematchOf(replay, replay.info.seed);
    for (const SnakeId id : setup.players.ids()) {
        Player& player = setup.players[id];
        if (id == m_chosen->snake) {
            player.seat = SeatSpec::Person();
        } else if (!player.seat.is<BotKind>()) {
            player.seat = BotKind::Hungry;
        }
        player.roundsWon = 0;
    }
    m_launcher.start(setup.players.count() == 1 ? m_preferences.inOwnLooks(setup) : setup);
}

bool GhostRace::isRacingChosen() const
{
    const Replay& game = m_session->replay();
    return m_chosen && !m_session->people().empty() &&
           m_chosen->replay.info.seed == game.info.seed &&
           hashOf(m_chosen->replay.line().first()) == hashOf(game.line().first());
}

void GhostRace::chooseRun()
{
    m_run.reset();
    m_splits.clear();
    if (isRacingChosen()) {
        m_run = m_chosen;
        m_splits = splitsOf(m_run->replay.line(), m_run->snake);
    } else if (isRace(m_session->replay().rules()) && m_session->people().size() == 1) {
        const SnakeId id = m_session->people().front();
        const auto best =
            m_library.scores(scoreTableOf(m_session->replay()), recordingOf(*m_session));
        if (auto games = best.empty() ? Problem() : loadGames(best.front().path)) {
            m_splits = splitsOf(games->all.front().line(), id);
            if (m_preferences.racesBest() &&
                games->all.front().line().first() == m_session->line().first()) {
                m_run = {std::move(games->all.front()), id};
            }
        }
    }
    if (m_run) {
        m_position = m_run->replay.line().first();
    }
    follow();
    emit changed();
}

void GhostRace::follow()
{
    if (m_run) {
        m_run->replay.line().seek(m_position, m_session->turn());
    }
}

const Snake* GhostRace::pacer() const
{
    return m_run && m_workspaces.current() == Workspace::Play &&
                   m_position.turn == m_session->turn() && m_position.snakes[m_run->snake].isAlive()
               ? &m_position.snakes[m_run->snake]
               : nullptr;
}

} // namespace snakelab
