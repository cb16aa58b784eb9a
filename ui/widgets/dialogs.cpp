#include "ui/widgets/dialogs.h"

#include "core/platform/translation.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLayout>
#include <QPushButton>
#include <QRegularExpression>

namespace snakelab {

namespace {

/// Titles and modes come from strangers, so only plain characters of them reach a file's name.
QString suggestedName(const Document& document)
{
    const QString title = QFileInfo(document.title()).completeBaseName();
    QString name = title.isEmpty() ? toQString(document.line().rules().mode) +
                                         QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmm")
                                   : title;
    name = name.replace(QRegularExpression(R"([^\p{L}\p{N}_-]+)"), "-")
               .remove(QRegularExpression("^-+|-+$"))
               .left(60);
    return name.isEmpty() ? "game" : name;
}

void onFileChosen(QFileDialog* dialog, Studio& studio,
                  const std::function<void(const QString&)>& then)
{
    QObject::connect(dialog, &QDialog::accepted, dialog->parentWidget(), [dialog, &studio, then] {
        const QString path = dialog->selectedFiles().value(0);
        studio.preferences.setFolder(QFileInfo(path).absolutePath());
        then(path);
    });
    studio.transport.pause();
    present(dialog);
}

} // namespace

void present(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void askSavePath(QWidget* parent, Studio& studio, const QString& title, const FileKind& kind,
                 const std::function<void(const QString& path)>& then)
{
    auto* dialog = new QFileDialog(
        parent, title, kind.folder.isEmpty() ? studio.preferences.folder() : kind.folder,
        kind.description + " (*." + kind.extension + ')');
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kind.extension);
    dialog->selectFile(suggestedName(studio.document) + kind.nameSuffix + '.' + kind.extension);
    onFileChosen(dialog, studio, then);
}

void askOpenPath(QWidget* parent, Studio& studio,
                 const std::function<void(const QString& path)>& then)
{
    auto* dialog =
        new QFileDialog(parent, QCoreApplication::translate("snakelab::Dialogs", "Open a Game"),
                        studio.preferences.folder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    // A file's shape is told by its content, so no name is ruled out at first.
    dialog->setNameFilters({QCoreApplication::translate("snakelab::Dialogs", "All files") + " (*)",
                            QCoreApplication::translate("snakelab::Dialogs", "Recordings") +
                                " (*.snake *.json *.jsonl *.log *.gz *.zst)"});
    onFileChosen(dialog, studio, then);
}

void askFolder(QWidget* parent, Studio& studio, const QString& title,
               const std::function<void(const QString& path)>& then)
{
    auto* dialog = new QFileDialog(parent, title, studio.preferences.folder());
    dialog->setFileMode(QFileDialog::Directory);
    onFileChosen(dialog, studio, then);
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
