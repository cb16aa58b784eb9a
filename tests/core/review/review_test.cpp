#include "core/review/extra_figures.h"
#include "core/review/post_mortem.h"
#include "core/review/review_work.h"
#include "core/storage/csv.h"
#include "tests/support/games.h"

#include <QDir>

#include <set>

using namespace snakelab;
using namespace snakelab::test;

class ReviewTest : public QObject {
    Q_OBJECT

    static constexpr SnakeId b{1};

    static std::vector<Mistake> mistakesIn(const Replay& replay)
    {
        ReviewCache cache;
        return reviewOf(replay, {0, replay.line().lastTurn()}, cache)->mistakes();
    }

private slots:
    void theDecisiveMistakeIsTheOneThatAnalyseNames()
    {
        const Replay duel = lostDuel();
        const std::vector<Mistake> mistakes = mistakesIn(duel);
        QCOMPARE(std::ranges::count(mistakes, true, &Mistake::isDecisive), 1);
        QCOMPARE(std::ranges::count(mistakes,
                                    **findMistake(duel, duel.line().eliminations().front().snake)),
                 1);
    }

    void aMissedWinAndAHarmlessFailedAnswerAreMarked()
    {
        Replay replay = replayOf(board(R"(
            . . . . . . . . .
            . . . . . . . . .
            . . . . . v < . .
            . . . . . v . . .
            . . . . . v . . .
            . . > v . v . . .
            . > ^ A . B . . .)"));
        replay.line().append({.moves = moves({Right, Right}),
                              .replies = {Reply{.status = ReplyStatus::TimedOut}, Reply()}});
        const std::vector<Mistake> mistakes = mistakesIn(replay);
        QCOMPARE(mistakes.size(), 2U);
        QCOMPARE(describe(replay, mistakes[0]).english(),
                 "On turn 0 Fern timed out, so it was moved right.");
        QVERIFY(mistakes[1].snake == b && mistakes[1].kind == Mistake::Kind::MissedWin &&
                mistakes[1].winsIn == 1 && mistakes[1].better == Left);
    }

    void aLongGameIsJudgedAroundThePlayheadNearestFirst()
    {
        const Replay game =
            playedGame(botSetup(rulesFor(Mode::Classic, 30, 30), {BotKind::Perfect}, 1), 20'000);
        const auto tasks = tasksLeft({}, game.line(), 7000);
        QVERIFY(std::get<JudgeTurn>(tasks.front()).turn == 7000 &&
                std::get<JudgeTurn>(tasks.front()).depth == Depth::Quick);
        QVERIFY(std::ranges::all_of(tasks, [](const ReviewTask& task) {
            return std::abs(std::get<JudgeTurn>(task).turn - 7000) <= 100;
        }));
    }

    void picturesOfALongGameAreJudgedOverTheirWholeRange()
    {
        Replay game = replayOf(board(R"(
            . . . . .
            A . . B .)"),
                               Mode::Duel);
        for (int turn = 0; turn < 1500; ++turn) {
            const Direction round = std::array{Up, Right, Down, Left}[turn % 4];
            game.line().append({.moves = moves({round, round})});
        }
        std::set<Turn> turns;
        for (const ReviewTask& task : tasksToShow({}, game.line(), {200, 700})) {
            if (const auto* judging = std::get_if<JudgeTurn>(&task)) {
                turns.insert(judging->turn);
            }
        }
        QCOMPARE(std::distance(turns.find(200), turns.find(700)), 500);
    }

    void aDamagedCacheLosesOnlyWhatIsDamaged()
    {
        isolateUserFolders();
        const Replay duel = lostDuel();
        const Position first = duel.line().positionAt(duel.line().lastTurn() - 2);
        const Position second = duel.line().first();
        const Verdicts verdicts = *ReviewCache(duel).verdictsOn(first, duel.rules(), Depth::Deep);
        QVERIFY(ReviewCache(duel).verdictsOn(second, duel.rules(), Depth::Quick));
        QVERIFY(ReviewCache(duel).find(second, Depth::Quick));
        const QDir folder(qEnvironmentVariable("XDG_CACHE_HOME") + "/snakelab/reviews");
        const QString path = folder.filePath(folder.entryList(QDir::Files).value(0));
        const std::string whole = contentOf(path);
        writeFile(path, "\xFF garbage" + whole.substr(0, whole.size() - 1));
        ReviewCache cache(duel);
        QVERIFY(cache.find(first, Depth::Deep) == verdicts && !cache.find(second, Depth::Quick));
    }

    void territoryAndTheNumbersInRepliesAreLastColumns()
    {
        Replay replay = replayOf(board("> > A . . ."));
        const auto reply = [&](const char* raw) {
            replay.line().append(
                {.moves = moves({Right}),
                 .replies = {Reply{.latency = std::chrono::milliseconds(3), .raw = raw}}});
        };
        reply(R"({"move":"right","shout":"7","score":-0.125,"a,b":{"depth":12}})");
        reply("not JSON");
        std::string text;
        writeCsv(
            replay, [&](std::string_view piece) { return !text.append(piece).empty(); },
            *extraFiguresIn(replay.line()));
        const auto lines = linesOf(text);
        QVERIFY2(lines[0].endsWith(",certain,territory,reply_score,\"reply_a,b.depth\"") &&
                     lines[2].endsWith(",2,-0.125,12") && lines[3].endsWith(",1,,"),
                 text.c_str());
    }
};

SNAKELAB_TEST(ReviewTest)
#include "review_test.moc"
