#include "ui/play/play_actions.h"

#include "core/levels/campaign.h"
#include "core/levels/daily.h"
#include "core/match/stalemates.h"
#include "ui/gallery/daily_calendar.h"
#include "ui/gallery/gallery.h"
#include "ui/library/game_list.h"
#include "ui/library/records_dialog.h"
#include "ui/play/keys_dialog.h"
#include "ui/play/placing.h"
#include "ui/setup/setup_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QGuiApplication>

namespace snakelab {

PlayActions::PlayActions(QWidget* window, ActiveSession& session, PlaybackController& playback,
                         GameLauncher& launcher, Workspaces& workspaces, RoomController& room,
                         Roster& roster, const LibraryModel& library, GhostRace& ghost,
                         Preferences& preferences, Notices& notices)
    : QObject(window), m_window(window), m_session(session), m_playback(playback),
      m_launcher(launcher), m_roster(roster), m_library(library), m_ghost(ghost),
      m_preferences(preferences), m_notices(notices)
{
    newGame = makeAction(
        window, "newGame", tr("&New Game…"), {QKeySequence::New}, [this] { showGallery(); }, "new");
    addLevelActions();
    rematch = makeAction(
        window, "rematch", tr("&Rematch"), {Qt::Key_R},
        [this, &room] {
            // Between a room's rounds it says that the player is ready.
            room.isInRoom() ? room.setReady(true) : playNextRound();
        },
        "rematch");
    replaySeed = makeAction(window, "replaySeed", tr("Rematch with the Same Seed"),
                            {Qt::SHIFT | Qt::Key_R}, [&launcher] { launcher.rematch(true); });
    rewind = makeAction(window, "rewind", tr("Re&wind and Practise"), {Qt::Key_Z},
                        [&launcher] { launcher.rewind(); });
    review = makeAction(window, "reviewGame", tr("Re&view This Game"), {Qt::Key_V},
                        [&workspaces] { workspaces.setCurrent(Workspace::Review); });
    autopilot =
        makeAction(window, "autopilot", tr("Watch the Autopilot"), {}, [&playback, &launcher] {
            launcher.watch(
                Setup{rulesFor(Mode::Classic, 20, 12), {}, {defaultPlayer({}, BotKind::Perfect)}});
            playback.setSpeed(30);
        });
    keys = makeAction(window, "keys", tr("Steering &Keys…"), {}, [window, &playback, &preferences] {
        playback.pause();
        present(new KeysDialog(window, preferences));
    });

    // These keys lie beside WASD, where a slip must not end a game.
    const auto enable = [this, &playback, &launcher, &room, &ghost] {
        const bool isSafe = !playback.isPersonPlaying() && !m_session->isPuzzle();
        for (QAction* action : {replaySeed, review}) {
            action->setEnabled(isSafe);
        }
        rematch->setEnabled(isSafe && (!room.isInRoom() || room.ownState()));
        rewind->setEnabled(isSafe && launcher.canRewind());
        const LevelInfo& level = m_session->replay().rules().level;
        const bool isCleared = !level.name.empty() && !recordingOf(*m_session).isEmpty() &&
                               !m_session->isLive() && summarise(m_session->replay()).stars() > 0;
        nextLevel->setEnabled(isCleared && placeInCampaign(level.name).value_or(INT_MAX) <
                                               std::ssize(campaign()) - 1);
        share->setEnabled(isCleared && dayOf(level.name).isValid());
        race->setEnabled(!m_session->isPuzzle() && ghost.canRaceShownGame());
        resume->setEnabled(m_library.unfinished(recordingOf(*m_session)) != nullptr);
    };
    connect(&playback, &PlaybackController::changed, this, enable);
    connect(&session, &ActiveSession::switched, this, enable);
    connect(&room, &RoomController::changed, this, enable);
    connect(&library, &LibraryModel::changed, this, enable);
    connect(&library, &LibraryModel::changed, this, &PlayActions::offerUnfinished,
            Qt::SingleShotConnection);
    enable();
}

void PlayActions::play(const Setup& setup)
{
    m_ghost.forgetChosen();
    m_preferences.setLastSetup(setup);
    m_launcher.start(setup);
}

void PlayActions::playNextRound()
{
    if (!m_session->isLive() || !awaitsBots(m_session->replay())) {
        m_launcher.rematch(m_ghost.isRacingChosen());
        return;
    }
    // If the round decides the match, its result card stays up.
    m_playback.hurryToEnd([this] {
        if (!m_session->replay().matchWinner()) {
            m_launcher.rematch(m_ghost.isRacingChosen());
        }
    });
}

void PlayActions::showGallery()
{
    m_playback.pause();
    auto* gallery = new Gallery(m_window, m_library, m_preferences, recordingOf(*m_session));
    connect(gallery, &Gallery::setupChosen, this, &PlayActions::play);
    connect(gallery, &Gallery::continueChosen, &m_launcher, &GameLauncher::resume);
    connect(gallery, &Gallery::editorWanted, this, &PlayActions::editorWanted);
    connect(gallery, &Gallery::calendarWanted, calendar, &QAction::trigger);
    connect(gallery, &Gallery::moreWanted, this, [this](const Setup& setup) {
        auto* form = new SetupDialog(m_window, m_roster, m_preferences, setup,
                                     {.title = tr("New Game"),
                                      .accept = tr("Start"),
                                      .people = {{tr("Person"), SeatSpec::Person()}},
                                      .hasServers = true,
                                      .remembersModes = true});
        connect(form, &QDialog::accepted, this, [this, form] { play(form->setup()); });
        present(form);
    });
    present(gallery);
}

void PlayActions::addLevelActions()
{
    nextLevel = makeAction(m_window, "nextLevel", tr("Next Level"), {}, [this] {
        play(m_preferences.inOwnLooks(
            campaign()[*placeInCampaign(m_session->replay().rules().level.name) + 1]));
    });
    daily = makeAction(m_window, "daily", tr("Today’s &Board"), {}, [this] {
        play(m_preferences.inOwnLooks(dailyBoard(QDate::currentDate())));
    });
    calendar = makeAction(m_window, "dailyCalendar", tr("Earlier Daily Boards…"), {}, [this] {
        m_playback.pause();
        auto* dialog = new DailyCalendar(m_window, m_library.records(), m_preferences.theme());
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { play(m_preferences.inOwnLooks(dailyBoard(dialog->day()))); });
        present(dialog);
    });
    continueCampaign =
        makeAction(m_window, "continueCampaign", tr("Continue the Campaign"), {}, [this] {
            play(m_preferences.inOwnLooks(
                campaign()[nextLevelOf(m_library.records(), m_preferences)]));
        });
    resume = makeAction(m_window, "continueGame", tr("&Continue"), {}, [this] {
        m_launcher.resume(m_library.unfinished(recordingOf(*m_session))->path);
    });
    race = makeAction(m_window, "raceGhost", tr("Race This Game’s Ghost"), {},
                      [this] { m_ghost.raceShownGame(); });
    racesBest = makeToggle(m_window, "raceBest", tr("Race My Best on Levels"), {},
                           [this](bool races) { m_preferences.setRacesBest(races); });
    racesBest->setChecked(m_preferences.racesBest());
    share = makeAction(m_window, "shareResult", tr("Copy the Daily Result"), {}, [this] {
        const QString line =
            lineToShare(summarise(m_session->replay()), m_library.records().streak);
        QGuiApplication::clipboard()->setText(line);
        m_notices.note(tr("Copied: %1").arg(line));
    });
    records = makeAction(m_window, "records", tr("Records…"), {}, [this] {
        m_playback.pause();
        present(new RecordsDialog(m_window, m_library));
    });
}

/// When the program starts, it offers the last game if that was left unfinished.
void PlayActions::offerUnfinished()
{
    const LibraryEntry* last = m_library.unfinished({});
    if (last != nullptr &&
        last->modified ==
            std::ranges::max(m_library.entries(), {}, &LibraryEntry::modified).modified &&
        m_session->isFresh() && m_playback.isPaused()) {
        emit m_notices.posted({.text = tr("Your last game stopped on turn %1: %2.")
                                           .arg(QString::number(last->summary.turns),
                                                GameList::describe(last->summary.table)),
                               .offer = tr("Continue"),
                               .accept = [this, path = last->path] { m_launcher.resume(path); }});
    }
}

int nextLevelOf(const Records& records, const Preferences& preferences)
{
    return records.nextLevel(placeInCampaign(preferences.lastSetup().rules.level.name) >=
                                     levelsPerCampaign
                                 ? levelsPerCampaign
                                 : 0);
}

} // namespace snakelab
