#include "core/maps/game_map.h"
#include "core/replay/verify.h"
#include "core/storage/level_file.h"
#include "core/storage/snake_writer.h"
#include "tests/core/rooms/room_scene.h"
#include "tests/support/mock_snake.h"

#include <QSignalSpy>

using namespace snakelab;
using namespace snakelab::test;
using namespace snakelab::test::rooms;

class RoomsTest : public QObject {
    Q_OBJECT

    /// What a guest makes of a host that sends these.
    static std::pair<std::string, Turn> reactionTo(const std::vector<std::string>& messages)
    {
        QWebSocketServer fake("", QWebSocketServer::NonSecureMode);
        fake.listen(QHostAddress::LocalHost);
        connect(&fake, &QWebSocketServer::newConnection, &fake, [&] {
            QWebSocket* socket = fake.nextPendingConnection();
            socket->setParent(&fake);
            for (const std::string& message : messages) {
                socket->sendTextMessage(asText(message));
            }
        });
        const Guest guest(fake.serverUrl(), guest::Join{"ABCDE"},
                          {.hostMessageBytes = 8192, .countStep = 1ms});
        return {guest.why, guest.round() ? guest.round()->line().lastTurn() : -1};
    }

private slots:
    void codesAreUnambiguousAndInvitationsRoundTrip()
    {
        QSet<QString> codes;
        for (int i = 0; i < 200; ++i) {
            codes << asText(newRoomCode());
        }
        QVERIFY(codes.size() > 190);
        QCOMPARE(codes.values().filter(QRegularExpression("^[A-HJKMNP-Z3479]{5}$")).size(),
                 codes.size());
        for (const char* text :
             {"127.0.0.1:9 K7MQX", "[::1]:9 K7MQX", "wss://localhost/rooms K7MQX"}) {
            QCOMPARE(Invitation::parse(text)->text(), text);
        }
        QCOMPARE(Invitation::parse(" localhost\tk7mqx\n")->text(), "localhost:7654 K7MQX");
        QVERIFY(!Invitation::parse("") && !Invitation::parse("http://localhost") &&
                !Invitation::parse("a b c"));
    }

    void allEndWithTheSameGameAndARematchKeepsTheScore()
    {
        Scene scene;
        scene.join.code = asText(scene.join.code).toLower().toStdString();
        Guest second(scene.url, scene.join);
        // The second heads for the nearer wall as soon as each round is known.
        connect(&second, &RoomClient::roundBegan, &second,
                [&] { second.send(guest::Steer{Steering::Up}); });
        for (const int wins : {1, 2}) {
            second.send(guest::Ready());
            scene.owner->send(guest::Ready());
            QVERIFY(until([&] { return second.lobby().players.front().roundsWon == wins; }));
            QVERIFY(until([&] { return scene.owner->lobby().players.front().roundsWon == wins; }));
            QVERIFY(*second.round() == *scene.owner->round());
            QCOMPARE(second.round()->info.players.front().roundsWon, wins - 1);
        }
        QCOMPARE(second.round()->nameOf(snakeId(1)), "Second");
    }

    void guestsSeeTheHazardsOfAMap()
    {
        for (const char* map : {"snail_mode", "hz_rivers_bridges"}) {
            guest::Create create{
                "First", onMap(rulesFor(Mode::Standard), *findMap(map)), {}, Seed{1}};
            create.rules.speedLevel = maxSpeedLevel;
            // Nobody steers, and a trail needs a few turns.
            create.rules.grid.wraps = true;
            Scene scene({}, create);
            QVERIFY(scene.stillWorks() && scene.owner->seesTheEnd());
            const Line& line = scene.owner->round()->line();
            QCOMPARE(line.rules().map, map);
            QVERIFY(!line.positionAt(line.lastTurn() - 1).hazards.isEmpty());
            QVERIFY(verify(line)->empty());
        }
    }

