#pragma once

#include "ui/setup/roster.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/text_table.h"
#include "ui/workbench/paths_chart.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace snakelab {

/// Runs a tuning, shows its values as they move, and saves and reopens it.
class TuningWindow : public QDialog {
    Q_OBJECT

public:
    TuningWindow(QWidget* parent, Roster& roster, Preferences& preferences, FileDialogs& files);

    /// Shows the last tuning, or else asks what to tune.
    void bringUp();
    void openFolder(const QString& folder);

private:
    void askForPlan();
    void goOn();
    void run(const Tuning& tuning);
    void askToSave();
    void showTuning(const Tuning& tuning);
    void enableButtons();

    Roster& m_roster;
    Preferences& m_preferences;
    FileDialogs& m_files;
    std::optional<Tuning> m_tuning;
    QLabel* m_summary;
    TextTable* m_values;
    PathsChart* m_chart;
    QPushButton* m_setUp;
    QPushButton* m_goOn;
    QPushButton* m_copy;
    QPushButton* m_save;
    Job m_job{Job::Stopping::KeepsResult};
};

} // namespace snakelab
