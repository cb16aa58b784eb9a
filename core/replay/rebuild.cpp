#include "core/replay/rebuild.h"

#include "core/maps/game_map.h"
#include "core/replay/fatal_moves.h"
#include "core/rules/checks.h"
#include "core/rules/outcome.h"

namespace snakelab {

namespace {

/// Walks through sequence with the position that the turns so far lead to.
class Rebuilder {
public:
    Rebuilder(const FrameSequence& sequence, const Rules& rules)
        : m_sequence(sequence), m_rules(rules), m_map(mapOf(rules)), m_position(rules.grid)
    {
        m_position.snakes.resize(sequence.finalBodies.size());
        m_position = restored(asRecorded(sequence.frames.front()), rules.grid);
    }

    const Position& position() const { return m_position; }

    Replies repliesIn(const Frame& frame) const
    {
        Replies replies;
        for (const FrameSnake& snake : frame.snakes) {
            // The dead stay listed with their last reply, and nobody has been asked on turn 0.
            const auto& elimination = m_position.snakes[snake.id].elimination;
            if (frame.turn > 0 && (snake.latency || snake.reply) &&
                (!elimination || elimination->turn == frame.turn)) {
                replies.resize(m_position.snakes.size());
                if (snake.reply) {
                    replies[snake.id] = *snake.reply;
                } else {
                    replies[snake.id].latency = snake.latency;
                }
            }
        }
        return replies;
    }

    TurnRecord advanceTo(const Frame& frame)
    {
        TurnRecord record;
        if (frame.turn == m_position.turn + 1) {
            findMoves(frame, record);
            const SnakeIds began = m_position.living();
            step(m_position, m_rules, record.moves);
            record.spawns = spawnsOf(frame);
            apply(m_position, record.spawns);
            if (!shows(frame, began)) {
                record.correction = {Correction::Reason::Recorded, asRecorded(frame)};
            }
        } else {
            record.correction = {Correction::Reason::Gap, asRecorded(frame)};
        }
        if (record.correction) {
            m_position = restored(record.correction->position, m_rules.grid);
        }
        for (const SnakeId id : record.guessed) {
            m_position.snakes[id].elimination->certain = false;
        }
        record.replies = repliesIn(frame);
        return record;
    }

private:
    /// A frame with a new maze shows the snake at its start. Returns a move that leads to that.
    Move moveIntoNextMaze(const FrameSnake& shown) const
    {
        if (std::ssize(shown.body) == m_position.snakes[shown.id].body.size()) {
            return std::nullopt;
        }
        for (const Direction direction : directions) {
            Position next = m_position;
            Moves moves;
            moves[shown.id] = direction;
            step(next, m_rules, moves);
            if (m_map.forcedChanges(next).snake == PlacedSnake{shown.id, shown.body}) {
                return direction;
            }
        }
        return std::nullopt;
    }

    /// Returns the snakes that the frame shows with another body than these moves give them.
    SnakeIds misfitsOf(const Frame& frame, const Moves& moves) const
    {
        Position next = m_position;
        step(next, m_rules, moves);
        SnakeIds misfits;
        for (const SnakeId id : m_position.living()) {
            const FrameSnake* shown = frame.find(id);
            misfits.insertIf(id, shown != nullptr && !next.snakes[id].body.equals(shown->body));
        }
        return misfits;
    }

    /// A twist may leave a head where it was, or put it somewhere else. Such moves are found by
    /// trying, first one snake at a time and then for a few together.
    void tryMovesOfTwists(const Frame& frame, Moves& moves) const
    {
        const auto tryAll = [&](SnakeIds snakes) {
            Moves tried = moves;
            for (int choice = 0; choice < 1 << 2 * snakes.size(); ++choice) {
                for (int digits = choice; const SnakeId id : snakes) {
                    tried[id] = directions[std::exchange(digits, digits / 4) % 4];
                }
                const SnakeIds misfits = misfitsOf(frame, tried);
                bool fits = true;
                for (const SnakeId id : snakes) {
                    fits = fits && !misfits.contains(id);
                }
                if (fits) {
                    moves = tried;
                    return;
                }
            }
        };
        for (const SnakeId id : misfitsOf(frame, moves)) {
            tryAll(SnakeIds::only(id));
        }
        if (const SnakeIds rest = misfitsOf(frame, moves); rest.size() <= 4) {
            tryAll(rest);
        }
    }