    void aWatcherJoinsMidGameAndNobodySteersAnothersSnake()
    {
        Scene scene({}, quickDuel(10, true));
        Wire second(scene.url);
        second.say(scene.join);
        second.say(guest::Ready());
        scene.owner->send(guest::Ready());
        second.hear("turn");
        Guest watcher(scene.url, guest::Join{scene.join.code, {}, true});
        QVERIFY(!watcher.seat() && watcher.round()->line().lastTurn() > 0);
        watcher.send(guest::Steer{Steering::Up});
        watcher.send(guest::Assign{{}, BotKind::Random});
        second.sendTextMessage(R"({"type":"steer","to":"down","seat":0,"snake":0})");
        QVERIFY(
            until([&] { return watcher.round()->line().last().snakes.back().heading == Down; }));
        QCOMPARE(watcher.round()->line().last().snakes.front().heading, Right);
        const Turn turn = watcher.round()->line().lastTurn();
        QVERIFY(until([&] { return scene.owner->round()->line().lastTurn() >= turn; }));
        QVERIFY(scene.owner->round()->line().upTo(turn) == watcher.round()->line().upTo(turn));
    }

    void aDroppedSnakeGoesStraightOnAndItsTokenTakesItBack()
    {
        Scene scene({}, quickDuel(10, true));
        Wire second(scene.url);
        second.say(scene.join);
        second.say(guest::Ready());
        scene.owner->send(guest::Ready());
        const std::string token = second.hear("welcome").value("token").toString().toStdString();
        second.hear("turn");
        second.abort();
        QVERIFY(scene.owner->sees(SeatState::Away, 1));
        const Turn dropped = scene.owner->round()->line().lastTurn();
        QVERIFY(until([&] { return scene.owner->round()->line().lastTurn() > dropped + 2; }));
        QCOMPARE(scene.owner->round()->line().last().snakes.back().heading, Left);

        VERIFY_CONTAINS(
            Guest(scene.url, guest::Join{scene.join.code, {}, false, "guess", true}).why,
            "is full");
        Guest back(scene.url, guest::Join{scene.join.code, {}, false, token});
        QCOMPARE(back.seat(), snakeId(1));
        back.send(guest::Steer{Steering::Up});
        QVERIFY(until([&] { return back.round()->line().last().snakes.back().heading == Up; }));

        const Guest again(scene.url, guest::Join{scene.join.code, {}, false, token, true});
        QVERIFY(again.seat() && until([&] { return !back.why.empty(); }));
        VERIFY_CONTAINS(back.why, "another connection");
    }

    void aClientReconnectsByItselfWithNoTurnLost()
    {
        Scene scene({}, quickDuel(10, true));
        Guest second(scene.url, scene.join);
        second.send(guest::Ready());
        scene.owner->send(guest::Ready());
        QVERIFY(until([&] { return second.round() && second.round()->line().lastTurn() > 1; }));
        const QSignalSpy rounds(&second, &RoomClient::roundBegan);
        const QSignalSpy welcomes(&second, &RoomClient::welcomed);
        second.findChild<QWebSocket*>()->abort();
        const Turn later = second.round()->line().lastTurn() + 3;
        QVERIFY(until([&] { return second.round()->line().lastTurn() >= later; }));
        QVERIFY(welcomes.size() == 1 && rounds.isEmpty() && second.seat() == snakeId(1));
    }

    void anEmptySeatTakesABotFromTheOwnerOnly()
    {
        guest::Create create = quickDuel();
        create.players.assign(3, Player{.seat = SeatSpec::Guest()});
        Scene scene({}, create);
        Guest second(scene.url, scene.join);
        second.send(guest::Assign{snakeId(2), BotKind::Hunter});
        second.send(guest::Ready());
        QVERIFY(second.sees(SeatState::Ready, 1));
        QCOMPARE(second.lobby().states.back(), SeatState::Open);
        scene.owner->send(guest::Assign{snakeId(1), BotKind::Random});
        scene.owner->send(guest::Assign{snakeId(2), SeatSpec::Url{"http://127.0.0.1:1"}});
        scene.owner->send(guest::Assign{snakeId(2), BotKind::Careful});
        scene.owner->send(guest::Ready());
        QVERIFY(second.seesTheEnd());
        QVERIFY(second.round()->info.players.back().seat == BotKind::Careful);
        QCOMPARE(second.round()->outcome()->winner, snakeId(2));
    }

    void emptyRoomsAreRemoved()
    {
        Scene scene({.grace = 20ms});
        Wire second(scene.url);
        second.say(scene.join);
        second.hear("welcome");
        second.abort();
        scene.owner.reset();
        QVERIFY(until(
            [&] { return scene.server->roomCount() + scene.server->connectionCount() == 0; }));
    }

