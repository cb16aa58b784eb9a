#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"

using namespace snakelab;
using namespace snakelab::test;

class LadderCommandsTest : public QObject, Program {
    Q_OBJECT

    static QJsonObject firstOf(const Run& result)
    {
        return jsonOf(linesOf(result.out).value(0).toStdString());
    }

private slots:
    void initTestCase()
    {
        QCOMPARE(
            run(words(
                    "arena --ladder --games 4 --max-turns 40 -g standard,royale --bot hungry -n Mine --bot random --bot careful --bot hunter:5 --bot champion:20 -r 1 --save games"))
                .status,
            0);
    }

    void playTakesFourOfThePool()
    {
        const QString seats =
            " --bot hungry -n Mine --bot random --bot random --bot random --bot random --bot random --json";
        QCOMPARE(
            firstOf(run(words("play --ladder -o one.snake" + seats)))["snakes"].toArray().size(),
            4);
        QCOMPARE(firstOf(run(words("show one.snake --snake Mine --json")))["game"]
                     .toObject()["ruleset"]
                     .toObject()["version"],
                 "v1.0.0");
        VERIFY_CONTAINS(run(words("play -g standard,royale" + seats)).err, "only with --ladder");
        VERIFY_CONTAINS(run(words("arena --games 2 --ladder --gauntlet" + seats)).err,
                        "no gauntlet");
        QVERIFY(firstOf(run(words(
            "compare --ladder --games 2 --max-turns 30 --bot hungry --bot random --json -r 1 --against careful hunter:5 random hungry")))
                    ["accuracy"]
                        .isDouble());
    }

    void aTuningPrintsACommandThatRuns()
    {
        const QString snake =
            "python3 -c \"import os; print({x}, os.getenv('n'), 'a b', file=open('values', 'a'))\" && \"" SNAKELAB_PROGRAM
            "\" serve --bot careful --port {port}";
        const QJsonObject result = firstOf(run(
            words(
                "tune --param x=1.0:0..5 --param n=2:1..3 --games 8 --no-timeout --max-turns 20 -W 7 -H 7 --save tuned --json --against random --cmd")
            << snake));
        QVERIFY(result["games"] == 8 && result["params"]["x"].isDouble() &&
                result["params"]["n"].toInt() > 0);
        QVERIFY(asText(contentOf(path("values"))).remove('\r').startsWith("1.0 2 a b\n") &&
                linesOf(contentOf(path("values"))).size() > 8);
        const QString compare = result["compare"].toString();
        VERIFY_CONTAINS(compare, " --against --bot random -W 7 -H 7 --max-turns 20");
        QCOMPARE(firstOf(shell("\"$0\" " + compare.section(' ', 1).toUtf8() +
                               " --games 2 --no-timeout --json"))["games"],
                 2);
        QCOMPARE(firstOf(run(words("tune --resume tuned --json")))["params"], result["params"]);
        QCOMPARE(firstOf(run(words("tune --resume tuned --games 12 --no-timeout --json --cmd")
                             << snake))["games"],
                 12);
        VERIFY_CONTAINS(run(words("tune --param x=1:0..5 --cmd") << "echo broken {x}&& exit 3").err,
                        "broken 1");
    }

