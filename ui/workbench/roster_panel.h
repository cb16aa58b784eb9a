#pragma once

#include "ui/session/game_style.h"
#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/panel.h"

class QLabel;
class QLineEdit;
class QListView;

namespace snakelab {

/// The roster: each snake with its looks, its tags and whether it answers.
class RosterPanel : public Panel {
    Q_OBJECT

public:
    RosterPanel(Roster& roster, const GameStyle& style, Preferences& preferences);

private:
    void refresh() override;
    QVariant dataOf(const Roster::Entry& entry, int role) const;

    Roster& m_roster;
    const GameStyle& m_style;
    QLineEdit* m_filter;
    QListView* m_list;
    QLabel* m_empty;
    ListModel* m_model;
    QList<QAction*> m_needSnake;
    std::vector<Roster::Entry> m_shown;
};

} // namespace snakelab
