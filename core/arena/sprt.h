#pragma once

#include "core/arena/ratings.h"

#include <map>

namespace snakelab {

/// The two differences in strength, on the Elo scale, that a comparison decides between.
struct Hypotheses {
    double elo0 = 0;
    double elo1 = 30;

    bool operator==(const Hypotheses&) const = default;
};

/// A generalised sequential probability ratio test on pairs of games. The two games of a pair share
/// a seed, so they are not independent and count as one trial.
class SequentialTest {
public:
    enum class Verdict { Undecided, Better, NotBetter };

    /// Wald's bound on the log-likelihood ratio for errors of 5 % each way: ln(0.95 / 0.05).
    static constexpr double bound = 2.944439;

    /// With `rivals`, the two versions do not meet, but each plays among that many rivals.
    explicit SequentialTest(const Hypotheses& hypotheses = {}, int rivals = 0);

    /// Adds a pair of duels in which the new version took this many of the four half points.
    void addPair(int halfPoints);
    /// The half points that a version took in a game, by the rival that they were taken from.
    using Takings = std::map<std::size_t, int>;
    /// Adds a pair among the same rivals. Other pairs may have had other rivals.
    void addPair(const Takings& ofNew, const Takings& ofOld);

    Verdict verdict() const;
    /// The log-likelihood ratio of `elo1` to `elo0`.
    double ratio() const { return m_history.empty() ? 0 : m_history.back(); }
    /// That ratio after each pair.
    const std::vector<double>& history() const { return m_history; }

    /// The estimated difference in strength, and its 95 % interval.
    double elo() const;
    Interval eloInterval() const;
    /// Returns the new version's mean score, which is ½ between equals, and its standard error.
    std::pair<double, double> score() const;

private:
    /// A pair's score runs from 0, the worst outcome for the new version, to 1.
    double scoreOf(std::size_t outcome) const;
    double expectedScore(double elo) const;
    double eloOfScore(double score) const;
    double logLikelihood(double elo) const;

    Hypotheses m_hypotheses;
    /// The number of pairs with each outcome.
    std::vector<int> m_pairs;
    struct Rival {
        int pairs = 0;
        /// The half points that both versions together have taken from it.
        std::int64_t halfPoints = 0;
    };
    std::map<std::size_t, Rival> m_rivals;
    std::vector<double> m_history;
};

inline constexpr Names<SequentialTest::Verdict, 3> verdictNames{
    {"undecided", "better", "not-better"}};

} // namespace snakelab
