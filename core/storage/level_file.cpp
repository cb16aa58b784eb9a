#include "core/storage/level_file.h"

#include "core/battlesnake/text_boards.h"
#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/json/rules_json.h"
#include "core/replay/text_board.h"
#include "core/rules/checks.h"
#include "core/storage/foreign_levels.h"

#include <cctype>
#include <charconv>
#include <map>
#include <sstream>

namespace snakelab {

namespace {

enum class Key {
    Title,
    Hint,
    Goal,
    Par,
    Mode,
    Speed,
    Edges,
    Apples,
    Twists,
    Rivals,
    Seed,
    Lengths,
    Health,
    Pairs,
    Rules
};
constexpr Names<Key, 15> keyNames{{"title", "hint", "goal", "par", "mode", "speed", "edges",
                                   "apples", "twists", "rivals", "seed", "lengths", "health",
                                   "pairs", "rules"}};
constexpr Names<bool, 2> edgeNames{{"solid", "wrap"}};
constexpr int usualSpeed = 4;

std::string_view trimmed(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos
               ? ""
               : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

/// The value of one line of settings. What is wrong with it is blamed on that line.
struct Setting {
    Key key;
    std::string text;
    std::size_t line;

    [[noreturn]] void refuse(Text cause) const { throwReadError(std::move(cause), line); }

    std::vector<Setting> words() const
    {
        std::string spaced = text;
        std::ranges::replace(spaced, ',', ' ');
        std::istringstream stream(spaced);
        std::vector<Setting> all;
        for (std::string word; stream >> word;) {
            all.push_back({key, word, line});
        }
        return all;
    }

    template <typename Number>
    Number number(Number min, Number max) const
    {
        Number value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || end != text.data() + text.size() || value < min ||
            value > max) {
            refuse(Text::tr("“%1” must be a whole number from %2 to %3")
                       .arg(keyNames(key))
                       .arg(min)
                       .arg(max));
        }
        return value;
    }

    auto choice(const auto& names) const
    {
        const auto value = names.find(text);
        if (!value) {
            refuse(Text::tr("“%1” must be one of %2").arg(keyNames(key)).arg(names.listed()));
        }
        return *value;
    }
};

struct LevelText {
    std::map<Key, Setting> settings;
    std::string_view board;
    std::size_t boardLine = 1;

