#include "core/replay/variations.h"

#include "core/replay/recorded_moves.h"

#include <algorithm>

namespace snakelab {

const Variation& mainVariationOf(const Replay& replay)
{
    return *std::ranges::find(replay.variations, std::optional<LineId>(), &Variation::parent);
}

const Line* parentLineOf(const Replay& replay)
{
    const auto parent = replay.shown().parent;
    return parent ? &replay.find(*parent)->line : nullptr;
}

Turn branchTurnOf(const Replay& replay, const Variation& variation)
{
    const Line& line = variation.line;
    if (!variation.parent) {
        return line.firstTurn();
    }
    const auto difference = line.firstDifference(replay.find(*variation.parent)->line);
    return std::clamp(difference ? *difference - 1 : line.lastTurn(), line.firstTurn(),
                      line.lastTurn());
}

std::vector<std::pair<const Variation*, int>> treeOf(const Replay& replay)
{
    std::vector<std::pair<const Variation*, int>> tree;
    for (std::vector waiting{std::pair(&mainVariationOf(replay), 0)}; !waiting.empty();) {
        const auto [variation, depth] = tree.emplace_back(waiting.back());
        waiting.pop_back();
        for (auto child = replay.variations.rbegin(); child != replay.variations.rend(); ++child) {
            if (child->parent == variation->id) {
                waiting.emplace_back(&*child, depth + 1);
            }
        }
    }
    return tree;
}

std::optional<LineId> lineThatPlays(const Replay& replay, Turn turn, const Moves& moves)
{
    const Position position = replay.line().positionAt(turn);
    const auto plays = [&](const Variation& variation) {
        const Line& line = variation.line;
        bool agrees = line.hasTurn(turn) && line.hasTurn(turn + 1);
        for (const SnakeId id : position.living()) {
            agrees = agrees && (!moves[id] || moveMadeFrom(line, position, id) == moves[id]);
        }
        return agrees && line.positionAt(turn) == position;
    };
    if (plays(replay.shown())) {
        return replay.shownId;
    }
    const auto found = std::ranges::find_if(replay.variations, plays);
    return found == replay.variations.end() ? std::nullopt : std::optional(found->id);
}

Spawner spawnerOf(const Replay& replay)
{
    const auto recorded = std::ranges::find(replay.variations, true, &Variation::isRecorded);
    return {replay.rules(), replay.info.seed,
            recorded == replay.variations.end() ? std::nullopt : std::optional(recorded->line)};
}

void switchTo(Replay& replay, LineId id)
{
    if (replay.find(id) != nullptr) {
        replay.shownId = id;
    }
}

void fork(Replay& replay, Turn turn)
{
    Variation child = replay.shown();
    child.parent = child.id;
    child.id = static_cast<LineId>(static_cast<int>(replay.variations.back().id) + 1);
    child.name.clear();
    child.forkTurn = turn;
    child.isRecorded = false;
    replay.shownId = child.id;
    replay.variations.push_back(std::move(child));

    if (const std::string& map = replay.rules().map; findMap(map) != &mapOf(replay.rules())) {
        Text note =
            Text::tr(
                "The map “%1” is not known on this board. In a variation its hazards keep their recorded schedule wherever the snakes go, and then stay as they are.")
                .arg(printable(map));
        if (std::ranges::count(replay.info.notes, note.english(), &Text::english) == 0) {
            replay.info.notes.push_back(std::move(note));
        }
    }
}

void forkIfRecorded(Replay& replay, Turn turn)
{
    if (replay.shown().isRecorded) {
        fork(replay, turn);
    }
}

void promote(Replay& replay)
{
    for (Variation& variation : replay.variations) {
        variation.parent = variation.parent.value_or(replay.shownId);
    }
    replay.shown().parent.reset();
}

bool canDelete(const Variation& variation)
{
    return variation.parent && !variation.isRecorded;
}

void deleteShownLine(Replay& replay)
{
    if (!canDelete(replay.shown())) {
        return;
    }
    const LineId deleted = std::exchange(replay.shownId, *replay.shown().parent);
    std::erase_if(replay.variations,
                  [deleted](const Variation& each) { return each.id == deleted; });
    for (Variation& variation : replay.variations) {
        if (variation.parent == deleted) {
            variation.parent = replay.shownId;
        }
    }
}

Text nameOf(const Variation& variation)
{
    if (!variation.name.empty()) {
        return Text::verbatim(printable(variation.name));
    }
    return variation.isRecorded ? Text::tr("Recorded game")
                                : Text::tr("From turn %1").arg(variation.forkTurn);
}

} // namespace snakelab
