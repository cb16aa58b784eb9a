#include "core/arena/judged_moves.h"

#include "core/json/json_scanner.h"
#include "core/review/review_work.h"

namespace snakelab {

std::vector<double> judgeSomeMoves(const Replay& replay, SnakeId id, int game,
                                   const Progress& progress)
{
    const Line& line = replay.line();
    const auto& fate = line.last().snakes[id].elimination;
    const int stride = 5 + game / 10;
    ReviewCache cache;
    std::vector<double> costs;
    for (Turn turn = Dice(replay.info.seed, 0, Dice::Purpose::Bot).below(stride);
         turn < (fate ? fate->turn : line.lastTurn()) && reportProgress(progress, 0);
         turn += stride) {
        for (const auto& [judgedTurn, judged] :
             perform(JudgeTurn{turn, Depth::Deep}, replay, cache, progress).turns) {
            for (const auto& [snake, cost] : judged.costs) {
                if (snake == id) {
                    costs.push_back(cost);
                }
            }
        }
    }
    return costs;
}

std::vector<double> judgedCostsIn(const Replay& replay)
{
    std::vector<double> costs;
    if (!replay.info.run.empty()) {
        tryReadMessage(replay.info.run, [&costs](const Json& json) {
            json["costs"].forEachItem([&costs](const Json& cost) {
                costs.push_back(cost.integer(0, 10'000) / 10'000.0);
            });
        });
    }
    return costs;
}

} // namespace snakelab
