#include "ui/export/export_actions.h"

#include "core/formats/battlesnake_writer.h"
#include "core/formats/text_board.h"
#include "core/platform/translation.h"
#include "ui/export/gif_dialog.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>

namespace snakelab {

ExportActions::ExportActions(QWidget* window, Studio& studio)
    : QObject(window), m_window(window), m_studio(studio)
{
    save = makeAction(window, "save", tr("&Save As…"), {QKeySequence::Save},
                      [this] { saveReplay([] {}); });
    gif = makeAction(
        window, "exportGif", tr("Export &GIF…"), {Qt::CTRL | Qt::Key_G},
        [this] {
            m_studio.transport.pause();
            present(new GifDialog(m_window, m_studio));
        },
        "export");
    otherExports = {
        makeAction(window, "exportLevel", tr("This Position as a Level…"), {},
                   [this] {
                       m_studio.transport.pause();
                       askAndWrite(tr("Save the Level"), {tr("Snakelab replay"), "snake"},
                                   [turn = m_studio.document.turn()](
                                       const Replay& replay, const QString& path, const Progress&) {
                                       return saveGame(levelOf(replay, turn), path,
                                                       GameFormat::Snake);
                                   });
                   }),
        makeAction(window, "exportPng", tr("The Board as PNG…"), {},
                   [this] {
                       m_studio.transport.pause();
                       askAndWrite(tr("Export the Board"), {tr("PNG picture"), "png"},
                                   [turn = m_studio.document.turn(),
                                    theme = m_studio.preferences.themeName()](
                                       const Replay& replay, const QString& path, const Progress&) {
                                       return savePng(replay, turn, {.theme = theme}, path);
                                   });
                   }),
        makeAction(window, "exportCsv", tr("The Chart Data as CSV…"), {},
                   [this] {
                       askAndWrite(tr("Export the Chart Data"), {tr("CSV table"), "csv"},
                                   GameFormat::Csv);
                   }),
        makeAction(window, "exportJsonl", tr("The Game as Battlesnake JSONL…"), {}, [this] {
            askAndWrite(tr("Export for Battlesnake"), {tr("Battlesnake recording"), "jsonl"},
                        GameFormat::Output);
        })};
    addCopyActions();
}

void ExportActions::askAndWrite(const QString& title, const FileKind& kind, GameFormat format,
                                const std::function<void(const QString&)>& done)
{
    askAndWrite(
        title, kind,
        [format](const Replay& replay, const QString& path, const Progress& progress) {
            return saveGame(replay, path, gameFormatOf(path).value_or(format), progress);
        },
        done);
}

void ExportActions::askAndWrite(const QString& title, const FileKind& kind, const Writer& write,
                                const std::function<void(const QString&)>& done)
{
    if (job.isRunning()) {
        m_studio.notices.note(tr("Another file is still being written. Wait for it, or stop it."));
        return;
    }
    askSavePath(m_window, m_studio, title, kind, [this, write, done](const QString& path) {
        job.start(
            tr("Writing %1").arg(QFileInfo(path).fileName()),
            [replay = m_studio.replay(), write, path](const Progress& progress) {
                return write(replay, path, progress);
            },
            [this, path, done](const std::optional<Problem>& problem) {
                if (problem) {
                    m_studio.notices.error(tr("Could not save %1").arg(describe(path, *problem)));
                    return;
                }
                if (gameFormatOf(path) == GameFormat::Snake) {
                    m_studio.preferences.addRecentFile(path);
                }
                m_studio.notices.note(tr("Saved %1.").arg(path));
                if (done) {
                    done(path);
                }
            });
    });
}

void ExportActions::saveReplay(const std::function<void()>& then)
{
    m_studio.transport.pause();
    // A name may ask for another format, but only .snake keeps the variations.
    askAndWrite(tr("Save the Game"), {tr("Snakelab replay"), "snake"}, GameFormat::Snake,
                [this, then, revision = m_studio.history.revision()](const QString& path) {
                    if (gameFormatOf(path).value_or(GameFormat::Snake) == GameFormat::Snake) {
                        m_studio.history.markSaved(revision);
                    }
                    if (!m_studio.history.isModified()) {
                        then();
                    }
                });
}

void ExportActions::askAboutChanges(const std::function<void()>& then)
{
    if (!m_studio.history.isModified()) {
        then();
        return;
    }
    m_studio.transport.pause();
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, tr("Unsaved Changes"), tr("This game has changes that are not saved."),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QDialog::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Save) {
            saveReplay(then);
        } else if (answer == QMessageBox::Discard) {
            then();
        }
    });
    present(box);
}

void ExportActions::addCopyActions()
{
    const auto copyFor = [this](std::string (*write)(const Replay&, const Position&, SnakeId)) {
        return [this, write] {
            const SnakeId you = m_studio.inspection.selectedSnake();
            QGuiApplication::clipboard()->setText(
                toQString(write(m_studio.replay(), m_studio.document.position(), you)));
            m_studio.notices.note(
                tr("Copied turn %1 as %2 gets it. The scoreboard selects another snake.")
                    .arg(m_studio.document.turn())
                    .arg(toQString(m_studio.replay().nameOf(you))));
        };
    };
    copies = {makeAction(m_window, "copyRequest", tr("Copy Turn as /move &Request"),
                         {QKeySequence::Copy}, copyFor(requestFor)),
              makeAction(m_window, "copyCurl", tr("Copy Turn as &curl Command"), {},
                         copyFor(curlCommandFor)),
              makeAction(m_window, "copyText", tr("Copy Board as &Text"), {},
                         [this] {
                             QGuiApplication::clipboard()->setText(toQString(
                                 textBoardOf(m_studio.replay(), m_studio.document.position())));
                         }),
              makeAction(m_window, "copyPicture", tr("Copy Board as P&icture"),
                         {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [this] {
                             Picture picture(m_studio.replay(),
                                             {.theme = m_studio.preferences.themeName()}, {});
                             QGuiApplication::clipboard()->setImage(
                                 picture.paint(m_studio.document.position()));
                         })};
}

} // namespace snakelab
