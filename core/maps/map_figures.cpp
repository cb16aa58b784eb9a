#include "core/maps/map_figures.h"

#include "core/maps/map_data.h"

#include <algorithm>
#include <map>
#include <sstream>

namespace snakelab {
namespace {

void addPicture(MapFigures& figures, const std::vector<std::string>& rows)
{
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int x = 0; x < std::ssize(rows[row]); ++x) {
            const Cell cell(x, static_cast<int>(rows.size()) - 1 - row);
            if (const char sign = rows[row][x]; sign == '*') {
                figures.foodSpots.push_back(cell);
            } else if (sign != '.') {
                figures.hazards.insert(figures.hazards.end(), sign - '0', cell);
            }
        }
    }
    // The official engine lists them column by column, and its draws depend on that.
    std::ranges::sort(figures.foodSpots, {}, [](Cell cell) { return std::pair(cell.x, cell.y); });
}

MapFigures readFigures(std::istream& text)
{
    MapFigures figures;
    std::vector<std::string> rows;
    for (std::string line; std::getline(text, line) && !line.empty();) {
        std::istringstream words(line);
        if (std::string first; words >> first && first != "starts") {
            rows.push_back(line);
            continue;
        }
        std::vector<Cell>& group = figures.starts.emplace_back();
        for (int x = 0, y = 0; (words >> x).ignore() >> y;) {
            group.emplace_back(x, y);
        }
    }
    addPicture(figures, rows);
    return figures;
}

} // namespace

const MapFigures& figuresOf(std::string_view name)
{
    static const auto all = [] {
        std::map<std::string, MapFigures, std::less<>> read;
        std::istringstream text(figuresText);
        for (std::string line; std::getline(text, line);) {
            if (line.starts_with("map ")) {
                read[line.substr(4)] = readFigures(text);
            }
        }
        return read;
    }();
    return all.find(name)->second;
}

} // namespace snakelab
