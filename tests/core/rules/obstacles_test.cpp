#include "core/battlesnake/export.h"
#include "core/replay/faults.h"
#include "core/replay/position_edits.h"
#include "core/replay/strokes.h"
#include "core/replay/text_board.h"
#include "core/replay/verify.h"
#include "core/storage/level_file.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace snakelab;
using namespace snakelab::test;

class ObstaclesTest : public QObject {
    Q_OBJECT

    static Replay level(const std::string& text) { return *readLevel(text); }

    static Replay twisted(Mode mode, int seed, int side = 12)
    {
        Rules rules = rulesFor(mode, side, side);
        rules.twists = {Twist::Bonus, Twist::Walls, Twist::SpeedUp};
        return playedGame(
            botSetup(rules, std::vector(mode == Mode::Duel ? 2 : 1, BotKind::Hungry), seed), 500);
    }

    static std::string outputOf(const Replay& game)
    {
        std::string text;
        writeOutputFile(game, [&text](std::string_view piece) {
            text += piece;
            return true;
        });
        return text;
    }

private slots:
    void theBodyFollowsThroughAPortalAndAWallKills()
    {
        Replay game = level(">>A1..\n......\n.1..#.");
        const auto play = [&game] {
            game.line().append({});
            return game.line().last().snakes.front();
        };
        QCOMPARE(play().body.cells(), (std::vector<Cell>{{2, 0}, {2, 2}, {1, 2}}));
        QCOMPARE(play().body.cells(), (std::vector<Cell>{{3, 0}, {2, 0}, {2, 2}}));
        QVERIFY(play().elimination->cause == Cause::Wall);
        QCOMPARE(game.line().last().vacantSet.size(), 18 - 3);
    }

    void portalsLeadIntoEachOtherAndBack()
    {
        const Terrain terrain = level("A1..12.\n.......\n..2....").line().first().terrain;
        QCOMPARE(terrain.neighbour({0, 2}, Right), Cell(3, 0));
        QCOMPARE(terrain.neighbour({3, 0}, Left), Cell(0, 2));
    }

    void theBonusLosesValueAndGoes()
    {
        const Replay drawn = level("apples: 0\n>A.$...\n.......");
        const int lifetime = drawn.line().first().pickups.begin()->lifetime;
        Position early = drawn.line().first();
        step(early, drawn.rules(), {});
        step(early, drawn.rules(), {});
        QCOMPARE(early.snakes.front().points, 4 + 16 * (lifetime - 1) / lifetime);
        QVERIFY(early.pickups.isEmpty() && early.snakes.front().body.size() == 3);

        Position late = drawn.line().first();
        late.addItems(std::vector{Item{ItemKind::Bonus, late.pickups.begin()->cell, 1, lifetime}});
        step(late, drawn.rules(), {});
        step(late, drawn.rules(), {});
        QVERIFY(late.pickups.isEmpty() && late.snakes.front().body.size() == 2);
    }

    void turnsGetShorterOnlyWithTheTwist()
    {
        Rules rules = rulesFor(Mode::Classic);
        rules.speedLevel = 4;
        QCOMPARE(tickOf(rules, 30).count(), 150);
        rules.twists = {Twist::SpeedUp};
        QCOMPARE(tickOf(rules, 30).count(), 75);
        QCOMPARE(tickOf(rules, 3000).count(), 60);
    }

    void newWallsSealNothingOffAndKeepAwayFromHeads()
    {
        int walls = 0;
        int bonuses = 0;
        for (const Mode mode : {Mode::Classic, Mode::Borderless, Mode::Survival, Mode::Duel}) {
            for (int seed = 0; seed < 6; ++seed) {
                const Replay game = twisted(mode, seed);
                QVERIFY(verify(game.line())->empty());
                for (Turn turn = 1; turn <= game.line().lastTurn(); ++turn) {
                    const SpawnDelta spawns = game.line().record(turn).spawns;
                    bonuses += spawns.items.of(ItemKind::Bonus).size();
                    for (const Cell wall : spawns.items.cellsOf(ItemKind::Wall)) {
                        ++walls;
                        const Position position = game.line().positionAt(turn);
                        const auto distances =
                            position.terrain.distancesFrom(std::vector{position.vacantSet.nth(0)});
                        QCOMPARE(std::ranges::count(distances, -1),
                                 position.terrain.builtCells().size());
                        QVERIFY(game.line().positionAt(turn - 1).terrain.distancesFrom(
                                    position.heads())[position.grid.indexOf(wall)] >= 4);
                    }
                }
            }
        }
        QVERIFY(walls > 200 && bonuses > 20);
    }

