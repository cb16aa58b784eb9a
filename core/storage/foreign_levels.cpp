#include "core/storage/foreign_levels.h"

#include "core/json/encoding.h"
#include "core/json/read_error.h"
#include "core/platform/translation.h"

#include <QRegularExpression>

#include <map>

namespace snakelab {

namespace {

/// A level as another game describes it. In all three games y points down.
class ForeignLevel {
public:
    ForeignLevel(std::string title, Grid grid, std::size_t line, const Limits& limits)
        : m_title(std::move(title)), m_grid(grid), m_line(line)
    {
        if (std::min(grid.width, grid.height) < 1 ||
            std::max(grid.width, grid.height) > limits.boardSide) {
            throwReadError(Text::tr("A board has %1 to %2 cells a side, not %3×%4.")
                               .arg(1)
                               .arg(limits.boardSide)
                               .arg(grid.width)
                               .arg(grid.height),
                           line);
        }
    }

    Cell cellAt(qsizetype column, qsizetype row) const
    {
        return {static_cast<int>(column), m_grid.height - 1 - static_cast<int>(row)};
    }
    Replay toReplay(int startLength) const;

    std::vector<Cell> walls;
    std::vector<Cell> portals;
    std::vector<Cell> food;
    std::vector<std::pair<Cell, Direction>> starts;
    std::vector<Text> notes;

private:
    std::string m_title;
    Grid m_grid;
    std::size_t m_line;
};

/// The body lies straight behind the head as far as there is room, and the rest is stacked on its
/// tail.
Snake snakeFrom(const Position& position, Cell head, Direction heading, int length,
                std::span<const std::pair<Cell, Direction>> starts)
{
    std::vector body{head};
    while (std::ssize(body) < length) {
        const Cell behind = shifted(body.back(), opposite(heading));
        const bool hasRoom =
            position.isBare(behind) &&
            std::ranges::count(starts, behind, &std::pair<Cell, Direction>::first) == 0;
        body.push_back(hasRoom ? behind : Cell(body.back()));
    }
    return {.body = Body(body), .heading = heading};
}

Replay ForeignLevel::toReplay(int startLength) const
{
    if (starts.empty() || std::ssize(starts) > maxSnakes) {
        throwReadError(Text::tr("it has %1 snakes, outside the limit of 1 to %2")
                           .arg(starts.size())
                           .arg(maxSnakes),
                       m_line);
    }
    Position position(m_grid);
    Items items(ItemKind::Wall, walls);
    items.add({ItemKind::Portal, portals});
    position.setItems(items);
    GameInfo info{.isPractice = true, .notes = notes};
    for (const Cell cell : food) {
        if (position.isBare(cell) && cell != starts.front().first) {
            position.food.add(cell);
        }
    }
    for (const auto& [head, heading] : starts) {
        if (!position.isBare(head)) {
            throwReadError(
                Text::tr("a snake starts at %1, where something else is").arg(coordinatesOf(head)),
                m_line);
        }
        const SnakeId id =
            position.addSnake(snakeFrom(position, head, heading, startLength, starts));
        info.players.push_back(defaultPlayer(id, id == SnakeId() ? SeatSpec(SeatSpec::Person())
                                                                 : SeatSpec(BotKind::Hungry)));
        info.players.back().id = "snake-" + std::to_string(indexOf(id) + 1);
    }
    Rules rules = rulesFor(Mode::Classic, m_grid.width, m_grid.height);
    rules.grid = m_grid;
    rules.start = Start::Drawn;
    rules.startLength = startLength;
    rules.speedLevel = 4;
    rules.minimumFood = std::max(position.food.size(), position.snakes.count());
    rules.level.title = firstCharacters(printable(m_title), 60);
    Replay level(std::move(info), Line(rules, position));
    level.shown().isRecorded = false;
    return level;
}

[[noreturn]] void refuseSymbol(QChar symbol, qsizetype row)
{
    throwReadError(Text::tr("“%1” is not a symbol of a board").arg(QString(symbol).toStdString()),
                   static_cast<std::size_t>(row) + 1);
}

void checkWidth(const QString& row, qsizetype width, qsizetype index)
{
    if (row.size() != width) {
        throwReadError(Text::tr("this row has %1 {cell|cells}, but the first has %2")
                           .arg(row.size())
                           .arg(width),
                       static_cast<std::size_t>(index) + 1);
    }
}

/// A warp is a capital from Q to Z. It leads to the same letter, which is small if there is no way
/// back.
void addWarps(ForeignLevel& level, const std::map<QChar, std::vector<Cell>>& warps)
{
    for (const auto& [letter, ends] : warps) {
        if (ends.size() == 2 && level.portals.size() / 2 < maxPairs) {
            level.portals.insert(level.portals.end(), ends.begin(), ends.end());
        } else {
            level.notes.push_back(Text::tr("The warp %1 does not have two ends, and was left out.")
                                      .arg(QString(letter).toStdString()));
        }
    }
    if (!level.portals.empty()) {
        level.notes.push_back(Text::tr("Warps became portals of one cell, which lead both ways."));
    }
}

/// Older files have the letters b to l for walls, and m to p for starts.
Replay readNibbles(const QStringList& lines, const Limits& limits)
{
    const QStringList rows =
        lines.mid(std::ranges::find_if_not(lines, &QString::isEmpty) - lines.begin());
    ForeignLevel level("GNOME Nibbles",
                       {static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), true},
                       1, limits);
    std::map<QChar, std::vector<Cell>> warps;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const qsizetype index = row + lines.size() - rows.size();
        checkWidth(rows[row], rows.front().size(), index);
        for (qsizetype column = 0; column < rows[row].size(); ++column) {
            const QChar symbol = rows[row][column];
            const Cell cell = level.cellAt(column, row);
            if (const qsizetype start = QStringView(u"▲▼◀▶monp").indexOf(symbol); start >= 0) {
                level.starts.emplace_back(cell, directions[start % 4]);
            } else if ((symbol >= u'─' && symbol <= u'╿') || (symbol >= u'b' && symbol <= u'l')) {
                level.walls.push_back(cell);
            } else if (symbol.toUpper() >= u'Q' && symbol.toUpper() <= u'Z') {
                warps[symbol.toUpper()].push_back(cell);
            } else if (!QStringView(u".+a").contains(symbol)) {
                refuseSymbol(symbol, index);
            }
        }
    }
    addWarps(level, warps);
    return level.toReplay(5);
}

