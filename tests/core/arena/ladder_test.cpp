#include "core/arena/arena_reports.h"
#include "core/arena/saved_run.h"
#include "core/battlesnake/snake_api.h"
#include "core/net/http_seat.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"

using namespace snakelab;
using namespace snakelab::test;

class LadderTest : public QObject {
    Q_OBJECT

    static ArenaPlan ladderOf(const std::vector<BotKind>& bots, int games)
    {
        ArenaPlan plan{botSetup(rulesFor(Mode::Standard), bots, 7), games};
        plan.setup.dialect = Dialect::Arena;
        plan.serverSeats = httpSeats([] { return true; });
        plan.judgesMoves = false;
        return plan;
    }

private slots:
    void repliesAreJudgedAsTheArenaDoes()
    {
        for (const auto& [body, inArena, inEngine] :
             {std::tuple(R"({"move":"UP"})", Move(Up), Move()),
              {R"({"Move":"up"})", {}, Up},
              {R"({"move":"up","move":"left"})", {}, Left},
              {R"({"move":"up","Shout":3})", Up, {}},
              {R"({"move":"up","shout":3})", {}, {}}}) {
            QVERIFY2(readMoveReply(body, Dialect::Arena).move == inArena &&
                         readMoveReply(body).move == inEngine,
                     body);
        }
    }

    void aServerIsShownTheDeadAndMayAnswerWithAnyStatus()
    {
        const MockSnake circling([](const MockSnake::Request& request) {
            request.reply(QByteArray(R"({"shout":"hi","move":")") +
                              std::array{"UP", "Right", "down", "left"}[request.turn() % 4] + "\"}",
                          500);
        });
        const MockSnake crashing("up");
        ArenaPlan plan = ladderOf(std::vector(4, BotKind::Careful), 1);
        plan.setup.players[snakeId(0)].seat = SeatSpec::Url{circling.url()};
        plan.setup.players[snakeId(1)].seat = SeatSpec::Url{crashing.url()};
        const ArenaResult result = *runArena(plan);
        QCOMPARE(result.standings[0].failedAnswers, 0);
        const QJsonObject last = circling.requests("/move").back().body;
        QVERIFY(last["turn"].toInt() > result.standings[1].losses.at(0).turn);
        QCOMPARE(last["board"]["snakes"].toArray().size(), 4);
        QCOMPARE(last["game"]["ruleset"]["version"], "v1.0.0");
        QCOMPARE(last["game"]["map"], "");
        QCOMPARE(last["you"]["shout"], "hi");
        QVERIFY(playedGame(Mode::Constrictor, 1).line().positionAt(2).food.isEmpty());
    }

    void theFirstSeatMeetsEachSetOfRivalsFromEachStartInEachMode()
    {
        ArenaPlan plan = ladderOf(std::vector(7, BotKind::Random), 160);
        plan.modes = {rulesFor(Mode::Standard), rulesFor(Mode::Royale)};
        const Schedule schedule(plan);
        std::set<std::pair<std::vector<std::size_t>, std::string>> games;
        for (int game = 0; game < 160; ++game) {
            const auto& seats = schedule.seatsIn(game);
            QVERIFY(seats.size() == 4 && seats[*schedule.subjectOf(game)] == 0);
            games.insert({{seats.begin(), seats.end()}, schedule.rulesOf(game).mode});
        }
        QCOMPARE(games.size(), 160U);
        // Saved runs depend on the order.
        QCOMPARE(schedule.seatsIn(2), (PerSnake<std::size_t>{1, 2, 4, 0}));
    }

    void gamesStopWithTheFirstSeatAndTheRatingsStillRankThePool()
    {
        using enum BotKind;
        ArenaPlan plan = ladderOf({Careful, Random, Careful, Hunter, Hunter, Careful}, 300);
        plan.setup.players[snakeId(3)].seat = *SeatSpec::botNamed("champion:100");
        plan.setup.players[snakeId(4)].seat = *SeatSpec::botNamed("hunter:1");
        const ArenaResult result = *runArena(plan);
        QVERIFY(result.stopped > 100 && result.unfinished == 0);
        const std::vector<int> ratings = result.ratings.fit();
        QVERIFY(ratings[3] > ratings[4] && ratings[3] > ratings[0] + 100 &&
                ratings[0] > ratings[1] + 100);
        QVERIFY(std::abs(ratings[0] - ratings[2]) < 80 && std::abs(ratings[0] - ratings[5]) < 80);
        for (const Loss& loss : std::span(result.standings[0].losses).first(5)) {
            QCOMPARE(replayerOf(result, loss.game)({})->line().lastTurn(), loss.turn);
        }
        const QJsonArray seats = jsonOf(arenaJson(result))["seats"].toArray();
        QVERIFY(seats[0]["winRate"].isDouble() && seats[1]["winRate"].isNull());
    }

    void accuracyTellsSnakesApartAndIsSavedWithTheRun()
    {
        const QTemporaryDir folder;
        const auto firstSeatOf = [&folder](BotKind bot) {
            ArenaPlan plan = ladderOf(
                {bot, BotKind::Hungry, BotKind::Hungry, BotKind::Hungry, BotKind::Careful}, 12);
            plan.setup.players.back().seat = *SeatSpec::botNamed("hunter:5");
            plan.modes = {rulesFor(Mode::Standard), rulesFor(Mode::Royale)};
            plan.judgesMoves = true;
            plan.lastTurn = 80;
            plan.saveFolder = folder.path().toStdString();
            const ArenaResult result = *runArena(plan);
            const ArenaResult reopened = *openRun(plan.saveFolder);
            if (reopened.plan.modes != plan.modes || reopened.standings != result.standings ||
                reopened.plan.setup.players.back().seat.budget() != 5) {
                QTest::qFail("the saved run differs", __FILE__, __LINE__);
            }
            return jsonOf(arenaJson(result))["seats"].toArray()[0].toObject();
        };
        const QJsonObject weak = firstSeatOf(BotKind::Random);
        const QJsonObject strong = firstSeatOf(BotKind::Hunter);
        QVERIFY(weak["accuracy"].toDouble(1) < strong["accuracy"].toDouble());
        QVERIFY(weak["meanCost"].toDouble() > strong["meanCost"].toDouble(1));
    }

    void onlyABotThatSearchesTakesABudget()
    {
        QCOMPARE(SeatSpec::fromStoredName("champion:300").storedName(), "champion:300");
        for (const char* name :
             {"hungry:5", "champion:", "champion:0", "champion:1x", "hunter:99999999999"}) {
            QVERIFY2(!SeatSpec::botNamed(name), name);
        }
    }
};

SNAKELAB_TEST(LadderTest)
#include "ladder_test.moc"
