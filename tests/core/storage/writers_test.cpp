#include "core/replay/text_board.h"
#include "core/storage/csv.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

class WritersTest : public QObject {
    Q_OBJECT

    static QList<QByteArray> written(const auto& write, const Replay& replay)
    {
        std::string text;
        write(replay, [&](std::string_view piece) { return !text.append(piece).empty(); });
        return linesOf(text);
    }

private slots:
    void requestsEqualTheOfficialEnginesOwn()
    {
        const Replay replay = fixtureGame("odd-names.jsonl");
        const auto lines = linesOf(contentOf(fixture("odd-names.jsonl")));
        for (Turn turn = 0; turn <= replay.line().lastTurn(); ++turn) {
            const QJsonObject official = jsonOf(lines[turn + 1].toStdString());
            const SnakeId you =
                *replay.findSnake(official["you"].toObject()["id"].toString().toStdString());
            QJsonObject ours = jsonOf(requestFor(replay, replay.line().positionAt(turn), you));
            if (!replay.line().positionAt(turn).snakes[you].isAlive()) {
                ours["you"] = official["you"];
            }
            QCOMPARE(ours, official);
        }
    }

    void aDrawSaysSoAndIncludesTheLastTurn()
    {
        Replay replay = replayOf(board("> > A . B < <"));
        replay.line().append({});
        const auto lines = written(writeOutputFile, replay);
        QCOMPARE(lines.size(), 4);
        VERIFY_CONTAINS(lines[2].toStdString(),
                        R"("turn":1,"board":{"height":1,"width":7,"snakes":[],)");
        QCOMPARE(lines[3], R"({"winnerId":"","winnerName":"","isDraw":true})");
    }

    void aGuessDoesNotComeBackAsAFact()
    {
        Replay replay = replayOf(board("> > A . B < <"));
        replay.line().append({.guessed = SnakeIds::firstOf(2)});
        const Replay again = readOne(written(writeOutputFile, replay).join('\n').toStdString());
        QVERIFY(!again.line().last().snakes[SnakeId{0}].elimination->certain);
    }

    void csvHasARowATurnAndSnakeAndRunsNoFormula()
    {
        const auto lines =
            written([](const Replay& replay, const Sink& sink) { writeCsv(replay, sink); },
                    fixtureGame("odd-names.jsonl"));
        QCOMPARE(lines.size(), 1 + 20 + 20 + 16 + 16);
        VERIFY_CONTAINS(lines[1].toStdString(), ",'=1+1,3,100,,,5,3,");
        VERIFY_CONTAINS(lines[2].toStdString(), R"(,"<b>Bold</b> & ""Co""",)");
    }

    void aTextBoardLabelsBothAxes()
    {
        const Replay replay = replayOf(board(R"(
            . v ~ . *
            . > A . .)"));
        QCOMPARE(
            textBoardOf(replay, replay.line().last()),
            "Turn 0\n 1 . v ~ . *\n 0 . > A . .\n   0 1 2 3 4\nA  Fern: length 3, health 100\n");
    }

    void aSnakeIsFoundByIdOrByItsOnlyName()
    {
        const Replay replay = fixtureGame("odd-names.jsonl");
        QCOMPARE(*replay.findSnake("蛇 🐍 Schlänge"), SnakeId{3});
        QCOMPARE(*replay.findSnake(replay.info.players[SnakeId{2}].id), SnakeId{2});
        VERIFY_CONTAINS(replay.findSnake("=1+1").problem().cause.english(), "several snakes");
        QCOMPARE(replay.nameOf(SnakeId{2}), "=1+1 (2)");
    }
};

SNAKELAB_TEST(WritersTest)
#include "writers_test.moc"
