#include "core/maps/game_map.h"
#include "core/rules/checks.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

class MapsTest : public QObject {
    Q_OBJECT

    static std::string validateGameNumber(const Rules& rules, int snakes)
    {
        const auto position = startPosition(rules, snakes, {});
        return position ? "none" : position.problem().cause.english();
    }

    static SpawnDelta updateOf(const Position& position, const Rules& rules, Seed seed)
    {
        RandomSource random(rules, seed);
        return mapOf(rules).update(position, rules, random);
    }

private slots:
    void arcadeModesStartAsTheirRulesSay()
    {
        const auto bodyOf = [](const Rules& rules) {
            return startPosition(rules, 1, {})->snakes.front().body;
        };
        QCOMPARE(bodyOf(rulesFor(Mode::Classic)).size(), 5);
        QCOMPARE(bodyOf(rulesFor(Mode::Classic)).head().y, 15);
        QCOMPARE(bodyOf(rulesFor(Mode::Classic, 4, 4)).size(), 2);
        QCOMPARE(bodyOf(rulesFor(Mode::Borderless)).head(), Cell(20, 21));
        QCOMPARE(bodyOf(rulesFor(Mode::Borderless)).tail(), Cell(11, 21));
        QCOMPARE(bodyOf(rulesFor(Mode::Borderless, 12, 12)).size(), 5);
        QCOMPARE(bodyOf(rulesFor(Mode::Survival)).cells(), std::vector{Cell(15, 15)});
    }

    void duellistsStartSymmetrically()
    {
        const Position position = *startPosition(rulesFor(Mode::Duel), 4, {});
        for (const Cell cell : position.snakeSet.cells()) {
            QVERIFY(position.snakeSet.contains({19 - cell.y, cell.x}));
        }
        QCOMPARE(position.snakeSet.size(), 12);
    }

