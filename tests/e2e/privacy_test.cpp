#include "core/net/secrets.h"
#include "core/net/snake_client.h"
#include "core/storage/game_files.h"
#include "core/storage/private_file.h"
#include "core/storage/recorder.h"
#include "core/storage/snake_writer.h"
#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"

#include <QDir>

using namespace snakelab;
using namespace snakelab::test;

/// A `.snake` file can be passed on: what is private lies in a file beside it.
class PrivacyTest : public QObject, Program {
    Q_OBJECT

    Replay gameIn(const QString& name) const { return loadGames(path(name))->all.front(); }
    QString textOf(const QString& name) const { return asText(contentOf(path(name))); }
    static QString command(const QString& habit)
    {
        return "python3 " + fixture("snake.py") + ' ' + habit;
    }

    void verifyTracebackIsBeside(const QString& name) const
    {
        QVERIFY(!textOf(name).contains("ValueError") && !textOf(name).contains("snake.py"));
        const Replay replay = gameIn(name);
        VERIFY_CONTAINS(replay.variations.front().line.reply(3, {}).output, "ValueError");
    }

private slots:
    void outputFollowsTheGameInAFileOfItsOwn()
    {
        const QStringList snake = words("-g wrapped -r 1 --max-turns 5 --no-timeout --cmd")
                                  << command("raises");
        run(words("play -o a.snake") + snake);
        verifyTracebackIsBeside("a.snake");
        run(words("convert a.snake b.snake.zst"));
        VERIFY_CONTAINS(gameIn("b.snake.zst").line().reply(3, {}).output, "ValueError");
        QCOMPARE(
            run(words("play --from a.snake --turn 4 --bot hungry --max-turns 6 -o a.snake")).status,
            0);
        verifyTracebackIsBeside("a.snake");
        QVERIFY(!asText(run(words("convert a.snake -")).out).contains("ValueError"));

        run(words("arena --games 1 --save run") + snake);
        verifyTracebackIsBeside("run/game-0.snake");
        run(words("arena --games 1 --save run --bot random"));
        QCOMPARE(QDir(path("run")).entryList(QDir::Files), QStringList{"game-0.snake"});
        verifyTracebackIsBeside("run/" + QDir(path("run")).entryList({"20*"}).at(0) +
                                "/game-0.snake");

        Recorder recorder(path("live.snake"));
        const Replay whole = gameIn("b.snake.zst");
        for (Turn turn = 1; turn <= 5; turn += 2) {
            QVERIFY(!recorder.catchUp({whole.info, whole.line().upTo(turn)}));
        }
        verifyTracebackIsBeside("live.snake");
        QVERIFY(gameIn("live.snake").line() == whole.line());
    }

    void aPrivateFileBelongsToOneGame()
    {
        for (const char* name : {"c.snake", "d.snake"}) {
            run(words("play -g wrapped --max-turns 5 --no-timeout -o")
                << name << "--cmd" << command("raises"));
        }
        writeFile(path("d.snake.private"), contentOf(path("c.snake.private")));
        QCOMPARE(gameIn("d.snake").line().reply(3, {}).output, "");
        run(words("play --bot random -o d.snake"));
        QVERIFY(!QFile::exists(path("d.snake.private")));

        writeFile(path("e.snake.private"), "the user's own");
        QCOMPARE(run(words("play --bot random -o e.snake")).status, 0);
        VERIFY_CONTAINS(run(words("convert c.snake e.snake")).err, "holds something else");
        QCOMPARE(textOf("e.snake.private"), "the user's own");
    }

    void aFileThatHoldsOutputOpensWholeAndIsSavedWithout()
    {
        const QString former = fixture("stored-0.2/run/game-1.snake");
        QCOMPARE(run({"convert", former, "f.snake"}).status, 0);
        QVERIFY(asText(contentOf(former)).contains("turn 0 on") &&
                !textOf("f.snake").contains("turn 0 on"));
        QVERIFY(gameIn("f.snake") == readOne(contentOf(former)));
    }