    void eachRefusalHasItsOwnWords()
    {
        Scene scene({.rooms = 1, .connections = 4, .watchers = 1});
        const auto why = [&](const guest::Message& greeting) {
            const int before = scene.server->connectionCount();
            const std::string words = Guest(scene.url, greeting).why;
            until([&] { return scene.server->connectionCount() == before; });
            return words;
        };
        const Guest second(scene.url, scene.join);
        const Guest watcher(scene.url, guest::Join{scene.join.code, {}, true});
        VERIFY_CONTAINS(why(guest::Join{"00000"}), "no room with that code");
        VERIFY_CONTAINS(why(scene.join), "is full");
        VERIFY_CONTAINS(why(guest::Join{scene.join.code, {}, true}), "is full");
        VERIFY_CONTAINS(why(guest::OtherVersion()), "another version");
        VERIFY_CONTAINS(why(quickDuel()), "no place for another");
        VERIFY_CONTAINS(why(quickDuel(65)), "at most 64");
        VERIFY_CONTAINS(why(guest::Create{{}, rulesFor(Mode::Classic)}),
                        "Duel or a Battlesnake mode");
        const Wire last(scene.url);
        VERIFY_CONTAINS(why(guest::Join{"00000"}), "no place for another");
        const ClosedPort port;
        VERIFY_CONTAINS(Guest(QUrl("ws://" + port.address()), scene.join).why, "cannot be reached");
    }

    void theManualsExampleJoinsAnyRoom()
    {
        guest::Create create = quickDuel();
        create.rules.twists = {Twist::Bonus};
        Scene scene({}, create);
        Wire wire(scene.url);
        wire.sendTextMessage(
            QString(R"({"type":"join","version":1,"code":"%1"})").arg(asText(scene.join.code)));
        QCOMPARE(wire.hear("welcome")["version"].toInt(), roomProtocolVersion);
        wire.say(guest::Ready());
        scene.owner->send(guest::Ready());
        VERIFY_CONTAINS(wire.hear("game")["file"].toString(), R"("version":3,)");
    }

    void aServerListensAtAName() { QVERIFY(RoomServer().listen("LocalHost", 0)); }

    void aRoomPlaysALevel()
    {
        guest::Create create = quickDuel();
        create.level = "mode: duel\nspeed: 9\n>A1....\n.......\n.1..#..\n*....B<";
        create.rules = readLevel(create.level)->rules();
        Scene scene({}, create);
        QVERIFY(scene.stillWorks());
        const Snake& first = scene.owner->round()->line().last().snakes.front();
        QCOMPARE(first.body.head(), Cell(4, 1));
        QVERIFY(first.elimination->cause == Cause::Wall);
    }

