#include "core/storage/level_file.h"

#include "core/battlesnake/text_boards.h"
#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/json/rules_json.h"
#include "core/replay/text_board.h"
#include "core/rules/checks.h"
#include "core/storage/foreign_levels.h"
#include "core/storage/level_text.h"

#include <map>

namespace snakelab {

namespace {

constexpr Names<bool, 2> edgeNames{{"solid", "wrap"}};
constexpr int usualSpeed = 4;

/// A small letter is a head only after Z, and so a slip of the shift key would change the level.
void checkHeads(const ParsedFrame& board, std::size_t boardLine)
{
    const auto isSmall = [](const ParsedSnake& snake) { return snake.id.front() >= 'a'; };
    for (std::size_t index = 1; index < board.snakes.size(); ++index) {
        const ParsedSnake& snake = board.snakes[index];
        const std::size_t line =
            boardLine + static_cast<std::size_t>(*board.height - 1 - snake.state.body.front().y);
        if (snake.id.front() == headLetters[index]) {
            continue;
        }
        if (snake.id == "V") {
            throwReadError(capitalVCause(), line);
        }
        if ((snake.id == "X" || snake.id == "O") && snake.state.body.size() == 1) {
            throwReadError(
                Text::tr("“%1” would be the head of a snake; a wall is # and an apple is *")
                    .arg(snake.id),
                line);
        }
        if (isSmall(snake) && !isSmall(board.snakes.front())) {
            throwReadError(
                Text::tr(
                    "“%1” is a small letter; the heads are the capitals A, B, C and so on, and A is the player’s")
                    .arg(snake.id),
                line);
        }
    }
}

Twists twistsIn(const LevelText& level)
{
    Twists twists;
    for (const LevelSetting& word : level.wordsOf(LevelKey::Twists)) {
        twists.set(word.choice(twistNames), true);
    }
    return twists;
}

/// Returns the cells from the top row down, and from left to right.
std::vector<Cell> sortedForReading(std::vector<Cell> cells)
{
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(-cell.y, cell.x); });
    return cells;
}

/// Returns the food in the order that makes the pairs, which is the order of reading unless a
/// setting gives another.
std::vector<Cell> foodInPairs(const LevelText& level, const ParsedFrame& board)
{
    const std::vector<Cell> drawn = sortedForReading(board.food);
    std::vector<Cell> food;
    for (const LevelSetting& word : level.wordsOf(LevelKey::Pairs)) {
        food.push_back(drawn[word.number(std::size_t{1}, drawn.size()) - 1]);
    }
    if (!food.empty() && sortedForReading(food) != drawn) {
        level.find(LevelKey::Pairs)
            ->refuse(Text::tr("“pairs” must name each of the %1 apples once").arg(drawn.size()));
    }
    return food.empty() ? drawn : food;
}

/// Returns the rules that the board and the mode give, where nothing else is set.
Rules usualLevelRules(Mode mode, Grid grid, int food, int goal)
{
    Rules rules = rulesFor(mode, grid.width, grid.height);
    rules.speedLevel = usualSpeed;
    rules.minimumFood = rules.feeding == Feeding::Fixed ? std::max(food, 1) : rules.minimumFood;
    // With a goal, outliving the rivals is not enough.
    rules.lastSnakeWins = rules.lastSnakeWins && goal == 0;
    return rules;
}

