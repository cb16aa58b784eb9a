#include "core/replay/faults.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

class SnakeFileTest : public QObject {
    Q_OBJECT

    static std::string replaced(std::string text, std::string_view from, std::string_view to)
    {
        return text.replace(text.find(from), from.size(), to);
    }

private slots:
    void anImportedGameIsKeptWhole()
    {
        for (const auto* name :
             {"odd-names.jsonl", "standard-4.events.jsonl.gz", "broken-body.jsonl.gz"}) {
            Replay replay = fixtureGame(name);
            replay.editAnnotations().comments[3] = "a \"good\" move\n\x7F";
            replay.info.statedOutcome = Outcome{SnakeId{1}};
            QVERIFY(readOne(snakeFileOf(replay)) == replay);
        }
    }

    void brokenSetsAndRepliesAreKept()
    {
        Replay replay = playedGame(Mode::Standard, 1, BotKind::Careful, 10);
        replay.line().append(
            {.replies = {
                 {ReplyStatus::BadStatus, std::chrono::milliseconds(7), "hi", "500"}, {}, {}, {}}});
        QVERIFY(readOne(snakeFileOf(replay)) == replay);
        replay.line() = *withFault(Fault::SkipTailIntoVacantSet, replay.line(), 5, {});
        QVERIFY(readOne(snakeFileOf(replay)) == replay);
    }

    void aSeedKeepsAllItsBits()
    {
        const Replay replay = playedGame(Mode::Classic, UINT64_MAX, BotKind::Random, 3);
        QCOMPARE(readOne(snakeFileOf(replay)).info.seed, Seed{UINT64_MAX});
    }

    void aFileCutAnywhereOpensUpToItsLastWholeLine()
    {
        const Replay replay = playedGame(Mode::Royale, 2, BotKind::Hungry, 60);
        const std::string file = snakeFileOf(replay);
        Turn before = 0;
        for (std::size_t size = file.find('\n'); size <= file.size(); ++size) {
            const Replay cut = readOne(file.substr(0, size));
            QVERIFY(cut.line().lastTurn() >= before);
            QVERIFY(cut.line().last() == replay.line().positionAt(cut.line().lastTurn()));
            const bool endsWithALine = file[size - 1] == '\n' || file[size] == '\n';
            QCOMPARE(cut.info.notes.empty(), endsWithALine);
            before = cut.line().lastTurn();
        }
        QCOMPARE(before, 60);
    }

    void aLongSoloGameTakesAtMostSixteenBytesATurnEvenWrittenTurnByTurn()
    {
        const Replay whole =
            playedGame(botSetup(rulesFor(Mode::Classic, 20, 20), {BotKind::Perfect}, 1));
        QVERIFY(snakeFileOf(whole).size() < 3U * whole.line().lastTurn());
        Replay growing{whole.info, whole.line().upTo(0)};
        std::string file = snakeFileOf(growing);
        for (Turn turn = 1; turn <= whole.line().lastTurn(); ++turn) {
            growing.line().append(whole.line().record(turn));
            file += snakeLinesAfter(growing, turn - 1);
        }
        QVERIFY(file.size() <= 16U * whole.line().lastTurn());
        QVERIFY(readOne(file) == whole);
    }

    void aChangedGameIsNoticed()
    {
        const std::string file = snakeFileOf(playedGame(Mode::Survival, 1, BotKind::Careful, 20));
        VERIFY_CONTAINS(problemIn(replaced(file, "\"moves\":\"", "\"moves\":\"U")),
                        "line 2: the game was changed or damaged");
        VERIFY_CONTAINS(problemIn(replaced(file, "[15,15]", "[15,16]")),
                        "line 1: the game was changed or damaged");
        VERIFY_CONTAINS(problemIn(replaced(file, "\"moves\":\"", "\"moves\":\"X")),
                        "line 2: moves are written with");
        VERIFY_CONTAINS(problemIn(replaced(file, "\n", "\nrubbish\n")),
                        "line 2: the file is damaged");
        VERIFY_CONTAINS(problemIn(replaced(file, "\"width\":30", "\"width\":0")), "“width” is 0");
    }

    void aNewerVersionIsRefusedByName()
    {
        VERIFY_CONTAINS(problemIn(R"({"format":"snakelab-replay","version":4})"),
                        "version 4 of the .snake format");
    }

    void theTurnLimitHolds()
    {
        const std::string file = snakeFileOf(playedGame(Mode::Survival, 1, BotKind::Careful, 20));
        QCOMPARE(problemIn(file, {.limits = {.turn = 20}}), "no problem");
        VERIFY_CONTAINS(problemIn(file, {.limits = {.turn = 19}}), "limit of 19 turns");
    }

    void aFileOfVersionOneOpensWhole()
    {
        const Replay replay = fixtureGame("version-1.snake");
        QCOMPARE(replay.line().lastTurn(), 101);
        QCOMPARE(replay.annotations().comments.at(37), "Both go for the same cell.");
        QVERIFY(replay.line() == fixtureGame("standard-4.jsonl.gz").line());
    }
};

SNAKELAB_TEST(SnakeFileTest)
#include "snake_file_test.moc"
