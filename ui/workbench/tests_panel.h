#pragma once

#include "ui/widgets/list_model.h"
#include "ui/widgets/panel.h"

class QLabel;
class QListView;

namespace snakelab {

/// Saves position tests, runs a folder of them, and lists how each went.
class TestsPanel : public Panel {
    Q_OBJECT

public:
    explicit TestsPanel(Studio& studio);

    /// Asks for the acceptable moves of the selected snake under the playhead, and for a file.
    void saveTest();
    /// Asks for a folder, if there is none yet.
    void run();

signals:
    void chosen(const QString& path);

private:
    void refresh() override;
    void chooseFolder();
    QVariant dataOf(const TestResult& result, int role) const;

    QLabel* m_summary;
    QListView* m_list;
    ListModel* m_model;
    /// Failures first.
    std::vector<TestResult> m_listed;
};

} // namespace snakelab
