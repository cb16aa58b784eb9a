#pragma once

#include "ui/session/active_session.h"
#include "ui/session/notices.h"

#include <QBoxLayout>
#include <QWidget>

namespace snakelab {

/// The latest notices, above the board. They go when they are closed or another game opens.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    NoticeBar(ActiveSession& session, Notices& notices);

private:
    void add(const Notice& notice);
    void showLatest();
    void keepLatest(int count);
    void dismiss(QWidget* row);

    QBoxLayout* m_rows;
};

} // namespace snakelab
