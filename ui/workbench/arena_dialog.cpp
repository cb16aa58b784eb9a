#include "ui/workbench/arena_dialog.h"

#include "ui/setup/setup_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace snakelab {

namespace {

/// The fields that an arena has besides those of a game.
class ArenaForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(snakelab::ArenaForm)

public:
    explicit ArenaForm(const ArenaPlan& plan)
        : m_plan(plan), m_format(named(new QComboBox, "arenaFormat", tr("Format"))),
          m_games(number("games", tr("Games"), plan.games, 1, maxArenaGames)),
          m_jobs(number("jobs", tr("Games at once"), plan.jobs, 0, maxArenaJobs)),
          m_elo0(number("elo0", tr("Elo that is not better"),
                        static_cast<int>(plan.hypotheses.elo0), -1000, 1000)),
          m_elo1(number("elo1", tr("Elo that is better"), static_cast<int>(plan.hypotheses.elo1),
                        -1000, 1000))
    {
        m_format->addItems({tr("All play together"), tr("Round robin of duels"),
                            tr("Gauntlet: the first against each"),
                            tr("Compare the first with the second")});
        m_format->setCurrentIndex(static_cast<int>(plan.format));
        m_jobs->setSpecialValueText(tr("Automatic"));
        m_jobs->setToolTip(
            tr("Automatic is one game on each core, or one in all if a snake has an address."));
        const auto labelOf = [](const QWidget* field) {
            return plainLabel(field->accessibleName());
        };
        auto* hypotheses = new QWidget;
        hypotheses->setLayout(
            rowOf({labelOf(m_elo0), m_elo0, labelOf(m_elo1), m_elo1,
                   plainLabel(tr("Further seats are rivals of both."), "muted"), nullptr},
                  10));
        QLabel* gamesLabel = labelOf(m_games);
        QBoxLayout* column = columnIn(this, 0);
        column->addLayout(
            rowOf({m_format, gamesLabel, m_games, labelOf(m_jobs), m_jobs, nullptr}, 10));
        column->addWidget(hypotheses);
        const auto adapt = [this, hypotheses, gamesLabel] {
            hypotheses->setVisible(format() == ArenaFormat::Comparison);
            const QString ofDuels = format() == ArenaFormat::Comparison
                                        ? tr("Most games")
                                        : tr("Games for each pairing");
            gamesLabel->setText(format() == ArenaFormat::Together ? tr("Games") : ofDuels);
        };
        adapt();
        connect(m_format, &QComboBox::currentIndexChanged, this, [this, adapt] {
            m_games->setValue(usualGamesOf(format()));
            adapt();
        });
    }

    ArenaPlan planFor(const Setup& setup) const
    {
        ArenaPlan plan = m_plan;
        plan.setup = setup;
        plan.format = format();
        plan.games = m_games->value();
        plan.jobs = m_jobs->value();
        plan.hypotheses = {static_cast<double>(m_elo0->value()),
                           static_cast<double>(m_elo1->value())};
        return plan;
    }

    void onEdited(QObject* context, const std::function<void()>& slot) const
    {
        connect(m_format, &QComboBox::currentIndexChanged, context, slot);
        connect(m_elo0, &QSpinBox::valueChanged, context, slot);
        connect(m_elo1, &QSpinBox::valueChanged, context, slot);
    }

private:
    static QSpinBox* number(const char* name, const QString& title, int value, int least, int most)
    {
        auto* box = named(new QSpinBox, name, title);
        box->setRange(least, most);
        box->setValue(value);
        return box;
    }

    ArenaFormat format() const { return static_cast<ArenaFormat>(m_format->currentIndex()); }

    ArenaPlan m_plan;
    QComboBox* m_format;
    QSpinBox* m_games;
    QSpinBox* m_jobs;
    QSpinBox* m_elo0;
    QSpinBox* m_elo1;
};

} // namespace

void askForArenaPlan(QWidget* parent, Roster& roster, Preferences& preferences,
                     const ArenaPlan& plan, const std::function<void(const ArenaPlan&)>& then)
{
    auto* form = new ArenaForm(plan);
    const auto validate = [form](const Setup& setup) { return validatePlan(form->planFor(setup)); };
    const auto firstGame = [form](const Setup& setup) {
        const ArenaPlan chosen = form->planFor(setup);
        return validatePlan(chosen) ? setup : Schedule(chosen).setupOf(chosen, 0);
    };
    auto* dialog = new SetupDialog(parent, roster, preferences, plan.setup,
                                   {.title = ArenaForm::tr("Arena"),
                                    .accept = ArenaForm::tr("Run"),
                                    .hasServers = true,
                                    .hasClock = false,
                                    .validate = validate,
                                    .firstGame = firstGame});
    dialog->addRow(rowOf({form}));
    form->onEdited(dialog, [dialog] { dialog->preview(); });
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, form, then] { then(form->planFor(dialog->setup())); });
    present(dialog);
}

} // namespace snakelab
