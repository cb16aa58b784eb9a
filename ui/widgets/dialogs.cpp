#include "ui/widgets/dialogs.h"

#include "core/platform/translation.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLayout>
#include <QPushButton>

namespace snakelab {

void present(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void askNumber(QWidget* parent, const QString& title, const QString& question, int value, int min,
               int max, const std::function<void(int)>& then)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(question);
    dialog->setIntRange(min, max);
    dialog->setIntValue(value);
    QObject::connect(dialog, &QInputDialog::intValueSelected, parent, then);
    present(dialog);
}

void askText(QWidget* parent, const QString& title, const QString& question, const QString& text,
             const std::function<void(const QString&)>& then)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(question);
    dialog->setTextValue(text);
    dialog->resize(420, dialog->height());
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [then](const QString& typed) { then(typed.trimmed()); });
    present(dialog);
}

QPushButton* addButtons(QDialog* dialog, const QString& accept)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* button = buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    button->setObjectName("accept");
    button->setProperty("role", "primary");
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->layout()->addWidget(buttons);
    button->setDefault(true);
    return button;
}

} // namespace snakelab
