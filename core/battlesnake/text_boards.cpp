#include "core/battlesnake/text_boards.h"

#include "core/json/encoding.h"
#include "core/replay/text_board.h"
#include "core/rules/terrain.h"

#include <charconv>

namespace snakelab {

namespace {

constexpr std::string_view arrowSymbols = "^v<>";

struct TextLine {
    std::size_t number = 0;
    std::string text;
    std::vector<std::string> words;
};

/// Takes the next line, without the colour codes of a terminal.
TextLine takeLine(std::string_view& text, std::size_t number)
{
    TextLine line{number};
    const std::string_view raw = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(
        std::min(text.size(), raw.size() + (text.substr(raw.size()).starts_with("\r\n") ? 2 : 1)));
    bool isInWord = false;
    // No board is this wide, so the rest of a longer line is not needed.
    constexpr std::size_t longest = 1 << 14;
    for (std::size_t at = 0; at < std::min(raw.size(), longest); ++at) {
        if (raw[at] == '\x1B') {
            at = std::min(raw.find('m', at), raw.size());
            continue;
        }
        line.text += raw[at];
        const bool isBlank = raw[at] == ' ' || raw[at] == '\t';
        if (!isBlank) {
            (isInWord ? line.words.back() : line.words.emplace_back()) += raw[at];
        }
        isInWord = !isBlank;
    }
    return line;
}

std::optional<int> numberIn(std::string_view word)
{
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number)
                                                                    : std::nullopt;
}

/// Returns the number after `label` in a legend.
std::optional<int> numberAfter(std::string_view text, std::string_view label)
{
    const std::size_t at = text.rfind(label);
    const std::string_view rest =
        at == std::string_view::npos ? "" : text.substr(at + label.size());
    return numberIn(rest.substr(0, rest.find_first_of(", \t")));
}

std::string symbolsIn(const TextLine& line, std::size_t firstWord)
{
    std::string symbols;
    for (std::size_t index = firstWord; index < line.words.size(); ++index) {
        symbols += line.words[index];
    }
    return symbols;
}

/// A board's symbols, a row for each line with the top row first.
class Drawing {
public:
    Drawing(std::span<const TextLine> lines, std::size_t firstWord, const Limits& limits)
        : m_firstLine(lines.front().number)
    {
        for (const TextLine& line : lines) {
            m_rows.push_back(symbolsIn(line, firstWord));
            if (const auto odd = std::ranges::find_if(m_rows.back(),
                                                      [](char byte) { return (byte & 0x80) != 0; });
                odd != m_rows.back().end()) {
                throwReadError(Text::tr("“%1” is not a symbol of a board")
                                   .arg(firstCharacters(std::string(odd, m_rows.back().end()), 1)),
                               line.number);
            }
            if (m_rows.back().size() != m_rows.front().size()) {
                throwReadError(Text::tr("this row has %1 {cell|cells}, but the first has %2")
                                   .arg(m_rows.back().size())
                                   .arg(m_rows.front().size()),
                               line.number);
            }
        }
        if (std::max(std::ssize(m_rows), std::ssize(m_rows.front())) > limits.boardSide) {
            throwReadError(Text::tr("the board is larger than the limit of %1 cells a side")
                               .arg(limits.boardSide),
                           m_firstLine);
        }
        m_grid = {static_cast<int>(m_rows.front().size()), static_cast<int>(m_rows.size()), true};
    }

    /// Each of `heads` is the symbol of a snake's head, and becomes its id and name.
    ParsedFrame read(std::string_view heads, char food)
    {
        ParsedFrame frame{.width = m_grid.width,
                          .height = m_grid.height,
                          .turn = 0,
                          .food = cellsWith(food),
                          .hazards = cellsWith('~')};
        if (food == '*') {
            frame.items = takeItems();
            for (const Item& item :
                 frame.items.where([](const Item& each) { return each.type().holdsFood; })) {
                frame.food.push_back(item.cell);
            }
        }
        const Terrain terrain(m_grid, frame.items);
        for (const char head : heads) {
            for (const Cell cell : cellsWith(head)) {
                if (!frame.snakes.empty() && frame.snakes.back().id.front() == head) {
                    throwReadError(
                        head == 'V'
                            ? capitalVCause()
                            : Text::tr("two snakes have the head “%1”").arg(std::string(1, head)),
                        lineOf(cell));
                }
                frame.snakes.push_back(
                    {.id = {head}, .state = {.body = takeBody(cell, terrain)}, .name = {head}});
            }
        }
        for (const Cell cell : CellSet::whole(m_grid).cells()) {
            if (const char symbol = at(cell); symbol != '.' && symbol != '~' && symbol != food) {
                throwReadError(Text::tr("“%1” at %2 is not part of a snake")
                                   .arg(asUtf8({symbol}))
                                   .arg(coordinatesOf(cell)),
                               lineOf(cell));
            }
        }
        return frame;
    }

private:
    char& at(Cell cell) { return m_rows[m_grid.height - 1 - cell.y][cell.x]; }
    std::size_t lineOf(Cell cell) const
    {
        return m_firstLine + static_cast<std::size_t>(m_grid.height - 1 - cell.y);
    }

