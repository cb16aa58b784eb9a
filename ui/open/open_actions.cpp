#include "ui/open/open_actions.h"

#include "core/platform/file_path.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/open/open_dialogs.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

namespace snakelab {

OpenActions::OpenActions(QWidget* window, ActiveSession& session, PlaybackController& playback,
                         Preferences& preferences, FileDialogs& files, Notices& notices,
                         Opener& opener)
    : QObject(window), recent(named(new QMenu(tr("Open Re&cent"), window), "recent")),
      recording(new QMenu(tr("This Recor&ding"), window)), m_session(session), m_playback(playback),
      m_preferences(preferences), m_files(files), m_notices(notices), m_opener(opener)
{
    open = makeAction(
        window, "open", tr("&Open…"), {QKeySequence::Open},
        [this, window] {
            m_files.askOpenPath(window, [this](const QString& path) { m_opener.openFile(path); });
        },
        "open");
    folder = makeAction(window, "openFolder", tr("Open a &Folder of Games…"), {}, [this, window] {
        m_files.askFolder(window, tr("Folder of Games"),
                          [this](const QString& path) { m_opener.openFile(path); });
    });
    link = makeAction(window, "openLink", tr("Open a &Link…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                      [this, window] {
                          m_playback.pause();
                          askLink(window, m_preferences,
                                  [this](const QString& text) { m_opener.openLink(text); });
                      });
    paste = makeAction(window, "paste", tr("&Paste a Game or Link"), {QKeySequence::Paste},
                       [this] { openData(QGuiApplication::clipboard()->mimeData()); });
    connect(recent, &QMenu::aboutToShow, this, &OpenActions::fillRecent);
    fillRecording(window);
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool OpenActions::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = static_cast<QDropEvent&>(*event);
    if (drop.mimeData()->hasUrls() || drop.mimeData()->hasText()) {
        // Never a move, or a file manager would delete the file.
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
        if (event->type() == QEvent::Drop) {
            openData(drop.mimeData());
        }
    }
    return true;
}

void OpenActions::openData(const QMimeData* data)
{
    const QUrl url = data != nullptr ? data->urls().value(0) : QUrl();
    if (url.isLocalFile()) {
        QStringList paths;
        for (const QUrl& each : data->urls()) {
            paths << each.toLocalFile();
        }
        paths.removeAll(QString());
        m_opener.openFiles(paths);
    } else if (!url.isEmpty()) {
        m_opener.openLink(url.toString());
    } else if (data != nullptr && !data->text().isEmpty()) {
        m_opener.openText(data->text());
    } else {
        m_notices.error(tr("There is no text, file or link to paste."));
    }
}

void OpenActions::fillRecent()
{
    recent->clear();
    for (const QString& path : m_preferences.recentFiles()) {
        const QString label =
            recent->fontMetrics()
                .elidedText(toQString(printable(path.toStdString())), Qt::ElideLeft, 460)
                .replace('&', "&&");
        recent->addAction(label, this, [this, path] { m_opener.openFile(path); });
    }
    const bool isEmpty = recent->isEmpty();
    recent->addSeparator();
    recent->addAction(tr("Clear This List"), this, [this] { m_preferences.clearRecentFiles(); })
        ->setEnabled(!isEmpty);
}

void OpenActions::fillRecording(QWidget* window)
{
    QAction* follow = makeToggle(window, "follow", tr("&Follow the File as It Grows"), {},
                                 [this](bool follows) { m_opener.setFollows(follows); });
    QAction* otherGame = makeAction(window, "otherGame", tr("Choose Another &Game…"), {}, [this] {
        m_opener.reread([](Source& source) {
            source.game.reset();
            source.turn.reset();
        });
    });
    QAction* flip = makeToggle(window, "flip", tr("Turn &Upside Down"), {}, [this](bool flips) {
        m_opener.reread([flips](Source& source) { source.options.flipY = flips; });
    });
    QAction* damage = makeAction(
        window, "hazardDamage", tr("Read with Other &Hazard Damage…"), {}, [this, window] {
            askNumber(window, tr("Hazard Damage"), tr("The health that a hazard takes each turn:"),
                      m_session->replay().rules().hazardDamage, -maxHealth, maxHealth,
                      [this](int amount) {
                          m_opener.reread(
                              [amount](Source& source) { source.options.hazardDamage = amount; });
                      });
        });
    recording->addActions({follow, otherGame, flip, damage});
    QMenu* modes = named(recording->addMenu(tr("Read with the &Rules Of")), "readAs");
    for (const Mode mode : modeNames.values()) {
        modes->addAction(translated(modeTitle(modeNames(mode))), this, [this, mode] {
            m_opener.reread([mode](Source& source) { source.options.mode = mode; });
        });
    }
    const auto enable = [this, follow, otherGame, flip, damage, modes] {
        const auto source = m_opener.source();
        follow->setEnabled(source && !source->path.isEmpty() &&
                           !FilePath(source->path).isResource());
        follow->setChecked(m_opener.follows());
        otherGame->setEnabled(m_opener.hasOtherGames());
        flip->setChecked(source && source->options.flipY);
        for (QAction* action : {flip, damage, modes->menuAction()}) {
            action->setEnabled(m_opener.isRecording());
        }
    };
    connect(&m_opener, &Opener::changed, this, enable);
    enable();
}

} // namespace snakelab
