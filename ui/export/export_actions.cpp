#include "ui/export/export_actions.h"

#include "core/battlesnake/export.h"
#include "core/levels/drafts.h"
#include "core/platform/files.h"
#include "core/platform/translation.h"
#include "core/replay/text_board.h"
#include "core/review/extra_figures.h"
#include "core/storage/curl_command.h"
#include "core/storage/library.h"
#include "ui/export/exported_notice.h"
#include "ui/export/gif_dialog.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

namespace snakelab {

ExportActions::ExportActions(QWidget* window, ActiveSession& session, PlaybackController& playback,
                             Preferences& preferences, FileDialogs& files, Notices& notices)
    : QObject(window), m_window(window), m_session(session), m_playback(playback),
      m_preferences(preferences), m_files(files), m_notices(notices)
{
    save = makeAction(window, "save", tr("&Save"), {QKeySequence::Save},
                      [this] { saveReplay(false, [] {}); });
    saveAs = makeAction(window, "saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                        [this] { saveReplay(true, [] {}); });
    const auto askFor = [this](GifDialog::Format format) {
        return [this, format] {
            m_playback.pause();
            present(new GifDialog(m_window, m_session, m_preferences, m_files, m_notices, format));
        };
    };
    gif = makeAction(window, "exportGif", tr("Export &GIF…"), {Qt::CTRL | Qt::Key_G},
                     askFor(GifDialog::Format::Gif), "export");
    otherExports = {
        makeAction(window, "exportPage", tr("The Game as a Web Page…"), {},
                   askFor(GifDialog::Format::Page)),
        makeAction(window, "exportVideo", tr("The Game as a Video…"), {},
                   askFor(GifDialog::Format::Mp4)),
        makeAction(window, "exportLevel", tr("This Position as a Level…"), {},
                   [this] {
                       m_playback.pause();
                       askAndWrite(
                           tr("Save the Level"), {tr("Snakelab level"), "level"},
                           [turn = m_session->turn()](const Replay& replay, const FilePath& path,
                                                      const Progress& progress) {
                               return saveLevel(replay, turn, path, progress);
                           },
                           [this](const FilePath& written) {
                               m_preferences.addExportedLevel(written.text());
                           });
                   }),
        makeAction(window, "exportPng", tr("The Board as PNG…"), {},
                   [this] {
                       m_playback.pause();
                       askAndWrite(tr("Export the Board"), {tr("PNG picture"), "png"},
                                   [turn = m_session->turn(), theme = m_preferences.themeName()](
                                       const Replay& replay, const FilePath& path,
                                       const Progress& progress) {
                                       return savePng(replay, turn, {.theme = theme}, path,
                                                      progress);
                                   });
                   }),
        makeAction(window, "exportCsv", tr("The Chart Data as CSV…"), {},
                   [this] {
                       askAndWrite(tr("Export the Chart Data"), {tr("CSV table"), "csv"},
                                   writerFor(GameFormat::Csv));
                   }),
        makeAction(window, "exportExtendedCsv", tr("The Same with Territory and Replies…"), {},
                   [this] {
                       askAndWrite(tr("Export the Chart Data"), {tr("CSV table"), "csv"},
                                   [](const Replay& replay, const FilePath& path,
                                      const Progress& progress) {
                                       const auto extras = extraFiguresIn(replay.line(), progress);
                                       return extras ? saveGame(replay, path, GameFormat::Csv,
                                                                progress, *extras)
                                                     : extras.problem();
                                   });
                   }),
        makeAction(window, "exportJsonl", tr("The Game as Battlesnake JSONL…"), {}, [this] {
            askAndWrite(tr("Export for Battlesnake"), {tr("Battlesnake recording"), "jsonl"},
                        writerFor(GameFormat::Output));
        })};
    addCopyActions();
}

ExportActions::Writer ExportActions::writerFor(GameFormat format)
{
    return [format](const Replay& replay, const FilePath& path, const Progress& progress) {
        return saveGame(replay, path, gameFormatOf(path).value_or(format), progress);
    };
}

bool ExportActions::isFree()
{
    if (job.isRunning()) {
        m_notices.note(tr("Another file is still being written. Wait for it, or stop it."));
    }
    return !job.isRunning();
}

void ExportActions::askAndWrite(const QString& title, const FileKind& kind, const Writer& writer,
                                const Written& done)
{
    if (isFree()) {
        // A room's next round may come up while the dialog is open.
        m_files.askSavePath(
            m_window, title, kind,
            [this, writer, done, replay = m_session->replay()](const QString& path) {
                write(replay, destinationFor(path), writer, done);
            });
    }
}

FilePath ExportActions::destinationFor(const QString& path) const
{
    return isSameFile(m_session->file().path, path) ? m_session->file().pinned : FilePath(path);
}

void ExportActions::write(const Replay& replay, const FilePath& path, const Writer& writer,
                          const Written& done)
{
    const QString name = path.text();
    job.start(
        tr("Writing %1").arg(QFileInfo(name).fileName()),
        [replay, writer, path](const Progress& progress) {
            const auto problem = writer(replay, path, progress);
            return problem ? *problem : Result(path.pinned());
        },
        [this, replay, name, writer, done](const Result<FilePath>& written) {
            if (!written && written.problem().kind == Problem::Kind::FileChanged) {
                askAboutChangedFile(replay, name, writer, done);
                return;
            }
            if (!written) {
                m_notices.error(tr("Could not save %1").arg(describe(name, written.problem())));
                return;
            }
            if (gameFormatOf(name) == GameFormat::Snake) {
                m_preferences.addRecentFile(name);
            }
            if (done) {
                m_notices.note(tr("Saved %1.").arg(name));
            } else {
                emit m_notices.posted(exportedNotice(name, tr("Saved %1.").arg(name)));
            }
            if (const Text warning = warningAboutSaved(name); !warning.isEmpty()) {
                emit m_notices.posted({Notice::Kind::Warning, translated(warning)});
            }
            if (done) {
                done(*written);
            }
        });
}

void ExportActions::askAboutChangedFile(const Replay& replay, const QString& path,
                                        const Writer& writer, const Written& done)
{
    const FilePath copy = unusedNameBeside(path);
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, tr("The File Has Changed"),
        tr("“%1” has been changed elsewhere since it was opened or saved here.\n\nSave a Copy keeps both versions, and yours becomes “%2”. Reload drops your changes, and Replace drops the others.")
            .arg(QFileInfo(path).fileName(), QFileInfo(copy.text()).fileName()),
        QMessageBox::Cancel, m_window);
    box->setTextFormat(Qt::PlainText);
    const auto offer = [this, box](const char* name, const QString& text,
                                   QMessageBox::ButtonRole role,
                                   const std::function<void()>& choose) {
        QPushButton* button = named(box->addButton(text, role), name);
        connect(button, &QPushButton::clicked, this, choose);
        return button;
    };
    box->setDefaultButton(offer("saveCopy", tr("Save a Copy"), QMessageBox::AcceptRole, [=, this] {
        write(replay, unusedNameBeside(path), writer, done);
    }));
    offer("reloadFile", tr("Reload"), QMessageBox::DestructiveRole, [this, path] {
        if (m_session->file().path == path) {
            emit reloadWanted();
        }
    });
    offer("replaceFile", tr("Replace"), QMessageBox::DestructiveRole,
          [=, this] { write(replay, path, writer, done); });
    present(box);
}

void ExportActions::saveReplay(bool asks, const std::function<void()>& then)
{
    m_playback.pause();
    if (const Replay& replay = m_session->replay(); isDraft(replay) &&
                                                    replay.annotations() == Annotations() &&
                                                    !m_session->file().canSaveBack) {
        saveDraft(asks, then);
        return;
    }
    const auto done = [then, game = QPointer(&*m_session),
                       revision = m_session->history().revision()](const FilePath& written) {
        const QString path = written.text();
        // A name may ask for another format, but only .snake keeps the variations.
        if (game && (path == game->file().path ||
                     gameFormatOf(path).value_or(GameFormat::Snake) == GameFormat::Snake)) {
            if (game->file().path != path) {
                game->setTitle(QFileInfo(path).fileName());
            }
            game->setFile({path, true, written});
            game->history().markSaved(revision);
        }
        if (game && !game->history().isModified()) {
            then();
        }
    };
    if (asks || !m_session->file().canSaveBack) {
        askAndWrite(
            tr("Save the Game"),
            {.description = tr("Snakelab replay"), .extension = "snake", .holdsWholeGame = true},
            writerFor(GameFormat::Snake), done);
    } else if (isFree()) {
        // The file is a .snake file, whatever its name says.
        const Writer asSnake = [](const Replay& replay, const FilePath& path,
                                  const Progress& progress) {
            return saveGame(replay, path, GameFormat::Snake, progress);
        };
        write(m_session->replay(), m_session->file().pinned, asSnake, done);
    }
}

void ExportActions::saveDraft(bool asks, const std::function<void()>& then)
{
    const QString folder = Library().levelFolder();
    const auto done = [this, then, folder, game = QPointer(&*m_session),
                       revision = m_session->history().revision()](const FilePath& written) {
        const QString path = written.text();
        if (QFileInfo(path).path() != folder) {
            m_preferences.addExportedLevel(path);
        }
        m_notices.note(
            tr("Saved %1. It is under My Levels in New Game.").arg(QFileInfo(path).fileName()));
        if (game) {
            game->setTitle(QFileInfo(path).fileName());
            game->setFile({path, gameFormatOf(path) == GameFormat::Snake, written});
            game->history().markSaved(revision);
        }
        if (game && !game->history().isModified()) {
            then();
        }
    };
    const Writer writer = [](const Replay& draft, const FilePath& path, const Progress& progress) {
        const auto problem = makeFolder(QFileInfo(path.text()).path());
        return problem ? problem : saveLevel(draft, 0, path, progress);
    };
    // A file that was written by hand may have comments, which saving over it would lose.
    const GameSession::File& file = m_session->file();
    const bool isOurs =
        QFileInfo(file.path).path() == folder || m_preferences.exportedLevels().contains(file.path);
    if (asks) {
        askAndWrite(tr("Save the Level"), {tr("Snakelab level"), "level"}, writer, done);
    } else if (isFree()) {
        write(m_session->replay(), isOurs ? file.pinned : newLevelPath(folder, m_session->replay()),
              writer, done);
    }
}

void ExportActions::askAboutChanges(const std::function<void()>& then,
                                    const std::function<void()>& discardAll)
{

    m_playback.pause();
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, tr("Unsaved Changes"),
                        m_session->title().isEmpty()
                            ? tr("The changes in this tab are not saved.")
                            : tr("The changes to “%1” are not saved.").arg(m_session->title()),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Save);
    if (discardAll) {
        box->addButton(QMessageBox::NoToAll)->setText(tr("Discard in All Tabs"));
    }
    connect(box, &QDialog::finished, this,
            [this, then, discardAll, game = QPointer(&*m_session)](int answer) {
                if (answer == QMessageBox::Save && game) {
                    m_session.show(*game);
                    saveReplay(false, then);
                } else if (answer == QMessageBox::Discard) {
                    then();
                } else if (answer == QMessageBox::NoToAll) {
                    discardAll();
                }
            });
    present(box);
}

