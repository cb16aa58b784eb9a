#pragma once

#include "core/base/result.h"
#include "core/replay/line.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace snakelab {

/// A value in a snake's reply that can be drawn on the board. Its shape says how.
struct ReplyLayer {
    enum class Shape { OneCell, Path, Cells, Scores };

    /// What the reply says about one cell, or about one move.
    struct Entry {
        Cell cell;
        std::optional<double> value;
        std::string text;
        std::string colour;

        bool operator==(const Entry&) const = default;
    };

    /// The keys that lead to it, such as "plan.route". The items of a list count from 0.
    std::string name;
    Shape shape = Shape::Cells;
    /// All lie on the board. Scores are four, in the order of `Direction`, and lie on the head.
    std::vector<Entry> entries;

    /// Returns the lowest and the highest value, if there is any.
    std::optional<std::pair<double, double>> range() const;

    bool operator==(const ReplyLayer&) const = default;
};

inline constexpr std::size_t maxReplyLayers = 64;

/// Returns the layers in a snake's reply to this position. It passes over what is malformed.
std::vector<ReplyLayer> layersIn(const Reply& reply, const Position& position, SnakeId id);

/// Returns the reply with which a snake answered the position of this turn.
Reply replyTo(const Line& line, Turn turn, SnakeId id);

/// Returns the names of the layers in all replies of a line, in alphabetical order. It stops early
/// once it has seen all of `wanted`, unless that is empty.
std::vector<std::string> layerNamesIn(const Line& line, std::span<const std::string> wanted = {});

/// Returns the problem if one of the names belongs to no layer. It lists those that do.
std::optional<Problem> validateLayerNames(const Line& line, std::span<const std::string> names);

/// Returns an entry's text, or else its value in a few digits.
std::string labelOf(const ReplyLayer::Entry& entry);
std::string shortNumber(double value);

} // namespace snakelab
