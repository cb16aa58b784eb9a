#pragma once

#include "ui/render/page_art.h"
#include "ui/render/picture.h"

#include <set>

namespace snakelab {

/// Lists all that a web page draws on the board besides the snakes. A thing is a drawing or a label
/// in one place: see `Thing` in `resources/web/page.js`.
class PageThings {
public:
    /// All three must outlive it.
    PageThings(const Replay& replay, const PictureOptions& options, PageArt& art);

    /// Goes on to a position, and returns the numbers of the things that appear or vanish with it.
    std::vector<int> advanceTo(const Position& position);
    /// All things so far as JSON, by their numbers.
    const std::vector<std::string>& all() const { return m_all; }
    int shownCount() const { return static_cast<int>(m_shown.size()); }

private:
    struct Thing {
        std::string art;
        Cell cell;
        /// The names of its two colours.
        std::string main;
        std::string ink;
        bool isOverSnakes = true;
        std::string label;
        double opacity = 1;
        Direction direction = Direction::Right;
        /// How far it lies from the middle of its cell, in that direction.
        double shift = 0;
    };

    void add(const Thing& thing);
    void addHazards(const Position& position);
    void addItems(const Position& position);
    void addCrashes(const Position& position);
    void addLayer(const ReplyLayer& layer, std::size_t place);
    void addCoordinates(Grid grid);

    const Replay& m_replay;
    const PictureOptions& m_options;
    PageArt& m_art;
    std::vector<Mistake> m_mistakes;
    std::vector<std::string> m_all;
    std::map<std::string, int> m_numbers;
    std::set<int> m_shown;
};

/// Returns a direction as the page has it, in quarter turns clockwise from the right.
inline int quarterTurnsOf(Direction direction)
{
    return std::array{3, 1, 2, 0}[static_cast<std::size_t>(direction)];
}

} // namespace snakelab
