#pragma once

#include "ui/play/play_actions.h"
#include "ui/widgets/panel.h"

#include <QListWidget>

namespace snakelab {

/// Beside a game that has not begun or is over, a list of what else there is to do.
class FrontDoor : public Panel {
    Q_OBJECT

public:
    FrontDoor(const ActiveSession& session, const PlaybackController& playback,
              Workspaces& workspaces, const LibraryModel& library, const Preferences& preferences,
              const PlayActions& actions);

private:
    void refresh() override;

    const LibraryModel& m_library;
    const Preferences& m_preferences;
    QListWidget* m_list;
};

} // namespace snakelab
