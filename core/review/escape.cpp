#include "core/review/escape.h"

#include "core/bots/careful_bot.h"
#include "core/replay/edits.h"
#include "core/replay/variations.h"
#include "core/replay/wording.h"

#include <deque>

namespace snakelab {

namespace {

class EscapeSearch {
public:
    EscapeSearch(const Replay& replay, SnakeId you, Turn goal, const EscapeOptions& options)
        : m_replay(replay), m_rules(replay.rules()), m_spawner(spawnerOf(replay)), m_you(you),
          m_goal(goal), m_options(options)
    {
    }

    /// Spends of `budget`, which is negative afterwards if the search was cut short.
    std::optional<Escape> from(Turn turn, int& budget)
    {
        m_recorded.emplace(m_replay.shown(), turn);
        m_budget = budget;
        m_path.clear();
        const bool found = explore(m_replay.line().positionAt(turn), {});
        budget = m_budget;
        return found ? std::optional(Escape{turn, m_path, m_wins}) : std::nullopt;
    }

private:
    /// `strayed` are the rivals that have left their recorded moves, which they cannot return to.
    Moves rivalMoves(const Position& position, SnakeIds& strayed)
    {
        Moves moves;
        for (const SnakeId rival : position.living().without(m_you)) {
            moves[rival] = m_recorded->leadingTo(position.turn + 1, rival);
            if (strayed.contains(rival) ||
                std::ranges::count(safeMoves(position, m_rules, rival), moves[rival]) == 0) {
                strayed.insert(rival);
                moves[rival] = m_careful.choose({position, m_rules, rival, m_replay.info.seed});
            }
        }
        return moves;
    }

    bool explore(const Position& position, SnakeIds strayed)
    {
        if (!position.snakes[m_you].isAlive()) {
            return false;
        }
        if (const auto outcome = outcomeOf(position, m_rules); outcome || position.turn >= m_goal) {
            m_wins = outcome && outcome->winner == m_you;
            return !outcome || m_wins;
        }
        Moves moves = rivalMoves(position, strayed);
        // All four are tried, since even a body may be gone when its snake dies on the same turn.
        std::array order = directions;
        std::iter_swap(order.begin(),
                       std::ranges::find(order, m_careful.choose({position, m_rules, m_you,
                                                                  m_replay.info.seed})));
        m_positions.resize(std::max(m_positions.size(), m_path.size() + 1));
        Position& next = m_positions[m_path.size()];
        for (const Direction direction : order) {
            if (--m_budget < 0) {
                break;
            }
            moves[m_you] = direction;
            next = position;
            step(next, m_rules, moves);
            if (next.snakes[m_you].isAlive() && (!m_path.empty() || !m_options.mayBeginWith ||
                                                 m_options.mayBeginWith(position, direction))) {
                m_path.push_back({moves, m_spawner.at(next)});
                apply(next, m_path.back().spawns);
                if (explore(next, strayed)) {
                    return true;
                }
                m_path.pop_back();
            }
        }
        return false;
    }

    const Replay& m_replay;
    const Rules& m_rules;
    Spawner m_spawner;
    SnakeId m_you;
    Turn m_goal;
    const EscapeOptions& m_options;
    bool m_wins = false;
    CarefulBot m_careful;
    std::optional<RecordedMoves> m_recorded;
    int m_budget = 0;
    std::vector<TurnRecord> m_path;
    /// One position for each depth of the search. It is a deque, so that adding one does not move
    /// those in use.
    std::deque<Position> m_positions;
};

} // namespace

Result<Analysis> findEscape(const Replay& replay, SnakeId id, const EscapeOptions& options,
                            const Progress& progress)
{
    const Line& line = replay.line();
    const Snake& snake = line.last().snakes[id];
    Analysis analysis;
    if (snake.isAlive() || snake.isAbsent()) {
        return analysis;
    }
    const Turn death = snake.elimination->turn;
    analysis.eliminatedTurn = death;
    EscapeSearch search(replay, id, std::min(death + options.margin, maxTurn), options);
    int left = options.budget;
    for (Turn turn = death - 1; turn >= death - options.reach && line.hasTurn(turn) && left > 0;
         --turn) {
        if (!reportProgress(progress, 1 - static_cast<double>(left) / options.budget)) {
            return Problem::cancelled();
        }
        const int granted = std::min(left, options.budgetEach);
        int budget = granted;
        // A recording may play on after the game is decided, and from there nothing is to be
        // escaped.
        const Position start = line.positionAt(turn);
        analysis.escape = start.snakes[id].isAlive() && !outcomeOf(start, line.rules())
                              ? search.from(turn, budget)
                              : std::nullopt;
        ++analysis.turnsSearched;
        if (analysis.escape) {
            break;
        }
        analysis.isExhaustive = analysis.isExhaustive && budget >= 0;
        left -= granted - std::max(budget, 0);
    }
    return analysis;
}

void addEscape(Replay& replay, const Escape& escape, const std::string& name)
{
    replay.editAnnotations().bookmarks.insert(escape.turn);
    addVariation(replay, escape.turn, escape.turns, name);
}

Text describe(const Replay& replay, SnakeId id, const Analysis& analysis)
{
    const std::string name = replay.nameOf(id);
    if (!analysis.eliminatedTurn) {
        return Text::tr("%1 was not eliminated.").arg(name);
    }
    std::vector<Text> sentences;
    if (const auto& escape = analysis.escape) {
        sentences = {
            (escape->wins
                 ? Text::tr(
                       "%1 went out on turn %2. Going %3 from turn %4 would have won on turn %5.")
                 : Text::tr(
                       "%1 went out on turn %2. Going %3 from turn %4 would have lasted to turn %5."))
                .arg(name)
                .arg(*analysis.eliminatedTurn)
                .arg(describe(*escape->turns.front().moves[id]))
                .arg(escape->turn)
                .arg(escape->survivesTo()),
            analysis.isExhaustive
                ? Text::tr("All later turns were searched fully and have no escape.")
                : Text::tr(
                      "Later turns could not all be searched fully, so they may have one too.")};
    } else {
        sentences = {Text::tr("%1 went out on turn %2. Escape: none found within %3 {turn|turns}.")
                         .arg(name)
                         .arg(*analysis.eliminatedTurn)
                         .arg(analysis.turnsSearched),
                     analysis.isExhaustive ? Text::tr("They were searched fully.")
                                           : Text::tr("They could not all be searched fully.")};
    }
    // An escape from the very last turn leaves no later ones to speak of.
    sentences.resize(analysis.escape && analysis.turnsSearched == 1 ? 1 : 2);

    return Text::joined(std::move(sentences), " ");
}

} // namespace snakelab
