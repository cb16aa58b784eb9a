#pragma once

#include "core/replay/line.h"
#include "ui/render/board_painter.h"
#include "ui/session/playback_controller.h"

#include <QObject>

namespace snakelab {

/// What a feature adds to the board, the hint line and the timeline. Those views show the layers
/// that they are given, and need not know the features behind them.
class ViewLayer : public QObject {
    Q_OBJECT

public:
    /// What it draws on the board, for the turn under the playhead.
    virtual std::vector<Marking> markings(const Theme& /*theme*/) const { return {}; }
    /// What a snake has said about that turn, as far as it is switched on.
    virtual std::span<const ColouredLayer> replyLayers() const { return {}; }
    /// A position that it shows in place of the one under the playhead, or null.
    virtual const Position* imaginedPosition() const { return nullptr; }
    /// The snake of another game that is raced on this turn, or null.
    virtual const Snake* pacer() const { return nullptr; }
    /// The number that it counts down over the board, or 0.
    virtual int countdown() const { return 0; }
    /// What it says about the thing under the pointer. It comes before all else.
    virtual QString pointerHint() const { return {}; }
    /// What it says about the turn under the playhead. It comes before a comment on that turn.
    virtual QString turnHint() const { return {}; }
    /// What it says about the state of play, when there is nothing to say about the turn.
    virtual QString statusHint() const { return {}; }
    /// The turns that it marks on the timeline, in order.
    virtual std::span<const Event> timelineMarks() const { return {}; }

signals:
    void changed();
};

using ViewLayers = std::vector<const ViewLayer*>;

/// Returns the number that is counted down over the board, here or in a room, or 0.
inline int countdownOf(const PlaybackController& playback, const ViewLayers& layers)
{
    int count = playback.state() == PlaybackController::State::Counting ? playback.count() : 0;
    for (const ViewLayer* layer : layers) {
        count = std::max(count, layer->countdown());
    }
    return count;
}

} // namespace snakelab
