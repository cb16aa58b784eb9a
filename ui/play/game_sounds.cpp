#include "ui/play/game_sounds.h"

#include "ui/play/placing.h"
#include "ui/play/turn_watcher.h"
#include "ui/widgets/parts.h"

#include <QActionGroup>

namespace snakelab {

namespace {

Sound soundOf(Happening happening)
{
    switch (happening) {
    case Happening::WentOut: return Sound::Crash;
    case Happening::Poisoned: return Sound::Poison;
    case Happening::Jumped: return Sound::Jump;
    case Happening::Swapped: return Sound::Swap;
    case Happening::Petrified: return Sound::Stone;
    case Happening::CaughtBonus: return Sound::Bonus;
    case Happening::CaughtFlying: return Sound::Flutter;
    case Happening::Ate: return Sound::Eat;
    case Happening::Unlocked: return Sound::Key;
    case Happening::Bumped: break;
    }
    return Sound::Bump;
}

/// Returns the sound of the most important thing that has happened.
std::optional<Sound> soundOf(const TurnEvents& events, const GameSession& session,
                             const LibraryModel& library)
{
    const std::vector<SnakeId> people = session.people();
    const auto hasPerson = [&people](SnakeIds snakes) {
        return std::ranges::any_of(people, [snakes](SnakeId id) { return snakes.contains(id); });
    };
    const auto outcome = session.replay().outcome();
    if (!session.hasLivingPerson() && hasPerson(session.before()->living()) &&
        placingOf(session, library).isRecord()) {
        return Sound::Record;
    }
    std::optional<Happening> foremost;
    for (const SnakeId id : people) {
        if (const auto happening = events.happenings[id]) {
            foremost = std::min(foremost.value_or(*happening), *happening);
        }
    }
    if (outcome && outcome->winner && hasPerson(SnakeIds::only(*outcome->winner))) {
        return Sound::Win;
    }
    // A snake that keeps waiting at a wall bumps into it only once.
    const Line& line = session.line();
    const bool waitsOn =
        foremost == Happening::Bumped && std::ranges::all_of(people, [&](SnakeId id) {
            return events.happenings[id] != Happening::Bumped ||
                   (session.turn() > 1 &&
                    line.positionAt(session.turn() - 2).snakes[id].body.head() ==
                        session.position().snakes[id].body.head());
        });
    if (foremost && !waitsOn) {
        return soundOf(*foremost);
    }
    return events.hasNewBonus ? std::optional(Sound::BonusAppears) : std::nullopt;
}

} // namespace

GameSounds::GameSounds(QWidget* window, const ActiveSession& session,
                       const PlaybackController& playback, const ViewLayers& layers,
                       const LibraryModel& library, Preferences& preferences, QMenu& menu)
    : QObject(window), m_preferences(preferences)
{
    onTurnOfPlay(session, this, [this, &session, &library](const TurnEvents& events) {
        if (const auto sound = soundOf(events, *session, library)) {
            play(*sound);
        }
    });
    const auto count = [this, &playback, &layers] {
        const int now = countdownOf(playback, layers);
        if (const int before = std::exchange(m_count, now);
            now != before && (now > 0 || playback.isPersonPlaying())) {
            play(now > 0 ? Sound::Count : Sound::Go);
        }
    };
    connect(&playback, &PlaybackController::changed, this, count);
    for (const ViewLayer* layer : layers) {
        connect(layer, &ViewLayer::changed, this, count);
    }
    addCommands(window, *menu.addMenu(tr("&Sound")));
}

void GameSounds::addCommands(QWidget* window, QMenu& menu)
{
    QAction* mute = makeToggle(window, "mute", tr("&Mute"), {Qt::Key_M}, [this](bool isMuted) {
        m_preferences.setMuted(isMuted);
        play(Sound::Eat);
    });
    mute->setChecked(m_preferences.isMuted());
    menu.addAction(mute);
    menu.addSeparator();
    auto* volumes = new QActionGroup(this);
    for (int volume = 20; volume <= 100; volume += 20) {
        QAction* action = makeToggle(window, qPrintable(QString("volume%1").arg(volume)),
                                     tr("Volume %1 %").arg(volume), {}, [this, volume](bool) {
                                         m_preferences.setVolume(volume);
                                         play(Sound::Eat);
                                     });
        volumes->addAction(action)->setChecked(volume == m_preferences.volume());
    }
    menu.addActions(volumes->actions());
}

void GameSounds::play(Sound sound)
{
    if (!m_preferences.isMuted()) {
        // The ear hears the square as an even scale.
        const double share = m_preferences.volume() / 100.0;
        m_speaker.play(sound, share * share);
        emit played(sound);
    }
}

} // namespace snakelab
