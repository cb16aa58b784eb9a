#pragma once

#include "core/arena/arena_plan.h"
#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSpinBox>

namespace snakelab {

/// The fields that a run of many games has besides those of one game. Each kind of run adds its
/// own.
class PlanForm : public QWidget {
    Q_OBJECT

public:
    /// Shows the form in a dialog under the rules and the seats, and calls back if that is
    /// accepted.
    void ask(QWidget* parent, Roster& roster, Preferences& preferences, const QString& title,
             const std::function<void(const Setup&)>& then);

signals:
    void edited();

protected:
    PlanForm(const ArenaPlan& plan, int leastGames);

    static QSpinBox* number(const char* name, const QString& title, int value, int least, int most);
    static QLabel* labelOf(const QWidget* field);

    /// Returns the plan with the games, the jobs and the ladder as they are chosen here.
    ArenaPlan basicPlanFor(const Setup& setup) const;
    /// Returns the games that would be played, or why there are none.
    virtual Result<ArenaPlan> gamesFor(const Setup& setup) const = 0;

    QBoxLayout* m_column;
    QSpinBox* m_games;
    QSpinBox* m_jobs;

private:
    ArenaPlan m_plan;
    QCheckBox* m_ladder;
    std::map<Mode, QCheckBox*> m_furtherModes;
};

} // namespace snakelab
