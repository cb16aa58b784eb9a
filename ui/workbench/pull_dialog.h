#pragma once

#include "core/net/game_pull.h"
#include "ui/session/job.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/file_dialogs.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>

namespace snakelab {

/// Fetches the user's games from the live arena into a folder. It stays open if that fails.
class PullDialog : public QDialog {
    Q_OBJECT

public:
    PullDialog(QWidget* parent, Preferences& preferences, FileDialogs& files);

signals:
    /// The folder has games to show.
    void pulled(const QString& folder, const QString& summary);

private:
    void fetch();

    Preferences& m_preferences;
    QLineEdit* m_token;
    QLineEdit* m_snake;
    QLineEdit* m_folder;
    QLineEdit* m_server;
    QLabel* m_message;
    Job m_job{Job::Stopping::KeepsResult};
};

} // namespace snakelab
