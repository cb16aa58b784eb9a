#include "ui/workbench/tests_panel.h"

#include "core/bots/danger.h"
#include "core/formats/battlesnake_writer.h"
#include "core/formats/position_tests.h"
#include "core/net/ask_reports.h"
#include "core/platform/files.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/workbench/snake_chooser.h"

#include <QCheckBox>
#include <QDialog>
#include <QDir>
#include <QListView>
#include <QPushButton>

namespace snakelab {

namespace {

/// Calls back with the moves that the user ticks.
void askAcceptableMoves(QWidget* parent, const Studio& studio, SnakeId you,
                        const std::function<void(const std::vector<Direction>&)>& then)
{
    const Position& position = studio.document.position();
    auto* dialog = named(new QDialog(parent), "expectedMoves");
    dialog->setWindowTitle(TestsPanel::tr("Save Position as Test"));
    dialog->setMinimumWidth(380);
    columnIn(dialog, 14, 8)
        ->addWidget(wrappedLabel(
            TestsPanel::tr("Which moves are acceptable for %1 on turn %2?")
                .arg(toQString(studio.replay().nameOf(you)), QString::number(position.turn))));
    const Choices safe = safeMoves(position, studio.replay().rules(), you);
    const Move recorded = moveMadeFrom(studio.document.line(), position, you);
    std::vector<QCheckBox*> boxes;
    for (const Direction move : directions) {
        QStringList words{translated(describe(move))};
        const bool isSafe = std::ranges::count(safe, move) > 0;
        if (!isSafe) {
            words << TestsPanel::tr("crashes at once");
        }
        if (move == recorded) {
            words << TestsPanel::tr("the recorded move");
        }
        QCheckBox* box = boxes.emplace_back(new QCheckBox(words.join("  ·  ")));
        box->setObjectName(toQString(directionNames(move)) + "IsAcceptable");
        // A position is mostly saved because the recorded move was wrong.
        box->setChecked(isSafe && (move != recorded || safe.size() == 1));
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

TestsPanel::TestsPanel(Studio& studio)
    : Panel(studio), m_summary(named(wrappedLabel({}, "muted"), "testSummary")),
      m_list(named(new QListView, "testResults", tr("Position tests"))),
      m_model(
          new ListModel(this, [this](int row, int role) { return dataOf(m_listed[row], role); }))
{
    m_list->setModel(m_model);
    m_list->setUniformItemSizes(true);
    m_list->setMinimumHeight(40);
    new DetailDelegate(studio.preferences, m_list);

    QBoxLayout* column = columnIn(this, 6, 4);
    column->addWidget(new SnakeChooser(studio.roster, this));
    column->addWidget(m_summary);
    column->addLayout(textButtons(
        {makeAction(this, "runTestsHere", tr("Run"), {}, [this] { run(); }),
         makeAction(this, "chooseTests", tr("Folder…"), {}, [this] { chooseFolder(); }),
         makeAction(this, "saveTestHere", tr("Save Position…"), {}, [this] { saveTest(); })}));
    column->addWidget(new JobBar(studio.questioning.testJob()));
    column->addWidget(m_list, 1);

    onRowChosen(m_list, [this](int row) { emit chosen(m_listed[row].path); });
    refreshOn(studio.questioning, &Questioning::testsFinished);
    refreshOn(studio.preferences, &Preferences::changed);
}

void TestsPanel::saveTest()
{
    m_studio.transport.pause();
    const SnakeId you = m_studio.inspection.selectedSnake();
    const Position position = m_studio.document.position();
    if (!position.snakes[you].isAlive()) {
        m_studio.notices.note(tr("%1 is out on this turn. Step back, or pick another player.")
                                  .arg(toQString(m_studio.replay().nameOf(you))));
        return;
    }
    const std::string request = sentRequestFor(m_studio.replay(), position, you);
    const QString suffix = QString("-turn-%1").arg(position.turn);
    askAcceptableMoves(window(), m_studio, you, [this, request, suffix](const auto& moves) {
        const FileKind kind{tr("Position tests"), "json", suffix,
                            m_studio.preferences.testFolder()};
        askSavePath(window(), m_studio, tr("Save Position as Test"), kind,
                    [this, json = positionTestJson(request, moves)](const QString& path) {
                        if (const auto problem = saveFile(path, json)) {
                            m_studio.notices.error(describe(path, *problem));
                            return;
                        }
                        const QString folder = m_studio.preferences.testFolder();
                        if (folder.isEmpty() || !path.startsWith(folder + '/')) {
                            m_studio.preferences.setTestFolder(QFileInfo(path).absolutePath());
                        }
                        m_studio.notices.note(tr("Saved %1.").arg(path));
                    });
    });
}

void TestsPanel::run()
{
    const QString folder = m_studio.preferences.testFolder();
    folder.isEmpty() ? chooseFolder() : m_studio.questioning.runTests(folder);
}

void TestsPanel::chooseFolder()
{
    askFolder(window(), m_studio, tr("Folder of Position Tests"), [this](const QString& folder) {
        m_studio.preferences.setTestFolder(folder);
        run();
    });
}

QVariant TestsPanel::dataOf(const TestResult& result, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return toQString(
            result.label(QDir(m_studio.preferences.testFolder()).relativeFilePath(result.path)));
    case DetailDelegate::DetailRole: return translated(describe(result));
    case Qt::ToolTipRole: return plainTooltip(translated(describe(result)));
    case DetailDelegate::AsideRole: return result.passes() ? tr("passed") : tr("failed");
    case Qt::ForegroundRole:
        return QBrush(result.passes() ? m_studio.theme().text : m_studio.theme().danger);
    default: return {};
    }
}

void TestsPanel::refresh()
{
    m_listed = m_studio.questioning.testResults();
    std::ranges::stable_partition(m_listed, std::not_fn(&TestResult::passes));
    m_model->update(static_cast<int>(m_listed.size()));
    const QString folder = m_studio.preferences.testFolder();
    m_summary->setText(
        folder.isEmpty()
            ? tr("A test is a position with the moves that are acceptable in it. Save one, or choose a folder of them.")
            : tr("Folder: %1").arg(QDir(folder).dirName()) +
                  (m_listed.empty() ? QString() : '\n' + translated(describe(m_listed))));
}

} // namespace snakelab
