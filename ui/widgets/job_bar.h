#pragma once

#include "ui/session/job.h"

#include <QTimer>
#include <QWidget>

namespace snakelab {

/// A job's title, its progress and a button to cancel it. It is hidden while the job is idle, and
/// for its first moment, so that quick work does not flash.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(Job& job);

private:
    QTimer m_delay;
};

} // namespace snakelab
