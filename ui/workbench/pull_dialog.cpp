#include "ui/workbench/pull_dialog.h"

#include "core/platform/translation.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"

#include <QFormLayout>
#include <QPushButton>

namespace snakelab {

PullDialog::PullDialog(QWidget* parent, Preferences& preferences, FileDialogs& files)
    : QDialog(parent), m_preferences(preferences),
      m_token(named(new QLineEdit(qEnvironmentVariable(tokenVariable)), "token", tr("Token"))),
      m_snake(named(new QLineEdit, "pulledSnake", tr("Snake"))),
      m_folder(named(new QLineEdit(preferences.pulledGamesFolder()), "pulledFolder", tr("Folder"))),
      m_server(named(new QLineEdit(liveArenaAddress), "pulledServer", tr("Server"))),
      m_message(named(wrappedLabel(), "pullMessage"))
{
    setWindowTitle(tr("Fetch My Games"));
    setMinimumWidth(560);
    m_token->setEchoMode(QLineEdit::Password);
    m_snake->setPlaceholderText(tr("All of mine"));
    QPushButton* choose = pushButton("choosePulledFolder", tr("Choose…"), [this, &files] {
        files.askFolder(this, tr("Folder for Your Games"),
                        [this](const QString& folder) { m_folder->setText(folder); });
    });
    auto* form = new QFormLayout;
    form->addRow(m_token->accessibleName(), m_token);
    form->addRow(m_snake->accessibleName(), m_snake);
    form->addRow(m_folder->accessibleName(), rowOf({m_folder, choose}));
    form->addRow(m_server->accessibleName(), m_server);
    QPushButton* start = pushButton("accept", tr("Fetch"), [this] { fetch(); });
    setRole(start, "primary");
    start->setDefault(true);
    QLabel* about = wrappedLabel(
        tr("This fetches your latest games from the live arena, and shows why your snake loses. To get a token, open /auth/github?cli=true on the arena’s site in a browser. It goes to this server only, and is not stored."),
        "muted");
    about->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QBoxLayout* column = columnIn(this, 14, 10);
    column->addWidget(about);
    column->addLayout(form);
    column->addWidget(new JobBar(m_job));
    column->addWidget(m_message, 1);
    column->addLayout(
        rowOf({nullptr, start, pushButton("cancel", tr("Cancel"), [this] { reject(); })}));
    const auto enable = [this, start] {
        start->setEnabled(!m_job.isRunning() && !m_token->text().isEmpty() &&
                          !m_folder->text().isEmpty());
    };
    connect(&m_job, &Job::stateChanged, start, enable);
    connect(m_token, &QLineEdit::textChanged, start, enable);
    connect(m_folder, &QLineEdit::textChanged, start, enable);
    connect(this, &QDialog::rejected, &m_job, &Job::cancel);
    enable();
}

void PullDialog::fetch()
{
    const QString folder = m_folder->text().trimmed();
    const PullRequest request{folder, m_token->text().trimmed().toStdString(),
                              QUrl(m_server->text().trimmed()),
                              m_snake->text().trimmed().toStdString()};
    m_message->clear();
    m_job.start(
        tr("Fetching"),
        [request](const Progress& progress) { return pullGames(request, progress); },
        [this, folder](const Result<PulledGames>& games) {
            if (!games) {
                m_message->setText(tr("The games could not be fetched: %1")
                                       .arg(translated(games.problem().cause)));
                return;
            }
            m_preferences.setPulledGamesFolder(folder);
            QStringList lines{translated(describe(*games))};
            if (games->problem) {
                lines.prepend(
                    tr("Fetching has stopped: %1").arg(translated(games->problem->cause)));
            }
            constexpr std::size_t mostNotes = 3;
            for (const Text& note :
                 std::span(games->notes).first(std::min(games->notes.size(), mostNotes))) {
                lines << translated(note);
            }
            m_message->setText(lines.join('\n'));
            if (!games->problem && games->fetched + games->known > 0) {
                accept();
                emit pulled(folder, m_message->text());
            }
        });
}

} // namespace snakelab
