#include "ui/render/page_data.h"

#include "core/json/json_writer.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/render/mistake_marks.h"
#include "ui/render/page_things.h"
#include "ui/render/score_painter.h"

#include <ranges>

namespace snakelab {

namespace {

/// The cells that a snake has been on, each with the way that it was entered. A body is a stretch
/// of it, so a turn adds one cell however long the snake is.
class Trail {
public:
    /// Returns the places of the tail and the head.
    std::pair<int, int> follow(const Snake& snake, const Terrain& terrain)
    {
        const std::vector<Cell> cells = drawnCellsOf(snake, terrain);
        const auto endsWith = [this](std::span<const Cell> body) {
            return body.size() <= m_steps.size() &&
                   std::ranges::equal(body, m_steps | std::views::reverse |
                                                std::views::take(body.size()) | std::views::keys);
        };
        const bool goesOn = !m_steps.empty() && endsWith(std::span(cells).subspan(1)) &&
                            terrain.directionBetween(m_steps.back().first, cells.front());
        if (goesOn && !endsWith(cells)) {
            m_steps.emplace_back(cells.front(),
                                 *terrain.directionBetween(m_steps.back().first, cells.front()));
        } else if (!endsWith(cells)) {
            for (std::size_t index = cells.size(); index-- > 0;) {
                // The tail has nothing behind it, and lies as the piece before it does.
                const std::size_t from = std::min(index + 1, cells.size() - 1);
                m_steps.emplace_back(
                    cells[index],
                    (from > 0 ? terrain.directionBetween(cells[from], cells[from - 1]) : Move())
                        .value_or(snake.heading));
            }
        }
        return {static_cast<int>(m_steps.size() - cells.size()),
                static_cast<int>(m_steps.size()) - 1};
    }

    std::size_t size() const { return m_steps.size(); }

    void write(JsonWriter& json, Grid grid) const
    {
        json.beginArray();
        for (const auto& [cell, entered] : m_steps) {
            json.beginArray()
                .value(cell.x)
                .value(grid.height - 1 - cell.y)
                .value(quarterTurnsOf(entered))
                .endArray();
        }
        json.endArray();
    }

private:
    std::vector<std::pair<Cell, Direction>> m_steps;
};

class PageData {
public:
    PageData(const Replay& replay, TurnRange turns, const PictureOptions& options, PageArt& art)
        : m_replay(replay), m_line(replay.line()), m_turns(turns), m_options(options), m_art(art),
          m_things(replay, options, art), m_trails(replay.info.players.size())
    {
    }

    Result<std::string> write(const Progress& progress)
    {
        const Grid grid = m_replay.rules().grid;
        m_json.beginObject()
            .field("width", grid.width)
            .field("height", grid.height)
            .field("wraps", grid.wraps);
        m_json.field("girth", girth).field("margin", m_options.hasCoordinates ? 0.9 : 0.35);
        m_json.field("outcome",
                     Text::joined({modeTitle(m_replay.rules().mode, m_replay.info.players.count()),
                                   turnsText(m_line.lastTurn()), describeOutcome(m_replay)},
                                  "  ·  ")
                         .english());
        if (auto problem = writeFrames(progress)) {
            return std::move(*problem);
        }
        m_json.key("things").beginArray();
        for (const std::string& thing : m_things.all()) {
            m_json.raw(thing);
        }
        m_json.endArray().key("snakes").beginArray();
        for (const SnakeId id : m_trails.ids()) {
            writeSnake(id);
        }
        m_json.endArray().key("charts").beginArray();
        writeChart(Chart::of(Measure::Length));
        writeChart(Chart::of(foodMeasureOf(m_replay.rules())));
        if (m_options.review && m_trails.count() > 1) {
            writeChart(Chart::ofChances(*m_options.review, m_line));
        }
        m_json.endArray();
        writeMoments();
        return m_json.endObject().take();
    }

private:
    std::optional<Problem> writeFrames(const Progress& progress)
    {
        const int first = m_line.rowOf(m_turns.first);
        const int last = m_line.rowOf(m_turns.last);
        Position position = m_line.first();
        std::size_t toggles = 0;
        m_json.key("frames").beginArray();
        for (int row = first; row <= last; ++row) {
            if (!reportProgress(progress, static_cast<double>(row - first) / (last - first + 1))) {
                return Problem::cancelled();
            }
            m_line.seek(position, m_line.turnOf(row));
            m_json.beginObject().field("turn", position.turn).key("poses").beginArray();
            std::size_t steps = 0;
            for (const SnakeId id : m_trails.ids()) {
                writePose(position, id);
                steps += m_trails[id].size();
            }
            m_json.endArray().key("toggled").beginArray();
            for (const int thing : m_things.advanceTo(position)) {
                m_json.value(thing);
                ++toggles;
            }
            m_json.endArray().endObject();
            // A browser would take seconds over each turn of a fuller board.
            constexpr int mostThings = 20'000;
            if (8 * steps + 2 * toggles + 30 * m_things.all().size() > maxPageBytes) {
                return pageIsTooLarge();
            }
            if (m_things.shownCount() > mostThings) {
                return Problem{
                    Text::tr("a web page shows at most %1 things on a board, and turn %2 has more")
                        .arg(mostThings)
                        .arg(position.turn)};
            }
        }
        m_json.endArray();
        return std::nullopt;
    }

