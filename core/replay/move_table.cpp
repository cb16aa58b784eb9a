#include "core/replay/move_table.h"

namespace snakelab {

namespace {

/// The moves that one word of pasted text stands for; none if it is not moves.
std::optional<std::vector<Move>> movesIn(std::string_view word)
{
    if (const auto direction = directionNames.find(word)) {
        return std::vector<Move>{direction};
    }
    constexpr std::array<std::string_view, 13> signs{"U", "D", "L", "R", "u", "d", "l",
                                                     "r", "↑", "↓", "←", "→", "-"};
    std::vector<Move> moves;
    while (!word.empty()) {
        const auto sign = std::ranges::find_if(
            signs, [word](std::string_view each) { return word.starts_with(each); });
        if (sign == signs.end()) {
            return std::nullopt;
        }
        moves.push_back(*sign == "-" ? Move() : directions[(sign - signs.begin()) % 4]);
        word.remove_prefix(sign->size());
    }
    return moves;
}

Result<std::vector<Move>> parseRow(std::string_view row, std::size_t line)
{
    constexpr std::string_view separators = " \t\r,;";
    std::vector<Move> moves;
    for (std::size_t at = row.find_first_not_of(separators); at != std::string_view::npos;
         at = row.find_first_not_of(separators, at)) {
        const std::string_view word = row.substr(at, row.find_first_of(separators, at) - at);
        const auto found = movesIn(word);
        if (!found) {
            return Problem{Text::tr("“%1” in column %2 is not a move: use U, D, L, R or -")
                               .arg(word.substr(0, 20))
                               .arg(at + 1),
                           line};
        }
        moves.insert(moves.end(), found->begin(), found->end());
        at += word.size();
    }
    return moves;
}

} // namespace

Result<MoveTable> MoveTable::parse(std::string_view text)
{
    std::optional<MoveTable> table;
    for (std::size_t line = 1; !text.empty(); ++line) {
        const std::string_view row = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(row.size() + 1, text.size()));
        const auto moves = parseRow(row, line);
        if (!moves) {
            return moves.problem();
        }
        if (moves->empty()) {
            continue;
        }
        if (moves->size() > maxSnakes) {
            return Problem{
                Text::tr("a line is one turn, so it has at most %1 {move|moves}").arg(maxSnakes),
                line};
        }
        if (!table) {
            table.emplace(static_cast<int>(moves->size()));
        } else if (std::ssize(*moves) != table->snakes()) {
            return Problem{Text::tr("it has %1 {move|moves}, but the first line has %2")
                               .arg(moves->size())
                               .arg(table->snakes()),
                           line};
        }
        Moves all;
        std::ranges::copy(*moves, all.values.begin());
        table->insert(table->rows(), 1, all);
    }
    return table ? Result(*table) : Problem{Text::tr("there are no moves in it")};
}

Move MoveTable::at(int row, SnakeId id) const
{
    const std::size_t index = row < rows() && indexOf(id) < m_snakes
                                  ? moveLetters.find((*m_letters)[startOf(row) + indexOf(id)])
                                  : directions.size();
    return index < directions.size() ? Move(directions[index]) : Move();
}

Moves MoveTable::at(int row) const
{
    Moves moves;
    for (const SnakeId id : SnakeIds::firstOf(m_snakes)) {
        moves[id] = at(row, id);
    }
    return moves;
}

std::string MoveTable::text() const
{
    std::string text;
    for (std::size_t i = 0; i < m_letters->size(); ++i) {
        text.append({(*m_letters)[i], (i + 1) % startOf(1) == 0 ? '\n' : '\t'});
    }
    return text;
}

void MoveTable::set(int row, SnakeId id, Move move)
{
    m_letters.edit().resize(std::max(m_letters->size(), startOf(row + 1)), moveLetters.back());
    m_letters.edit()[startOf(row) + indexOf(id)] =
        move ? moveLetters[static_cast<std::size_t>(*move)] : moveLetters.back();
}

void MoveTable::append(const MoveTable& more)
{
    for (int row = 0; row < more.rows(); ++row) {
        insert(rows(), 1, more.at(row));
    }
}

void MoveTable::insert(int row, int count, const Moves& moves)
{
    m_letters.edit().insert(startOf(std::min(row, rows())), startOf(count), moveLetters.back());
    for (int added = row; added < row + count; ++added) {
        for (const SnakeId id : SnakeIds::firstOf(m_snakes)) {
            set(added, id, moves[id]);
        }
    }
}

void MoveTable::erase(int row, int count)
{
    m_letters.edit().erase(startOf(std::min(row, rows())), startOf(count));
}

} // namespace snakelab