    void everyFormatKeepsThem()
    {
        const Replay game = twisted(Mode::Duel, 1);

        QVERIFY(readOne(snakeFileOf(game)) == game);
        const Replay exported = readOne(outputOf(game));
        QVERIFY(exported.rules() == game.rules() && !exported.line().hasCorrectionAfter(0));
        QCOMPARE(exported.line().last().items(), game.line().last().items());

        Replay drawn = level(">>A1.$\n.*..~.\n.1..#.");
        drawn.line().append({});
        const Position shown = readOne(textBoardOf(drawn, drawn.line().last())).line().first();
        QCOMPARE(symbolsOf(shown), symbolsOf(drawn.line().last()));
        QVERIFY(shown.items() == drawn.line().last().items() &&
                shown.snakes.front().body.size() == 3);
    }

    void everyGameIsWrittenInTheNewestVersion()
    {
        Replay game = playedGame(Mode::Duel, 1);
        game.info.firstTo = 3;
        VERIFY_CONTAINS(snakeFileOf(game), R"("version":3,)");
        QCOMPARE(readOne(snakeFileOf(game)).info.firstTo, 3);
    }

    void everyKindOfItemGoesThroughEveryFormat()
    {
        for (const ItemType& type : itemTypes()) {
            Position position = board("> A . .\n. . . .");
            const std::uint64_t bare = hashOf(position);
            std::vector cells{Cell(0, 0), Cell(3, 0)};
            cells.resize(type.layout == ItemType::Layout::Pairs ? 2 : 1);
            putItem(position, type.kind, cells);
            QVERIFY(position.items().cellsOf(type.kind) == cells && hashOf(position) != bare);
            const Replay game = replayOf(position);
            for (const std::string& text :
                 {snakeFileOf(game), outputOf(game), textBoardOf(game, position),
                  levelFileOf(game, "Items")}) {
                QVERIFY2(readOne(text).line().first().items() == position.items(), text.c_str());
            }
            QVERIFY(QFile::exists(
                sourcePath("resources/art/" + asText(std::string(type.name)) + ".svg")));
            position = withStroke(position, {.tool = Stroke::Tool::Erase, .path = {cells.back()}});
            QCOMPARE(hashOf(position), bare);
        }
    }

    void aSnakeAtAUrlIsToldWallsAsDeadlyHazards()
    {
        for (const auto& [text, stack, damage] :
             {std::tuple(">A.#$*", 1, 100), {"mode: standard\n>A~#$*", 1 + 8, 14}}) {
            const Replay game = level(text);
            const QJsonObject request = jsonOf(sentRequestFor(game, game.line().first(), {}));
            QCOMPARE(request["board"]["hazards"].toArray().size(), stack);
            QCOMPARE(request["board"]["food"].toArray().size(), 2);
            QCOMPARE(request["game"]["ruleset"]["settings"]["hazardDamagePerTurn"].toInt(), damage);
        }
        Setup setup = rematchOf(level(">A1.1."), {});
        setup.players.front().seat = SeatSpec::Url{"http://127.0.0.1:1"};
        VERIFY_CONTAINS(beginGame(setup).problem().cause.english(), "portals");
    }

    void aSnakeInAWallIsCaught()
    {
        Replay game = level(">>A...#\n*......");
        game.line().append({});
        QVERIFY(verify(game.line())->empty());
        const auto violations = *verify(*withFault(Fault::PassThroughWall, game.line(), 0, {}));
        QVERIFY(failedChecks(violations).contains("snake-in-bounds"));
        QCOMPARE(violations.front().message.english(), "a segment lies in a wall");
    }
};

SNAKELAB_TEST(ObstaclesTest)
#include "obstacles_test.moc"
