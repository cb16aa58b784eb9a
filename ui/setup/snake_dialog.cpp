#include "ui/setup/snake_dialog.h"

#include "core/platform/translation.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace snakelab {

namespace {

class SnakeDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(snakelab::SnakeDialog)

public:
    SnakeDialog(QWidget* parent, Roster& roster, const Roster::Entry& former)
        : QDialog(parent), m_roster(roster), m_former(former.seat),
          m_isStarted(named(new QRadioButton(tr("Snakelab starts it")), "snakeIsStarted")),
          m_url(named(new QLineEdit(toQString(former.seat.url())), "snakeUrl", tr("Address"))),
          m_command(named(new QLineEdit, "snakeCommand", tr("Command"))),
          m_folder(named(new QLineEdit, "snakeFolder", tr("Folder"))),
          m_name(named(new QLineEdit(former.name), "snakeName", tr("Name"))),
          m_tags(named(new QLineEdit(former.tags.join(", ")), "snakeTags", tr("Tags"))),
          m_problem(named(wrappedLabel({}, "problem"), "problem"))
    {
        setObjectName("snakeDialog");
        setWindowTitle(tr("Your Snake"));
        m_url->setPlaceholderText("http://localhost:8000");
        m_command->setPlaceholderText("python3 main.py");
        m_name->setPlaceholderText(tr("Optional"));
        m_name->setMaxLength(40);
        m_tags->setPlaceholderText(tr("Optional, with commas between them"));
        m_tags->setMinimumWidth(380);
        if (const auto* process = former.seat.process()) {
            m_command->setText(toQString(process->command));
            m_folder->setText(toQString(process->folder));
        }
        auto* isRunning = new QRadioButton(tr("It runs at an address"));
        QBoxLayout* folderRow = rowOf(
            {m_folder, pushButton("chooseSnakeFolder", tr("Choose…"), [this] { askForFolder(); })});
        QLabel* hint =
            plainLabel(tr("The snake gets its port in PORT, and in place of {port}."), "muted");
        auto* form = new QFormLayout;
        form->addRow(m_url->accessibleName(), m_url);
        form->addRow(m_folder->accessibleName(), folderRow);
        form->addRow(m_command->accessibleName(), m_command);
        form->addRow(QString(), hint);
        form->addRow(m_name->accessibleName(), m_name);
        form->addRow(m_tags->accessibleName(), m_tags);
        QBoxLayout* column = columnIn(this, 14, 10);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addLayout(rowOf({isRunning, m_isStarted, nullptr}, 20));
        column->addLayout(form);
        column->addWidget(m_problem);
        addButtons(this, tr("Keep"));

        const auto showFields = [this, form, folderRow, hint](bool isStarted) {
            form->setRowVisible(m_url, !isStarted);
            form->setRowVisible(folderRow, isStarted);
            form->setRowVisible(m_command, isStarted);
            form->setRowVisible(hint, isStarted);
            m_problem->clear();
        };
        connect(m_isStarted, &QRadioButton::toggled, this, showFields);
        (m_former.is<SeatSpec::Process>() ? m_isStarted : isRunning)->setChecked(true);
        showFields(m_isStarted->isChecked());
        (m_isStarted->isChecked() ? m_command : m_url)->setFocus();
    }

    void accept() override
    {
        const auto seat = typedSeat();
        if (const auto problem =
                seat ? m_roster.keep(*seat, m_name->text(), m_tags->text(), m_former)
                     : seat.problem()) {
            m_problem->setText(translated(problem->cause));
        } else {
            kept = *seat;
            QDialog::accept();
        }
    }

    SeatSpec kept;

private:
    Result<SeatSpec> typedSeat() const
    {
        const auto textOf = [](const QLineEdit* field) {
            return (field->text().trimmed().isEmpty() ? field->placeholderText()
                                                      : field->text().trimmed())
                .toStdString();
        };
        if (!m_isStarted->isChecked()) {
            const auto url = snakeUrlOf(textOf(m_url));
            return url ? Result(SeatSpec(SeatSpec::Url{*url})) : url.problem();
        }
        const QDir folder(toQString(textOf(m_folder)));
        if (textOf(m_folder).empty() || !folder.exists()) {
            return Problem{Text::tr("Choose the folder that the snake’s code is in.")};
        }
        return SeatSpec(SeatSpec::Process{textOf(m_command), folder.absolutePath().toStdString()});
    }

    void askForFolder()
    {
        auto* dialog = new QFileDialog(this, m_folder->accessibleName(), m_folder->text());
        dialog->setFileMode(QFileDialog::Directory);
        connect(dialog, &QFileDialog::fileSelected, m_folder, &QLineEdit::setText);
        present(dialog);
    }

    Roster& m_roster;
    SeatSpec m_former;
    QRadioButton* m_isStarted;
    QLineEdit* m_url;
    QLineEdit* m_command;
    QLineEdit* m_folder;
    QLineEdit* m_name;
    QLineEdit* m_tags;
    QLabel* m_problem;
};

} // namespace

void askForSnake(QWidget* parent, Roster& roster, const Roster::Entry* former,
                 const std::function<void(const SeatSpec&)>& kept)
{
    auto* dialog =
        new SnakeDialog(parent->window(), roster, former != nullptr ? *former : Roster::Entry());
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, kept] { kept(dialog->kept); });
    present(dialog);
}

} // namespace snakelab