    void anEchoedAddressDoesNotReachTheGame()
    {
        const MockSnake snake([](const MockSnake::Request& request) {
            const QByteArray target = request.target.toUtf8();
            QByteArray escaped = target;
            escaped.replace("/", "\\/").replace("e", "\\u0065");
            switch (request.turn()) {
            case 0: request.reply("Cannot POST " + target, 404); break;
            case 1: request.reply("<html>" + target); break;
            case 2: request.move(target); break;
            case 3:
                request.reply("{\"move\":\"up\",\"shout\":\"" + QByteArray(245, 'x') + target +
                              "\"}");
                break;
            case 4:
                request.reply("{\"move\":\"up\",\"" + escaped +
                              "\":1,\"pin\":90210777,\"depth\":2}");
                break;
            default:
                request.reply(
                    QJsonDocument(QJsonObject{{"move", "up"}, {"seen", QString(request.head)}})
                        .toJson());
            }
        });
        const QString url = snake.address().replace("//", "//ann:pw7@") +
                            "/v2/sesame-open?key=letmein&pin=90210777";
        QCOMPARE(
            run(words("play -g wrapped --max-turns 6 -n mine --no-timeout -o g.snake -u " + url))
                .status,
            0);
        for (const QString& part :
             words("sesam s\\\\u0065sam letm 90210777 YW5uOnB3Nw 127.0.0.1")) {
            QVERIFY2(!textOf("g.snake").contains(part),
                     qPrintable(part + " in " + textOf("g.snake")));
        }
        const Line line = gameIn("g.snake").line();
        VERIFY_CONTAINS(line.reply(1, {}).raw.text(), "Cannot POST /v2/sesame-open");
        QCOMPARE(jsonOf(line.reply(5, {}).raw.text())["depth"], 2);
        QCOMPARE(line.failedAnswers().size(), 3);
        QCOMPARE(publicNameOf(SeatSpec::Url{"https://token.example.invalid/"}), "mine");
    }

    void anEchoedCommandDoesNotReachTheGame()
    {
        QCOMPARE(run(words("play -g wrapped --max-turns 2 --no-timeout -o h.snake --cmd")
                     << command("echoes --token=sesame"))
                     .status,
                 0);
        QVERIFY2(!textOf("h.snake").contains("sesame") && !textOf("h.snake").contains("snake.py"),
                 qPrintable(textOf("h.snake")));
        VERIFY_CONTAINS(gameIn("h.snake").line().reply(1, {}).shout, "{command}");
    }

    void anAddressInAnotherEnginesErrorDoesNotReachTheGame()
    {
        QString events = asText(unpacked(fixture("standard-4.events.jsonl.gz")));
        events.replace(
            "\"Error\":\"\"",
            "\"Error\":\"Post \\\"http://bot.invalid/sesame/move\\\": lookup bot.invalid: no such host\"");
        writeFile(path("events.jsonl"), events.toStdString());
        QCOMPARE(run(words("convert events.jsonl i.snake")).status, 0);
        QVERIFY(!textOf("i.snake").contains("sesame") &&
                !textOf("i.snake").contains("bot.invalid"));
        VERIFY_CONTAINS(textOf("i.snake"), "no such host");
        VERIFY_CONTAINS(gameIn("i.snake").line().reply(1, {}).detail, "sesame");
    }

    void aVariableOfTheCommandAndAnEncodedEchoAreConcealed()
    {
        qputenv("SNAKELAB_TEST_TOKEN", "a/b+cd");
        const Secrets secrets(SeatSpec::Process{"bot $SNAKELAB_TEST_TOKEN"}, "http://127.0.0.1:1");
        QCOMPARE(asText(secrets.concealedIn("{\"shout\":\"a/b+cd a%2Fb%2Bcd\"}")),
                 "{\"shout\":\"{command} {command}\"}");
    }

    void onlyItsOwnerMayReadAPrivateFile()
    {
        REQUIRE_POSIX();
        QVERIFY(!savePrivateFile(folder.filePath("own.snake"), "snakelab-private"));
        QVERIFY(!(QFile::permissions(folder.filePath("own.snake.private")) &
                  (QFile::ReadGroup | QFile::ReadOther)));
    }
};

SNAKELAB_TEST(PrivacyTest)
#include "privacy_test.moc"
