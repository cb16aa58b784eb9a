#include "ui/workbench/dataset_dialog.h"

#include "core/arena/dataset.h"
#include "core/platform/translation.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"

#include <QPushButton>

namespace snakelab {

DatasetDialog::DatasetDialog(QWidget* parent, FileDialogs& files)
    : QDialog(parent), m_folder(named(new QLineEdit, "datasetFolder", tr("Folder of games"))),
      m_judges(named(new QCheckBox(tr("Add the engine’s verdicts, which takes much longer")),
                     "datasetJudges")),
      m_message(named(wrappedLabel(), "datasetMessage"))
{
    setWindowTitle(tr("Export Training Data"));
    setMinimumWidth(560);
    QPushButton* choose = pushButton("chooseDatasetFolder", tr("Choose…"), [this, &files] {
        files.askFolder(this, m_folder->accessibleName(),
                        [this](const QString& folder) { m_folder->setText(folder); });
    });
    QPushButton* start = pushButton("accept", tr("Export…"), [this, &files] {
        files.askSavePath(this, windowTitle(), {tr("JSON Lines"), "jsonl", "-training"},
                          [this](const QString& output) { write(output); });
    });
    setRole(start, "primary");
    QBoxLayout* column = columnIn(this, 14, 10);
    column->addWidget(wrappedLabel(
        tr("Each decision becomes a line of JSON with the request, the move, the snake’s place and the turns that it had left. A name that ends in .gz or .zst is compressed."),
        "muted"));
    column->addLayout(rowOf({plainLabel(m_folder->accessibleName()), m_folder, choose}));
    column->addWidget(m_judges);
    column->addWidget(new JobBar(m_job));
    column->addWidget(m_message, 1);
    column->addLayout(
        rowOf({nullptr, start, pushButton("cancel", tr("Close"), [this] { reject(); })}));
    const auto enable = [this, start] {
        start->setEnabled(!m_job.isRunning() && !m_folder->text().isEmpty());
    };
    connect(&m_job, &Job::stateChanged, start, enable);
    connect(m_folder, &QLineEdit::textChanged, start, enable);
    enable();
}

void DatasetDialog::write(const QString& output)
{
    const DatasetOptions options{.judging = m_judges->isChecked() ? std::optional(SearchLimits())
                                                                  : std::nullopt};
    m_message->clear();
    m_job.start(
        tr("Exporting"),
        [folder = m_folder->text(), output, options](const Progress& progress) {
            return writeDataset(std::array{FilePath(folder)}, output, options, progress);
        },
        [this](const Result<DatasetSummary>& summary) {
            QString message = translated(summary ? describe(*summary) : summary.problem().cause);
            if (summary && !summary->unreadFiles.empty()) {
                const auto& [file, problem] = summary->unreadFiles.front();
                message += '\n' + tr("Files that could not be read: %1. The first is %2")
                                      .arg(summary->unreadFiles.size())
                                      .arg(describe(file.text(), problem));
            }
            m_message->setText(message);
        });
}

} // namespace snakelab
