#include "core/json/encoding.h"
#include "core/match/match.h"
#include "core/net/http_seat.h"
#include "core/platform/waiting.h"
#include "core/replay/wording.h"
#include "core/storage/private_file.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"

#include <QTimer>

using namespace snakelab;
using namespace snakelab::test;
using namespace std::chrono_literals;

class HttpSeatTest : public QObject {
    Q_OBJECT

    using Request = MockSnake::Request;
    /// So long that only a snake that is meant to is late, however busy the machine.
    static constexpr auto ample = 60'000ms;

    static Replay played(Replay replay, const std::vector<std::string>& urls, Turn lastTurn,
                         std::chrono::milliseconds timeout = ample,
                         const TimeoutOverride& timeoutOverride = {})
    {
        for (const SnakeId id : replay.info.players.ids()) {
            replay.info.players[id].seat = SeatSpec::Url{urls[indexOf(id)]};
        }
        replay.info.timeout = timeout;
        Match match(replay, seatsIn(replay, {httpSeats(timeoutOverride)}));
        match.playOut(replay, {lastTurn});
        return replay;
    }

    static Replay lone() { return replayOf(board("> > A . . . . ."), Mode::Solo); }
    static Replay standardGame(int snakes)
    {
        return *beginGame(
            botSetup(rulesFor(Mode::Standard), std::vector(snakes, BotKind::Random), 1));
    }

    static Reply replyTo(const MockSnake::Handler& handler,
                         std::chrono::milliseconds timeout = ample)
    {
        const MockSnake snake(handler);
        return played(lone(), {snake.url()}, 1, timeout).line().reply(1, {});
    }

    /// The keys and types of a value, and of the first item of each list.
    static QString outlineOf(const QJsonValue& value)
    {
        QString outline = QString::number(value.type());
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            outline += ' ' + member.key() + '(' + outlineOf(member.value()) + ')';
        }
        return outline + (value.toArray().isEmpty() ? "" : outlineOf(value.toArray().first()));
    }

