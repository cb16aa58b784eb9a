#pragma once

#include "core/arena/ratings.h"

#include <span>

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
    /// Adds a pair among rivals, with the half points that each version took from each of them.
    void addPair(std::span<const int> ofNew, std::span<const int> ofOld);

    Verdict verdict() const;
    /// The log-likelihood ratio of `elo1` to `elo0`.
    double ratio() const { return m_history.empty() ? 0 : m_history.back(); }
    /// That ratio after each pair.
    const std::vector<double>& history() const { return m_history; }

    /// The estimated difference in strength, and its 95 % interval.
    double elo() const;
    Interval eloInterval() const;

private:
    /// A pair's score runs from 0, the worst outcome for the new version, to 1.
    double scoreOf(std::size_t outcome) const;
    double expectedScore(double elo) const;
    double eloOfScore(double score) const;
    double logLikelihood(double elo) const;
    /// Returns the mean score, and its standard error.
    std::pair<double, double> score() const;

    Hypotheses m_hypotheses;
    /// The number of pairs with each outcome.
    std::vector<int> m_pairs;
    /// The half points that both versions together have taken from each rival.
    std::vector<std::int64_t> m_takenFromRivals;
    std::vector<double> m_history;
};

inline constexpr Names<SequentialTest::Verdict, 3> verdictNames{
    {"undecided", "better", "not-better"}};

} // namespace snakelab
