#pragma once

#include "ui/setup/roster.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/workbench/ratio_chart.h"
#include "ui/workbench/results_window.h"

#include <QPushButton>

namespace snakelab {

/// Runs an arena or a comparison, shows its standings as they grow, and saves and reopens it.
class ArenaWindow : public ResultsWindow {
    Q_OBJECT

public:
    ArenaWindow(QWidget* parent, ActiveSession& session, Workspaces& workspaces, Roster& roster,
                Notices& notices, Preferences& preferences, FileDialogs& files);

    /// Shows the last results, or else asks what to run.
    void bringUp();
    void askForPlan(ArenaFormat format);

    void openFolder(const QString& folder);

private:
    /// What is shown of a run. It is small, so that it can be handed over while the games go on.
    struct Standings {
        explicit Standings(const ArenaResult& result);

        Text summary;
        TextTable::Rows table;
        TextTable::Rows crossTable;
        std::optional<SequentialTest> test;
    };
    using Work = std::function<Result<ArenaResult>(const Progress&, const ArenaObserver&)>;

    Losses lossesOf(std::size_t row) const override;
    void run();
    void goOn();
    void askToSave();
    /// Runs work that gives the next result.
    void start(const QString& title, const Work& work);
    void showStandings(const Standings& standings);
    void enableButtons();

    Roster& m_roster;
    Preferences& m_preferences;
    FileDialogs& m_files;
    ArenaPlan m_plan;
    std::optional<ArenaResult> m_result;
    TextTable* m_crossTable;
    RatioChart* m_chart;
    QPushButton* m_goOn;
    QPushButton* m_save;
    /// Counts the pieces of work, so that the standings of an earlier one are dropped.
    int m_works = 0;
};

} // namespace snakelab