Rules rulesIn(const LevelText& level, const ParsedFrame& board, const Limits& limits)
{
    const int goal = level.numberOf(LevelKey::Goal, 0, *board.width * *board.height, 0);
    const LevelSetting* mode = level.find(LevelKey::Mode);
    Rules rules =
        usualLevelRules(mode != nullptr ? mode->choice(modeNames) : Mode::Classic,
                        {*board.width, *board.height}, static_cast<int>(board.food.size()), goal);
    if (const LevelSetting* exact = level.find(LevelKey::Rules)) {
        if (const auto problem = tryReadMessage(
                exact->text, [&](const Json& json) { rules = readRules(json, limits); })) {
            exact->refuse(problem->cause);
        }
    }
    const LevelSetting* edges = level.find(LevelKey::Edges);
    rules.grid = {*board.width, *board.height,
                  edges != nullptr ? edges->choice(edgeNames) : rules.grid.wraps};
    rules.start = Start::Drawn;
    rules.speedLevel =
        level.numberOf(LevelKey::Speed, minSpeedLevel, maxSpeedLevel, rules.speedLevel);
    rules.minimumFood = level.numberOf(LevelKey::Apples, 0, rules.grid.area(), rules.minimumFood);
    rules.twists = twistsIn(level);
    rules.goal = goal;
    rules.level = {{},
                   level.textOf(LevelKey::Title, 60),
                   level.textOf(LevelKey::Hint, 200),
                   level.numberOf(LevelKey::Par, 0, maxTurn, 0)};
    return rules;
}

Replay levelIn(std::string_view text, const Limits& limits)
{
    const LevelText level = splitLevel(text);
    const ParsedFrame board = readBareBoard(level.board, level.boardLine, limits);
    if (board.snakes.empty()) {
        throwReadError(Text::tr("the board has no snake; draw one such as > > A"), level.boardLine);
    }
    checkHeads(board, level.boardLine);
    Rules rules = rulesIn(level, board, limits);
    Position position =
        restored({.food = rules.twists.has(Twist::Pairs) ? foodInPairs(level, board) : board.food,
                  .hazards = board.hazards,
                  .items = board.items},
                 rules.grid);

    const auto rivals = level.wordsOf(LevelKey::Rivals);
    const auto lengths = level.wordsOf(LevelKey::Lengths);
    const auto health = level.wordsOf(LevelKey::Health);
    if (rivals.size() >= board.snakes.size()) {
        rivals.front().refuse(Text::tr("the board has fewer rivals (%1) than are named here")
                                  .arg(board.snakes.size() - 1));
    }
    const LevelSetting* seed = level.find(LevelKey::Seed);
    GameInfo info{.seed = Seed{seed != nullptr ? seed->number(std::uint64_t{0}, UINT64_MAX) : 0},
                  .isPractice = true};
    for (const ParsedSnake& drawn : board.snakes) {
        const std::size_t index = position.snakes.size();
        std::vector<Cell> body = drawn.state.body;
        // A drawing shows a stacked tail as one cell.
        body.resize(index < lengths.size()
                        ? lengths[index].number(static_cast<int>(body.size()),
                                                static_cast<int>(body.size()) + rules.grid.area())
                        : body.size(),
                    Cell(body.back()));
        Snake snake{Body(body),
                    index < health.size() ? health[index].number(1, maxHealth) : maxHealth};
        snake.heading = headingOf(snake.body, position.terrain);
        const SnakeId id = position.addSnake(std::move(snake));
        info.players.push_back(defaultPlayer(
            id, index == 0 ? SeatSpec(SeatSpec::Person())
                           : SeatSpec(index <= rivals.size() ? rivals[index - 1].choice(botNames)
                                                             : BotKind::Hungry)));
        info.players.back().id = "snake-" + std::to_string(index + 1);
    }
    rules.startLength = position.snakes.front().body.size();
    for (const Violation& violation : checkPosition(position, rules)) {
        if (violation.check == Check::SnakeContinuous) {
            throwReadError(Text::tr("a snake lies across an edge that does not wrap"),
                           level.boardLine + static_cast<std::size_t>(rules.grid.height - 1 -
                                                                      violation.cells.front().y));
        }
    }
    Replay replay(std::move(info), Line(rules, position));
    replay.shown().isRecorded = false;
    return replay;
}

