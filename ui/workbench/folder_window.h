#pragma once

#include "core/arena/game_folder.h"
#include "ui/setup/roster.h"
#include "ui/workbench/results_window.h"

namespace snakelab {

/// The snakes in a folder of recordings, and why each of them loses.
class FolderWindow : public ResultsWindow {
    Q_OBJECT

public:
    FolderWindow(QWidget* parent, ActiveSession& session, Workspaces& workspaces,
                 Roster& /*roster*/, Notices& notices)
        : ResultsWindow(parent, session, workspaces, notices, tr("Folder of Games"))
    {
    }

    /// The `news` are shown above the summary.
    void openFolder(const QString& path, const QString& news = {});

private:
    Losses lossesOf(std::size_t row) const override;

    std::optional<GameFolder> m_folder;
};

} // namespace snakelab
