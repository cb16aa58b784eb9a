#pragma once

#include "ui/session/job.h"
#include "ui/widgets/file_dialogs.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>

namespace snakelab {

/// Writes the decisions in a folder of games as training data.
class DatasetDialog : public QDialog {
    Q_OBJECT

public:
    DatasetDialog(QWidget* parent, FileDialogs& files);

private:
    void write(const QString& output);

    QLineEdit* m_folder;
    QCheckBox* m_judges;
    QLabel* m_message;
    Job m_job;
};

} // namespace snakelab