    void findMoves(const Frame& frame, TurnRecord& record) const
    {
        SnakeIds unknown;
        for (const SnakeId id : m_position.living()) {
            const Cell head = m_position.snakes[id].body.head();
            const std::vector<Cell>& finalBody = m_sequence.finalBodies[id];
            if (const FrameSnake* snake = frame.find(id)) {
                record.moves[id] = m_map.restartsAfterMeals() ? moveIntoNextMaze(*snake) : Move();
                if (!record.moves[id]) {
                    record.moves[id] =
                        m_position.terrain.directionBetween(head, snake->body.front());
                }
                continue;
            }
            if (finalBody.size() > 1 && finalBody[1] == head) {
                record.moves[id] = m_position.terrain.directionBetween(head, finalBody[0]);
            }
            if (!record.moves[id]) {
                unknown.insert(id);
            }
        }
        if (m_rules.twists.hasAnyOf({Twist::Peaceful, Twist::Swap, Twist::Pairs})) {
            tryMovesOfTwists(frame, record.moves);
        }
        if (!unknown.isEmpty()) {
            for (const SnakeId id :
                 inferFatalMoves(m_position, frame, m_rules, unknown, record.moves)) {
                if (frame.find(id) == nullptr) {
                    record.guessed.insert(id);
                }
            }
        }
    }

    SpawnDelta spawnsOf(const Frame& frame) const
    {
        SpawnDelta spawns = m_map.forcedChanges(m_position);
        spawns.hazards = changeBetween(m_position.hazards.cells(), frame.hazards);
        std::ranges::copy_if(frame.food, std::back_inserter(spawns.food), [&](Cell cell) {
            return !m_position.food.contains(cell) ||
                   std::ranges::count(spawns.removedFood, cell) > 0;
        });
        spawns.items = frame.items.where([&](const Item& item) {
            return item.lifetime > 0 ? m_position.pickups.of(item.kind).empty()
                                     : item.type().layout == ItemType::Layout::Cells &&
                                           !m_position.terrain.isBuiltOn(item.cell) &&
                                           m_position.pickups.at(item.cell) == nullptr;
        });
        return spawns;
    }

    bool shows(const Frame& frame, SnakeIds began) const
    {
        for (const SnakeId id : m_position.snakes.ids()) {
            const Snake& snake = m_position.snakes[id];
            const FrameSnake* shown = frame.find(id);
            if (snake.isAlive() != frame.showsAlive(id)) {
                return false;
            }
            if (shown == nullptr || !began.contains(id)) {
                continue;
            }
            if (!snake.body.equals(shown->body) || healthOf(*shown) != snake.health ||
                (shown->elimination && eliminationOf(*shown, frame) != snake.elimination)) {
                return false;
            }
        }
        if (m_position.items() != frame.items) {
            return false;
        }
        if (m_position.food.cells() == frame.food) {
            return true;
        }
        auto food = std::pair(m_position.food.cells(), frame.food);
        std::ranges::sort(food.first);
        std::ranges::sort(food.second);
        return food.first == food.second;
    }

    int healthOf(const FrameSnake& snake) const
    {
        return m_rules.hasHealth ? snake.health : maxHealth;
    }

    /// Engines differ in the turn that they state, so it is believed only where no frame shows it.
    Elimination eliminationOf(const FrameSnake& snake, const Frame& frame) const
    {
        Elimination elimination = *snake.elimination;
        const bool followsAFrame =
            m_position.turn == frame.turn && &frame != m_sequence.frames.data();
        elimination.turn = followsAFrame ? frame.turn : std::min(elimination.turn, frame.turn);
        return elimination;
    }