    std::vector<Cell> cellsWith(char symbol)
    {
        std::vector<Cell> cells = CellSet::whole(m_grid).cells();
        std::erase_if(cells, [&](Cell cell) { return at(cell) != symbol; });
        return cells;
    }

    /// Reads the items, and rubs them out.
    Items takeItems()
    {
        std::vector<Item> items;
        for (const ItemType& type : itemTypes()) {
            const bool isPaired = type.layout == ItemType::Layout::Pairs;
            for (int pair = 0; pair < (isPaired ? maxPairs : 1); ++pair) {
                const auto symbol = static_cast<char>(type.symbol + pair);
                const std::vector<Cell> cells = cellsWith(symbol);
                if (isPaired && !cells.empty() && cells.size() != 2) {
                    throwReadError(Text::tr("the portal “%1” needs two ends, and has %2")
                                       .arg(std::string(1, symbol))
                                       .arg(cells.size()),
                                   lineOf(cells.front()));
                }
                if (type.layout == ItemType::Layout::Timed && cells.size() > 1) {
                    throwReadError(Text::tr("a board has at most one %1").arg(type.name),
                                   lineOf(cells[1]));
                }
                for (const Cell cell : cells) {
                    items.push_back(freshItem(type.kind, cell, m_grid));
                    at(cell) = '.';
                }
            }
        }
        return items;
    }

    /// Follows the arrows back from a head, also across edges and portals, and rubs them out.
    std::vector<Cell> takeBody(Cell head, const Terrain& terrain)
    {
        std::vector body{head};
        for (std::size_t index = 0; index < body.size(); ++index) {
            at(body[index]) = '.';
            for (const Direction direction : directions) {
                if (const Cell behind = terrain.neighbour(body[index], opposite(direction));
                    at(behind) == arrowSymbols[static_cast<std::size_t>(direction)]) {
                    body.push_back(behind);
                    break;
                }
            }
        }
        return body;
    }

    std::size_t m_firstLine;
    std::vector<std::string> m_rows;
    Grid m_grid;
};

/// A drawing shows a stacked tail as one cell.
void padBody(FrameSnake& snake, int length)
{
    snake.body.resize(std::max(snake.body.size(), static_cast<std::size_t>(std::clamp(
                                                      length, 0, Grid::maxSide * Grid::maxSide))),
                      Cell(snake.body.back()));
}

class BoardFinder {
public:
    BoardFinder(std::string_view text, const Limits& limits, Recordings& recordings)
        : m_rest(text), m_limits(limits), m_recordings(recordings)
    {
    }

    void run()
    {
        while (has(0)) {
            if (!readOurs() && !readArrowKind()) {
                const auto& words = m_lines.front().words;
                if (!words.empty()) {
                    m_turn =
                        words.size() == 2 && words[0] == "Turn" ? numberIn(words[1]) : std::nullopt;
                }
                m_lines.pop_front();
            }
        }
    }

private:
    /// Returns whether the text has a line this far after the present one, and reads up to it.
    bool has(std::size_t ahead)
    {
        while (m_lines.size() <= ahead && !m_rest.empty()) {
            m_lines.push_back(takeLine(m_rest, ++m_lineCount));
        }
        return ahead < m_lines.size();
    }

    std::vector<TextLine> take(std::size_t count)
    {
        std::vector<TextLine> lines;
        for (; lines.size() < count; m_lines.pop_front()) {
            lines.push_back(std::move(m_lines.front()));
        }
        return lines;
    }

    std::optional<int> labelOf(std::size_t ahead)
    {
        return has(ahead) && !m_lines[ahead].words.empty() ? numberIn(m_lines[ahead].words[0])
                                                           : std::nullopt;
    }

