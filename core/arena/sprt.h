#pragma once

#include "core/arena/statistics.h"

namespace snakelab {

/// The two differences in strength, on the Elo scale, that a comparison decides between.
struct Hypotheses {
    double elo0 = 0;
    double elo1 = 30;

    bool operator==(const Hypotheses&) const = default;
};

/// A generalised sequential probability ratio test on pairs of games. The two games of a pair share
/// a seed, so they are not independent and count as one trial with five outcomes.
class SequentialTest {
public:
    enum class Verdict { Undecided, Better, NotBetter };

    /// Wald's bound on the log-likelihood ratio for errors of 5 % each way: ln(0.95 / 0.05).
    static constexpr double bound = 2.944439;

    explicit SequentialTest(const Hypotheses& hypotheses = {}) : m_hypotheses(hypotheses) {}

    /// Adds a pair in which the new version took this many of the four half points.
    void addPair(int halfPoints);

    Verdict verdict() const;
    /// The log-likelihood ratio of `elo1` to `elo0`.
    double ratio() const { return m_history.empty() ? 0 : m_history.back(); }
    /// That ratio after each pair.
    const std::vector<double>& history() const { return m_history; }

    /// The estimated difference in strength, and its 95 % interval.
    double elo() const;
    Interval eloInterval() const;

private:
    double logLikelihood(double elo) const;
    /// Returns the mean share of the points, and its standard error.
    std::pair<double, double> score() const;

    Hypotheses m_hypotheses;
    std::array<int, 5> m_pairs{};
    std::vector<double> m_history;
};

inline constexpr Names<SequentialTest::Verdict, 3> verdictNames{
    {"undecided", "better", "not-better"}};

} // namespace snakelab
