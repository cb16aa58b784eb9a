#include "core/review/review_encoding.h"

namespace snakelab {

namespace {

constexpr double chanceUnits = 10'000;
constexpr int absent = -1;

int codeOfChance(double chance)
{
    return static_cast<int>(std::lround(chance * chanceUnits));
}

int codeOf(const auto& optional)
{
    return optional ? static_cast<int>(*optional) : absent;
}

template <typename Value>
std::optional<Value> valueOf(int code)
{
    return code == absent ? std::nullopt : std::optional(static_cast<Value>(code));
}

} // namespace

ReviewCache::Numbers encode(const Verdicts& verdicts)
{
    // The list begins with a number that is not read, because a cache keeps no empty one.
    ReviewCache::Numbers numbers{0};
    for (const std::optional<Verdict>& verdict : verdicts) {
        if (verdict) {
            numbers.insert(numbers.end(),
                           {codeOfChance(verdict->chance), static_cast<int>(verdict->best),
                            static_cast<int>(verdict->isGuess)});
            for (const MoveVerdict& move : verdict->moves) {
                numbers.insert(numbers.end(),
                               {codeOfChance(move.chance), move.proof ? move.proof->turns : 0,
                                static_cast<int>(move.wins()), static_cast<int>(move.isGuessed)});
            }
        }
    }
    return numbers;
}

Verdicts decodeVerdicts(const ReviewCache::Numbers& numbers, const Position& position)
{
    std::size_t index = 0;
    const auto next = [&] { return numbers.at(++index); };
    Verdicts verdicts(position.snakes.size());
    for (const SnakeId id : position.living()) {
        Verdict& verdict = verdicts[id].emplace(
            Verdict{next() / chanceUnits, static_cast<Direction>(next()), next() != 0});
        for (MoveVerdict& move : verdict.moves) {
            move.chance = next() / chanceUnits;
            const int turns = next();
            const Proof::Result result = next() != 0 ? Proof::Result::Wins : Proof::Result::Loses;
            move.proof = turns > 0 ? std::optional(Proof{result, turns}) : std::nullopt;
            move.isGuessed = next() != 0;
        }
    }
    return verdicts;
}

ReviewCache::Numbers encode(const std::optional<Mistake>& mistake)
{
    if (!mistake) {
        return {absent};
    }
    ReviewCache::Numbers numbers{
        mistake->turn,           static_cast<int>(mistake->kind), static_cast<int>(mistake->played),
        codeOf(mistake->better), codeOf(mistake->losesIn),        codeOf(mistake->slowCause)};
    if (mistake->chances) {
        numbers.insert(numbers.end(), {codeOfChance(mistake->chances->first),
                                       codeOfChance(mistake->chances->second)});
    }
    return numbers;
}

std::optional<Mistake> decodeDecisiveMistake(const ReviewCache::Numbers& numbers, SnakeId id)
{
    if (numbers.front() == absent) {
        return std::nullopt;
    }
    return Mistake{.turn = numbers.at(0),
                   .kind = static_cast<Mistake::Kind>(numbers.at(1)),
                   .played = static_cast<Direction>(numbers.at(2)),
                   .better = valueOf<Direction>(numbers.at(3)),
                   .losesIn = valueOf<int>(numbers.at(4)),
                   .chances = numbers.size() > 6
                                  ? std::optional(std::pair(numbers.at(6) / chanceUnits,
                                                            numbers.at(7) / chanceUnits))
                                  : std::nullopt,
                   .slowCause = valueOf<Mistake::SlowCause>(numbers.at(5)),
                   .snake = id,
                   .isDecisive = true};
}

} // namespace snakelab
