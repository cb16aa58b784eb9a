#include "ui/render/page_things.h"

#include "core/json/json_writer.h"
#include "core/platform/translation.h"
#include "ui/render/hazard_painter.h"
#include "ui/render/item_painter.h"
#include "ui/render/mistake_marks.h"

namespace snakelab {

PageThings::PageThings(const Replay& replay, const PictureOptions& options, PageArt& art)
    : m_replay(replay), m_options(options), m_art(art),
      m_mistakes(options.review ? options.review->mistakes() : std::vector<Mistake>())
{
}

std::vector<int> PageThings::advanceTo(const Position& position)
{
    const std::set<int> before = std::exchange(m_shown, {});
    addHazards(position);
    for (const Cell cell : position.food.cells()) {
        add({m_art.drawing("food"), cell, "food", "leaf"});
    }
    addItems(position);
    addCrashes(position);
    for (const SnakeId id : m_options.layers.empty() ? SnakeIds() : position.living()) {
        for (std::size_t place = 0;
             const ReplyLayer& layer :
             layersIn(replyTo(m_replay.line(), position.turn, id), position, id)) {
            addLayer(layer, place++);
        }
    }
    for (const Marking& arrow : arrowsFor(m_mistakes, position, themeOf(ThemeName::Dark))) {
        const bool isBetter = arrow.style == Marking::Style::Arrow;
        add({.art = "arrow",
             .cell = arrow.cells.front(),
             .main = isBetter ? "better" : "danger",
             .ink = isBetter ? "better" : "cell",
             .direction = arrow.direction});
    }
    if (m_options.hasCoordinates) {
        addCoordinates(position.grid);
    }
    std::vector<int> toggled;
    std::ranges::set_symmetric_difference(before, m_shown, std::back_inserter(toggled));
    return toggled;
}

void PageThings::add(const Thing& thing)
{
    const QPointF place = QPointF(thing.cell.x, m_replay.rules().grid.height - 1 - thing.cell.y) +
                          vectorOf(thing.direction) * thing.shift;
    const auto briefly = [](double number) {
        return QString::number(number, 'g', 5).toStdString();
    };
    JsonWriter json;
    json.beginArray().value(thing.art).raw(briefly(place.x())).raw(briefly(place.y()));
    json.value(thing.label.empty() ? quarterTurnsOf(thing.direction) : 0)
        .value(thing.main)
        .value(thing.ink);
    json.raw(briefly(thing.opacity)).value(thing.label).value(thing.isOverSnakes ? 1 : 0);
    const auto [known, isNew] =
        m_numbers.emplace(json.endArray().take(), static_cast<int>(m_all.size()));
    if (isNew) {
        m_all.push_back(known->first);
    }
    m_shown.insert(known->second);
}

void PageThings::addHazards(const Position& position)
{
    for (const Cell cell : position.hazards.cells()) {
        const int stack = std::min(position.hazards.count(cell), maxHealth);
        const auto paint = [&](QPainter& painter, const Theme& theme) {
            constexpr int side = 64;
            Position alone({1, 1});
            for (int count = 0; count < stack; ++count) {
                alone.hazards.add({});
            }
            painter.scale(1.0 / side, 1.0 / side);
            paintHazards(painter, {alone.grid, side, {-side / 2, -side / 2}}, alone,
                         m_replay.rules(), theme);
        };
        if (position.grid.contains(cell)) {
            add({.art = m_art.painting("hazard" + std::to_string(stack), paint),
                 .cell = cell,
                 .isOverSnakes = false,
                 .opacity = 0.9});
        }
    }
}

void PageThings::addItems(const Position& position)
{
    const Items items = position.items();
    for (const Item& item : items) {
        const ItemType& type = item.type();
        const std::optional<int> pair = type.layout == ItemType::Layout::Pairs
                                            ? std::optional(items.pairOf(item))
                                            : std::nullopt;
        const auto colour = [&](const Theme& theme) {
            return pair ? colourOfPair(*pair, theme) : colourOf(type, theme);
        };
        const std::string number = pair ? std::to_string(*pair + 1) : "";
        const std::string name = "item_" + std::string(type.name) + number;
        const bool isOver = liesOnTop(type) || position.pickups.at(item.cell) != nullptr;
        add({m_art.drawing(toQString(type.name)), item.cell, m_art.colour(name, colour),
             m_art.colour(name + "Ink",
                          [&](const Theme& theme) { return secondColourOf(colour(theme)); }),
             isOver});
        if (pair) {
            add({.cell = item.cell, .ink = "text", .label = number});
        }
    }
}

void PageThings::addCrashes(const Position& position)
{
    for (const Snake& snake : position.snakes) {
        if (!snake.isAlive() && !snake.isAbsent() && snake.elimination->turn == position.turn &&
            snake.elimination->cause <= Cause::Head) {
            const std::string crash =
                m_art.painting("crash", [](QPainter& painter, const Theme& theme) {
                    painter.scale(0.7, 0.7);
                    makeSmoothArtist(theme)->paintCrash(painter);
                });
            add({.art = crash,
                 .cell = snake.body.head(),
                 .direction = snake.heading,
                 .shift = -0.6});
        }
    }
}

void PageThings::addLayer(const ReplyLayer& layer, std::size_t place)
{
    using Shape = ReplyLayer::Shape;
    const std::string own =
        m_art.colour("layer" + std::to_string(place),
                     [place](const Theme& theme) { return layerColour(place, theme); });
    const auto range = layer.range();
    for (std::size_t index = 0; index < layer.entries.size(); ++index) {
        const ReplyLayer::Entry& entry = layer.entries[index];
        const QColor given = QColor::fromString(toQString(entry.colour));
        const std::string colour = given.isValid() ? given.name().toStdString() : own;
        if (layer.shape == Shape::Scores) {
            add({.cell = entry.cell,
                 .ink = own,
                 .label = labelOf(entry),
                 .direction = directions[index],
                 .shift = 1.3});
            continue;
        }
        if (layer.shape == Shape::OneCell) {
            add({"ring", entry.cell, colour});
        } else if (const auto opacity =
                       layer.shape == Shape::Cells ? tintOf(entry, range) : std::nullopt) {
            add({.art = "tint",
                 .cell = entry.cell,
                 .main = colour,
                 .isOverSnakes = false,
                 .opacity = std::round(*opacity * 20) / 20});
        } else if (layer.shape == Shape::Path && index + 1 == layer.entries.size()) {
            add({"dot", entry.cell, own});
        }
        for (const Direction direction : directions) {
            if (layer.shape == Shape::Path && index > 0 &&
                shifted(entry.cell, direction) == layer.entries[index - 1].cell) {
                add({.art = "link", .cell = entry.cell, .main = own, .direction = direction});
            }
        }
        if (const std::string label = layer.shape == Shape::OneCell ? labelOf(entry) : entry.text;
            !label.empty()) {
            add({.cell = entry.cell, .ink = "text", .label = label});
        }
    }
}

void PageThings::addCoordinates(Grid grid)
{
    for (int x = 0; x < grid.width; ++x) {
        add({.cell = {x, -1}, .ink = "muted", .label = std::to_string(x)});
    }
    for (int y = 0; y < grid.height; ++y) {
        add({.cell = {-1, y}, .ink = "muted", .label = std::to_string(y)});
    }
}

} // namespace snakelab