/// Lines such as "name=Pillar" come first, and the board stands between the lines "start" and
/// "end".
Replay readNSnake(const QStringList& lines, const Limits& limits)
{
    const qsizetype first = lines.indexOf("start") + 1;
    const qsizetype end = lines.indexOf("end", first);
    if (end < 0) {
        throwReadError(Text::tr("the board of an nSnake level needs a line “end” below it"),
                       static_cast<std::size_t>(lines.size()));
    }
    std::vector<qsizetype> rows;
    qsizetype width = 0;
    for (qsizetype index = first; index < end; ++index) {
        if (!lines[index].isEmpty()) {
            rows.push_back(index);
            width = std::max(width, lines[index].size());
        }
    }
    static const QRegularExpression name(R"(^name\s*=)");
    const QString title = lines.filter(name).value(0, "=nSnake").section('=', 1).trimmed();
    ForeignLevel level(title.toStdString(),
                       {static_cast<int>(width), static_cast<int>(rows.size())},
                       static_cast<std::size_t>(first), limits);
    // As in nSnake, any other symbol is an empty cell, and the last start counts.
    level.starts = {{level.cellAt(1, 1), Direction::Right}};
    for (qsizetype row = 0; row < std::ssize(rows); ++row) {
        const QString& line = lines[rows[row]];
        for (qsizetype column = 0; column < line.size(); ++column) {
            if (line[column] == '#') {
                level.walls.push_back(level.cellAt(column, row));
            } else if (line[column] == '@') {
                level.starts.front().first = level.cellAt(column, row);
            }
        }
    }
    return level.toReplay(3);
}

