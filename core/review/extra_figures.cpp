#include "core/review/extra_figures.h"

#include "core/bots/bot.h"
#include "core/bots/space.h"
#include "core/json/json_scanner.h"

namespace snakelab {

namespace {

/// Visits the numbers in an object. Those in a nested object get names such as "search.depth".
void forEachNumber(const Json& object, const std::string& prefix, bool skipsCells,
                   const std::function<void(const std::string&, double)>& visit)
{
    object.forEachMember([&](const Json& member) {
        const std::string name = prefix + std::string(member.name());
        if (member.isObject()) {
            if (!skipsCells || !member["x"] || !member["y"]) {
                forEachNumber(member, name + '.', skipsCells, visit);
            }
        } else if (const auto number = member.isString() ? std::nullopt : member.number()) {
            visit(name, *number);
        }
    });
}

void addReplyNumbers(std::vector<Figures>& all, const Line& line, int firstRow, bool isCharted)
{
    constexpr std::size_t mostNames = 16;
    for (int row = firstRow; line.hasLatencies() && row < line.rowCount(); ++row) {
        for (const SnakeId id : line.last().snakes.ids()) {
            const auto add = [&](const std::string& name, double number) {
                const auto index = static_cast<std::size_t>(
                    std::ranges::find(all, name, &Figures::name) - all.begin());
                if (index == all.size() && index < mostNames) {
                    all.push_back({name, PerSnake<std::vector<double>>(line.last().snakes.size())});
                }
                if (index < all.size()) {
                    all[index].set(isCharted ? row - 1 : row, id, number);
                }
            };
            if (const Reply reply = line.reply(line.turnOf(row), id);
                reply.status == ReplyStatus::Answered && !reply.raw.isEmpty()) {
                // A reply that is no JSON has no numbers.
                tryReadMessage(reply.raw.text(), [&](const Json& json) {
                    forEachNumber(json, std::string(replyPrefix), isCharted, add);
                });
            }
        }
    }
}

} // namespace

Result<Figures> territoryIn(const Line& line, const Progress& progress)
{
    Position position = line.first();
    Figures figures{"territory", PerSnake<std::vector<double>>(position.snakes.size())};
    Space space;
    for (int row = 0; row < line.rowCount(); ++row) {
        if (!reportProgress(progress, static_cast<double>(row) / line.rowCount())) {
            return Problem::cancelled();
        }
        line.seek(position, line.turnOf(row));
        if (!validateForBots(position, line.rules())) {
            space.survey(position, line.rules());
            const Territory& territory = space.territory(position);
            for (const SnakeId id : position.living()) {
                figures.set(row, id, territory.sizes[id]);
            }
        }
    }
    return figures;
}

std::vector<Figures> replyNumbersIn(const Line& line)
{
    std::vector<Figures> all;
    addReplyNumbers(all, line, 0, false);
    return all;
}

void addChartedNumbers(std::vector<Figures>& known, const Line& line, int firstRow)
{
    addReplyNumbers(known, line, std::max(firstRow, 1), true);
}

Result<std::vector<Figures>> extraFiguresIn(const Line& line, const Progress& progress)
{
    auto territory = territoryIn(line, progress);
    if (!territory) {
        return territory.problem();
    }
    std::vector<Figures> all = replyNumbersIn(line);
    all.insert(all.begin(), std::move(*territory));
    return all;
}

} // namespace snakelab
