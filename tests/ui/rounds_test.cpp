#include "core/storage/library.h"
#include "tests/ui/driver.h"
#include "ui/library/game_list.h"

using namespace snakelab;
using namespace snakelab::test;

/// A match against several bots can be lost.
class RoundsTest : public QObject {
    Q_OBJECT

    static int roundsOfBots(const Replay& replay)
    {
        int rounds = 0;
        for (const SnakeId id : replay.info.players.ids().without({})) {
            rounds += replay.roundsWon(replay.line().last(), id);
        }
        return rounds;
    }

    /// The person runs into the wall, and asks for the next round.
    static void crashAndGoOn(Driver& ui)
    {
        ui.state.playback.steer({}, static_cast<Steering>(ui.snake().heading));
        ui.playToTheEnd();
        QVERIFY(ui.state.session->isLive() && !ui.snake().isAlive());
        ui.click("rematchChoice");
        QVERIFY(waitUntil([&] {
            ui.state.playback.simulateTime(std::chrono::milliseconds(100));
            return ui.state.session->isFresh() || ui.state.session->replay().matchWinner();
        }));
    }

private slots:
    void theBotsFinishTheRound_data()
    {
        QTest::addColumn<BotKind>("bot");
        QTest::newRow("by winning it") << BotKind::Hungry;
        QTest::newRow("or the longest is given it") << BotKind::Hunter;
    }

    void theBotsFinishTheRound()
    {
        QFETCH(BotKind, bot);
        Driver ui;
        repeatFreshSeeds(Seed{1});
        Setup setup = botSetup(rulesFor(Mode::Duel), {bot, bot, bot, bot}, 1);
        setup.players.front().seat = SeatSpec::Person();
        setup.firstTo = 2;
        ui.state.launcher.start(setup);
        VERIFY_CONTAINS(ui.text("mode").simplified(), "Free for All");
        crashAndGoOn(ui);
        QCOMPARE(roundsOfBots(ui.state.session->replay()), 1);
        for (int round = 0; round < 6 && !ui.state.session->replay().matchWinner(); ++round) {
            crashAndGoOn(ui);
        }
        VERIFY_CONTAINS(ui.text("headline"), "won the match");

        const auto entries = *ui.state.storage.list();
        QVERIFY(std::ranges::all_of(
            entries, [](const LibraryEntry& entry) { return entry.summary.isFinished; }));
        QCOMPARE(
            std::ranges::count_if(
                entries, [](const LibraryEntry& entry) { return entry.summary.roundsLost == 2; }),
            1);
        VERIFY_CONTAINS(GameList::describe(entries.front().summary.table), "Free for All");
    }
};

SNAKELAB_TEST(RoundsTest)
#include "rounds_test.moc"
