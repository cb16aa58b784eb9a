#include "core/replay/stages.h"

#include "core/replay/wording.h"

namespace snakelab {

namespace {

/// Tells each stage by what differs between the positions before and after it.
class StageDescriber {
public:
    StageDescriber(const Replay& replay, const TurnRecord& record, const Position& before,
                   const Position& after)
        : m_replay(replay), m_record(record), m_before(before), m_after(after)
    {
    }

    Text tell(Stage stage)
    {
        if (stage == Stage::Spawn) {
            describeTwists();
            describeSpawns();
        } else {
            for (const SnakeId id : m_before.living()) {
                tellSnake(stage, id);
            }
        }
        return m_sentences.empty() ? tellNothing(stage) : Text::joined(std::move(m_sentences), " ");
    }

private:
    void say(Text sentence) { m_sentences.push_back(std::move(sentence)); }

    void tellSnake(Stage stage, SnakeId id)
    {
        const std::string name = m_replay.nameOf(id);
        const Snake& was = m_before.snakes[id];
        const Snake& now = m_after.snakes[id];
        const std::string head = coordinatesOf(now.body.head());
        if (stage == Stage::Move && now.body.head() == was.body.head() &&
            !m_replay.rules().twists.isEmpty()) {
            say(Text::tr("%1 waited at %2.").arg(name).arg(head));
        } else if (stage == Stage::Move) {
            Text pattern = m_record.moves[id] ? Text::tr("%1 moved %2 to %3.")
                                              : Text::tr("%1 went on %2 to %3.");
            if (m_record.guessed.contains(id)) {
                pattern = Text::tr("%1 probably moved %2 to %3.");
            }
            say(std::move(pattern).arg(name).arg(describe(now.heading)).arg(head));
        } else if (!now.isAlive()) {
            Elimination elimination = *now.elimination;
            elimination.certain = !m_record.guessed.contains(id);
            say(Text::tr("%1 %2 at %3 and is out.")
                    .arg(name)
                    .arg(describe(m_replay, elimination))
                    .arg(head));
        } else if (stage == Stage::Food && m_before.food.contains(now.body.head())) {
            say(Text::tr("%1 ate the food at %2 and grew to %3.")
                    .arg(name)
                    .arg(head)
                    .arg(now.body.size()));
        } else if (stage == Stage::Food && m_before.hasMealAt(now.body.head())) {
            say(Text::tr("%1 caught the bonus at %2 and grew to %3.")
                    .arg(name)
                    .arg(head)
                    .arg(now.body.size()));
        } else if (now.body.size() != was.body.size()) {
            say(Text::tr("%1 grew to %2.").arg(name).arg(now.body.size()));
        } else if (now.health != was.health) {
            say(Text::tr("%1: health %2 → %3.").arg(name).arg(was.health).arg(now.health));
        }
    }

    /// The twists act after the eliminations, so what they did shows with the last stage.
    void describeTwists()
    {
        if (m_record.correction || m_record.spawns.snake) {
            return;
        }
        for (const SnakeId id : m_after.living()) {
            const Snake& was = m_before.snakes[id];
            const Snake& now = m_after.snakes[id];
            const std::string name = m_replay.nameOf(id);
            if (const Item* item = m_before.pickups.at(was.body.head())) {
                say((item->kind == ItemKind::Poison
                         ? Text::tr("%1 ate a bad apple, which reverses its steering.")
                         : Text::tr("%1 picked up a key."))
                        .arg(name));
            }
            if (now.body.head() != was.body.head()) {
                say(Text::tr("The head of %1 is now at %2.")
                        .arg(name)
                        .arg(coordinatesOf(now.body.head())));
            } else if (now.body.tail() != was.body.tail()) {
                say(Text::tr("%1 is shut in, and drew up its tail.").arg(name));
            }
        }
        const CellSet builtBefore = m_before.terrain.builtCells();
        if (const auto opened = builtBefore.without(m_after.terrain.builtCells());
            !opened.empty()) {
            say(Text::tr("The way opened at %1.").arg(listOf(opened)));
        }
        if (const auto stones = m_after.terrain.items().where([&](const Item& item) {
                return item.kind == ItemKind::Stone && !builtBefore.contains(item.cell);
            });
            !stones.isEmpty()) {
            say(Text(stones.begin()->type().announcement).arg(listOf(stones.cells())));
        }
        if (const auto flown = m_after.pickups.where([&](const Item& item) {
                return item.kind == ItemKind::Wings && !m_before.food.contains(item.cell) &&
                       m_record.spawns.items.at(item.cell) == nullptr;
            });
            !flown.isEmpty()) {
            say(Text::tr("Food flew to %1.").arg(listOf(flown.cells())));
        }
    }

