#include "core/replay/variations.h"

namespace snakelab {

namespace {

Variation shownLineOf(const Replay& replay)
{
    return {replay.branch, std::make_shared<const Line>(replay.line), replay.comments};
}

const Variation* findOther(const Replay& replay, const auto& isWanted)
{
    const auto found = std::ranges::find_if(replay.others, isWanted, &Variation::branch);
    return found == replay.others.end() ? nullptr : &*found;
}

void shelve(Replay& replay)
{
    const auto place = std::ranges::find_if(
        replay.others, [&](const Variation& other) { return other.branch.id > replay.branch.id; });
    replay.others.insert(place, shownLineOf(replay));
}

/// Overwrites the shown line.
void takeFromOthers(Replay& replay, LineId id)
{
    const auto taken = std::ranges::find_if(
        replay.others, [id](const Variation& other) { return other.branch.id == id; });
    replay.branch = taken->branch;
    replay.line = *taken->line;
    replay.comments = taken->comments;
    replay.others.erase(taken);
}

} // namespace

std::vector<Variation> variationsOf(const Replay& replay)
{
    std::vector<Variation> all = replay.others;
    all.push_back(shownLineOf(replay));
    std::ranges::sort(all, {}, [](const Variation& each) {
        return std::pair(each.branch.parent.has_value(), each.branch.id);
    });
    return all;
}

const Line* parentLineOf(const Replay& replay)
{
    const Variation* parent =
        findOther(replay, [&](const Branch& branch) { return branch.id == replay.branch.parent; });
    return parent != nullptr ? parent->line.get() : nullptr;
}

ForkWorld forkWorldOf(const Replay& replay)
{
    const Variation* recorded =
        findOther(replay, [](const Branch& branch) { return branch.isRecorded; });
    return {replay.rules(), replay.info.seed,
            recorded != nullptr        ? recorded->line
            : replay.branch.isRecorded ? std::make_shared<const Line>(replay.line)
                                       : nullptr};
}

void switchTo(Replay& replay, LineId id)
{
    if (findOther(replay, [id](const Branch& branch) { return branch.id == id; }) != nullptr) {
        shelve(replay);
        takeFromOthers(replay, id);
    }
}

void switchToMain(Replay& replay)
{
    if (const Variation* main =
            findOther(replay, [](const Branch& branch) { return !branch.parent; })) {
        switchTo(replay, main->branch.id);
    }
}

void fork(Replay& replay, Turn turn)
{
    shelve(replay);
    replay.branch.parent = replay.branch.id;
    replay.branch.id = static_cast<LineId>(static_cast<int>(replay.others.back().branch.id) + 1);
    replay.branch.name.clear();
    replay.branch.forkTurn = turn;
    replay.branch.isRecorded = false;
}

void forkIfRecorded(Replay& replay, Turn turn)
{
    if (replay.branch.isRecorded) {
        fork(replay, turn);
    }
}

void promote(Replay& replay)
{
    for (Variation& other : replay.others) {
        other.branch.parent = other.branch.parent.value_or(replay.branch.id);
    }
    replay.branch.parent.reset();
}

bool canDelete(const Branch& branch)
{
    return branch.parent && !branch.isRecorded;
}

void deleteShownLine(Replay& replay)
{
    if (!canDelete(replay.branch)) {
        return;
    }
    for (Variation& other : replay.others) {
        if (other.branch.parent == replay.branch.id) {
            other.branch.parent = replay.branch.parent;
        }
    }
    takeFromOthers(replay, *replay.branch.parent);
}

Text nameOf(const Branch& branch)
{
    if (!branch.name.empty()) {
        return Text::verbatim(printable(branch.name));
    }
    return branch.isRecorded ? Text::tr("Recorded game")
                             : Text::tr("From turn %1").arg(branch.forkTurn);
}

} // namespace snakelab
