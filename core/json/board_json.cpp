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

void writeObstacles(JsonWriter& json, const Obstacles& obstacles)
{
    std::vector<Cell> ends;
    for (const Portal& portal : obstacles.portals) {
        ends.insert(ends.end(), portal.begin(), portal.end());
    }
    writePairs(json, "walls", obstacles.walls);
    writePairs(json, "portals", ends);
}

void writeBonus(JsonWriter& json, const std::optional<Bonus>& bonus)
{
    if (bonus) {
        json.key("bonus")
            .beginObject()
            .key("cell")
            .beginArray()
            .value(bonus->cell.x)
            .value(bonus->cell.y)
            .endArray();
        json.field("turnsLeft", bonus->turnsLeft).field("lifetime", bonus->lifetime).endObject();
    }
}

Obstacles readObstacles(const Json& json)
{
    Obstacles obstacles{json["walls"].cells()};
    const std::vector<Cell> ends = json["portals"].cells();
    if (ends.size() % 2 != 0 || ends.size() / 2 > maxPortals) {
        throwReadError(Text::tr("“portals” must be up to %1 pairs of cells").arg(maxPortals));
    }
    for (std::size_t index = 0; index < ends.size(); index += 2) {
        obstacles.portals.push_back({ends[index], ends[index + 1]});
    }
    return obstacles;
}

std::optional<Bonus> readBonus(const Json& json)
{
    const Json bonus = json["bonus"];
    if (!bonus) {
        return std::nullopt;
    }
    const int lifetime = bonus["lifetime"].integer(1, maxBonusLifetime);
    return Bonus{bonus["cell"].cell(), bonus["turnsLeft"].integer(1, lifetime), lifetime};
}

} // namespace snakelab