    void battlesnakesStartOnTheirPointsWithFoodOutward()
    {
        std::set<Cell> starts;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Position position = *startPosition(rulesFor(Mode::Standard), 4, Seed{seed});
            QCOMPARE(position.food.size(), 5);
            QCOMPARE(position.food.cells().back(), Cell(5, 5));
            std::set<bool> areCorners;
            for (const SnakeId id : position.snakes.ids()) {
                const Cell head = position.snakes[id].body.head();
                const Cell food = position.food.cells()[indexOf(id)];
                QCOMPARE(position.snakes[id].body.cells(), std::vector(3, head));
                QVERIFY(std::abs(food.x - head.x) == 1 && std::abs(food.y - head.y) == 1);
                QVERIFY(food.x % 10 == 0 != (food.y % 10 == 0));
                starts.insert(head);
                areCorners.insert(head.x != 5 && head.y != 5);
            }
            QCOMPARE(areCorners.size(), 1);
        }
        QCOMPARE(starts,
                 (std::set<Cell>{{1, 1}, {1, 5}, {1, 9}, {5, 1}, {5, 9}, {9, 1}, {9, 5}, {9, 9}}));
    }

    void eightSnakesStartOnSevenBySeven()
    {
        const Rules rules = rulesFor(Mode::Standard, 7, 7);
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const auto position = startPosition(rules, 8, Seed{seed});
            QVERIFY(position && checkPosition(*position, rules).empty());
            QCOMPARE(position->food.cells(), std::vector{Cell(3, 3)});
        }
    }

    void otherBoardsStartOnEvenCells()
    {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Position position = *startPosition(rulesFor(Mode::Standard, 9, 6), 3, Seed{seed});
            QCOMPARE(position.food.size(), 3);
            for (const Cell cell : position.snakeSet.cells()) {
                QVERIFY((cell.x + cell.y) % 2 == 0 && cell != position.grid.centre());
            }
        }
    }

    void settingsThatCannotWorkAreExplained()
    {
        Rules rules = rulesFor(Mode::Classic, 10, 10);
        VERIFY_CONTAINS(validateGameNumber(rules, 2), "one snake only");
        rules.startLength = 11;
        VERIFY_CONTAINS(validateGameNumber(rules, 1), "longer than the board");
        rules.startLength = 8;
        VERIFY_CONTAINS(validateGameNumber(rules, 1), "does not fit");
        VERIFY_CONTAINS(validateGameNumber(rulesFor(Mode::Duel), 5), "2 to 4");
        VERIFY_CONTAINS(validateGameNumber(rulesFor(Mode::Standard, 3, 3), 5),
                        "more snakes (5) than this board has starts (4)");
        VERIFY_CONTAINS(validateGameNumber(rulesFor(Mode::Standard, 257, 3), 1), "1 to 256");
    }

    void theOneVacantCellGetsTheFood()
    {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            auto position = board("> > A * .");
            const Rules rules = rulesOn(position, Mode::Classic);
            step(position, rules, {});
            QCOMPARE(updateOf(position, rules, Seed{seed}).food, std::vector{Cell(4, 0)});
        }
    }

    void fiveFoodsWantedAndTwoCellsFreeGiveTwo()
    {
        auto position = board(". > > A .");
        Rules rules = rulesOn(position, Mode::Classic);
        rules.minimumFood = 5;
        apply(position, updateOf(position, rules, {}));
        QCOMPARE(position.food.size(), 2);
        QVERIFY(checkPosition(position, rules).empty());
    }

    void everyVacantCellIsEquallyLikely()
    {
        const auto position = board(". . > > A . . .");
        std::map<Cell, int> counts;
        for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
            ++counts[updateOf(position, rulesOn(position, Mode::Classic), Seed{seed}).food.at(0)];
        }
        QCOMPARE(counts.size(), 5);
        for (const auto& [cell, count] : counts) {
            QVERIFY(std::abs(count - 2000) < 130);
        }
    }

    void battlesnakeFoodComesAtFourteenPercentAndNeverBesideAHead()
    {
        const auto position = board("* > > A . .");
        int spawns = 0;
        for (std::uint64_t seed = 0; seed < 100'000; ++seed) {
            for (const Cell cell : updateOf(position, rulesOn(position), Seed{seed}).food) {
                QCOMPARE(cell, Cell(5, 0));
                ++spawns;
            }
        }
        QVERIFY(std::abs(spawns - 14'000) < 400);
    }

    void constrictorAndTheEmptyMapHaveNoFood()
    {
        for (const Rules& rules :
             {rulesFor(Mode::Constrictor), onMap(rulesFor(Mode::Standard), *findMap("empty"))}) {
            const Position position = *startPosition(rules, 2, {});
            QVERIFY(position.food.isEmpty() && updateOf(position, rules, {}).isEmpty());
        }
    }

    void royaleClosesInByOneSideAtATime()
    {
        for (const Rules& rules :
             {rulesFor(Mode::Royale), onMap(rulesFor(Mode::Wrapped), *findMap("royale"))}) {
            Position position(rules.grid);
            int width = 11;
            int height = 11;
            for (position.turn = 1; position.turn <= 200; ++position.turn) {
                const SpawnDelta spawns = updateOf(position, rules, Seed{3});
                QCOMPARE(spawns.hazards.has_value(), position.turn % 25 == 0);
                if (spawns.hazards) {
                    std::vector<Cell> added = spawns.hazards->added;
                    std::erase_if(added,
                                  [&](Cell cell) { return position.hazards.contains(cell); });
                    const bool isColumn = added.front().x == added.back().x;
                    QCOMPARE(std::ssize(added), isColumn ? height : width);
                    --(isColumn ? width : height);
                }
                apply(position, spawns);
                QCOMPARE(position.hazards.size(), 121 - width * height);
            }
            QVERIFY(width < 11 && height < 11);
        }
    }

    void everyMapStartsOnItsBoardsAndRefusesTooManySnakes()
    {
        QCOMPARE(allMaps().size(), 25);
        for (const GameMap* map : allMaps()) {
            const MapLimits& limits = map->info().limits;
            for (const Grid board : limits.sizes) {
                const Rules rules =
                    onMap(rulesFor(Mode::Standard, board.width, board.height), *map);
                const int most =
                    map->info().isOpen ? std::min(board.area() / 3, maxSnakes) : limits.maxSnakes;
                QCOMPARE(&mapOf(rules), map);
                QVERIFY(checkPosition(*startPosition(rules, most, {}), rules).empty());
                QVERIFY(!startPosition(rules, (map->info().isOpen ? maxSnakes : most) + 1, {}));
            }
        }
        QCOMPARE(findMap("no such map"), nullptr);
    }
};

SNAKELAB_TEST(MapsTest)
#include "maps_test.moc"
