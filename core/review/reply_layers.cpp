#include "core/review/reply_layers.h"

#include "core/json/encoding.h"
#include "core/json/json.h"
#include "core/json/json_scanner.h"

#include <QString>

#include <set>

namespace snakelab {
namespace {

/// Returns the cell that a value names with whole numbers x and y, which may be off the board.
std::optional<Cell> cellNamedBy(const Json& json)
{
    const auto [x, y] = json.pick<2>({"x", "y"});
    const auto isCoordinate = [](std::optional<double> number) {
        return number && *number == std::floor(*number) && std::abs(*number) <= 10'000;
    };
    if (!isCoordinate(x.number()) || !isCoordinate(y.number())) {
        return std::nullopt;
    }
    return Cell(static_cast<int>(*x.number()), static_cast<int>(*y.number()));
}

std::string shownText(std::string_view text, std::size_t longest)
{
    return firstCharacters(printable(text), longest);
}

class LayerFinder {
public:
    LayerFinder(const Position& position, SnakeId id)
        : m_position(position), m_snake(position.snakes[id])
    {
    }

    std::vector<ReplyLayer> layers;

    void visit(const Json& json, const std::string& name)
    {
        if (layers.size() == maxReplyLayers || (json.isArray() && addList(json, name))) {
            return;
        }
        if (json.isObject()) {
            addObject(json, name.empty() ? "reply" : name);
        }
        const auto visitPart = [&](const Json& part, std::string_view key) {
            if (part.isObject() || part.isArray()) {
                visit(part, (name.empty() ? name : name + '.') + shownText(key, 40));
            }
        };
        json.forEachMember([&](const Json& member) { visitPart(member, member.name()); });
        if (int index = 0; json.isArray()) {
            json.forEachItem([&](const Json& item) { visitPart(item, std::to_string(index++)); });
        }
    }

private:
    void addEntry(ReplyLayer& layer, const Json& json, Cell cell) const
    {
        if (m_position.grid.contains(cell)) {
            const auto [value, text, colour] = json.pick<3>({"value", "text", "color"});
            layer.entries.push_back(
                {cell, value.number(), shownText(text.text(), 40), shownText(colour.view(), 24)});
        }
    }

    void addObject(const Json& json, const std::string& name)
    {
        ReplyLayer layer{name, ReplyLayer::Shape::OneCell};
        if (const auto cell = cellNamedBy(json)) {
            addEntry(layer, json, *cell);
        } else {
            layer = {name, ReplyLayer::Shape::Scores, scoresIn(json)};
        }
        if (!layer.entries.empty()) {
            layers.push_back(std::move(layer));
        }
    }

    /// Bots often leave out the moves that they have ruled out, so some of the four keys will do
    /// where there are no others.
    std::vector<ReplyLayer::Entry> scoresIn(const Json& json) const
    {
        const auto keys = static_cast<std::size_t>(std::ranges::count_if(
            directionNames.all, [&](std::string_view key) { return json.hasKey(key); }));
        if (!m_snake.isAlive() || (keys < directions.size() && keys < json.memberCount())) {
            return {};
        }
        std::vector<ReplyLayer::Entry> scores;
        bool saysAnything = false;
        for (const Json& score : json.pick(directionNames.all)) {
            ReplyLayer::Entry entry{m_snake.body.head(), score.number()};
            if (!entry.value && score.isString()) {
                entry.text = shownText(score.view(), 12);
            } else if (!entry.value && score && !score.isObject() && !score.isArray()) {
                entry.text = score.isTrue() ? "✓" : "✗";
            }
            saysAnything = saysAnything || entry.value || !entry.text.empty();
            scores.push_back(std::move(entry));
        }
        return saysAnything ? scores : std::vector<ReplyLayer::Entry>();
    }