    void writePose(const Position& position, SnakeId id)
    {
        const Snake& snake = position.snakes[id];
        const int fading = snake.elimination ? 1 + position.turn - snake.elimination->turn : 0;
        const bool isShown = !snake.isAbsent() && fading <= 1 + BoardPainter::turnsAsGhost;
        const auto [tail, head] =
            isShown ? m_trails[id].follow(snake, position.terrain) : std::pair(-1, -1);
        const ScorePainter scores(m_replay, position, themeOf(ThemeName::Dark));
        QStringList words{scores.fateOf(id)};
        if (snake.isAlive()) {
            words = {m_replay.rules().hasHealth ? QString("health %1").arg(snake.health)
                                                : scores.scoreLabel(id)};
            if (const Verdict* verdict = m_options.review && m_trails.count() > 1
                                             ? m_options.review->verdictOf(position.turn, id)
                                             : nullptr) {
                words << "chance " + translated(describeChance(verdict->chance));
            }
            words << scores.remarkOf(id);
            words.removeAll("");
        }
        m_json.beginArray()
            .value(tail)
            .value(head)
            .value(std::min(fading, 2))
            .value(words.join(" · ").toStdString())
            .endArray();
    }

    void writeSnake(SnakeId id)
    {
        const auto skinIn = [&](const Theme& theme) {
            return skinsFor(m_replay.info.players, theme)[id];
        };
        for (const bool isOut : {false, true}) {
            const auto look = [&](const Theme& theme) {
                return isOut ? skinIn(theme).faded(theme) : skinIn(theme);
            };
            const std::string name = (isOut ? "faded" : "snake") + std::to_string(indexOf(id));
            m_art.colour(name, [&](const Theme& theme) { return look(theme).body; });
            m_art.colour(name + "Ink", [&](const Theme& theme) { return look(theme).ink; });
        }
        const Skin skin = skinIn(themeOf(ThemeName::Dark));
        const std::string pattern = "pattern" + std::to_string(static_cast<int>(skin.pattern));
        for (const Direction out : {Direction::Right, Direction::Down}) {
            m_art.painting(pattern + (out == Direction::Down ? "Bent" : ""),
                           [&](QPainter& painter, const Theme& theme) {
                               makeSmoothArtist(theme)->paintBody(
                                   painter, {Qt::transparent, QColor(0, 0x7f, 0), skin.pattern},
                                   {Direction::Right, out}, true);
                           });
        }
        m_art.drawing("out");
        m_json.beginObject()
            .field("name", printable(m_replay.nameOf(id)))
            .field("pattern", pattern)
            .field("isSparse", skin.isSparse);
        m_json.field("head", m_art.drawing("heads/" + skin.head))
            .field("tail", m_art.drawing("tails/" + skin.tail));
        m_trails[id].write(m_json.key("trail"), m_replay.rules().grid);
        m_json.endObject();
    }

    void writeChart(const Chart& chart)
    {
        int top = chart.leastTop;
        m_json.beginObject()
            .field("title", chart.title.toStdString())
            .field("unit", chart.unit)
            .key("series")
            .beginArray();
        for (const SnakeId id : m_trails.ids()) {
            m_json.beginArray();
            for (int row = m_line.rowOf(m_turns.first); row <= m_line.rowOf(m_turns.last); ++row) {
                const int value = chart.series(m_line, id).at(row);
                m_json.value(value == Series::none ? std::nullopt
                                                   : std::optional(std::max(value, 0)));
                top = value == Series::none ? top : std::max(top, value);
            }
            m_json.endArray();
        }
        m_json.endArray().field("top", top).endObject();
    }

    void writeMoments()
    {
        std::multimap<Turn, std::pair<std::string, std::string>> moments;
        for (const auto& [turn, id] : m_line.eliminations()) {
            moments.insert({turn,
                            {"snake" + std::to_string(indexOf(id)),
                             Text::tr("%1: %2")
                                 .arg(m_replay.nameOf(id))
                                 .arg(describeDeath(m_replay, m_line.last(), id))
                                 .english()}});
        }
        for (const Mistake& mistake :
             m_options.review ? m_options.review->mistakes() : std::vector<Mistake>()) {
            const std::string colour =
                m_art.colour("mistake" + std::to_string(static_cast<int>(mistake.kind)),
                             [&](const Theme& theme) { return colourOf(mistake.kind, theme); });
            moments.insert({mistake.turn, {colour, describe(m_replay, mistake).english()}});
        }
        for (const Turn turn : m_replay.annotations().bookmarks) {
            moments.insert({turn, {"accent", "Bookmark"}});
        }
        for (const auto& [turn, comment] : m_replay.annotations().comments) {
            moments.insert({turn, {"text", comment}});
        }
        m_json.key("moments").beginArray();
        for (const auto& [turn, moment] : moments) {
            if (m_turns.contains(turn)) {
                m_json.beginObject().field("frame",
                                           m_line.rowOf(turn) - m_line.rowOf(m_turns.first));
                m_json.field("colour", moment.first).field("text", moment.second).endObject();
            }
        }
        m_json.endArray();
    }

    const Replay& m_replay;
    const Line& m_line;
    TurnRange m_turns;
    const PictureOptions& m_options;
    PageArt& m_art;
    PageThings m_things;
    PerSnake<Trail> m_trails;
    JsonWriter m_json;
};

} // namespace

Result<std::string> pageDataOf(const Replay& replay, TurnRange turns, const PictureOptions& options,
                               PageArt& art, const Progress& progress)
{
    return PageData(replay, turns, options, art).write(progress);
}

Problem pageIsTooLarge()
{
    return {Text::tr("the web page would be larger than %1 MB; export fewer turns or layers")
                .arg(maxPageBytes / 1'000'000)};
}

} // namespace snakelab
