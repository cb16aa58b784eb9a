#include "core/review/review.h"

#include <cmath>

namespace snakelab {

void Review::add(Review other)
{
    for (auto& [turn, judged] : other.turns) {
        if (const auto known = turns.find(turn);
            known == turns.end() || known->second.depth < judged.depth) {
            turns.insert_or_assign(turn, std::move(judged));
        }
    }
    deaths.merge(other.deaths);
}

void Review::forgetFrom(Turn turn)
{
    // The turn before holds the mistakes among the moves that led to this one.
    turns.erase(turns.lower_bound(turn - 1), turns.end());
    std::erase_if(deaths, [turn](const auto& death) { return death.second.turn >= turn; });
}

const Verdict* Review::verdictOf(Turn turn, SnakeId id) const
{
    const auto found = turns.find(turn);
    if (found == turns.end() || !found->second.verdicts.ids().contains(id)) {
        return nullptr;
    }
    const std::optional<Verdict>& verdict = found->second.verdicts[id];
    return verdict ? &*verdict : nullptr;
}

const Mistake* Review::decisiveMistakeOf(SnakeId id) const
{
    const auto found = deaths.find(id);
    return found != deaths.end() && found->second.mistake && *found->second.mistake
               ? &**found->second.mistake
               : nullptr;
}

std::vector<Mistake> Review::mistakes() const
{
    std::vector<Mistake> all;
    for (const auto& [id, death] : deaths) {
        if (const Mistake* decisive = decisiveMistakeOf(id)) {
            all.push_back(*decisive);
        }
    }
    for (const auto& [turn, judged] : turns) {
        std::ranges::copy(judged.mistakes, std::back_inserter(all));
    }
    // A decisive mistake was found twice, and the first finding says more.
    const auto placeOf = [](const Mistake& mistake) {
        return std::pair(mistake.turn, mistake.snake);
    };
    std::ranges::stable_sort(all, {}, placeOf);
    all.erase(std::ranges::unique(all, {}, placeOf).begin(), all.end());
    return all;
}

std::optional<double> Review::accuracyOf(SnakeId id) const
{
    double total = 0;
    int moves = 0;
    for (const auto& [turn, judged] : turns) {
        for (const auto& [snake, cost] : judged.costs) {
            total += snake == id ? accuracyOfMove(cost) : 0;
            moves += snake == id ? 1 : 0;
        }
    }
    return moves > 0 ? std::optional(total / moves) : std::nullopt;
}

PerSnake<Series> Review::chances(const Line& line) const
{
    PerSnake<Series> series(line.last().snakes.size());
    for (const SnakeId id : series.ids()) {
        const auto& out = line.last().snakes[id].elimination;
        for (const auto& [turn, judged] : turns) {
            if (const Verdict* verdict = verdictOf(turn, id);
                verdict != nullptr || (out && out->turn == turn)) {
                series[id].append(
                    line.rowOf(turn),
                    verdict != nullptr ? static_cast<int>(std::lround(1000 * verdict->chance)) : 0);
            }
        }
    }
    return series;
}

Text describeOption(const Verdict& verdict, Direction move)
{
    return verdict.of(move).isGuessed ? Text::tr("a guess") : describe(verdict, move);
}

} // namespace snakelab