    bool readOurs()
    {
        const int top = labelOf(0).value_or(-1);
        if (top < 0 || top >= Grid::maxSide || m_lines[0].words.size() < 2) {
            return false;
        }
        const auto height = static_cast<std::size_t>(top) + 1;
        for (std::size_t row = 1; row <= height; ++row) {
            if (labelOf(row) != std::max(top - static_cast<int>(row), 0)) {
                return false;
            }
        }
        if (const auto& axis = m_lines[height].words;
            numberIn(axis.back()) != std::ssize(axis) - 1) {
            return false;
        }
        ParsedFrame frame = Drawing(take(height), 1, m_limits).read(headLetters, '*');
        m_lines.pop_front();
        // Each line of the legend is like "A  Fern: length 3, health 93".
        for (; has(0) && m_lines[0].text.find(": length ") != std::string::npos;
             m_lines.pop_front()) {
            const std::string& text = m_lines[0].text;
            if (const auto snake =
                    std::ranges::find(frame.snakes, m_lines[0].words[0], &ParsedSnake::id);
                snake != frame.snakes.end()) {
                const std::size_t figures = text.rfind(": length ");
                const std::size_t name =
                    std::min(text.find_first_not_of(" \t", text.find(snake->id) + 1), figures);
                snake->name = text.substr(name, figures - name);
                snake->state.health =
                    std::clamp(numberAfter(text.substr(figures), ", health ").value_or(maxHealth),
                               -maxNumber, maxNumber);
                padBody(snake->state, numberAfter(text, ": length ").value_or(0));
            }
        }
        std::vector<Item> items(frame.items.begin(), frame.items.end());
        for (Item& item : items) {
            if (item.lifetime > 0 && has(0) &&
                m_lines[0].text.find(item.type().title.english() + ": ") != std::string::npos) {
                const std::string& text = m_lines[0].text;
                item.lifetime =
                    std::clamp(numberAfter(text, " of ").value_or(item.lifetime), 1, maxLifetime);
                item.turnsLeft = std::clamp(
                    numberAfter(text, "turns left ").value_or(item.lifetime), 1, item.lifetime);
            }
        }
        frame.items = std::move(items);
        add(std::move(frame));
        return true;
    }

    bool readArrowKind()
    {
        constexpr std::string_view digits = "0123456789";
        const auto isRow = [](const TextLine& line) {
            return !line.words.empty() &&
                   symbolsIn(line, 0).find_first_not_of(".o~^v<>0123456789") == std::string::npos;
        };
        std::size_t height = 0;
        std::string all;
        for (; has(height) && isRow(m_lines[height]) && height <= Grid::maxSide; ++height) {
            all += symbolsIn(m_lines[height], 0);
        }
        if (height == 0) {
            return false;
        }
        const std::vector<TextLine> lines = take(height);
        // A number or a row of dots in a log is no board.
        if (all.find_first_of(digits) != std::string::npos &&
            all.find_first_not_of(digits) != std::string::npos &&
            (height > 1 || all.find_first_of(arrowSymbols) != std::string::npos)) {
            ParsedFrame frame = Drawing(lines, 0, m_limits).read(digits, 'o');
            for (ParsedSnake& snake : frame.snakes) {
                padBody(snake.state, Rules().startLength);
            }
            frame.lacksHealth = true;
            frame.youIndex =
                frame.snakes.front().id == "0" ? std::optional<std::size_t>(0) : std::nullopt;
            add(std::move(frame));
        }
        return true;
    }

    void add(ParsedFrame frame)
    {
        frame.turn = std::max(std::exchange(m_turn, std::nullopt).value_or(0), 0);
        m_recordings.add(std::move(frame));
    }

    std::string_view m_rest;
    const Limits& m_limits;
    Recordings& m_recordings;
    /// The lines that have been read and not used yet.
    std::deque<TextLine> m_lines;
    std::size_t m_lineCount = 0;
    /// The number of a line "Turn 7" just before the present one.
    std::optional<Turn> m_turn;
};

} // namespace

Text capitalVCause()
{
    return Text::tr("“V” would be the head of a snake; a segment that points down is a small “v”");
}

ParsedFrame readBareBoard(std::string_view text, std::size_t firstLine, const Limits& limits)
{
    std::vector<TextLine> lines;
    while (!text.empty() && std::ssize(lines) <= limits.boardSide) {
        lines.push_back(takeLine(text, firstLine + lines.size()));
    }
    return Drawing(lines, 0, limits).read(headLetters, '*');
}

void readTextBoards(std::string_view text, const Limits& limits, Recordings& recordings)
{
    BoardFinder(text, limits, recordings).run();
}

} // namespace snakelab