/// A code is the size, and then a letter and a cell for each thing: "10x9 W4,2 A7,4 S2,4".
Replay readGoogleCode(const QString& code, std::size_t line, const Limits& limits)
{
    const QStringList words = code.simplified().split(' ');
    const Grid grid{words.front().section('x', 0, 0).toInt(),
                    words.front().section('x', 1).toInt()};
    ForeignLevel level("Google Snake", grid, line, limits);
    level.starts = {{level.cellAt(grid.width / 4, grid.height / 2), Direction::Right}};
    int boxes = 0;
    for (const QString& word : words.mid(1)) {
        static const QRegularExpression thing(R"(^[WABS](\d{1,4}),(\d{1,4})$)");
        const QRegularExpressionMatch found = thing.match(word);
        const Cell cell = level.cellAt(found.captured(1).toInt(), found.captured(2).toInt());
        if (!found.hasMatch() || !grid.contains(cell)) {
            throwReadError(
                Text::tr(
                    "“%1” is not one of the letters W, A, B and S with a cell of the board, such as W4,2")
                    .arg(word.left(40).toStdString()),
                line);
        }
        switch (word.front().unicode()) {
        case 'W': level.walls.push_back(cell); break;
        case 'A': level.food.push_back(cell); break;
        case 'S': level.starts.front().first = cell; break;
        default: ++boxes;
        }
    }
    if (boxes > 0) {
        level.notes.push_back(
            Text::tr("Snakelab has no boxes to push, so %1 {was|were} left out.").arg(boxes));
    }
    return level.toReplay(4);
}

enum class ForeignGame { None, Nibbles, NSnake, Google };

ForeignGame gameThatWrote(std::string_view text)
{
    // Each is known by how it begins, so a large file of another kind costs nothing.
    const QString start = toQString(text.substr(0, 1 << 12));
    static const QRegularExpression nibbles(
        R"(\A\s*(?=[.\x{2500}-\x{257F}\s]*[\x{2500}-\x{257F}▲▼◀▶]|[a-l]{92})[^\s]{92}\s*[\r\n])");
    static const QRegularExpression nSnake(
        R"(\A(\s*+([;#]|\w+[ \t]*=)[^\r\n]*+)*\s*start\s*[\r\n]\s*[#@])");
    static const QRegularExpression google(R"(\A\s*\d+x\d+[ \t]+[WABS]\d+,\d)");
    using enum ForeignGame;
    for (const auto& [pattern, game] :
         {std::pair(&nibbles, Nibbles), {&nSnake, NSnake}, {&google, Google}}) {
        if (pattern->match(start).hasMatch()) {
            return game;
        }
    }
    return None;
}

} // namespace

bool isForeignLevel(std::string_view text)
{
    return gameThatWrote(text) != ForeignGame::None;
}

std::vector<Replay> readForeignLevels(std::string_view text, const Limits& limits)
{
    constexpr std::size_t largest = 1 << 20;
    if (text.size() > largest) {
        throwReadError(Problem::tooLarge(largest).cause);
    }
    static const QRegularExpression lineEnd("\r\n?|\n");
    QStringList lines = toQString(text).split(lineEnd);
    for (QString& line : lines) {
        line = line.trimmed();
    }
    while (lines.back().isEmpty()) {
        lines.pop_back();
    }
    if (const ForeignGame game = gameThatWrote(text); game != ForeignGame::Google) {
        return {game == ForeignGame::Nibbles ? readNibbles(lines, limits)
                                             : readNSnake(lines, limits)};
    }
    std::vector<Replay> levels;
    std::size_t cells = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!lines[index].isEmpty()) {
            levels.push_back(
                readGoogleCode(lines[index], static_cast<std::size_t>(index) + 1, limits));
            cells += static_cast<std::size_t>(levels.back().rules().grid.area()) + 1000;
        }
        if (cells > limits.cells) {
            throwReadError(
                Text::tr("the boards of its games have more than the limit of %1 cells together")
                    .arg(limits.cells));
        }
    }
    return levels;
}

} // namespace snakelab