    /// The position that `frame` shows. Snakes that it leaves out stay as they were last seen.
    Snapshot asRecorded(const Frame& frame) const
    {
        Snapshot snapshot{frame.turn, m_position.snakes, frame.food, frame.hazards, {},
                          {},         frame.items};
        const Terrain terrain(m_rules.grid, frame.items);
        for (const SnakeId id : snapshot.snakes.ids()) {
            Snake& snake = snapshot.snakes[id];
            const FrameSnake* shown = frame.find(id);
            const bool wasOut = snake.elimination && snake.elimination->turn < frame.turn;
            if (shown != nullptr && !(wasOut && shown->elimination)) {
                snake = {Body(shown->body), healthOf(*shown)};
                snake.heading = headingOf(snake.body, terrain);
                if (shown->elimination) {
                    snake.elimination = eliminationOf(*shown, frame);
                }
                snake.points = pointsImpliedByLength(snake, frame.turn, m_rules);
            } else if (snake.isAlive()) {
                snake.elimination = {frame.turn, Cause::Unknown, {}, false};
            }
        }
        return snapshot;
    }

    const FrameSequence& m_sequence;
    const Rules& m_rules;
    const GameMap& m_map;
    Position m_position;
};

int countUnexplained(const FrameSequence& sequence, const Rules& rules, int enough,
                     const Progress& progress)
{
    Rebuilder rebuilder(sequence, rules);
    const auto violations = checkPosition(rebuilder.position(), rules);
    auto count =
        static_cast<int>(std::ranges::count(violations, Check::SnakeContinuous, &Violation::check));
    for (std::size_t i = 1;
         i < sequence.frames.size() && count < enough && reportProgress(progress, 0); ++i) {
        const auto correction = rebuilder.advanceTo(sequence.frames[i]).correction;
        count += correction && correction->reason == Correction::Reason::Recorded ? 1 : 0;
    }
    return count;
}

} // namespace

Result<Line> rebuildLine(const FrameSequence& sequence, const Rules& rules,
                         const Progress& progress)
{
    Rebuilder rebuilder(sequence, rules);
    Line line(rules, rebuilder.position(), rebuilder.repliesIn(sequence.frames.front()));
    const auto count = std::ssize(sequence.frames);
    for (int i = 1; i < count; ++i) {
        if (!reportProgress(progress, i / static_cast<double>(count))) {
            return Problem::cancelled();
        }
        line.append(rebuilder.advanceTo(sequence.frames[i]));
    }
    return line;
}

const Rules& bestFit(const FrameSequence& sequence, std::span<const Rules> candidates,
                     const Progress& progress)
{
    const Rules* best = candidates.data();
    int fewest = candidates.size() == 1 ? 0 : INT_MAX;
    for (const Rules& rules : candidates) {
        if (fewest == 0) {
            break;
        }
        if (const int count = countUnexplained(sequence, rules, fewest, progress); count < fewest) {
            fewest = count;
            best = &rules;
        }
    }
    return *best;
}

std::vector<int> damagesSeen(const FrameSequence& sequence)
{
    std::map<int, int> sightings;
    for (std::size_t i = 1; i < sequence.frames.size(); ++i) {
        const Frame& before = sequence.frames[i - 1];
        const Frame& after = sequence.frames[i];
        if (before.hazards.empty() || before.turn + 1 != after.turn) {
            continue;
        }
        for (const FrameSnake& was : before.snakes) {
            const FrameSnake* now = after.find(was.id);
            if (!after.showsAlive(was.id)) {
                // Where hazards are walls, nobody lives to show their damage.
                sightings.try_emplace(maxHealth, 0);
            } else if (const auto bites = std::ranges::count(before.hazards, now->body.front());
                       bites > 0 && now->body.size() == was.body.size()) {
                ++sightings[(was.health - 1 - now->health) / static_cast<int>(bites)];
            }
        }
    }
    std::vector<int> damages;
    for (const auto& [damage, count] : sightings) {
        damages.push_back(damage);
    }
    std::ranges::stable_sort(damages, std::greater(),
                             [&](int damage) { return sightings[damage]; });
    damages.resize(std::min<std::size_t>(damages.size(), 4));
    return damages;
}

} // namespace snakelab
