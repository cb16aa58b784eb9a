#include "core/json/board_json.h"

namespace snakelab {

void writePairs(JsonWriter& json, std::string_view key, std::span<const Cell> cells)
{
    if (cells.empty()) {
        return;
    }
    json.key(key).beginArray();
    for (const Cell cell : cells) {
        json.beginArray().value(cell.x).value(cell.y).endArray();
    }
    json.endArray();
}

void writeItems(JsonWriter& json, const Items& items)
{
    for (const ItemType& type : itemTypes()) {
        if (type.stateCount > 0 && !items.of(type.kind).empty()) {
            json.key(type.jsonKey).beginArray();
            for (const Item& item : items.of(type.kind)) {
                json.beginObject()
                    .key("cell")
                    .beginArray()
                    .value(item.cell.x)
                    .value(item.cell.y)
                    .endArray();
                json.field(type.stateKey, item.state).endObject();
            }
            json.endArray();
            continue;
        }
        if (type.layout != ItemType::Layout::Timed) {
            writePairs(json, type.jsonKey, items.cellsOf(type.kind));
            continue;
        }
        for (const Item& item : items.of(type.kind)) {
            json.key(type.jsonKey).beginObject().key("cell");
            json.beginArray().value(item.cell.x).value(item.cell.y).endArray();
            json.field("turnsLeft", item.turnsLeft).field("lifetime", item.lifetime).endObject();
        }
    }
}

Items readItems(const Json& json)
{
    Items items;
    for (const ItemType& type : itemTypes()) {
        const Json value = json[type.jsonKey];
        if (value && type.layout == ItemType::Layout::Timed) {
            const int lifetime = value["lifetime"].integer(1, maxLifetime);
            items.add(std::vector{Item{type.kind, value["cell"].cell(),
                                       value["turnsLeft"].integer(1, lifetime), lifetime}});
        } else if (value && type.stateCount > 0) {
            std::vector<Item> listed;
            value.forEachItem([&](const Json& item) {
                listed.push_back({.kind = type.kind,
                                  .cell = item["cell"].cell(),
                                  .state = item[type.stateKey].integer(1, type.stateCount)});
            });
            items.add(std::move(listed));
        } else if (value) {
            if (type.layout == ItemType::Layout::Pairs &&
                (value.size() % 2 != 0 || value.size() / 2 > maxPairs)) {
                throwReadError(Text::tr("“%1” must be up to %2 pairs of cells")
                                   .arg(type.jsonKey)
                                   .arg(maxPairs));
            }
            items.add({type.kind, value.cells()});
        }
    }
    return items;
}

} // namespace snakelab