    void describeSpawns()
    {
        if (m_record.spawns.snake) {
            say(Text::tr("%1 starts again in a new maze.")
                    .arg(m_replay.nameOf(m_record.spawns.snake->id)));
        }
        if (!m_record.spawns.removedFood.empty()) {
            say(Text::tr("The food at %1 was taken away.")
                    .arg(listOf(m_record.spawns.removedFood)));
        }
        if (!m_record.spawns.food.empty()) {
            say(Text::tr("Food appeared at %1.").arg(listOf(m_record.spawns.food)));
        }
        for (const ItemType& type : itemTypes()) {
            if (const std::vector<Cell> cells = m_record.spawns.items.cellsOf(type.kind);
                !cells.empty()) {
                say(Text(type.announcement).arg(listOf(cells)));
            }
        }
        if (m_record.spawns.hazards) {
            say(Text::tr("The hazards changed: %1 before, %2 now.")
                    .arg(m_before.hazards.size())
                    .arg(m_after.hazards.size()));
        }
        if (m_record.correction && m_record.correction->reason == Correction::Reason::Edit) {
            say(Text::tr("Then the position was edited."));
        } else if (m_record.correction) {
            say(m_record.correction->reason == Correction::Reason::Fault
                    ? Text::tr("Then a fault was injected on purpose.")
                    : Text::tr(
                          "The recording differs from what the rules give, and is shown as recorded."));
        }
    }

    Text tellNothing(Stage stage) const
    {
        switch (stage) {
        case Stage::Move: return Text::tr("No snake is left to move.");
        case Stage::Hunger:
            return m_replay.rules().hasHealth ? Text::tr("Nobody lost health.")
                                              : Text::tr("This mode has no health.");
        case Stage::Hazards: return Text::tr("No hazard had an effect.");
        case Stage::Food: return Text::tr("Nobody ate.");
        case Stage::Eliminations: return Text::tr("Nobody crashed or starved.");
        case Stage::Spawn: break;
        }
        return Text::tr("No new food or hazards.");
    }

    const Replay& m_replay;
    const TurnRecord& m_record;
    const Position& m_before;
    const Position& m_after;
    std::vector<Text> m_sentences;
};

} // namespace

Text nameOf(Stage stage)
{
    switch (stage) {
    case Stage::Move: return Text::tr("Move");
    case Stage::Hunger: return Text::tr("Hunger");
    case Stage::Hazards: return Text::tr("Hazards");
    case Stage::Food: return Text::tr("Food");
    case Stage::Eliminations: return Text::tr("Eliminations");
    case Stage::Spawn: break;
    }
    return Text::tr("The world");
}

std::vector<StageView> stagesOf(const Replay& replay, Turn turn)
{
    const Line& line = replay.line();
    if (!line.hasTurn(turn) || !line.hasTurn(turn - 1)) {
        return {};
    }
    const TurnRecord record = line.record(turn);
    const Position start = line.positionAt(turn - 1);
    std::vector<StageView> stages;
    Position position = start;
    play(position, line.rules(), record, [&](Stage stage, const Position& after) {
        Text story =
            StageDescriber(replay, record, stages.empty() ? start : stages.back().position, after)
                .tell(stage);
        stages.push_back({stage, after, std::move(story)});
    });
    return stages;
}

} // namespace snakelab
