#include "core/rules/twists.h"

#include <algorithm>

namespace snakelab {

const TwistType& typeOf(Twist twist)
{
    static const std::array<TwistType, twistNames.all.size()> types{{
        {"bonus", Text::tr("Bonus"),
         Text::tr("A beetle comes now and then. Catch it before it leaves.")},
        {"buildsWalls", Text::tr("New walls"), Text::tr("Each meal brings a new wall.")},
        {"speedsUp", Text::tr("Speeding up"),
         Text::tr("The longer the snake, the faster it goes.")},
        {"peaceful", Text::tr("Peaceful"),
         Text::tr(
             "Nothing is fatal: a snake that cannot move waits. Fill the board in the fewest turns.")},
        {"keys", Text::tr("Keys"),
         Text::tr("The apple lies in a locked block. Fetch its key first.")},
        {"poison", Text::tr("Poison"),
         Text::tr("Each apple comes with a bad one, which reverses your steering for a while.")},
        {"flying", Text::tr("Flying"), Text::tr("Apples fly, and bounce off walls and snakes.")},
        {"swap", Text::tr("Swap"), Text::tr("After each meal, head and tail change places.")},
        {"statues", Text::tr("Statues"),
         Text::tr(
             "Each meal leaves your shape behind as stone, which crumbles three meals later.")},
        {"pairs", Text::tr("Pairs"),
         Text::tr("Apples come in pairs. Eat one, and you come out of the other.")},
    }};
    return types[static_cast<std::size_t>(twist)];
}

std::vector<Twist> Twists::list() const
{
    std::vector<Twist> twists;
    std::ranges::copy_if(twistNames.values(), std::back_inserter(twists),
                         [this](Twist twist) { return has(twist); });
    return twists;
}

} // namespace snakelab
