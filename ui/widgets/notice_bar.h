#pragma once

#include "ui/document/studio.h"

#include <QBoxLayout>
#include <QWidget>

namespace snakelab {

/// The latest notices, above the board. They go when they are closed or another game opens.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(Studio& studio);

private:
    void add(const Notice& notice);
    void keepLatest(int count);
    void dismiss(QWidget* row);

    QBoxLayout* m_rows;
};

} // namespace snakelab
