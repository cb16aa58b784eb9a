#include "core/battlesnake/export.h"
#include "core/maps/game_map.h"
#include "core/replay/verify.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"

#include <rapidcheck.h>

using namespace snakelab;
using namespace snakelab::test;

class PropertiesTest : public QObject {
    Q_OBJECT

    static int anyOf(int min, int max)
    {
        return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(min, max + 1));
    }

    /// A game in this mode, on any small board, with any of the values that a player can change.
    static Replay anyGame(Mode mode)
    {
        const int width = anyOf(5, 13);
        Rules rules = rulesFor(mode, width, anyOf(0, 1) == 0 ? width : anyOf(4, 13));
        if (anyOf(0, 2) == 0) {
            rules = onMap(rules, *allMaps()[anyOf(0, int(allMaps().size()) - 1)]);
            rules.grid.wraps = anyOf(0, 1) == 0;
            rules.fatalTail = anyOf(0, 1) == 0;
            rules.growEvery = anyOf(0, 6);
            rules.minimumFood = anyOf(0, 5);
            rules.hazardDamage = anyOf(-20, 100);
            rules.shrinkEvery = anyOf(0, 10);
        }
        std::vector<BotKind> bots(
            rules.start == Start::Row ? 1 : anyOf(2, rules.start == Start::Pinwheel ? 4 : 9));
        std::ranges::generate(bots, [] { return BotKind(anyOf(0, 2)); });
        RC_PRE(bool(startPosition(rules, int(bots.size()), {})));
        return playedGame(botSetup(rules, bots, *rc::gen::arbitrary<std::uint64_t>()), 400);
    }

    static bool holdsInEveryMode(const std::function<void(const Replay&)>& property)
    {
        return std::ranges::all_of(modeNames.values(), [&](Mode mode) {
            return rc::check(std::string(modeNames(mode)), [&] { property(anyGame(mode)); });
        });
    }

private slots:
    void randomGamesPassEveryCheckOnEveryTurn()
    {
        QVERIFY(holdsInEveryMode(
            [](const Replay& replay) { RC_ASSERT(failedChecks(*verify(replay.line())).empty()); }));
    }

    void seekingEqualsStepping()
    {
        QVERIFY(holdsInEveryMode([](const Replay& replay) {
            std::vector stepped{replay.line().first()};
            for (Turn turn = 1; turn <= replay.line().lastTurn(); ++turn) {
                stepped.push_back(stepped.back());
                play(stepped.back(), replay.rules(), replay.line().record(turn));
            }
            Position position = replay.line().first();
            const Turn last = replay.line().lastTurn();
            for (const Turn turn :
                 {last, 0, last / 2, anyOf(0, last), anyOf(0, last), anyOf(0, last)}) {
                replay.line().seek(position, turn);
                RC_ASSERT(
                    bool(position == stepped[turn] && replay.line().positionAt(turn) == position));
            }
        }));
    }

    void savingAndLoadingChangesNothing()
    {
        QVERIFY(holdsInEveryMode(
            [](const Replay& replay) { RC_ASSERT(bool(readOne(snakeFileOf(replay)) == replay)); }));
    }

    void theOfficialFormatKeepsEveryPositionAndWhatIsCertainIsRight()
    {
        QVERIFY(holdsInEveryMode([](const Replay& replay) {
            std::string file;
            writeOutputFile(replay,
                            [&](std::string_view piece) { return !file.append(piece).empty(); });
            const Replay read = readOne(file);
            RC_ASSERT(bool(read.rules() == replay.rules() && read.outcome() == replay.outcome()));
            RC_ASSERT(showSameBoards(read.line(), replay.line()));
            RC_ASSERT(failedChecks(*verify(read.line())).empty());
            for (const auto& [turn, id] : read.line().eliminations()) {
                const auto& elimination = read.line().last().snakes[id].elimination;
                RC_ASSERT(bool(!elimination->certain ||
                               elimination == replay.line().last().snakes[id].elimination));
            }
        }));
    }
};

SNAKELAB_TEST(PropertiesTest)
#include "properties_test.moc"
