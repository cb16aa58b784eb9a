#include "core/storage/csv.h"

#include "core/json/json_writer.h"

#include <charconv>

namespace snakelab {

namespace {

std::string csvNumber(double value)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                         std::chars_format::general, 15)
                               .ptr};
}

/// A stranger's text as a field that a spreadsheet shows and never runs.
std::string csvText(std::string_view text)
{
    std::string field = printable(text);
    const std::size_t first = field.find_first_not_of(' ');
    if (first != std::string::npos &&
        std::string_view("=+-@").find(field[first]) != std::string_view::npos) {
        field.insert(0, 1, '\'');
    }
    if (field.find_first_of("\",;") == std::string::npos) {
        return field;
    }
    std::string quoted = "\"";
    for (const char c : field) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

std::string csvRow(const Replay& replay, const Position& position, const TurnRecord& record,
                   SnakeId id)
{
    const int row = replay.line().rowOf(position.turn);
    const auto measured = [&](Measure measure) {
        const int value = replay.line().series(measure, id).at(row);
        return value == Series::none ? std::string() : std::to_string(value);
    };
    const Snake& snake = position.snakes[id];
    const Reply reply = record.replies.empty() ? Reply() : record.replies[id];
    const auto& out = snake.elimination;
    const bool knowsMove = record.moves[id] && !record.guessed.contains(id);
    const std::array<std::string, 15> fields{
        std::to_string(position.turn),
        csvText(replay.info.players[id].id),
        csvText(replay.info.players[id].name),
        measured(Measure::Length),
        measured(Measure::Health),
        measured(Measure::Hunger),
        measured(Measure::Latency),
        std::to_string(snake.body.head().x),
        std::to_string(snake.body.head().y),
        std::string(knowsMove ? directionNames(*record.moves[id]) : ""),
        std::string(reply.status == ReplyStatus::Answered ? "" : replyStatusNames(reply.status)),
        csvText(reply.shout),
        std::string(out ? causeNames(out->cause) : ""),
        out && out->by ? csvText(replay.info.players[*out->by].id) : "",
        out ? JsonWriter().value(out->certain).take() : ""};
    std::string text;
    for (const std::string& field : fields) {
        text.append(field).append(&field == &fields.back() ? "" : ",");
    }
    return text;
}

} // namespace

void writeCsv(const Replay& replay, const Sink& sink, std::span<const Figures> extras)
{
    std::string text =
        "turn,id,name,length,health,turns_since_meal,latency_ms,head_x,head_y,move,failure,shout,eliminated,by,certain";
    for (const Figures& extra : extras) {
        text += ',' + csvText(extra.name);
    }
    text += '\n';
    const Line& line = replay.line();
    Position position = line.first();
    for (int row = 0; row < line.rowCount(); ++row) {
        line.seek(position, line.turnOf(row));
        const TurnRecord record = line.record(position.turn);
        for (const SnakeId id : position.snakes.ids()) {
            if (line.series(Measure::Length, id).at(row) != Series::none) {
                text += csvRow(replay, position, record, id);
                for (const Figures& extra : extras) {
                    const double value = extra.at(row, id);
                    text += ',' + (std::isnan(value) ? std::string() : csvNumber(value));
                }
                text += '\n';
            }
        }
        if (!sink(std::exchange(text, {}))) {
            return;
        }
    }
}

} // namespace snakelab