void ExportActions::addCopyActions()
{
    const auto copyFor = [this](std::string (*write)(const Replay&, const Position&, SnakeId)) {
        return [this, write] {
            const SnakeId you = m_session->selectedSnake();
            QGuiApplication::clipboard()->setText(
                toQString(write(m_session->replay(), m_session->position(), you)));
            m_notices.note(tr("Copied turn %1 as %2 gets it. The scoreboard selects another snake.")
                               .arg(m_session->turn())
                               .arg(toQString(m_session->replay().nameOf(you))));
        };
    };
    copies = {
        makeAction(m_window, "copyRequest", tr("Copy Turn as /move &Request"), {QKeySequence::Copy},
                   copyFor(requestFor)),
        makeAction(m_window, "copyCurl", tr("Copy Turn as &curl Command"), {},
                   copyFor(curlCommandFor)),
        makeAction(m_window, "copyText", tr("Copy Board as &Text"), {},
                   [this] {
                       QGuiApplication::clipboard()->setText(
                           toQString(textBoardOf(m_session->replay(), m_session->position())));
                   }),
        makeAction(m_window, "copyPicture", tr("Copy Board as P&icture"),
                   {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [this] {
                       Picture picture(m_session->replay(), {.theme = m_preferences.themeName()},
                                       {});
                       QGuiApplication::clipboard()->setImage(picture.paint(m_session->position()));
                   })};
}

} // namespace snakelab