    /// Returns whether it is a list of cells.
    bool addList(const Json& json, const std::string& name)
    {
        ReplyLayer layer{name};
        bool hasCells = false;
        json.forEachItem([&](const Json& item) {
            if (const auto cell = cellNamedBy(item)) {
                hasCells = true;
                addEntry(layer, item, *cell);
            }
        });
        const auto isGap = [this](const ReplyLayer::Entry& a, const ReplyLayer::Entry& b) {
            return !m_position.terrain.connects(a.cell, b.cell);
        };
        const auto isBare = [](const ReplyLayer::Entry& entry) {
            return entry == ReplyLayer::Entry{entry.cell};
        };
        if (std::ranges::all_of(layer.entries, isBare) &&
            std::ranges::adjacent_find(layer.entries, isGap) == layer.entries.end()) {
            layer.shape = ReplyLayer::Shape::Path;
        }
        if (!layer.entries.empty()) {
            layers.push_back(std::move(layer));
        }
        return hasCells;
    }

    const Position& m_position;
    const Snake& m_snake;
};

} // namespace

std::optional<std::pair<double, double>> ReplyLayer::range() const
{
    std::optional<std::pair<double, double>> ends;
    for (const Entry& entry : entries) {
        if (const auto value = entry.value) {
            ends = ends ? std::pair(std::min(ends->first, *value), std::max(ends->second, *value))
                        : std::pair(*value, *value);
        }
    }
    return ends;
}

std::vector<ReplyLayer> layersIn(const Reply& reply, const Position& position, SnakeId id)
{
    LayerFinder finder(position, id);
    if (!reply.raw.isEmpty()) {
        tryReadMessage(reply.raw.text(), [&](const Json& json) { finder.visit(json, {}); });
    }
    return std::move(finder.layers);
}

Reply replyTo(const Line& line, Turn turn, SnakeId id)
{
    return line.hasTurn(turn + 1) ? line.reply(turn + 1, id) : Reply();
}

std::vector<std::string> layerNamesIn(const Line& line, std::span<const std::string> wanted)
{
    std::set<std::string> names;
    const auto hasAllWanted = [&] {
        return !wanted.empty() && std::ranges::all_of(wanted, [&](const std::string& name) {
            return names.contains(name);
        });
    };
    for (const SnakeId id : line.last().snakes.ids()) {
        Position position = line.first();
        line.forEachDetailedReply(id, line.firstTurn(), [&](Turn turn, const Reply& reply) {
            if (!reply.raw.isEmpty() && !hasAllWanted()) {
                line.seek(position, turn - 1);
                for (ReplyLayer& layer : layersIn(reply, position, id)) {
                    names.insert(std::move(layer.name));
                }
            }
        });
    }
    return {names.begin(), names.end()};
}

std::optional<Problem> validateLayerNames(const Line& line, std::span<const std::string> names)
{
    const std::vector<std::string> known =
        names.empty() ? std::vector<std::string>() : layerNamesIn(line, names);
    const auto unknown = std::ranges::find_if(
        names, [&](const std::string& name) { return !std::ranges::binary_search(known, name); });
    if (unknown == names.end()) {
        return std::nullopt;
    }
    if (known.empty()) {
        return Problem{Text::tr("there is no layer “%1”, because no reply in this game has any")
                           .arg(printable(*unknown))};
    }
    std::vector<Text> listed;
    for (const std::string& name : std::span(known).first(std::min(known.size(), maxReplyLayers))) {
        listed.push_back(Text::verbatim(name));
    }
    return Problem{Text::tr("there is no layer “%1”; the layers are %2")
                       .arg(printable(*unknown))
                       .arg(Text::joined(std::move(listed), ", "))};
}

std::string labelOf(const ReplyLayer::Entry& entry)
{
    return entry.text.empty() && entry.value ? shortNumber(*entry.value) : entry.text;
}

std::string shortNumber(double value)
{
    const bool isPlain = std::abs(value) >= 1000 && std::abs(value) < 1e6;
    return QString::number(value, isPlain ? 'f' : 'g', isPlain ? 0 : 3).toStdString();
}

} // namespace snakelab
