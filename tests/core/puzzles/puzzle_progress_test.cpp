#include "core/puzzles/puzzle_progress.h"
#include "core/puzzles/puzzle_score.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <thread>

using namespace snakelab;
using namespace snakelab::test;

class PuzzleProgressTest : public QObject {
    Q_OBJECT

    static constexpr auto solved = PuzzleResult::Kind::Solved;
    static constexpr auto missed = PuzzleResult::Kind::Missed;
    static constexpr auto hinted = PuzzleResult::Kind::Hinted;

    const QTemporaryDir folder;
    const QDateTime noon{QDate(2030, 1, 1), QTime(12, 0)};

    QString file() const { return folder.filePath(QTest::currentTestFunction()); }

private slots:
    void glickoGivesTheFiguresOfItsPapersExample()
    {
        const Glicko after = Glicko{1500, 200, 0.06}.after(
            std::array<Glicko::Meeting, 3>{{{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}}});
        QVERIFY(std::abs(after.rating - 1464.06) < 0.02 &&
                std::abs(after.deviation - 151.52) < 0.02 &&
                std::abs(after.volatility - 0.05999) < 0.00001);
    }

    void onlyAFirstRatedGoWithoutAHintChangesTheRating()
    {
        PuzzleProgress progress(file());
        for (const PuzzleResult& result : {PuzzleResult{"a", PuzzleWay::Rated, solved, 700},
                                           {"a", PuzzleWay::Rated, missed, 700},
                                           {"b", PuzzleWay::Rated, hinted, 700},
                                           {"c", PuzzleWay::Streak, solved, 700, 4},
                                           {"d", PuzzleWay::Rated, missed, 700}}) {
            QVERIFY(!progress.add(result));
        }
        const std::vector<double>& ratings = progress.ratings();
        QVERIFY(ratings.size() == 3 && ratings[1] > ratings[0] && ratings[2] < ratings[1] &&
                progress.bestStreak() == 4);
    }

    void twoCopiesLoseNothingEvenAfterALineWasCutOff()
    {
        writeFile(file(), "{\"format\":\"snakelab-puz");
        const auto solveMany = [path = file(), this](const std::string& prefix) {
            PuzzleProgress progress(path);
            for (int index = 0; index < 200; ++index) {
                std::ignore = progress.add(
                    {prefix + std::to_string(index), PuzzleWay::Rated, solved, 900, 0, noon});
            }
        };
        {
            const std::jthread other(solveMany, "a");
            solveMany("b");
        }
        PuzzleProgress progress(file());
        progress.catchUp();
        QCOMPARE(progress.ratings().size(), 401);
    }

    void aMistakeComesBackLaterEachTimeUntilItIsRight()
    {
        PuzzleProgress progress(file());
        const Puzzle& puzzle = shippedPuzzles().front();
        QVERIFY(!progress.addGame("game.snake", puzzle));
        QVERIFY(progress.hasLookedThrough("game.snake") &&
                *progress.openMistakes().front().second == puzzle);
        for (const int days : {1, 2, 4}) {
            QVERIFY(!progress.add({puzzle.id, PuzzleWay::Mistakes, missed, 0, 0, noon}));
            QCOMPARE(noon.daysTo(progress.openMistakes().front().first), days);
        }
        QVERIFY(!progress.add({puzzle.id, PuzzleWay::Mistakes, solved, 0, 0, noon}));
        QVERIFY(progress.openMistakes().empty());
    }

    void puzzlesArePickedByRatingAndThemeAndNotTwice()
    {
        PuzzleProgress progress(file());
        std::set<std::string> seen;
        for (int round = 0; round < 20; ++round) {
            const Puzzle& puzzle =
                progress.pick(1100, PuzzleTheme::CutOff, Dice({}, round, Dice::Purpose::Start));
            QVERIFY(std::abs(puzzle.rating - 1100) < 250 &&
                    puzzle.themes.contains(PuzzleTheme::CutOff) && seen.insert(puzzle.id).second);
            QVERIFY(!progress.add({puzzle.id, PuzzleWay::Rated, hinted, puzzle.rating, 0, noon}));
        }
        for (int day = 0; day < 365; ++day) {
            QVERIFY(seen.insert("day " + puzzleOfTheDay(noon.date().addDays(day)).id).second);
        }
    }

    void aBotIsRatedWhereItWouldSolveAsMany()
    {
        PuzzleScore score;
        for (int index = 0; index < 110; ++index) {
            score.add({.rating = 1000}, index >= 10);
        }
        QVERIFY(std::abs(score.rating() - 1400) <= 1);
    }
};

SNAKELAB_TEST(PuzzleProgressTest)
#include "puzzle_progress_test.moc"
