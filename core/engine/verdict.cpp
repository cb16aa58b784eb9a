#include "core/engine/verdict.h"

#include <cmath>

namespace snakelab {

double roundedChance(double chance)
{
    return std::round(chance * 10'000) / 10'000;
}

double Verdict::costOf(Direction move) const
{
    return roundedChance(std::max({0.0, of(best).chance - of(move).chance, survivalCostOf(move)}));
}

Text describe(const Verdict& verdict, Direction move)
{
    const MoveVerdict& judged = verdict.of(move);
    if (!judged.proof) {
        return describeChance(judged.chance);
    }
    return (judged.wins() ? Text::tr("wins in %1") : Text::tr("loses in %1"))
        .arg(judged.proof->turns);
}

Text describeChance(double chance)
{
    const bool isCertain = chance <= 0 || chance >= 1;
    return Text::tr("%1 %").arg(
        std::clamp(std::lround(100 * chance), isCertain ? 0L : 1L, isCertain ? 100L : 99L));
}

} // namespace snakelab
