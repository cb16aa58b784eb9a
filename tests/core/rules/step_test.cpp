#include "core/battlesnake/step_requests.h"
#include "core/maps/game_map.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

class StepTest : public QObject {
    Q_OBJECT

    static constexpr SnakeId a{0};
    static constexpr SnakeId b{1};

    static std::optional<Cause> causeOf(const Position& position, SnakeId id)
    {
        const auto& elimination = position.snakes[id].elimination;
        return elimination ? std::optional(elimination->cause) : std::nullopt;
    }

private slots:
    void agreesWithASampleOfTheOfficialRules()
    {
        const std::string requests = contentOf(fixture("steps.jsonl"));
        const auto answers = linesOf(*answerStepRequests(requests));
        QCOMPARE(answers.size(), 80);
        for (int i = 0; i < answers.size(); ++i) {
            QCOMPARE(jsonOf(answers[i].toStdString()),
                     jsonOf(linesOf(requests)[i].toStdString())["expect"].toObject());
        }
    }

    void equalSnakesBothLoseHeadToHead()
    {
        auto position = board("> > A . B < <");
        step(position, rulesOn(position), moves({Right, Left}));
        QCOMPARE(position.snakes[a].elimination, (Elimination{1, Cause::Head, b}));
        QCOMPARE(position.snakes[b].elimination, (Elimination{1, Cause::Head, a}));
        QCOMPARE(outcomeOf(position, rulesOn(position)),
                 (Outcome{{}, true, Outcome::Reason::AllOut}));
        QCOMPARE(position.vacantSet.size(), 7);
    }

    void aSnakeMayEnterTheCellItsTailLeaves()
    {
        for (const Mode mode : {Mode::Classic, Mode::Standard}) {
            Position position(Grid{5, 5});
            addSnake(position, {{1, 1}, {1, 2}, {2, 2}, {2, 1}});
            step(position, rulesOn(position, mode), moves({Right}));
            QVERIFY(position.snakes[a].isAlive());
            QCOMPARE(position.snakeSet.size(), 4);
        }
    }

    void aDoubledTailDoesNotLeave()
    {
        Position position(Grid{5, 5});
        addSnake(position, {{1, 1}, {1, 2}, {2, 2}, {2, 1}, {2, 1}});
        step(position, rulesOn(position), moves({Right}));
        QCOMPARE(causeOf(position, a), Cause::Self);
    }

    void aFatalTailKillsItsOwnerAndOthers()
    {
        auto position = board(R"(
            v < . . .
            A ^ . v .
            . . . > C
            . . . . .)");
        addSnake(position, {{2, 2}, {2, 3}});
        Rules rules = rulesOn(position, Mode::Duel);
        rules.fatalTail = true;
        step(position, rules, moves({Right, Down, Right}));
        QCOMPARE(causeOf(position, a), Cause::Self);
        QCOMPARE(position.snakes[SnakeId{2}].elimination, (Elimination{1, Cause::Body, b}));
    }

    void classicGrowsAtOnceAndStandardATurnLater()
    {
        auto classic = board("> > A * .");
        auto standard = classic;
        QVERIFY(step(classic, rulesOn(classic, Mode::Classic), {}).ate.contains(a));
        step(standard, rulesOn(standard), {});
        QCOMPARE(classic.snakes[a].body.cells(),
                 (std::vector<Cell>{{3, 0}, {2, 0}, {1, 0}, {0, 0}}));
        QCOMPARE(standard.snakes[a].body.cells(),
                 (std::vector<Cell>{{3, 0}, {2, 0}, {1, 0}, {1, 0}}));
    }

    void aTailThatStaysForAMealBlocksAFollower()
    {
        auto position = board("> > B > > A * .");
        step(position, rulesOn(position, Mode::Duel), {});
        QCOMPARE(position.snakes[b].elimination, (Elimination{1, Cause::Body, a}));
    }

    void foodSparesASnakeInAHazard()
    {
        auto fed = board("> > A %");
        auto unfed = board("> > A ~");
        fed.snakes[a].health = unfed.snakes[a].health = 5;
        step(fed, rulesOn(fed), {});
        step(unfed, rulesOn(unfed), {});
        QCOMPARE(fed.snakes[a].health, 100);
        QCOMPARE(fed.snakes[a].body.size(), 4);
        QCOMPARE(causeOf(unfed, a), Cause::Hazard);
    }

    void survivalGrowsEveryFifthTurnAndScoresTime()
    {
        const Rules rules = rulesFor(Mode::Survival);
        Position position = *startPosition(rules, 1, {});
        for (int turn = 1; turn <= 24; ++turn) {
            step(position, rules, {});
            QCOMPARE(position.snakeSet.size(), 1 + turn / 5);
        }
        QCOMPARE(scoreOf(position, rules, a), 2 + 4 * 5);
    }

    void eatingTheLastVacantCellWins()
    {
        const Rules rules = rulesFor(Mode::Classic, 10, 1);
        QCOMPARE(startPosition(rules, 1, {})->vacantSet.size(), 5);
        auto position = board("> > > > > > > > A *");
        position.snakes[a].points = 4 * rules.speedLevel;
        step(position, rules, {});
        QCOMPARE(winnerOf(outcomeOf(position, rules)), a);
        RandomSource random(rules, {});
        QVERIFY(mapOf(rules).update(position, rules, random).isEmpty());
        QCOMPARE(scoreOf(position, rules, a), 5 * rules.speedLevel);
    }

    void aLoneSnakeThatCrashesHasNeitherWonNorDrawn()
    {
        auto position = board("> > A");
        QVERIFY(!outcomeOf(position, rulesOn(position)));
        step(position, rulesOn(position), {});
        QCOMPARE(causeOf(position, a), Cause::Wall);
        QCOMPARE(outcomeOf(position, rulesOn(position)),
                 (Outcome{.reason = Outcome::Reason::AllOut}));
    }

    void soloGoesOnUntilNoSnakeIsLeft()
    {
        auto position = board("B < . > A . .");
        step(position, rulesOn(position), {});
        QCOMPARE(winnerOf(outcomeOf(position, rulesOn(position))), a);
        QVERIFY(!outcomeOf(position, rulesOn(position, Mode::Solo)));
    }
};

SNAKELAB_TEST(StepTest)
#include "step_test.moc"
