#pragma once

#include "ui/open/opener.h"
#include "ui/session/active_session.h"
#include "ui/session/notices.h"
#include "ui/session/playback_controller.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/file_dialogs.h"

#include <QMenu>

class QMimeData;

namespace snakelab {

/// The ways to open a game: dialog, link, recent files, paste and drop; and to read it differently.
class OpenActions : public QObject {
    Q_OBJECT

public:
    OpenActions(QWidget* window, ActiveSession& session, PlaybackController& playback,
                Preferences& preferences, FileDialogs& files, Notices& notices, Opener& opener);

    QAction* open;
    QAction* folder;
    QAction* link;
    QAction* paste;
    QMenu* recent;
    QMenu* recording;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openData(const QMimeData* data);
    void fillRecent();
    void fillRecording(QWidget* window);

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Preferences& m_preferences;
    FileDialogs& m_files;
    Notices& m_notices;
    Opener& m_opener;
};

} // namespace snakelab