    const Setting* find(Key key) const
    {
        return settings.contains(key) ? &settings.at(key) : nullptr;
    }
    std::vector<Setting> wordsOf(Key key) const
    {
        return settings.contains(key) ? settings.at(key).words() : std::vector<Setting>();
    }
    int numberOf(Key key, int min, int max, int usual) const
    {
        return settings.contains(key) ? settings.at(key).number(min, max) : usual;
    }
    std::string textOf(Key key, std::size_t longest) const
    {
        return settings.contains(key) ? firstCharacters(printable(settings.at(key).text), longest)
                                      : "";
    }
};

std::string_view afterFirstLine(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    return text.substr(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
}

bool isSetting(std::string_view line)
{
    return !line.starts_with('#') && line.find(':') != std::string_view::npos;
}

/// A row of the board may begin with a wall, so a comment is told from it by being mostly words.
bool isComment(std::string_view line)
{
    const auto isInWord = [](char byte) {
        return std::isalpha(static_cast<unsigned char>(byte)) != 0 || (byte & 0x80) != 0;
    };
    const auto areInWord = [&](char a, char b) { return isInWord(a) && isInWord(b); };
    const auto isNoSymbol = [&](char byte) {
        return isInWord(byte) && byte != 'v' && headLetters.find(byte) == std::string_view::npos;
    };
    return line.starts_with('#') && std::ranges::adjacent_find(line, areInWord) != line.end() &&
           std::ranges::any_of(line, isNoSymbol) &&
           std::ranges::count_if(line, isInWord) >=
               std::ranges::count(line, '#') + std::ranges::count(line, '.');
}

/// Returns whether a setting comes first, apart from a few lines that are blank or begin with `#`.
bool startsWithSetting(std::string_view text)
{
    for (int passed = 0; passed < 20 && !text.empty(); ++passed, text = afterFirstLine(text)) {
        if (const std::string_view line = trimmed(text.substr(0, text.find_first_of("\r\n")));
            !line.empty() && !line.starts_with('#')) {
            return isSetting(line) && keyNames.find(trimmed(line.substr(0, line.find(':'))));
        }
    }
    return false;
}

/// Returns whether a line begins with the name of a setting, with or without its colon.
bool namesSetting(std::string_view line)
{
    return keyNames.find(line.substr(0, line.find_first_of(" \t:="))).has_value();
}

void refuseSettingsInBoard(const LevelText& level)
{
    std::size_t number = level.boardLine;
    for (std::string_view rest = level.board; !rest.empty();
         rest = afterFirstLine(rest), ++number) {
        if (namesSetting(trimmed(rest.substr(0, rest.find_first_of("\r\n"))))) {
            throwReadError(Text::tr("settings belong above the board"), number);
        }
    }
}

void addSetting(LevelText& level, std::string_view line)
{
    const std::size_t colon = line.find(':');
    const auto key = keyNames.find(trimmed(line.substr(0, colon)));
    if (!key) {
        throwReadError(Text::tr("“%1” is no setting of a level; there are %2")
                           .arg(firstCharacters(line.substr(0, colon), 40))
                           .arg(keyNames.listed()),
                       level.boardLine);
    }
    const Setting setting{*key, std::string(trimmed(line.substr(colon + 1))), level.boardLine};
    if (!level.settings.try_emplace(*key, setting).second) {
        throwReadError(Text::tr("“%1” is set twice").arg(keyNames(*key)), level.boardLine);
    }
}

/// Takes the settings off the front of `level.board`, which holds the whole text at first.
void takeSettings(LevelText& level)
{
    for (std::string_view& rest = level.board; !rest.empty(); ++level.boardLine) {
        const std::string_view line = trimmed(rest.substr(0, rest.find_first_of("\r\n")));
        if (isSetting(line)) {
            addSetting(level, line);
        } else if (!line.empty() && !isComment(line) &&
                   !(line.starts_with('#') && startsWithSetting(rest))) {
            if (namesSetting(line) || startsWithSetting(afterFirstLine(rest))) {
                throwReadError(
                    Text::tr(
                        "this line is not a setting such as “goal: 8”, or a comment that begins with #"),
                    level.boardLine);
            }
            break;
        }
        rest = afterFirstLine(rest);
    }
    for (level.board = trimmed(level.board); !level.board.empty();) {
        const std::size_t lastLine = level.board.find_last_of("\r\n") + 1;
        if (!isComment(trimmed(level.board.substr(lastLine)))) {
            break;
        }
        level.board = trimmed(level.board.substr(0, lastLine));
    }
}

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
    for (const Setting& word : level.wordsOf(Key::Twists)) {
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
    for (const Setting& word : level.wordsOf(Key::Pairs)) {
        food.push_back(drawn[word.number(std::size_t{1}, drawn.size()) - 1]);
    }
    if (!food.empty() && sortedForReading(food) != drawn) {
        level.find(Key::Pairs)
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
    const int goal = level.numberOf(Key::Goal, 0, *board.width * *board.height, 0);
    const Setting* mode = level.find(Key::Mode);
    Rules rules =
        usualLevelRules(mode != nullptr ? mode->choice(modeNames) : Mode::Classic,
                        {*board.width, *board.height}, static_cast<int>(board.food.size()), goal);
    if (const Setting* exact = level.find(Key::Rules)) {
        if (const auto problem = tryReadMessage(
                exact->text, [&](const Json& json) { rules = readRules(json, limits); })) {
            exact->refuse(problem->cause);
        }
    }
    const Setting* edges = level.find(Key::Edges);
    rules.grid = {*board.width, *board.height,
                  edges != nullptr ? edges->choice(edgeNames) : rules.grid.wraps};
    rules.start = Start::Drawn;
    rules.speedLevel = level.numberOf(Key::Speed, minSpeedLevel, maxSpeedLevel, rules.speedLevel);
    rules.minimumFood = level.numberOf(Key::Apples, 0, rules.grid.area(), rules.minimumFood);
    rules.twists = twistsIn(level);
    rules.goal = goal;
    rules.level = {{},
                   level.textOf(Key::Title, 60),
                   level.textOf(Key::Hint, 200),
                   level.numberOf(Key::Par, 0, maxTurn, 0)};
    return rules;
}

Replay levelIn(std::string_view text, const Limits& limits)
{
    LevelText level{.board = text};
    takeSettings(level);
    if (level.board.empty()) {
        throwReadError(Text::tr("the level has no board"), level.boardLine);
    }
    refuseSettingsInBoard(level);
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

    const auto rivals = level.wordsOf(Key::Rivals);
    const auto lengths = level.wordsOf(Key::Lengths);
    const auto health = level.wordsOf(Key::Health);
    if (rivals.size() >= board.snakes.size()) {
        rivals.front().refuse(Text::tr("the board has fewer rivals (%1) than are named here")
                                  .arg(board.snakes.size() - 1));
    }
    const Setting* seed = level.find(Key::Seed);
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

bool isLevelFile(std::string_view text)
{
    LevelText level{.board = text.substr(0, 1 << 13)};
    // A fault further down is for `readLevel` to report.
    std::ignore = catchReadErrors([&] {
        takeSettings(level);
        return true;
    });
    return level.settings.contains(Key::Title);
}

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
    std::map<Key, std::string> values{
        {Key::Title, rules.level.title.empty() ? fallbackTitle : rules.level.title},
        {Key::Hint, rules.level.hint},
        {Key::Rules, unusualRulesOf(rules, usual)}};
    const auto add = [&values](Key key, bool isNeeded, std::string_view word) {
        if (isNeeded) {
            values[key].append(values[key].empty() ? "" : " ").append(word);
        }
    };
    add(Key::Goal, rules.goal > 0, std::to_string(rules.goal));
    add(Key::Par, rules.level.par > 0, std::to_string(rules.level.par));
    add(Key::Mode, modeOf(rules) != Mode::Classic, usual.mode);
    add(Key::Speed, rules.speedLevel != usual.speedLevel, std::to_string(rules.speedLevel));
    add(Key::Edges, rules.grid.wraps != usual.grid.wraps, edgeNames(rules.grid.wraps));
    add(Key::Apples, rules.minimumFood != usual.minimumFood,
        std::to_string(std::min(rules.minimumFood, rules.grid.area())));
    add(Key::Seed, replay.info.seed != Seed(), digitsOf(replay.info.seed));
    for (const Twist twist : rules.twists.list()) {
        add(Key::Twists, true, twistNames(twist));
    }
    const std::vector<Cell> inReadingOrder = sortedForReading(position.food.cells());
    for (const Cell apple : position.food.cells()) {
        add(Key::Pairs, rules.twists.has(Twist::Pairs) && position.food.size() > 2,
            std::to_string(std::ranges::find(inReadingOrder, apple) - inReadingOrder.begin() + 1));
    }

    // The heads get their letters anew, in case a snake is out.
    Snapshot drawn = snapshotOf(position);
    std::erase_if(drawn.snakes, [](const Snake& snake) { return !snake.isAlive(); });
    const bool hasStack = std::ranges::any_of(drawn.snakes, &Body::hasStackedTail, &Snake::body);
    for (const SnakeId id : position.living()) {
        const auto* bot = std::get_if<BotKind>(&replay.info.players[id].seat.kind());
        add(Key::Rivals, id != position.living().front(),
            botNames(bot != nullptr ? *bot : BotKind::Hungry));
        add(Key::Lengths, hasStack, std::to_string(position.snakes[id].body.size()));
        add(Key::Health, rules.hasHealth, std::to_string(position.snakes[id].health));
    }

    std::string text;
    for (const auto& [key, value] : values) {
        text += value.empty() ? "" : std::string(keyNames(key)) + ": " + printable(value) + '\n';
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
