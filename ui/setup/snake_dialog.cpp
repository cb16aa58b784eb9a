#include "ui/setup/snake_dialog.h"

#include "core/platform/translation.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace snakelab {

namespace {

class SnakeDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(snakelab::SnakeDialog)

public:
    SnakeDialog(QWidget* parent, Roster& roster, const Roster::Entry& former)
        : QDialog(parent), m_roster(roster), m_formerUrl(former.url),
          m_url(named(new QLineEdit(toQString(former.url)), "snakeUrl", tr("Address"))),
          m_name(named(new QLineEdit(former.name), "snakeName", tr("Name"))),
          m_tags(named(new QLineEdit(former.tags.join(", ")), "snakeTags", tr("Tags"))),
          m_problem(named(wrappedLabel({}, "problem"), "problem"))
    {
        setObjectName("snakeDialog");
        setWindowTitle(tr("Snake at a URL"));
        setMinimumWidth(440);
        m_url->setPlaceholderText("http://localhost:8000");
        m_name->setPlaceholderText(tr("Optional"));
        m_name->setMaxLength(40);
        m_tags->setPlaceholderText(tr("Optional, with commas between them"));
        auto* form = new QFormLayout;
        for (QLineEdit* field : {m_url, m_name, m_tags}) {
            form->addRow(field->accessibleName(), field);
        }
        columnIn(this, 14, 10)->addLayout(form);
        layout()->addWidget(m_problem);
        addButtons(this, tr("Keep"));
    }

    void accept() override
    {
        const QString typed = m_url->text().isEmpty() ? m_url->placeholderText() : m_url->text();
        if (const auto kept = m_roster.keep(typed, m_name->text(), m_tags->text(), m_formerUrl)) {
            url = *kept;
            QDialog::accept();
        } else {
            m_problem->setText(translated(kept.problem().cause));
        }
    }

    std::string url;

private:
    Roster& m_roster;
    std::string m_formerUrl;
    QLineEdit* m_url;
    QLineEdit* m_name;
    QLineEdit* m_tags;
    QLabel* m_problem;
};

} // namespace

void askForSnake(QWidget* parent, Roster& roster, const Roster::Entry* former,
                 const std::function<void(const std::string& url)>& kept)
{
    auto* dialog =
        new SnakeDialog(parent->window(), roster, former != nullptr ? *former : Roster::Entry());
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, kept] { kept(dialog->url); });
    present(dialog);
}

} // namespace snakelab
