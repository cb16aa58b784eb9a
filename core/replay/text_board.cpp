#include "core/replay/text_board.h"

#include "core/replay/wording.h"

#include <charconv>

namespace snakelab {

namespace {

char letterOf(SnakeId id)
{
    return headLetters[static_cast<std::size_t>(id)];
}

/// The terminal's code for the colour of the snake on each cell; empty for other cells.
std::vector<std::string> inksOf(const Replay& replay, const Position& position)
{
    std::vector<std::string> inks(static_cast<std::size_t>(position.grid.area()));
    for (const SnakeId id : position.living()) {
        const std::string& colour = replay.info.players[id].colour;
        unsigned rgb = 0x888888;
        if (colour.size() == 7) {
            std::from_chars(colour.data() + 1, colour.data() + colour.size(), rgb, 16);
        }
        for (const Cell cell : position.snakes[id].body.cells()) {
            if (position.grid.contains(cell)) {
                inks[position.grid.indexOf(cell)] = "\x1B[38;2;" + std::to_string(rgb >> 16) + ';' +
                                                    std::to_string(rgb >> 8 & 255) + ';' +
                                                    std::to_string(rgb & 255) + 'm';
            }
        }
    }
    return inks;
}

} // namespace

std::string symbolsOf(const Position& position)
{
    const Grid grid = position.grid;
    std::string symbols(static_cast<std::size_t>(grid.area()), '.');
    const auto put = [&](Cell cell, char symbol) {
        if (grid.contains(cell)) {
            symbols[grid.indexOf(cell)] = symbol;
        }
    };
    for (const Cell cell : position.hazards.cells()) {
        put(cell, '~');
    }
    const Items items = position.items();
    for (const Item& item : items) {
        put(item.cell,
            static_cast<char>(item.type().symbol + (item.type().layout == ItemType::Layout::Pairs
                                                        ? items.pairOf(item)
                                                        : 0)));
    }
    for (const Cell cell : position.food.cells()) {
        if (const Item* item = items.at(cell); item == nullptr || !item->type().holdsFood) {
            put(cell, '*');
        }
    }
    for (const SnakeId id : position.living()) {
        const Body& body = position.snakes[id].body;
        for (int i = body.size() - 1; i > 0; --i) {
            const auto direction = position.terrain.directionBetween(body[i], body[i - 1]);
            put(body[i],
                direction ? std::string_view("^v<>")[static_cast<std::size_t>(*direction)] : 'o');
        }
        put(body.head(), letterOf(id));
    }
    return symbols;
}

std::string textBoardOf(const Replay& replay, const Position& position, bool hasColour)
{
    const Grid grid = position.grid;
    const auto padded = [](const std::string& text, int largest) {
        return std::string(std::to_string(largest).size() + 1 - text.size(), ' ') + text;
    };
    const std::string symbols = symbolsOf(position);
    const auto inks = hasColour ? inksOf(replay, position) : std::vector<std::string>();
    std::string text = "Turn " + std::to_string(position.turn) + '\n';
    for (int y = grid.height - 1; y >= -1; --y) {
        text += padded(y < 0 ? "" : std::to_string(y), grid.height - 1);
        for (int x = 0; x < grid.width; ++x) {
            const std::string ink = y < 0 || !hasColour ? "" : inks[grid.indexOf({x, y})];
            text += ink;
            text +=
                padded(y < 0 ? std::to_string(x) : std::string(1, symbols[grid.indexOf({x, y})]),
                       grid.width - 1);
            text += ink.empty() ? "" : "\x1B[0m";
        }
        text += '\n';
    }
    for (const SnakeId id : position.snakes.ids()) {
        const Snake& snake = position.snakes[id];
        if (snake.isAbsent()) {
            continue;
        }
        text += letterOf(id) + ("  " + replay.nameOf(id)) + ": length " +
                std::to_string(snake.body.size());
        if (snake.elimination) {
            text += ", " + describeDeath(replay, position, id).english() + " on turn " +
                    std::to_string(snake.elimination->turn);
        } else if (replay.rules().hasHealth) {
            text += ", health " + std::to_string(snake.health);
        }
        text += '\n';
    }
    for (const Item& item : position.pickups.where(&Item::lifetime)) {
        text += item.type().symbol + ("  " + item.type().title.english()) + ": turns left " +
                std::to_string(item.turnsLeft) + " of " + std::to_string(item.lifetime) + '\n';
    }
    return text;
}

} // namespace snakelab
