#include "ui/workbench/plan_form.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/setup/setup_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

namespace snakelab {

PlanForm::PlanForm(const ArenaPlan& plan, int leastGames)
    : m_column(columnIn(this, 0)),
      m_games(number("games", tr("Games"), plan.games, leastGames, maxArenaGames)),
      m_jobs(number("jobs", tr("Games at once"), plan.jobs, 0, maxArenaJobs)), m_plan(plan),
      m_ladder(named(new QCheckBox(tr("Rehearse the ladder")), "ladder"))
{
    m_jobs->setSpecialValueText(tr("Automatic"));
    m_jobs->setToolTip(
        tr("Automatic is one game on each core, or one in all if a snake has an address."));
    m_ladder->setToolTip(tr(
        "Snakes are spoken to as in the live arena, and the first seat plays with three of the others."));
    auto* modes = new QWidget;
    modes->setLayout(rowOf({plainLabel(tr("Also play:"), "muted")}, 10));
    for (const Mode mode : {Mode::Standard, Mode::Royale, Mode::Constrictor}) {
        QCheckBox* box = m_furtherModes[mode] =
            named(new QCheckBox(translated(modeTitle(modeNames(mode)))),
                  std::string(modeNames(mode)).c_str());
        box->setChecked(mode != modeOf(plan.setup.rules) &&
                        std::ranges::count(plan.modes, modeNames(mode), &Rules::mode) > 0);
        modes->layout()->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &PlanForm::edited);
    }
    m_column->addLayout(rowOf({m_ladder, modes, nullptr}, 20));
    m_ladder->setChecked(plan.isLadder());
    modes->setVisible(plan.isLadder());
    connect(m_ladder, &QCheckBox::toggled, modes, &QWidget::setVisible);
    connect(m_ladder, &QCheckBox::toggled, this, &PlanForm::edited);
}

QSpinBox* PlanForm::number(const char* name, const QString& title, int value, int least, int most)
{
    auto* box = named(new QSpinBox, name, title);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QLabel* PlanForm::labelOf(const QWidget* field)
{
    return plainLabel(field->accessibleName());
}

ArenaPlan PlanForm::basicPlanFor(const Setup& setup) const
{
    ArenaPlan plan = m_plan;
    plan.setup = setup;
    plan.setup.dialect = m_ladder->isChecked() ? Dialect::Arena : Dialect::Engine;
    plan.games = m_games->value();
    plan.jobs = m_jobs->value();
    plan.modes.clear();
    const Rules& rules = setup.rules;
    for (const auto& [mode, box] : m_furtherModes) {
        if (plan.isLadder() && box->isChecked() && mode != modeOf(rules)) {
            plan.modes.push_back(
                onMap(rulesFor(mode, rules.grid.width, rules.grid.height), mapOf(rules)));
        }
    }
    if (!plan.modes.empty()) {
        plan.modes.insert(plan.modes.begin(), rules);
    }
    return plan;
}

void PlanForm::ask(QWidget* parent, Roster& roster, Preferences& preferences, const QString& title,
                   const std::function<void(const Setup&)>& then)
{
    const auto validate = [this](const Setup& setup) {
        const auto plan = gamesFor(setup);
        return plan ? validatePlan(*plan) : plan.problem();
    };
    const auto firstGame = [this](const Setup& setup) {
        const auto plan = gamesFor(setup);
        return !plan || validatePlan(*plan) ? setup : Schedule(*plan).setupOf(*plan, 0);
    };
    auto* dialog = new SetupDialog(parent, roster, preferences, m_plan.setup,
                                   {.title = title,
                                    .accept = tr("Run"),
                                    .hasServers = true,
                                    .hasClock = false,
                                    .validate = validate,
                                    .firstGame = firstGame});
    dialog->addRow(rowOf({this}));
    connect(this, &PlanForm::edited, dialog, &SetupDialog::preview);
    connect(dialog, &QDialog::accepted, parent, [dialog, then] { then(dialog->setup()); });
    present(dialog);
}

} // namespace snakelab
