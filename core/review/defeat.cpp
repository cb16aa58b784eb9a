#include "core/review/defeat.h"

#include "core/review/slow_causes.h"

namespace snakelab {

namespace {

DefeatCause kindOfDefeat(const Mistake& mistake, const std::optional<Elimination>& death)
{
    if (!death && mistake.kind != Mistake::Kind::FailedAnswer) {
        return DefeatCause::Outraced;
    }
    switch (mistake.kind) {
    case Mistake::Kind::FailedAnswer: return DefeatCause::FailedAnswer;
    case Mistake::Kind::Guess: return DefeatCause::Guess;
    case Mistake::Kind::Outplayed: return DefeatCause::Outplayed;
    case Mistake::Kind::MissedWin:
    case Mistake::Kind::Costly: return DefeatCause::Costly;
    case Mistake::Kind::Blunder: break;
    }
    switch (death->cause) {
    case Cause::OutOfHealth: return DefeatCause::Starved;
    case Cause::Hazard: return DefeatCause::KilledByHazard;
    case Cause::Head: return DefeatCause::HeadToHead;
    default: return DefeatCause::Trapped;
    }
}

int groupOfCause(DefeatCause cause)
{
    return (cause >= DefeatCause::SeenAtOnce ? 1 : 0) + (cause >= DefeatCause::Shorter ? 1 : 0);
}

std::ptrdiff_t countOfCause(std::span<const Defeat> defeats, DefeatCause cause)
{
    return std::ranges::count_if(defeats,
                                 [cause](const Defeat& defeat) { return defeat.has(cause); });
}

} // namespace

Defeat defeatOf(const Replay& replay, const Mistake& mistake)
{
    const Line& line = replay.line();
    const SnakeId id = mistake.snake;
    const auto& death = line.last().snakes[id].elimination;
    const Turn last = lossOf(line, id)->turn - 1;
    Defeat defeat{mistake, {kindOfDefeat(mistake, death)}};
    if (mistake.kind == Mistake::Kind::Blunder) {
        const int turns = mistake.losesIn.value_or(1);
        using enum DefeatCause;
        const auto exceeded =
            std::ranges::count_if(std::array{1, 3, 7}, [turns](int most) { return turns > most; });
        defeat.causes.push_back(
            std::array{SeenAtOnce, SeenInThree, SeenInSeven, SeenLater}[exceeded]);
    }
    if (death && isShorterThanARival(line.positionAt(last), id)) {
        defeat.causes.push_back(DefeatCause::Shorter);
    }
    // A snake that was outplayed made no mistake, so its last position stands in.
    const Turn turn = mistake.kind == Mistake::Kind::Outplayed ? last : mistake.turn;
    if (hasLessRoomThanARival(line.positionAt(turn), line.rules(), id)) {
        defeat.causes.push_back(DefeatCause::LessRoom);
    }
    if (causeOfLowHealth(line, turn, id) == Mistake::SlowCause::Starving) {
        defeat.causes.push_back(DefeatCause::Hungry);
    }
    if (const auto slow = slowCauseOf(line, {last + 1, id});
        slow && slow->first == Mistake::SlowCause::Hazards) {
        defeat.causes.push_back(DefeatCause::Hazards);
    }
    return defeat;
}

std::vector<DefeatCause> commonCauses(std::span<const Defeat> defeats)
{
    std::set<DefeatCause> found;
    for (const Defeat& defeat : defeats) {
        found.insert(defeat.causes.begin(), defeat.causes.end());
    }
    std::vector causes(found.begin(), found.end());
    std::ranges::stable_sort(causes, {}, [defeats](DefeatCause cause) {
        return std::pair(groupOfCause(cause), -countOfCause(defeats, cause));
    });
    return causes;
}

std::vector<std::vector<Text>> causesTable(std::span<const Defeat> defeats)
{
    std::vector<std::vector<Text>> rows{{Text::tr("Cause"), Text::tr("Losses")}};
    for (const DefeatCause cause : commonCauses(defeats)) {
        rows.push_back(
            {describe(cause),
             Text::tr("%1 of %2").arg(countOfCause(defeats, cause)).arg(defeats.size())});
    }
    return rows;
}

Text describe(DefeatCause cause)
{
    switch (cause) {
    case DefeatCause::FailedAnswer: return Text::tr("Failed answer");
    case DefeatCause::Trapped: return Text::tr("Blunder, then crashed or trapped");
    case DefeatCause::HeadToHead: return Text::tr("Blunder, then lost a head-to-head");
    case DefeatCause::Starved: return Text::tr("Blunder, then starved");
    case DefeatCause::KilledByHazard: return Text::tr("Blunder, then killed by a hazard");
    case DefeatCause::Outraced: return Text::tr("Lost the race");
    case DefeatCause::Costly: return Text::tr("Mistake");
    case DefeatCause::Hazards: return Text::tr("Worn down by hazards");
    case DefeatCause::Guess: return Text::tr("Lost guess");
    case DefeatCause::Outplayed: return Text::tr("Outplayed");
    case DefeatCause::SeenAtOnce: return Text::tr("Could be seen 1 turn ahead");
    case DefeatCause::SeenInThree:
        return Text::tr("Could be seen %1 to %2 turns ahead").arg(2).arg(3);
    case DefeatCause::SeenInSeven:
        return Text::tr("Could be seen %1 to %2 turns ahead").arg(4).arg(7);
    case DefeatCause::SeenLater: return Text::tr("Could be seen 8 or more turns ahead");
    case DefeatCause::Shorter: return Text::tr("Shorter at death");
    case DefeatCause::LessRoom: return Text::tr("Less room at the mistake");
    case DefeatCause::Hungry: break;
    }
    return Text::tr("Starving at the mistake");
}

} // namespace snakelab
