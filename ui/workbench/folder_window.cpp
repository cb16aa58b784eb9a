#include "ui/workbench/folder_window.h"

#include "core/platform/translation.h"

#include <QDir>
#include <QLabel>

namespace snakelab {

void FolderWindow::openFolder(const QString& path, const QString& news)
{
    showRows({});
    m_folder.reset();
    m_summary->clear();
    setWindowTitle(QDir(path).dirName());
    show();
    activateWindow();
    m_job.start(
        tr("Reading the games"),
        [path](const Progress& progress) { return GameFolder::read(path, progress); },
        [this, path, news](Result<GameFolder> folder) {
            if (!folder) {
                m_summary->setText(tr("Could not open %1").arg(describe(path, folder.problem())));
                return;
            }
            m_folder = std::move(*folder);
            m_summary->setText((news + '\n' + translated(m_folder->summary())).trimmed());
            showRows(m_folder->table());
        });
}

Losses FolderWindow::lossesOf(std::size_t row) const
{
    const GameFolder& folder = m_folder.value();
    const GameFolder::Entrant& entrant = folder.entrants()[row];
    return {tr("The games that %1 has lost. Choose another snake in the table above.")
                .arg(toQString(entrant.name)),
            entrant.standing.losses,
            [&folder](int game) { return toQString(folder.titleOf(game)); },
            [&folder, row](int game) {
                return std::pair(folder.replayerOf(game), folder.snakeOf(row, game));
            }};
}

} // namespace snakelab