/// Returns the rules as JSON, or an empty text if the other settings give them already.
std::string unusualRulesOf(const Rules& rules, const Rules& usual)
{
    Rules plain = rules;
    plain.grid.wraps = usual.grid.wraps;
    plain.start = usual.start;
    plain.startCell = usual.startCell;
    plain.startLength = usual.startLength;
    plain.speedLevel = usual.speedLevel;
    plain.minimumFood = usual.minimumFood;
    plain.twists = {};
    plain.goal = 0;
    plain.level = {};
    JsonWriter json;
    if (plain != usual) {
        writeRules(json, plain);
    }
    return json.take();
}

} // namespace

Result<Replay> readLevel(std::string bytes, const Limits& limits)
{
    return catchReadErrors([&] {
        const std::string text = decodeText(std::move(bytes));
        return isForeignLevel(text) ? readForeignLevels(text, limits).front()
                                    : levelIn(text, limits);
    });
}

std::string levelFileOf(const Replay& replay, const std::string& fallbackTitle)
{
    const Rules& rules = replay.rules();
    const Position& position = replay.line().first();
    const Rules usual =
        usualLevelRules(modeOf(rules), rules.grid, position.food.size(), rules.goal);
    std::map<LevelKey, std::string> values{
        {LevelKey::Title, rules.level.title.empty() ? fallbackTitle : rules.level.title},
        {LevelKey::Hint, rules.level.hint},
        {LevelKey::Rules, unusualRulesOf(rules, usual)}};
    const auto add = [&values](LevelKey key, bool isNeeded, std::string_view word) {
        if (isNeeded) {
            values[key].append(values[key].empty() ? "" : " ").append(word);
        }
    };
    add(LevelKey::Goal, rules.goal > 0, std::to_string(rules.goal));
    add(LevelKey::Par, rules.level.par > 0, std::to_string(rules.level.par));
    add(LevelKey::Mode, modeOf(rules) != Mode::Classic, usual.mode);
    add(LevelKey::Speed, rules.speedLevel != usual.speedLevel, std::to_string(rules.speedLevel));
    add(LevelKey::Edges, rules.grid.wraps != usual.grid.wraps, edgeNames(rules.grid.wraps));
    add(LevelKey::Apples, rules.minimumFood != usual.minimumFood,
        std::to_string(std::min(rules.minimumFood, rules.grid.area())));
    add(LevelKey::Seed, replay.info.seed != Seed(), digitsOf(replay.info.seed));
    for (const Twist twist : rules.twists.list()) {
        add(LevelKey::Twists, true, twistNames(twist));
    }
    const std::vector<Cell> inReadingOrder = sortedForReading(position.food.cells());
    for (const Cell apple : position.food.cells()) {
        add(LevelKey::Pairs, rules.twists.has(Twist::Pairs) && position.food.size() > 2,
            std::to_string(std::ranges::find(inReadingOrder, apple) - inReadingOrder.begin() + 1));
    }

    // The heads get their letters anew, in case a snake is out.
    Snapshot drawn = snapshotOf(position);
    std::erase_if(drawn.snakes, [](const Snake& snake) { return !snake.isAlive(); });
    const bool hasStack = std::ranges::any_of(drawn.snakes, &Body::hasStackedTail, &Snake::body);
    for (const SnakeId id : position.living()) {
        const auto* bot = std::get_if<BotKind>(&replay.info.players[id].seat.kind());
        add(LevelKey::Rivals, id != position.living().front(),
            botNames(bot != nullptr ? *bot : BotKind::Hungry));
        add(LevelKey::Lengths, hasStack, std::to_string(position.snakes[id].body.size()));
        add(LevelKey::Health, rules.hasHealth, std::to_string(position.snakes[id].health));
    }

    std::string text;
    for (const auto& [key, value] : values) {
        text +=
            value.empty() ? "" : std::string(levelKeyNames(key)) + ": " + printable(value) + '\n';
    }
    const std::string symbols = symbolsOf(restored(drawn, rules.grid));
    for (int y = rules.grid.height - 1; y >= 0; --y) {
        for (int x = 0; x < rules.grid.width; ++x) {
            text += {x == 0 ? '\n' : ' ', symbols[rules.grid.indexOf({x, y})]};
        }
    }
    return text + '\n';
}

} // namespace snakelab
