#pragma once

#include "ui/play/board_view.h"
#include "ui/widgets/panel.h"

#include <QLabel>

namespace snakelab {

/// The one line under the board: a failed check, the cell under the pointer, or what to do next.
class HintLine : public Panel {
    Q_OBJECT

public:
    HintLine(Studio& studio, const BoardView& board);

private:
    void refresh() override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }
    QString failure() const;
    QString hint() const;
    QString overlayLegend() const;
    QString keysHint() const;
    QString roomHint() const;

    const BoardView& m_board;
    QLabel* m_label;
};

} // namespace snakelab
