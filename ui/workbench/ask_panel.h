#pragma once

#include "ui/widgets/list_model.h"
#include "ui/widgets/panel.h"

class QLabel;
class QListView;

namespace snakelab {

/// Says who is asked as whom, and lists the turns on which the answer differs from the recording.
class AskPanel : public Panel {
    Q_OBJECT

public:
    AskPanel(Studio& studio, const QList<QAction*>& commands);

private:
    void refresh() override;

    QLabel* m_who;
    QLabel* m_summary;
    QListView* m_list;
    ListModel* m_model;
    std::vector<SecondOpinion> m_listed;
};

} // namespace snakelab