private slots:
    void aSnakeThatStopsAnsweringGoesStraightOnAndIsLabelled()
    {
        const Replay replay = played(lone(), {MockSnake([](const Request&) {}).url()}, 2, 30ms);
        QCOMPARE(replay.line().last().snakes.front().body.head(), Cell(4, 0));
        QCOMPARE(replay.line().reply(2, {}).status, ReplyStatus::TimedOut);
        QCOMPARE(replay.line().record(2).moves[{}], Move());
    }

    void oneThatDiesEarlyGetsNoFurtherMoveAndOneEnd()
    {
        const MockSnake early("up");
        const MockSnake late("right");
        played(replayOf(board(R"(
            > > A . . .
            > > B . . .
            > > C . . .)")),
               {early.url(), late.url(), late.url()}, maxTurn);
        QCOMPARE(early.requests("/start").size(), 1U);
        QCOMPARE(early.requests("/move").size(), 1U);
        QCOMPARE(early.requests("/end").size(), 1U);
        QCOMPARE(late.requests("/move").size(), 8U);
        QCOMPARE(late.requests("/end").size(), 2U);
        // The other two drew.
        QCOMPARE(early.requests("/end").front().body.value("board")["snakes"], QJsonArray());
    }

    void requestsHaveTheOfficialKeysAndTypes()
    {
        const MockSnake snake([](const Request& request) {
            request.reply("{\"move\":\"up\",\"shout\":\"" + QString(300, u'é').toUtf8() + "\"}");
        });
        Setup setup = botSetup(rulesFor(Mode::Standard), {BotKind::Random, BotKind::Random}, 1);
        setup.rules.speedLevel = 9;
        played(*beginGame(setup), {snake.url("/a%20b/?key=1"), snake.url()}, 2);
        const Request second = snake.requests("/a%20b/move?key=1").at(1);
        const QJsonObject official =
            jsonOf(linesOf(unpacked(fixture("standard-4.jsonl.gz"))).at(1).toStdString());
        QCOMPARE(outlineOf(second.body), outlineOf(official));
        VERIFY_CONTAINS(QString(second.head.toLower()), "content-type: application/json\r\n");
        QCOMPARE(second.body.value("you")["shout"], QString(256, u'é'));
    }

    void badRepliesAreToldApart_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("code");
        QTest::addColumn<ReplyStatus>("status");
        using enum ReplyStatus;
        const auto row = [](const QByteArray& body, int code, ReplyStatus status) {
            QTest::addRow("%d %s", code, body.left(20).toHex().data()) << body << code << status;
        };
        row("{\"MOVE\":\"right\",\"debug\":[1]}\r\n", 200, Answered);
        row("{\"id\":123456789012345678901234567890,\"far\":-1e999,\"move\":\"right\"}", 200,
            Answered);
        row("{\"id\":0123456789012345678901234567890,\"move\":\"right\"}", 200, BadJson);
        for (const int code : {201, 300, 401, 404, 500}) {
            row("{\"move\":\"right\"}", code, BadStatus);
        }
        for (const char* body : {"", "right", "<html>", "{\"move\":\"right\"", "[]", "\xFF\x01"}) {
            row(body, 200, BadJson);
        }
        for (const char* body : {"{}", "{\"move\":\"Right\"}", "{\"move\":3}", "{\"move\":null}"}) {
            row(body, 200, InvalidMove);
        }
        row(QByteArray("{\"move\":\"up\"}").leftJustified(maxReplyBytes), 200, Answered);
        row(QByteArray("{\"move\":\"down\"}").leftJustified(maxReplyBytes + 1), 200, BadJson);
    }

    void badRepliesAreToldApart()
    {
        QFETCH(QByteArray, body);
        QFETCH(int, code);
        QFETCH(ReplyStatus, status);
        const MockSnake snake([&](const Request& request) { request.reply(body, code); });
        const Replay replay = played(lone(), {snake.url()}, 1);
        const Reply reply = replay.line().reply(1, {});
        QCOMPARE(reply.status, status);
        QCOMPARE(reply.raw.text(), asUtf8(body.toStdString()));
        QVERIFY(reply.latency);
        QCOMPARE(replay.line().record(1).moves[{}].has_value(), status == ReplyStatus::Answered);
        QVERIFY(snake.requests("/elsewhere").empty());
        Replay reopened = readOne(snakeFileOf(replay));
        QVERIFY(!addPrivateParts(reopened, privateFileOf(replay)) &&
                reopened.line() == replay.line());
    }

    void aSnakeThatIsDownOrClosesEarlyIsRefused()
    {
        QCOMPARE(played(lone(), {ClosedPort().url()}, 1).line().reply(1, {}).status,
                 ReplyStatus::Refused);
        QCOMPARE(replyTo([](const Request& request) { request.socket->close(); }).status,
                 ReplyStatus::Refused);
        QCOMPARE(replyTo([](const Request& request) {
                     request.socket->write("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{\"mo");
                     request.socket->close();
                 }).status,
                 ReplyStatus::Refused);
    }

    void aRefusalIsWordedByItsReason()
    {
        QCOMPARE(
            describeFailure(played(lone(), {ClosedPort().url()}, 1).line().reply(1, {})).english(),
            "refused the connection");
        VERIFY_CONTAINS(
            describeInFull({ReplyStatus::Refused, {}, {}, "connection closed"}).english(),
            "broke the connection (connection closed)");
    }

    void tricklesAndFloodsAreCutOff()
    {
        const auto endless = [](int bytes) {
            return [bytes](const Request& request) {
                request.socket->write("HTTP/1.1 200 OK\r\n\r\n");
                auto* timer = new QTimer(request.socket);
                timer->callOnTimeout([=] { request.socket->write(QByteArray(bytes, ' ')); });
                timer->start(5);
            };
        };
        QCOMPARE(replyTo(endless(1), 100ms).status, ReplyStatus::TimedOut);
        VERIFY_CONTAINS(replyTo(endless(100'000)).detail, "1024 KiB");
    }

    void eightSnakesOnOneHostAreAskedAtTheSameTime()
    {
        std::vector<Request> held;
        const MockSnake host([&](const Request& request) {
            held.push_back(request);
            if (held.size() == 8) {
                std::ranges::for_each(held, [](const Request& each) { each.move("up"); });
            }
        });
        const Replay replay = played(standardGame(8), std::vector(8, host.url()), 1);
        QCOMPARE(replay.line().lastTurn(), 1);
        QVERIFY(replay.line().failedAnswers().isEmpty());
    }

    void aSilentSnakeDelaysNoOtherUnlessTheyAreAskedInTurn()
    {
        for (const bool inTurn : {false, true}) {
            const MockSnake silent([](const Request&) {});
            const MockSnake quick("up");
            Replay replay = standardGame(2);
            replay.info.timeout = ample;
            Match match(replay, std::move(*makeSeats(
                                    {SeatSpec::Url{silent.url()}, SeatSpec::Url{quick.url()}},
                                    {httpSeats()})));
            if (inTurn) {
                match.askInTurn();
            }
            waitFor([&] {
                return match.prepare(replay, [] {}) ||
                       !(inTurn ? silent : quick).requests("/move").empty();
            });
            QVERIFY(!match.prepare(replay, [] {}));
            QCOMPARE(quick.requests("/").empty(), inTurn);
        }
    }

    void withoutTheTimeoutASnakeMayTakeLonger()
    {
        std::atomic<int> deadlinesMissed = 0;
        const MockSnake snake([&](const Request& request) {
            deadlinesMissed = 0;
            auto* timer = new QTimer(request.socket);
            timer->callOnTimeout([&, timer, request] {
                if (deadlinesMissed > 3) {
                    timer->stop();
                    request.move("right");
                }
            });
            timer->start(1);
        });
        const Replay replay =
            played(lone(), {snake.url()}, 1, 5ms, [&] { return ++deadlinesMissed > 0; });
        QCOMPARE(replay.line().record(1).moves[{}], Right);
    }

    void noFileHoldsOrYieldsAnAddress()
    {
        Replay replay = lone();
        replay.info.players.front().seat = SeatSpec::Url{"http://127.0.0.1:1/?secret"};
        const std::string file = snakeFileOf(replay);
        QVERIFY(!asText(file).contains("secret"));
        const QString forged =
            asText(file).replace("\"seat\":\"http\"", "\"seat\":\"http://127.0.0.1:1\"");
        QVERIFY(forged != asText(file));
        QVERIFY(!rematchOf(readOne(forged.toStdString()), {}).players.front().isServer());
    }

    void addressesAreTakenAsPeopleTypeThem()
    {
        QCOMPARE(*snakeUrlOf(" localhost:8000 "), "http://localhost:8000");
        QCOMPARE(shortNameOf(SeatSpec::Url{"https://me:secret@localhost:8/v2/?key=1"}),
                 "localhost:8/v2");
        for (const char* bad : {"", "file:///tmp/x", "ftp://localhost", "http://", "local host"}) {
            QVERIFY2(!snakeUrlOf(bad), bad);
        }
    }

    void aCutOffReplyAlwaysHasTheSameStatus()
    {
        for (int round = 0; round < 20; ++round) {
            for (
                const QByteArray start :
                {"HTTP/1.1 2", "HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{\"move\":\"up\"}",
                 "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nd\r\n{\"move\":\"up\"}\r\n"}) {
                const Reply reply = replyTo([&](const Request& request) {
                    request.socket->write(start);
                    request.socket->close();
                });
                QCOMPARE(reply.status, ReplyStatus::Refused);
            }
        }
    }

    void everyWayToEndABodyIsUnderstood()
    {
        for (
            const QByteArray whole :
            {"HTTP/1.0 200 OK\r\n\r\n{\"move\":\"right\"}",
             "HTTP/1.1 200\r\nContent-Length: 16\r\n\r\n{\"move\":\"right\"}",
             "HTTP/1.1 200 OK\nOdd Name : 1\nContent-Length: 16\nContent-Length: 16\n\n{\"move\":\"right\"}",
             "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\nContent-Length: 16\r\n\r\n{\"move\":\"right\"}",
             "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n3\r\n{\"m\r\nd\r\nove\":\"right\"}\r\n0\r\n\r\n"}) {
            const MockSnake snake([&](const Request& request) {
                request.socket->write(whole);
                request.socket->close();
            });
            QVERIFY(played(lone(), {snake.url()}, 3).line().failedAnswers().isEmpty());
        }
    }

    void endlessHeadersAreCutOff()
    {
        const Reply reply = replyTo([](const Request& request) {
            request.socket->write("HTTP/1.1 200 OK\r\n");
            const auto more = [socket = request.socket] {
                socket->write(QByteArray("X-More: 1\r\n").repeated(1000));
            };
            connect(request.socket, &QTcpSocket::bytesWritten, request.socket, more);
        });
        VERIFY_CONTAINS(reply.detail, "headers of more than the limit");
    }

    void redirectsAreFollowedAsTheOfficialEngineDoes()
    {
        const MockSnake target("right");
        for (const int code : {301, 302, 303, 307, 308}) {
            const Reply reply = replyTo([&](const Request& request) {
                request.socket->write("HTTP/1.1 " + QByteArray::number(code) +
                                      " X\r\nContent-Length: 0\r\nLocation: " +
                                      target.address().toUtf8() + "/move\r\n\r\n");
            });
            QCOMPARE(reply.status, ReplyStatus::Answered);
            const Request second = target.requests("/move").back();
            QVERIFY(second.head.startsWith(code >= 307 ? "POST" : "GET") &&
                    second.body.contains("you") == (code >= 307));
        }
        std::atomic<int> requests = 0;
        const Reply circle = replyTo([&](const Request& request) {
            ++requests;
            request.socket->write("HTTP/1.1 307 X\r\nContent-Length: 0\r\nLocation: /move\r\n\r\n");
        });
        QVERIFY(circle.status == ReplyStatus::BadStatus && requests == 10);
    }
};

SNAKELAB_TEST(HttpSeatTest)
#include "http_seat_test.moc"
