#include "ui/workbench/tests_panel.h"

#include "core/battlesnake/export.h"
#include "core/battlesnake/position_tests.h"
#include "core/bots/danger.h"
#include "core/match/match.h"
#include "core/net/ask_reports.h"
#include "core/platform/save_file.h"
#include "core/platform/translation.h"
#include "core/replay/recorded_moves.h"
#include "core/replay/wording.h"
#include "core/review/classifier.h"
#include "core/review/review.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/workbench/snake_chooser.h"

#include <QCheckBox>
#include <QDeadlineTimer>
#include <QDialog>
#include <QDir>
#include <QListView>
#include <QPushButton>

namespace snakelab {

namespace {

/// Calls back with the moves that the user ticks. There is no verdict for a broken position.
void askAcceptableMoves(QWidget* parent, ActiveSession& session, SnakeId you,
                        const std::optional<Verdict>& verdict,
                        const std::function<void(const std::vector<Direction>&)>& then)
{
    const Position& position = session->position();
    auto* dialog = named(new QDialog(parent), "expectedMoves");
    dialog->setWindowTitle(TestsPanel::tr("Save Position as Test"));
    dialog->setMinimumWidth(380);
    columnIn(dialog, 14, 8)
        ->addWidget(wrappedLabel(
            TestsPanel::tr("Which moves are acceptable for %1 on turn %2?")
                .arg(toQString(session->replay().nameOf(you)), QString::number(position.turn))));
    const Choices safe = safeMoves(position, session->replay().rules(), you);
    const Choices acceptable = acceptableMoves(position, session->replay().rules(), you, verdict);
    const Move recorded = recordedMoveFrom(session->replay(), position, you);

    std::vector<QCheckBox*> boxes;
    for (const Direction move : directions) {
        QStringList words{translated(describe(move))};
        if (!safe.contains(move)) {
            words << TestsPanel::tr("crashes at once");
        } else if (verdict) {
            words << translated(describeOption(*verdict, move));
        }
        if (move == recorded) {
            words << TestsPanel::tr("the recorded move");
        }
        QCheckBox* box = boxes.emplace_back(new QCheckBox(words.join("  ·  ")));
        box->setObjectName(toQString(directionNames(move)) + "IsAcceptable");
        box->setChecked(acceptable.contains(move));
        dialog->layout()->addWidget(box);
    }
    QPushButton* save = addButtons(dialog, TestsPanel::tr("Save…"));
    const auto enable = [save, boxes] {
        save->setEnabled(std::ranges::any_of(boxes, &QCheckBox::isChecked));
    };
    for (QCheckBox* box : boxes) {
        QObject::connect(box, &QCheckBox::toggled, save, enable);
    }
    enable();
    QObject::connect(dialog, &QDialog::accepted, parent, [boxes, then] {
        std::vector<Direction> moves;
        std::ranges::copy_if(directions, std::back_inserter(moves), [&](Direction move) {
            return boxes[static_cast<std::size_t>(move)]->isChecked();
        });
        then(moves);
    });
    present(dialog);
}

} // namespace

TestsPanel::TestsPanel(ActiveSession& session, PlaybackController& playback, BotQueries& queries,
                       Roster& roster, const GameStyle& style, Preferences& preferences,
                       FileDialogs& files, Notices& notices)
    : m_session(session), m_playback(playback), m_queries(queries), m_style(style),
      m_preferences(preferences), m_files(files), m_notices(notices),
      m_summary(named(wrappedLabel({}, "muted"), "testSummary")),
      m_list(named(new QListView, "testResults", tr("Position tests"))),
      m_model(
          new ListModel(this, [this](int row, int role) { return dataOf(m_listed[row], role); }))
{
    m_list->setModel(m_model);
    m_list->setUniformItemSizes(true);
    m_list->setMinimumHeight(40);
    new DetailDelegate(preferences, m_list);

    QBoxLayout* column = columnIn(this, 6, 4);
    column->addWidget(new SnakeChooser(roster, this));
    column->addWidget(m_summary);
    column->addLayout(textButtons(
        {makeAction(this, "runTestsHere", tr("Run"), {}, [this] { run(); }),
         makeAction(this, "chooseTests", tr("Folder…"), {}, [this] { chooseFolder(); }),
         makeAction(this, "saveTestHere", tr("Save Position…"), {}, [this] { saveTest(); })}));
    column->addWidget(new JobBar(queries.testJob()));
    column->addWidget(new JobBar(m_judging));
    column->addWidget(m_list, 1);
    connect(&session, &ActiveSession::playheadMoved, &m_judging, &Job::cancel);

    onRowChosen(m_list, [this](int row) {
        m_queries.showTest(m_listed[row], dataOf(m_listed[row], Qt::DisplayRole).toString());
    });
    refreshOn(queries, &BotQueries::testsFinished);
    refreshOn(preferences, &Preferences::changed);
}

void TestsPanel::saveTest()
{
    m_playback.pause();
    const SnakeId you = m_session->selectedSnake();
    const Position position = m_session->position();
    if (!position.snakes[you].isAlive()) {
        m_notices.note(tr("%1 is out on this turn. Step back, or pick another player.")
                           .arg(toQString(m_session->replay().nameOf(you))));
        return;
    }
    m_judging.start(
        tr("Judging the moves"),
        [position, you, replay = m_session->replay()](const Progress&) {
            const Rules& rules = replay.rules();
            return validateForEngine(replay, position) || !goesOn(position, rules)
                       ? std::nullopt
                       : (*Engine().judge(position, rules))[you];
        },
        [this, you](const std::optional<Verdict>& verdict) { askAndSave(you, verdict); });
}

void TestsPanel::askAndSave(SnakeId you, const std::optional<Verdict>& verdict)
{
    const Position& position = m_session->position();
    const auto jsonOf = [replay = m_session->replay(), position, you,
                         title = m_session->title()](const std::vector<Direction>& moves) {
        return positionTestJson(replay, position, you, moves, title.toStdString());
    };
    const QString suffix = QString("-turn-%1").arg(position.turn);
    askAcceptableMoves(
        window(), m_session, you, verdict, [this, jsonOf, suffix](const auto& moves) {
            const FileKind kind{tr("Position tests"), "json", suffix, m_preferences.testFolder()};
            m_files.askSavePath(window(), tr("Save Position as Test"), kind,
                                [this, json = jsonOf(moves)](const QString& path) {
                                    if (const auto problem = saveFile(
                                            path, json,
                                            [deadline = QDeadlineTimer(std::chrono::seconds(1))](
                                                double) { return !deadline.hasExpired(); })) {
                                        m_notices.error(describe(path, *problem));
                                        return;
                                    }
                                    const QString folder = m_preferences.testFolder();
                                    if (folder.isEmpty() || !path.startsWith(folder + '/')) {
                                        m_preferences.setTestFolder(QFileInfo(path).absolutePath());
                                    }
                                    m_notices.note(tr("Saved %1.").arg(path));
                                });
        });
}

void TestsPanel::run()
{
    const QString folder = m_preferences.testFolder();
    folder.isEmpty() ? chooseFolder() : m_queries.runTests(folder);
}

void TestsPanel::chooseFolder()
{
    m_files.askFolder(window(), tr("Folder of Position Tests"), [this](const QString& folder) {
        m_preferences.setTestFolder(folder);
        run();
    });
}

QVariant TestsPanel::dataOf(const TestResult& result, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return toQString(
            result.label(QDir(m_preferences.testFolder()).relativeFilePath(result.path)));
    case DetailDelegate::DetailRole: return translated(describe(result));
    case Qt::ToolTipRole:
        return plainTooltip(
            describeWithOutput({.cause = describe(result), .output = result.answer.reply.output}));
    case DetailDelegate::AsideRole: return translated(describeOutcome(result));
    case Qt::ForegroundRole:
        return QBrush(result.passes() ? m_style.theme().text : m_style.theme().danger);
    default: return {};
    }
}

void TestsPanel::refresh()
{
    m_listed = m_queries.testResults();
    std::ranges::stable_sort(m_listed, {}, [](const TestResult& result) {
        return std::pair(result.passes(), !result.hasChanged);
    });
    m_model->update(static_cast<int>(m_listed.size()));
    const QString folder = m_preferences.testFolder();
    m_summary->setText(
        folder.isEmpty()
            ? tr("A test is a position with the moves that are acceptable in it. Save one, or choose a folder of them.")
            : tr("Folder: %1").arg(QDir(folder).dirName()) +
                  (m_listed.empty() ? QString() : '\n' + translated(describe(m_listed))));
}

} // namespace snakelab
