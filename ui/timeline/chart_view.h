#pragma once

#include "ui/debugger/inspection.h"
#include "ui/render/marks_painter.h"
#include "ui/session/active_session.h"
#include "ui/session/game_style.h"
#include "ui/session/playback_controller.h"
#include "ui/session/view_layer.h"
#include "ui/timeline/chart_choice.h"

#include <QWidget>

namespace snakelab {

/// The marks and charts, which share the playhead. A drag seeks, with Shift it selects, and with
/// the right button it pans; the wheel zooms.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView(ActiveSession& session, PlaybackController& playback, Inspection& inspection,
              const ViewLayers& layers, const GameStyle& style, const Reviewer& reviewer,
              const ChartChoice& choice);

    TurnScale scale() const;
    bool isZoomed() const { return m_view.has_value(); }
    /// Around the playhead.
    void zoom(double factor);
    void showAll() { setView(std::nullopt); }
    /// Returns the height of each chart, without its title.
    int plotHeight() const;
    /// The turn, values and marks at a point, a line each.
    QStringList valuesAt(QPointF point) const;

    QSize sizeHint() const override { return {600, 176}; }
    QSize minimumSizeHint() const override { return {200, 110}; }

signals:
    void viewChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Plot {
        const Chart* chart;
        double top;
        double bottom;
    };

    struct Drag {
        enum class Kind { Seek, Select, Pan };
        Kind kind;
        double x;
        TurnScale scale;
    };

    TurnRange whole() const;
    std::vector<Plot> plots() const;
    MarksPainter marks() const;
    void setView(std::optional<TurnRange> view);
    void follow(const Change& change);
    void collectLayerMarks();
    void followPlayhead();
    void invalidate();
    void paintCharts();

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Inspection& m_inspection;
    const ViewLayers& m_layers;
    const GameStyle& m_style;
    const Reviewer& m_reviewer;
    const ChartChoice& m_choice;
    std::vector<Event> m_layerMarks;
    /// The turns in view. It is not set while the whole game is in view.
    std::optional<TurnRange> m_view;
    std::optional<Drag> m_drag;
    std::optional<QPointF> m_pointer;
    /// A cached picture of everything but the playhead, the selection and the pointer, so that
    /// scrubbing draws very little.
    QPixmap m_charts;
};

} // namespace snakelab
