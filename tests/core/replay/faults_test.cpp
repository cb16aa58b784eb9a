#include "core/replay/faults.h"
#include "core/replay/verify.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

class FaultsTest : public QObject {
    Q_OBJECT

    using Names = std::set<std::string>;

private slots:
    void eachFaultTripsItsChecksAndTogetherTheyTripAllTwelve()
    {
        const std::map<Fault, Names> expected{
            {Fault::SkipHeadIntoSnakeSet, {"snake-set", "sets-cover"}},
            {Fault::SkipHeadOutOfVacantSet, {"vacant-set", "sets-disjoint"}},
            {Fault::SkipTailOutOfSnakeSet, {"snake-set", "sets-disjoint"}},
            {Fault::SkipTailIntoVacantSet, {"vacant-set", "sets-cover"}},
            {Fault::FoodOnSnake, {"food-off-snakes"}},
            {Fault::FoodOffBoard, {"food-in-bounds"}},
            {Fault::FoodTwice, {"food-count"}},
            {Fault::JumpHead, {"snake-continuous", "follows-rules"}},
            {Fault::PassThroughWall, {"snake-in-bounds", "follows-rules"}},
            {Fault::PassThroughBody, {"snake-no-overlap", "follows-rules"}},
            {Fault::CorruptHealth, {"health-range", "follows-rules"}},
            {Fault::FoodInWall, {"food-in-bounds"}},
            {Fault::WallLeftVacant, {"vacant-set", "sets-disjoint"}}};
        QCOMPARE(expected.size(), faultCount);
        Position position = board(R"(
            . . . . . . . *
            > > > A . . . .
            . . . . . . . .)");
        position.setItems({ItemKind::Wall, {Cell()}});
        Replay replay = replayOf(position);
        replay.line().append({});
        Names tripped;
        for (const auto& [fault, checks] : expected) {
            const Line broken = *withFault(fault, replay.line(), 0, {});
            QVERIFY(broken.hasFault());
            QCOMPARE(failedChecks(*verify(broken)), checks);
            tripped.insert(checks.begin(), checks.end());
        }
        QCOMPARE(tripped.size(), 12);
    }

    void everyPossibleFaultIsCaughtInEveryMode()
    {
        for (const Mode mode : modeNames.values()) {
            const Replay replay = playedGame(mode, 5, BotKind::Careful, 30);
            for (int index = 0; index < faultCount; ++index) {
                for (const Turn turn : {0, 7, 30}) {
                    const auto broken = withFault(Fault(index), replay.line(), turn, {});
                    QCOMPARE(
                        broken.has_value(),
                        isPossible(Fault(index), replay.line().first().terrain, replay.rules()));
                    if (broken) {
                        const auto violations = *verify(*broken);
                        QVERIFY2(!violations.empty(),
                                 (replay.rules().mode + describe(Fault(index)).english()).c_str());
                        QCOMPARE(violations.front().turn, broken->lastTurn());
                    }
                }
            }
        }
    }

    void aViolationNamesItsCells()
    {
        Position position(Grid{5, 5});
        addSnake(position, {{0, 0}, {1, 0}, {3, 0}, {3, 0}});
        const auto violations = checkPosition(position, rulesOn(position));
        QCOMPARE(violations.size(), 1);
        QCOMPARE(violations[0].cells, (std::vector<Cell>{{1, 0}, {3, 0}}));
        QCOMPARE(violations[0].snake, SnakeId{0});
    }

    void onlyTheEndOfATailMayBeStacked()
    {
        Position position(Grid{5, 5});
        addSnake(position, {{0, 0}, {1, 0}, {1, 0}, {2, 0}});
        QCOMPARE(failedChecks(checkPosition(position, rulesOn(position))),
                 Names{"snake-no-overlap"});
    }

    void aOneFoodModeMustHaveItsFood()
    {
        const auto position = board("> > A . .");
        QCOMPARE(failedChecks(checkPosition(position, rulesOn(position, Mode::Classic))),
                 Names{"food-count"});
    }

    void hazardsMayLieOffTheBoard()
    {
        auto position = board("> > A . .");
        position.hazards.add({2, 12});
        QVERIFY(checkPosition(position, rulesOn(position)).empty());
    }
};

SNAKELAB_TEST(FaultsTest)
#include "faults_test.moc"
