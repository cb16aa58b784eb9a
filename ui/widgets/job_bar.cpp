#include "ui/widgets/job_bar.h"

#include "ui/widgets/parts.h"

#include <QProgressBar>
#include <QPushButton>

namespace snakelab {

JobBar::JobBar(Job& job)
{
    QLabel* title = plainLabel();
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    auto* cancel = named(new QPushButton(tr("Stop")), "cancelJob");
    cancel->setAutoDefault(false);
    columnIn(this, 6)->addLayout(rowOf({title, bar, cancel}, 10));
    hide();

    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &QWidget::show);
    connect(cancel, &QPushButton::clicked, &job, &Job::stop);
    connect(&job, &Job::progressed, this, [bar](int percent) {
        bar->setMaximum(100);
        bar->setValue(percent);
    });
    connect(&job, &Job::stateChanged, this, [this, &job, title, bar] {
        title->setText(title->fontMetrics().elidedText(job.title(), Qt::ElideMiddle, 300));
        bar->setMaximum(job.isRunning() ? 0 : 100);
        if (!job.isRunning()) {
            m_delay.stop();
            hide();
        } else if (!m_delay.isActive()) {
            m_delay.start(std::chrono::milliseconds(150));
        }
    });
}

} // namespace snakelab
