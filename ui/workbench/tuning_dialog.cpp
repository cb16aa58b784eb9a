#include "ui/workbench/tuning_dialog.h"

#include "core/platform/translation.h"
#include "ui/widgets/parts.h"
#include "ui/workbench/plan_form.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace snakelab {

namespace {

class TuningForm : public PlanForm {
    Q_DECLARE_TR_FUNCTIONS(snakelab::TuningForm)

public:
    explicit TuningForm(const Tuning& last)
        : PlanForm(last.plan, leastTuningGames),
          m_parameters(named(new QLineEdit, "parameters", tr("Parameters"))),
          m_arguments(named(new QLineEdit, "arguments", tr("Further arguments")))
    {
        QStringList texts;
        for (const Parameter& parameter : last.parameters) {
            texts << toQString(parameter.text());
        }
        m_parameters->setText(texts.join(' '));
        m_parameters->setPlaceholderText("food=1.0:0..5 depth=3:1..8");
        m_arguments->setPlaceholderText("--food {food}");
        m_column->insertLayout(
            0, rowOf({labelOf(m_parameters), m_parameters, labelOf(m_arguments), m_arguments}, 10));
        m_column->insertWidget(
            1,
            wrappedLabel(
                tr("The first seat is tuned, and further seats are its rivals. It gets each NAME=START:LOW..HIGH in its environment, and in place of {NAME} in its command and in the further arguments."),
                "muted"));
        m_column->insertLayout(
            2, rowOf({labelOf(m_games), m_games, labelOf(m_jobs), m_jobs, nullptr}, 10));
        connect(m_parameters, &QLineEdit::textChanged, this, &PlanForm::edited);
    }

    Result<Tuning> tuningFor(const Setup& setup) const
    {
        std::vector<std::string> texts;
        for (const QString& text :
             m_parameters->text().replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
            texts.push_back(text.toStdString());
        }
        const auto parameters = readParameters(texts);
        if (!parameters) {
            return parameters.problem();
        }
        Tuning tuning{basicPlanFor(setup), *parameters};
        if (auto problem = validateTuning(tuning)) {
            return std::move(*problem);
        }
        if (const QString arguments = m_arguments->text().trimmed(); !arguments.isEmpty()) {
            tuning.setCommand(tuning.plan.setup.players.front().seat.process()->command + ' ' +
                              arguments.toStdString());
        }
        return tuning;
    }

private:
    Result<ArenaPlan> gamesFor(const Setup& setup) const override
    {
        const auto tuning = tuningFor(setup);
        return tuning ? Result(tuning->comparisonOf(tuning->firstValues(), tuning->firstValues()))
                      : tuning.problem();
    }

    QLineEdit* m_parameters;
    QLineEdit* m_arguments;
};

} // namespace

void askForTuning(QWidget* parent, Roster& roster, Preferences& preferences, const Tuning& last,
                  const std::function<void(const Tuning&)>& then)
{
    auto* form = new TuningForm(last);
    form->ask(parent, roster, preferences, TuningForm::tr("Tune"),
              [form, then](const Setup& setup) { then(*form->tuningFor(setup)); });
}

} // namespace snakelab
