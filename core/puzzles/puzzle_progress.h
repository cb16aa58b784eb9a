#pragma once

#include "core/puzzles/glicko.h"
#include "core/puzzles/puzzle.h"
#include "core/rules/dice.h"

#include <QDateTime>

namespace snakelab {

enum class PuzzleWay { Rated, Daily, Streak, Mistakes };

inline constexpr Names<PuzzleWay, 4> puzzleWayNames{{"rated", "daily", "streak", "mistakes"}};

/// How the first go at a puzzle ended.
struct PuzzleResult {
    enum class Kind { Solved, Missed, Hinted };

    std::string id;
    PuzzleWay way = PuzzleWay::Rated;
    Kind kind = Kind::Missed;
    /// The puzzle's rating is kept too, so that a new set of puzzles changes nobody's rating.
    int rating = 0;
    /// In a streak, the puzzles that have been solved with this one.
    int streak = 0;
    QDateTime time;
};

/// All that a player has done in puzzles. Its file only ever grows by whole lines, so that two
/// running copies can share it, and everything else is worked out from those.
class PuzzleProgress {
public:
    explicit PuzzleProgress(QString path) : m_path(std::move(path)) {}

    /// Takes in the lines that this or another copy has added. It passes over damaged ones.
    void catchUp();
    [[nodiscard]] std::optional<Problem> add(const PuzzleResult& result);
    /// Notes that a game of the library has been looked through, and the blunder that it had.
    [[nodiscard]] std::optional<Problem> addGame(const QString& name,
                                                 const std::optional<Puzzle>& blunder);

    const Glicko& glicko() const { return m_glicko; }
    /// The rating at the start, and after each rated puzzle.
    const std::vector<double>& ratings() const { return m_ratings; }
    int bestStreak() const { return m_bestStreak; }
    bool hasLookedThrough(const QString& game) const { return m_games.contains(game); }
    /// Returns the latest result of a puzzle in this way to play, or null.
    const PuzzleResult* resultOf(const std::string& id, PuzzleWay way) const;

    /// Returns a shipped puzzle near this rating, and one that is new to the player if there is
    /// any.
    const Puzzle& pick(int rating, std::optional<PuzzleTheme> theme, Dice dice,
                       const std::string& except = {}) const;
    /// Returns the blunders that are not solved yet, each with the time when it is due. The
    /// earliest comes first.
    std::vector<std::pair<QDateTime, const Puzzle*>> openMistakes() const;

private:
    std::optional<Problem> append(const std::string& line);
    void take(const Json& json);

    QString m_path;
    qint64 m_readBytes = 0;
    Glicko m_glicko;
    std::vector<double> m_ratings{m_glicko.rating};
    int m_bestStreak = 0;
    std::map<std::string, std::vector<PuzzleResult>> m_results;
    std::set<QString> m_games;
    std::vector<Puzzle> m_mistakes;
};

const Puzzle& puzzleOfTheDay(QDate day);
/// Returns the rating of the puzzle that follows this many in a streak.
int ratingInStreak(int solved);

} // namespace snakelab
