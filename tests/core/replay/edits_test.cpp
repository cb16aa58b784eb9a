#include "core/replay/edits.h"
#include "core/replay/position_edits.h"
#include "core/replay/variations.h"
#include "core/replay/verify.h"
#include "core/review/escape.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

class EditsTest : public QObject {
    Q_OBJECT

    static constexpr SnakeId a{0};
    static constexpr SnakeId b{1};

    static bool setMove(Replay& replay, int row, SnakeId id, Move move)
    {
        return !setMoves(replay, std::vector{MoveChange{row, id, move}});
    }

    /// A snake that goes right for five turns. Food appears on turn 2, and a hazard on turn 3.
    static Replay straightGame()
    {
        Replay replay = replayOf(board(R"(
            . . . . . . . . . *
            . . . . . . . . . .
            > > A . . . . . . .)"));
        for (Turn turn = 1; turn <= 5; ++turn) {
            std::map<Turn, SpawnDelta> spawns{{2, SpawnDelta{{{3, 1}, {0, 2}}}},
                                              {3, SpawnDelta{{}, HazardChange{0, {{9, 1}}}}}};
            replay.line().append({moves({Right}), spawns[turn]});
        }
        return replay;
    }

private slots:
    void theFirstEditForksAndFurtherOnesChangeThatLine()
    {
        const Replay original = straightGame();
        Replay replay = original;
        QVERIFY(setMove(replay, 1, a, Up) && setMove(replay, 4, a, Up));
        QCOMPARE(replay.variations.size(), 2);
        QVERIFY(*parentLineOf(replay) == original.line());
        QCOMPARE(replay.line().last().snakes[a].body.head(), Cell(5, 2));
        QVERIFY(verify(replay.line())->empty());
    }

    void recordedFoodAppearsWhereItIsFreeAndHazardsKeepTheirSchedule()
    {
        Replay replay = straightGame();
        QVERIFY(setMove(replay, 1, a, Up));
        QCOMPARE(replay.line().record(2).spawns.food, std::vector{Cell(0, 2)});
        QVERIFY(replay.line().positionAt(2).hazards.isEmpty() &&
                replay.line().positionAt(3).hazards.contains({9, 1}));
    }

    void theMinimumIsToppedUpFromTheSeed()
    {
        Replay replay = replayOf(board(R"(
            . . * . . . .
            > > A . . . .)"));
        replay.line().append({moves({Right})});
        QVERIFY(setMove(replay, 1, a, Up));
        QCOMPARE(replay.line().record(1).spawns.food.size(), 1);
    }

    void pastTheRecordingRoyaleGoesOnClosingIn()
    {
        Rules rules = rulesFor(Mode::Royale);
        rules.shrinkEvery = 3;
        const Replay whole = playedGame(botSetup(rules, {BotKind::Hungry, BotKind::Hungry}, 1), 12);
        Replay replay{whole.info, whole.line().upTo(4)};
        QVERIFY(!pasteMoves(replay, 5, a, RecordedMoves(whole.shown(), 4).table()));
        QVERIFY(replay.line() == whole.line());
    }

    void movesPastAnEarlyEndComeBackWhenTheEndIsMended()
    {
        Replay replay = straightGame();
        QVERIFY(setMove(replay, 2, a, Down));
        QVERIFY(replay.line().lastTurn() == 2 && replay.shown().spareMoves.rows() == 3);
        QVERIFY(setMove(replay, 2, a, Right));
        QVERIFY(replay.line() == straightGame().line());
        QVERIFY(setMove(replay, 4, a, {}));
        QVERIFY(replay.line().lastTurn() == 3 && !replay.outcome());
    }

    void commentsAndBookmarksFollowInsertedAndDeletedTurns()
    {
        Replay replay = straightGame();
        replay.editAnnotations().comments = {{1, "one"}, {4, "four"}};
        replay.editAnnotations().bookmarks = {5};
        QVERIFY(!insertTurns(replay, 3, 2));
        QCOMPARE(replay.line().lastTurn(), 7);
        QCOMPARE(replay.annotations().comments,
                 (std::map<Turn, std::string>{{1, "one"}, {6, "four"}}));
        QVERIFY(!deleteTurns(replay, 2, 5));
        QCOMPARE(replay.annotations().comments, (std::map<Turn, std::string>{{1, "one four"}}));
        QCOMPARE(replay.annotations().bookmarks, std::set{2});
        QCOMPARE(replay.variations.front().annotations->comments.at(4), "four");
    }

    void aGameCanBeCutAtEitherEnd()
    {
        Replay replay = straightGame();
        cutAfter(replay, 4);
        startAt(replay, 2);
        QVERIFY(replay.line().firstTurn() == 2 &&
                replay.line().last() == straightGame().line().positionAt(4));
    }

    void aPasteThatIsNotMovesIsRefusedWithThePlace()
    {
        QCOMPARE(MoveTable::parse("up, left\r\n\n↓\t-\nrR")->text(), "U\tL\nD\t-\nR\tR\n");
        const Problem problem = MoveTable::parse("U D\nL what").problem();
        QCOMPARE(problem.line, 2);
        VERIFY_CONTAINS(problem.cause.english(), "“what” in column 3");
        QCOMPARE(MoveTable::parse("U D\nL").problem().line, 2);
        QVERIFY(!MoveTable::parse(" \n"));
    }

    void anEditedPositionIsExemptFromFollowsRulesOnly()
    {
        Replay replay = straightGame();
        Position position = replay.line().positionAt(2);
        drawSnake(position, a, std::vector<Cell>{{1, 1}, {2, 2}, {4, 2}, {3, 2}});
        QCOMPARE(position.snakes[a].body.cells(),
                 (std::vector<Cell>{{3, 2}, {2, 2}, {2, 1}, {1, 1}}));
        QVERIFY(!setPosition(replay, position));
        QVERIFY(replay.line().lastTurn() == 5 && verify(replay.line())->empty());
        mark(position.food, {2, 2}, true);
        QVERIFY(!setPosition(replay, position));
        QCOMPARE(verify(replay.line())->front().check, Check::FoodOffSnakes);
    }

    void anEditBeforeAnEditedBoardKeepsThatLine()
    {
        Replay replay = straightGame();
        Position position = replay.line().positionAt(4);
        mark(position.hazards, {0, 1}, true);
        QVERIFY(!setPosition(replay, position) && setMove(replay, 2, a, Up));
        QVERIFY(parentLineOf(replay)->positionAt(4) == position);
        position.addSnake(absentSnake(4));
        QVERIFY(setPosition(replay, position));
    }

    void aSnakeThatHadAlreadyWonHasNothingToEscape()
    {
        Replay replay = replayOf(board("B < . > A . ."));
        for (int turn = 0; turn < 3; ++turn) {
            replay.line().append({});
        }
        const Analysis analysis = *findEscape(replay, a);
        QVERIFY(analysis.escape->turn == 0 && !analysis.escape->turns.empty());
    }

    void anAddedPlayerChangesNoLineUntilItIsDrawn()
    {
        Replay replay = straightGame();
        QVERIFY(!addPlayer(replay, {}));
        QVERIFY(!replay.outcome() && replay.line().eliminations().empty() &&
                verify(replay.line())->empty());
    }

    void linesCanBePromotedAndDeletedButTheRecordedOneIsNeverLost()
    {
        Replay replay = straightGame();
        QVERIFY(setMove(replay, 1, a, Up));
        fork(replay, 2);
        promote(replay);
        switchTo(replay, LineId{1});
        deleteShownLine(replay);
        QVERIFY(replay.shown().isRecorded && replay.shown().parent == LineId{2});
        deleteShownLine(replay);
        QCOMPARE(replay.variations.size(), 2);
    }

    void variationsSurviveSavingAndAFileCutAnywhereStillOpens()
    {
        Replay replay = straightGame();
        QVERIFY(setMove(replay, 2, a, Down));
        replay.editAnnotations().comments[9] = "past the end";
        fork(replay, 1);
        replay.shown().name = "a \"name\"";
        replay.editAnnotations().bookmarks = {1, 2};
        promote(replay);
        const std::string file = snakeFileOf(replay);
        QVERIFY(readOne(file) == replay);
        for (std::size_t size = file.find('\n'); size < file.size(); ++size) {
            QVERIFY(!readOne(file.substr(0, size)).shown().parent);
        }
    }

    void theLatestEscapeIsFound()
    {
        // It enters the dead end on turn 2, and dies at its end on turn 5.
        Position position(Grid{9, 9});
        addSnake(position, {{2, 0}, {1, 0}, {0, 0}});
        for (const Cell cell : {Cell(4, 1), Cell(5, 1), Cell(6, 1), Cell(7, 0)}) {
            position.hazards.add(cell);
        }
        Replay replay = replayOf(position);
        Rules rules = replay.rules();
        rules.hazardDamage = 100;
        replay.line() = Line(rules, position);
        while (!replay.outcome()) {
            replay.line().append({moves({Right})});
        }
        const Analysis analysis = *findEscape(replay, a);
        QCOMPARE(analysis.eliminatedTurn, 5);
        QVERIFY(analysis.isExhaustive && analysis.escape->turn == 1 &&
                analysis.escape->survivesTo() == 25);
        QCOMPARE(analysis.escape->turns.front().moves[a], Up);

        const Analysis starved = *findEscape(replay, a, {.budgetEach = 5, .budget = 100});
        QVERIFY(!starved.escape && !starved.isExhaustive);
        VERIFY_CONTAINS(describe(replay, a, starved).english(), "none found within 5 turns");
        QCOMPARE(findEscape(replay, a, {}, [](double) { return false; }).problem().kind,
                 Problem::Kind::Cancelled);
    }

    void everyEscapePassesVerifyAndSavesItsSnake()
    {
        int escapes = 0;
        for (const Mode mode : modeNames.values()) {
            const Replay replay = playedGame(mode, 4, BotKind::Random, maxTurn);
            for (const auto& [turn, id] : replay.line().eliminations()) {
                if (const auto escape = findEscape(replay, id, {.budget = 30'000})->escape) {
                    Replay escaped = replay;
                    addEscape(escaped, *escape, "escape");
                    QVERIFY(verify(escaped.line())->empty() &&
                            escaped.line().last().snakes[id].isAlive());
                    QVERIFY(escaped.line().lastTurn() == turn + 20 ||
                            winnerOf(escaped.outcome()) == id);
                    ++escapes;
                }
            }
        }
        QVERIFY(escapes >= 20);
    }

    void anOldMoveThatHasBecomeFatalIsNotPlayed()
    {
        Replay replay = replayOf(board(". . . . .\n> > A . .\n. . . . .\n. . . . ."), Mode::Solo);
        for (const Direction move : {Down, Right, Up, Up, Up}) {
            replay.line().append({moves({move})});
        }
        // Going up first leaves no room for the third move.
        QVERIFY(!setMoves(replay, std::array{MoveChange{1, {}, Up}}));
        QVERIFY(replay.line().lastTurn() == 2 && replay.line().last().snakes.front().isAlive());
        QCOMPARE(replay.shown().spareMoves.rows(), 3);
        // The user may insist, and the move that was fatal all along is played too.
        Replay insisting = replay;
        QVERIFY(!setMoves(insisting, std::array{MoveChange{3, {}, Up}}));
        QVERIFY(!insisting.line().last().snakes.front().isAlive());
        QVERIFY(!setMoves(replay, std::array{MoveChange{1, {}, Down}}));
        QCOMPARE(replay.line().last().snakes.front().elimination->turn, 5);
    }
};

SNAKELAB_TEST(EditsTest)
#include "edits_test.moc"
