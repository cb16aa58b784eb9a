#include "core/replay/change.h"
#include "core/replay/edits.h"
#include "core/replay/run_target.h"
#include "core/replay/stages.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

class LineTest : public QObject {
    Q_OBJECT

    static constexpr SnakeId a{0};

private slots:
    void aGapIsOneRowHoweverWide()
    {
        Line line = replayOf(board("> > A . . . . .")).line();
        line.append({});
        Snapshot later = snapshotOf(line.last());
        later.turn = 9'000'000;
        line.append({.correction = Correction{Correction::Reason::Gap, later}});
        line.append({});
        QCOMPARE(line.rowCount(), 4);
        QCOMPARE(line.lastTurn(), 9'000'001);
        QCOMPARE(line.gaps(), (std::vector{std::pair(2, 8'999'999)}));
        QVERIFY(!line.hasTurn(500));
        QCOMPARE(line.positionAt(500).turn, 1);
        QCOMPARE(line.positionAt(9'000'000).snakes[a].body.head(), Cell(3, 0));
    }

    void keyframesKeepToTheirBudget()
    {
        const Replay replay =
            playedGame(botSetup(rulesFor(Mode::Classic, 16, 16), {BotKind::Perfect}, 1));
        Keyframes keyframes(20'000);
        Position position = replay.line().first();
        for (int row = 0; row < replay.line().rowCount(); ++row) {
            replay.line().seek(position, row);
            keyframes.offer(row, position);
            QVERIFY(keyframes.bytes() <= 20'000);
            QVERIFY(keyframes.atOrBefore(row).turn <= row);
        }
        QVERIFY(keyframes.atOrBefore(replay.line().lastTurn()).turn > replay.line().lastTurn() / 2);
    }

    void extremesMatchAPlainScan()
    {
        Series series;
        Dice dice({}, 0, Dice::Purpose::Bot);
        for (int row = 3; row < 1000; row += 1 + dice.below(2)) {
            series.append(row, dice.below(100'000));
        }
        for (int trial = 0; trial < 500; ++trial) {
            const int first = dice.below(1100);
            const int last = first + dice.below(400);
            Series::Extremes expected;
            for (int row = first; row <= last; ++row) {
                expected.include(series.at(row));
            }
            QCOMPARE(series.extremes(first, last), expected);
        }
    }

    void modesWithoutHealthCountTurnsSinceTheLastMeal()
    {
        Line line = replayOf(board("> A . * . . ."), Mode::Classic).line();
        for (int turn = 0; turn < 4; ++turn) {
            line.append({});
        }
        const Series& hunger = line.series(Measure::Hunger, a);
        QCOMPARE(
            (std::vector{hunger.at(0), hunger.at(1), hunger.at(2), hunger.at(3), hunger.at(4)}),
            (std::vector{0, 1, 0, 1, 2}));
        QVERIFY(line.series(Measure::Health, a).isEmpty());
        QVERIFY(std::ranges::equal(line.meals(), std::vector{Event{2, a}}));
    }

    void stagesShowTheBoardAndTellWhatHappened()
    {
        Replay replay = replayOf(board(R"(
            > > A * .
            . . . . .
            > > B ~ .
            . . > > C)"));
        replay.line().append({moves({Right, Right, Right}), {{{0, 2}}}});
        const auto stages = stagesOf(replay, 1);
        QCOMPARE(stages.size(), 6);
        VERIFY_CONTAINS(stages[0].story.english(), "Fern moved right to (3,3).");
        QCOMPARE(stages[0].position.snakes[a].health, 100);
        VERIFY_CONTAINS(stages[1].story.english(), "Fern: health 100 → 99.");
        QCOMPARE(stages[2].story.english(), "Amber: health 99 → 85.");
        QCOMPARE(stages[3].story.english(), "Fern ate the food at (3,3) and grew to 4.");
        QCOMPARE(stages[4].story.english(), "Sky hit the wall at (5,0) and is out.");
        QCOMPARE(stages[5].story.english(), "Food appeared at (0,2).");
        QCOMPARE(stages[5].position, replay.line().last());
        QVERIFY(stagesOf(replay, 0).empty());
    }

    void runTargetsAreFound()
    {
        using Kind = RunTarget::Kind;
        const Line line = fixtureGame("standard-4.jsonl.gz").line();
        QCOMPARE(*findTarget(line, 0, {Kind::Turn, 17}), 17);
        QCOMPARE(*findTarget(line, 0, {Kind::Meal}), line.meals()[0].turn);
        QCOMPARE(*findTarget(line, 0, {Kind::Elimination}), 38);
        QCOMPARE(*findTarget(line, 38, {Kind::Elimination}), 101);
        QCOMPARE(*findTarget(line, 0, {Kind::HealthUnder, 100}), 1);
        QCOMPARE(*findTarget(line, 0, {Kind::FailedCheck}), std::nullopt);
        QCOMPARE(*findTarget(fixtureGame("broken-body.jsonl.gz").line(), 0, {Kind::FailedCheck}),
                 16);
        QCOMPARE(beforeNextElimination(line, 37), 100);
        QCOMPARE(beforePreviousElimination(line, 100), 37);
        QCOMPARE(beforePreviousElimination(line, 37), std::nullopt);
    }

    void namesStayTextInMessages()
    {
        QCOMPARE(Text::tr("%1 beat %2").arg("%2").arg("%1").english(), "%2 beat %1");
        QCOMPARE(printable("a\x1B[0m\n\xC2\x9Bé"), "a [0m  é");
    }

    void aLineCutAnywhereEqualsOneThatWasOnlyPlayedThatFar()
    {
        const Line whole = playedGame(Mode::Classic, 3, BotKind::Perfect, 20'000).line();
        for (const Turn turn : {0, 1, 63, 64, 2047, 2048, 8191, 8192, 19'999}) {
            Line cut = whole.upTo(turn);
            const Line played = playedGame(Mode::Classic, 3, BotKind::Perfect, turn).line();
            QVERIFY(cut == played && cut.last() == played.last() && cut.meals() == played.meals());
            QCOMPARE(cut.firstDifference(whole), turn + 1);
            while (cut.lastTurn() < whole.lastTurn()) {
                cut.append(whole.record(cut.lastTurn() + 1));
            }
            QVERIFY(cut == whole && cut.positionAt(15'000) == whole.positionAt(15'000));
            for (const Measure measure : {Measure::Length, Measure::Hunger}) {
                QVERIFY(cut.series(measure, {}) == whole.series(measure, {}));
            }
        }
    }

    void variationsShareTheirPastAlsoAfterSavingAndOpening()
    {
        Replay replay =
            playedGame(botSetup(rulesFor(Mode::Classic), {BotKind::Perfect}, 1), 700'000);
        QVERIFY(replay.line().meals().size() > 1100);
        cutAfter(replay, 699'000);
        QVERIFY(!addPlayer(replay, {}));
        for (const Replay& each : {replay, readOne(snakeFileOf(replay))}) {
            QCOMPARE(&each.variations[0].line.meals()[0], &each.variations[1].line.meals()[0]);
            QCOMPARE(each.variations[1].line.positionAt(1000).snakes.count(), 2);
        }
    }

    void aChangeSaysWhatDiffers()
    {
        const Replay before = fixtureGame("standard-4.jsonl.gz");
        Replay after = before;
        QVERIFY(Change::between(before, after).isEmpty());
        after.editAnnotations().bookmarks.insert(3);
        Change change = Change::between(before, after);
        QVERIFY(change.has(Change::Annotations) &&
                !change.has(Change::TurnsReplaced, Change::TurnsAppended, Change::Variations,
                            Change::Players));

        after = before;
        const Move other = opposite(*before.line().move(30, {}));
        QVERIFY(!setMoves(after, std::vector{MoveChange{30, {}, other}}));
        change = Change::between(before, after);
        QVERIFY(change.has(Change::TurnsReplaced) && change.has(Change::LineSwitched) &&
                change.has(Change::Variations) &&
                !change.has(Change::Annotations, Change::Players));
        QCOMPARE(change.firstTurn(), 30);
        QVERIFY(Change::between({before.info, before.line().upTo(9)}, before)
                    .has(Change::TurnsAppended));
    }
};

SNAKELAB_TEST(LineTest)
#include "line_test.moc"
