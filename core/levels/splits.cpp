#include "core/levels/splits.h"

namespace snakelab {

std::vector<Split> splitsOf(const Line& line, SnakeId id, Turn last)
{
    std::vector<Split> splits;
    Split split{line.firstTurn()};
    SnakeArray<int> eaten;
    int most = 0;
    for (int index = 0; index < line.meals().size() && line.meals()[index].turn <= last; ++index) {
        const Event& meal = line.meals()[index];
        split = {meal.turn, split.time + (meal.turn - split.turn) * tickOf(line.rules(), most)};
        most = std::max(most, ++eaten[meal.snake]);
        if (meal.snake == id) {
            splits.push_back(split);
        }
    }
    return splits;
}

std::optional<int> leadOf(std::span<const Split> run, std::span<const Split> other, Turn turn)
{
    const std::size_t apples = run.size();
    std::optional<int> lead;
    if (apples > 0 && apples <= other.size()) {
        lead = other[apples - 1].turn - run.back().turn;
    }
    if (apples < other.size() && other[apples].turn < turn) {
        lead = std::min(lead.value_or(0), other[apples].turn - turn);
    }
    return lead;
}

} // namespace snakelab
