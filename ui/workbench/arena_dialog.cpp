#include "ui/workbench/arena_dialog.h"

#include "ui/widgets/parts.h"
#include "ui/workbench/plan_form.h"

#include <QComboBox>
#include <QCoreApplication>

namespace snakelab {

namespace {

class ArenaForm : public PlanForm {
    Q_DECLARE_TR_FUNCTIONS(snakelab::ArenaForm)

public:
    explicit ArenaForm(const ArenaPlan& plan)
        : PlanForm(plan, 1), m_format(named(new QComboBox, "arenaFormat", tr("Format"))),
          m_elo0(number("elo0", tr("Elo that is not better"),
                        static_cast<int>(plan.hypotheses.elo0), -1000, 1000)),
          m_elo1(number("elo1", tr("Elo that is better"), static_cast<int>(plan.hypotheses.elo1),
                        -1000, 1000))
    {
        m_format->addItems({tr("All play together"), tr("Round robin of duels"),
                            tr("Gauntlet: the first against each"),
                            tr("Compare the first with the second")});
        m_format->setCurrentIndex(static_cast<int>(plan.format));
        auto* hypotheses = new QWidget;
        hypotheses->setLayout(
            rowOf({labelOf(m_elo0), m_elo0, labelOf(m_elo1), m_elo1,
                   plainLabel(tr("Further seats are rivals of both."), "muted"), nullptr},
                  10));
        QLabel* gamesLabel = labelOf(m_games);
        m_column->insertLayout(
            0, rowOf({m_format, gamesLabel, m_games, labelOf(m_jobs), m_jobs, nullptr}, 10));
        m_column->insertWidget(1, hypotheses);
        const auto adapt = [this, hypotheses, gamesLabel] {
            hypotheses->setVisible(format() == ArenaFormat::Comparison);
            const QString ofDuels = format() == ArenaFormat::Comparison
                                        ? tr("Most games")
                                        : tr("Games for each pairing");
            gamesLabel->setText(format() == ArenaFormat::Together ? m_games->accessibleName()
                                                                  : ofDuels);
        };
        adapt();
        connect(m_format, &QComboBox::currentIndexChanged, this, [this, adapt] {
            m_games->setValue(usualGamesOf(format()));
            adapt();
            emit edited();
        });
        connect(m_elo0, &QSpinBox::valueChanged, this, &PlanForm::edited);
        connect(m_elo1, &QSpinBox::valueChanged, this, &PlanForm::edited);
    }

    Result<ArenaPlan> gamesFor(const Setup& setup) const override
    {
        ArenaPlan plan = basicPlanFor(setup);
        plan.format = format();
        plan.hypotheses = {static_cast<double>(m_elo0->value()),
                           static_cast<double>(m_elo1->value())};
        return plan;
    }

private:
    ArenaFormat format() const { return static_cast<ArenaFormat>(m_format->currentIndex()); }

    QComboBox* m_format;
    QSpinBox* m_elo0;
    QSpinBox* m_elo1;
};

} // namespace

void askForArenaPlan(QWidget* parent, Roster& roster, Preferences& preferences,
                     const ArenaPlan& plan, const std::function<void(const ArenaPlan&)>& then)
{
    auto* form = new ArenaForm(plan);
    form->ask(parent, roster, preferences, ArenaForm::tr("Arena"),
              [form, then](const Setup& setup) { then(*form->gamesFor(setup)); });
}

} // namespace snakelab