    void aDatasetHasEachDecision()
    {
        QCOMPARE(
            run(words(
                    "play --bot hunter -n A --bot random -n B --bot hungry -n C -r 2 -o three.snake"))
                .status,
            0);
        const Replay game = readOne(contentOf(path("three.snake")));
        QCOMPARE(run(words("dataset three.snake -o rows.jsonl.zst")).status, 0);
        std::map<QString, int> counts;
        std::set<int> places;
        for (const QByteArray& line : linesOf(unpacked(path("rows.jsonl.zst")))) {
            const QJsonObject row = jsonOf(line.toStdString());
            const int turn = row["state"]["turn"].toInt();
            const QString name = row["state"]["you"]["name"].toString();
            const SnakeId id = *game.findSnake(name.toStdString());
            const auto& fate = game.line().last().snakes[id].elimination;
            QCOMPARE(turn, counts[name]++);
            QCOMPARE(row["move"].toString().toStdString(),
                     directionNames(*game.line().move(turn + 1, id)));
            QCOMPARE(row["turnsLeft"], (fate ? fate->turn : game.line().lastTurn()) - turn);
            QCOMPARE(row["place"] == 1, !fate);
            places.insert(row["place"].toInt());
            if (turn == 3) {
                QCOMPARE(row["state"].toObject(),
                         firstOf(run(words("show three.snake --turn 3 --json --snake " + name))));
            }
        }
        QCOMPARE(counts[asText(game.nameOf(*game.outcome()->winner))], game.line().lastTurn());
        QCOMPARE(places, (std::set{1, 2, 3}));
    }

    void aDatasetGoesOnAfterABadFileAndDestroysNothing()
    {
        writeFile(path("bad.json"), "{");
        const Run result = run(words("dataset bad.json games -o - --judge --nodes 50"));
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, "Games: 4.");
        QCOMPARE(firstOf(result)["verdict"].toObject()["moves"].toObject().size(), 4);
        writeFile(path("kept.jsonl"), "kept");
        VERIFY_CONTAINS(run(words("dataset bad.json -o kept.jsonl")).err, "bad.json");
        QCOMPARE(contentOf(path("kept.jsonl")), "kept");
        VERIFY_CONTAINS(run(words("dataset games -o games/game-1.snake")).err, "among the files");
        VERIFY_CONTAINS(run(words("dataset games -o other.snake")).err, "name of a game");
        QVERIFY(QDir().mkpath(path("twice")) &&
                QFile::copy(path("games/game-0.snake"), path("twice/a.snake")));
        for (const char* name : {"a.jsonl", "b.jsonl.zst", "c.jsonl.gz", "a.jsonl"}) {
            VERIFY_CONTAINS(
                run(words("dataset twice ./twice/a.snake -o twice/" + QString(name))).out,
                "Games: 1.");
        }
    }

    void judgeAndAskTakeFolders()
    {
        const MockSnake snake("up");
        for (const QString& command :
             {QString("judge --nodes 50"), "ask --no-timeout --url " + snake.address()}) {
            const auto lines =
                linesOf(run(words(command + " games --snake you --turn 1 --json")).out);
            QCOMPARE(lines.size(), 4);
            QCOMPARE(jsonOf(lines.back().toStdString())["file"], "games/game-3.snake");
            VERIFY_CONTAINS(run(words(command + " games --snake Nobody")).err,
                            "no snake is called");
        }
    }

    void onlyATestThatPassedBeforeIsARegression()
    {
        const std::string state = run(words("show games/game-0.snake --turn 0 --json")).out;
        QVERIFY(QDir().mkpath(path("tests")));
        writeFile(path("tests/up.json"), R"({"expected":["up"],"state":)" + state + '}');
        writeFile(path("tests/left.json"), R"({"expected":["left"],"state":)" + state + '}');
        const auto check = [this](const char* move, const QString& flags) {
            const MockSnake snake(move);
            return run(words("check tests --no-timeout --url " + snake.address() + flags));
        };
        writeFile(path("before.json"), check("up", " --json").out);
        QCOMPARE(check("up", " --since before.json").status, 1);
        QCOMPARE(check("up", " --since before.json --regressions").status, 0);
        QCOMPARE(check("left", " --since before.json --regressions").status, 1);
        writeFile(path("other.json"), QByteArray::fromStdString(contentOf(path("before.json")))
                                          .replace("tests/", "moved/")
                                          .toStdString());
        QCOMPARE(check("left", " --since other.json --regressions").status, 2);
        QCOMPARE(check("up", " --regressions").status, 2);
    }
};

SNAKELAB_TEST(LadderCommandsTest)
#include "ladder_commands_test.moc"
