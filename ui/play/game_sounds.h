#pragma once

#include "ui/devices/speaker.h"
#include "ui/library/library_model.h"
#include "ui/session/playback_controller.h"
#include "ui/session/view_layer.h"
#include "ui/settings/preferences.h"

#include <QMenu>

namespace snakelab {

/// Chooses the sounds of a person's game, and has the commands for them. Replays and games of bots
/// are silent.
class GameSounds : public QObject {
    Q_OBJECT

public:
    GameSounds(QWidget* window, const ActiveSession& session, const PlaybackController& playback,
               const ViewLayers& layers, const LibraryModel& library, Preferences& preferences,
               QMenu& menu);

signals:
    void played(snakelab::Sound sound);

private:
    void play(Sound sound);
    void addCommands(QWidget* window, QMenu& menu);

    Preferences& m_preferences;
    Speaker m_speaker;
    int m_count = 0;
};

} // namespace snakelab