    void misbehaviourCostsThatConnectionOnly_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("times");
        const QString wrong = R"({"type":"join","version":1,"code":"00000"})";
        QTest::newRow("no JSON") << "hello" << 1;
        QTest::newRow("unknown type") << R"({"type":"win"})" << 1;
        QTest::newRow("steering outside a room") << R"({"type":"steer","to":"up"})" << 1;
        QTest::newRow("deep") << "{\"a\":" + QString(2000, '[') + QString(2000, ']') + '}' << 1;
        QTest::newRow("oversized") << wrong.leftJustified(int(RoomLimits().messageBytes) + 1) << 1;
        QTest::newRow("wrong codes") << wrong << 3;
    }

    void misbehaviourCostsThatConnectionOnly()
    {
        QFETCH(QString, message);
        QFETCH(int, times);
        Scene scene({.greeting = 1h});
        Wire wire(scene.url);
        for (int i = 0; i < times; ++i) {
            wire.sendTextMessage(message);
        }
        QVERIFY(wire.isDropped());
        QVERIFY(scene.stillWorks());
    }

    void messagesUpToTheLimitsAreTakenAndMoreAreNot()
    {
        Scene scene;
        Wire wire(scene.url);
        scene.join.watches = true;
        for (int i = 0; i < 98; ++i) {
            const guest::Join join = i < 2 ? guest::Join{"00000"} : scene.join;
            i <= 2 ? wire.say(join) : wire.say(guest::Ready());
        }
        wire.sendTextMessage(QString(R"({"type":"ready"})").leftJustified(4096));
        wire.say(guest::Leave());
        QVERIFY(wire.isDropped());
        QCOMPARE(wire.heard.back().value("type"), "lobby");

        Wire pinging(scene.url);
        pinging.say(scene.join);
        for (int i = 0; i < 50'000; ++i) {
            pinging.ping(QByteArray(125, 'x'));
        }
        QVERIFY(pinging.isDropped());

        Wire flood(scene.url);
        flood.say(scene.join);
        for (int i = 0; i < 2000; ++i) {
            flood.say(guest::Ready());
        }
        QVERIFY(flood.isDropped());
        scene.join.watches = false;
        QVERIFY(scene.stillWorks());
    }

    void aGuestWhoStopsReadingIsDropped()
    {
        Scene scene({.messagesPerSecond = 1'000'000, .backlogBytes = 4096, .silence = 1h});
        Wire deaf(scene.url);
        deaf.say(guest::Join{scene.join.code, {}, true});
        deaf.hear("lobby");
        // Its socket stays open, and nothing takes bytes out of it any more.
        auto* socket = deaf.findChild<QTcpSocket*>();
        socket->disconnect();
        socket->setReadBufferSize(1);
        QVERIFY(until([&] { return scene.owner->lobby().watchers == 1; }));
        for (bool isReady = true; scene.owner->lobby().watchers == 1; isReady = !isReady) {
            scene.owner->send(guest::Ready{isReady});
            QVERIFY(scene.owner->sees(isReady ? SeatState::Ready : SeatState::Waiting, 0));
        }
        QVERIFY(scene.stillWorks());
    }

    void connectionsThatNeverEnterAreClosed()
    {
        RoomServer server({.greeting = 50ms});
        const int port = *server.listen("127.0.0.1", 0);
        QTcpSocket mute;
        mute.connectToHost(QHostAddress::LocalHost, port);
        QVERIFY(Wire(QUrl("ws://127.0.0.1:" + QString::number(port))).isDropped());
        QVERIFY(until([&] { return mute.state() == QAbstractSocket::UnconnectedState; }));
    }

    void whenTheHostGoesGuestsAreToldAndKeepTheRound()
    {
        Scene scene({}, quickDuel(10, true));
        Guest second(scene.url, scene.join);
        second.send(guest::Ready());
        scene.owner->send(guest::Ready());
        QVERIFY(until([&] { return second.round() && second.round()->line().lastTurn() > 1; }));
        scene.server.reset();
        QVERIFY(until([&] { return !second.why.empty(); }));
        VERIFY_CONTAINS(second.why, "closed the room");
        QVERIFY(second.round()->line().lastTurn() > 1);
    }

    void whatAHostSendsIsCheckedAsAFileIs()
    {
        const Replay duel =
            playedGame(botSetup(rulesFor(Mode::Duel), {BotKind::Careful, BotKind::Careful}, 1), 2);
        const std::string welcome = snakelab::jsonOf(host::Welcome{"ABCDE", SnakeId()});
        const std::string game = snakelab::jsonOf(host::Game{snakeFileOf(duel)});
        const auto turn = [](const char* line) { return snakelab::jsonOf(host::NextTurn{line}); };
        const auto [why, kept] = reactionTo(
            {welcome, game, turn(R"({"moves":"--"})"), turn(R"({"moves":"--","hash":"1"})")});
        VERIFY_CONTAINS(why, "does not match its hash");
        QCOMPARE(kept, 3);
        VERIFY_CONTAINS(reactionTo({game}).first, "out of order");
        VERIFY_CONTAINS(reactionTo({welcome, turn("{}")}).first, "out of order");
        VERIFY_CONTAINS(reactionTo({welcome, game, turn(R"({"moves":"X"})")}).first,
                        "one move for each");
        VERIFY_CONTAINS(reactionTo({welcome, "[]"}).first, "not a JSON object");
        VERIFY_CONTAINS(
            reactionTo({snakelab::jsonOf(host::Welcome{"ABCDE", snakeId(3)}), game}).first,
            "not one round");
        VERIFY_CONTAINS(reactionTo({R"({"type":"welcome","version":3})"}).first, "another version");
        VERIFY_CONTAINS(reactionTo({welcome + std::string(8192, ' ')}).first, "cannot be reached");
    }
};

SNAKELAB_TEST(RoomsTest)
#include "rooms_test.moc"
