#include "ui/widgets/file_dialogs.h"

#include "core/platform/files.h"
#include "core/platform/translation.h"
#include "core/storage/game_files.h"
#include "ui/widgets/dialogs.h"

#include <QDateTime>
#include <QFileDialog>
#include <QRegularExpression>

namespace snakelab {

namespace {

/// Titles and modes come from strangers, so only plain characters of them reach a file's name.
QString suggestedName(const GameSession& session)
{
    const QString title = QFileInfo(session.title()).completeBaseName();
    QString name = title.isEmpty() ? toQString(session.line().rules().mode) +
                                         QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmm")
                                   : title;
    name = name.replace(QRegularExpression(R"([^\p{L}\p{N}_-]+)"), "-")
               .remove(QRegularExpression("^-+|-+$"))
               .left(60);
    return name.isEmpty() ? "game" : name;
}

} // namespace

void FileDialogs::onFileChosen(QFileDialog* dialog, const Chosen& then)
{
    QObject::connect(dialog, &QDialog::accepted, dialog->parentWidget(), [dialog, this, then] {
        const QString path = dialog->selectedFiles().value(0);
        m_preferences.setFolder(QFileInfo(path).absolutePath());
        then(path);
    });
    m_playback.pause();
    present(dialog);
}

void FileDialogs::askSavePath(QWidget* parent, const QString& title, const FileKind& kind,
                              const Chosen& then)
{
    auto* dialog =
        new QFileDialog(parent, title, kind.folder.isEmpty() ? m_preferences.folder() : kind.folder,
                        kind.description + " (*." + kind.extension + ')');
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kind.extension);
    dialog->selectFile(suggestedName(*m_session) + kind.nameSuffix + '.' + kind.extension);
    onFileChosen(dialog, [this, then, file = m_session->file(),
                          isWhole = kind.holdsWholeGame](const QString& path) {
        const bool losesNothing =
            file.canSaveBack && isWhole &&
            gameFormatOf(path).value_or(GameFormat::Snake) == GameFormat::Snake;
        if (isSameFile(file.path, path) && !losesNothing) {
            m_notices.error(
                tr("%1 is the file that is open, and part of it would be lost. Choose another name.")
                    .arg(path));
        } else {
            then(path);
        }
    });
}

void FileDialogs::askOpenPath(QWidget* parent, const Chosen& then)
{
    auto* dialog = new QFileDialog(parent, tr("Open a Game"), m_preferences.folder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    // A file's shape is told by its content, so no name is ruled out at first.
    dialog->setNameFilters(
        {tr("All files") + " (*)",
         tr("Recordings") +
             " (*.snake *.level *.json *.jsonl *.log *.gz *.zst *.html *.gnl *.nsnake)"});
    onFileChosen(dialog, then);
}

void FileDialogs::askFolder(QWidget* parent, const QString& title, const Chosen& then)
{
    auto* dialog = new QFileDialog(parent, title, m_preferences.folder());
    dialog->setFileMode(QFileDialog::Directory);
    onFileChosen(dialog, then);
}

} // namespace snakelab
