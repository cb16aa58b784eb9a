#pragma once

#include "core/rules/position.h"

#include <QObject>

#include <vector>

namespace snakelab {

/// Adds new turns to a `GameSession`. A session that only shows a recording has no source.
class TurnSource : public QObject {
    Q_OBJECT

public:
    /// Returns whether it would give another turn if the rules allow one.
    virtual bool isOpen() const { return true; }
    /// Returns whether turns come by themselves. If not, they come from `playTurn`.
    virtual bool isRemote() const = 0;
    /// Plays a turn. Returns false if a seat needs more time, and the session then emits
    /// `seatAnswered` when it is worth trying again.
    virtual bool playTurn() { return false; }

    /// The snakes of the people at this keyboard, in the order of their keys.
    virtual std::vector<SnakeId> people() const = 0;
    virtual void steer(SnakeId id, Steering steering) = 0;
    virtual std::vector<Direction> pendingKeys(SnakeId /*id*/) const { return {}; }
};

} // namespace snakelab
