#include "core/battlesnake/export.h"
#include "core/bots/danger.h"
#include "core/engine/search_board.h"
#include "core/maps/trails.h"
#include "core/replay/edits.h"
#include "core/replay/variations.h"
#include "core/replay/verify.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"

#include <QJsonArray>

using namespace snakelab;
using namespace snakelab::test;

class OfficialMapsTest : public QObject {
    Q_OBJECT

    static QJsonArray pairOf(Cell cell) { return {cell.x, cell.y}; }

    /// The position as the reference games tell it.
    static QJsonObject told(const Position& position)
    {
        QJsonArray heads;
        QJsonArray food;
        QJsonArray hazards;
        for (const Snake& snake : position.snakes) {
            heads << (snake.isAlive() ? pairOf(snake.body.head()) : QJsonValue());
        }
        for (int x = 0; x < position.grid.width; ++x) {
            for (int y = 0; y < position.grid.height; ++y) {
                if (position.food.contains({x, y})) {
                    food << pairOf({x, y});
                }
                if (position.hazards.contains({x, y})) {
                    hazards << QJsonArray{x, y, position.hazards.count({x, y})};
                }
            }
        }
        return {{"heads", heads}, {"food", food}, {"hazards", hazards}};
    }

    static Replay gameOn(const char* name, Turn lastTurn, int damage = 1)
    {
        Setup setup = withMap(botSetup(rulesFor(Mode::Solo), {BotKind::Hungry, BotKind::Hungry}, 5),
                              *findMap(name));
        setup.rules.hazardDamage = damage;
        setup.rules.shrinkEvery = 6;
        return playedGame(setup, lastTurn);
    }

    static std::string outputOf(const Replay& replay)
    {
        std::string output;
        writeOutputFile(replay,
                        [&](std::string_view piece) { return !output.append(piece).empty(); });
        return output;
    }

    static void playOn(Replay& replay, Turn from, Turn last, BotKind bot)
    {
        forkToPlay(replay, from);
        Match match(replay, std::move(*makeSeats(
                                PerSnake<SeatSpec>(replay.info.players.size(), SeatSpec(bot)))));
        for (Position position = replay.line().last();
             position.turn < last && goesOn(position, replay.rules());) {
            replay.line().append(match.playTurn(position));
        }
    }

private slots:
    void theGeneratorIsGos()
    {
        OfficialGenerator generator(1);
        QCOMPARE(generator.next(), 5577006791947779410U);
        QCOMPARE(OfficialGenerator(1).below(100), 81);
        // This seed makes the shuffle draw again once.
        std::vector<int> items(625);
        std::iota(items.begin(), items.end(), 0);
        Generator(OfficialGenerator(92895)).shuffle(items);
        items.resize(10);
        QCOMPARE(items, (std::vector{253, 155, 444, 100, 268, 219, 286, 372, 548, 145}));
    }

    void everyOfficialGameComesOutOfItsSeed_data()
    {
        QTest::addColumn<QJsonObject>("game");
        int number = 0;
        for (const QByteArray& line : linesOf(unpacked(fixture("maps.jsonl.gz")))) {
            const QJsonObject game = jsonOf(line.toStdString());
            QTest::addRow("%d %s", ++number, qPrintable(game["map"].toString())) << game;
        }
        QCOMPARE(number, 74);
    }

    void everyOfficialGameComesOutOfItsSeed()
    {
        QFETCH(const QJsonObject, game);
        Rules rules = onMap(rulesFor(*modeNames.find(game["gametype"].toString().toStdString()),
                                     game["width"].toInt(), game["height"].toInt()),
                            *findMap(game["map"].toString().toStdString()));
        rules.hasOfficialGenerator = true;
        rules.foodSpawnChance = game["settings"]["foodSpawnChance"].toInt();
        rules.minimumFood = game["settings"]["minimumFood"].toInt();
        rules.hazardDamage = game["settings"]["hazardDamagePerTurn"].toInt();
        rules.shrinkEvery = game["settings"]["shrinkEveryNTurns"].toInt();
        Replay replay = *beginGame(botSetup(
            rules, std::vector(game["snakes"].toInt(), BotKind::Random), game["seed"].toInteger()));
        Spawner spawner(rules, replay.info.seed);
        Position position = replay.line().first();
        QJsonValue hazards = QJsonArray();
        for (const auto& item : game["turns"].toArray()) {
            QJsonObject due = item.toObject();
            if (const QString letters = due.take("moves").toString(); !letters.isEmpty()) {
                TurnRecord record;
                for (const SnakeId id : position.living()) {
                    record.moves[id] = directions[QString("udlr").indexOf(letters[indexOf(id)])];
                }
                step(position, rules, record.moves);
                apply(position, record.spawns = spawner.at(position));
                replay.line().append(record);
            }
            due["hazards"] = hazards = due.contains("hazards") ? due["hazards"] : hazards;
            QVERIFY2(told(position) == due, qPrintable(QString::number(position.turn)));
        }
        QVERIFY(readOne(snakeFileOf(replay)).line() == replay.line());
        const Replay imported = readOne(outputOf(replay));
        QVERIFY(showSameBoards(imported.line(), replay.line()));
        QVERIFY(verify(imported.line())->empty());
        QVERIFY(outputOf(replay).find("snakelab") == std::string::npos);
    }

    void everyMapPlaysSoundlyWithOurGeneratorInEveryMode()
    {
        for (const GameMap* map : allMaps()) {
            for (const Mode mode : {Mode::Standard, Mode::Royale, Mode::WrappedConstrictor}) {
                Setup setup = withMap(
                    botSetup(rulesFor(mode), {BotKind::Careful, BotKind::Champion}, 1), *map);
                setup.rules.shrinkEvery = 5;
                if (map->restartsAfterMeals() && mode == Mode::Royale) {
                    QVERIFY(!beginGame(setup));
                    continue;
                }
                const Replay game = playedGame(setup, 60);
                QVERIFY2(verify(game.line())->empty(), map->name().data());
                QVERIFY(playedGame(setup, 60).line() == game.line());
            }
        }
    }

    void aVariationWithTheRecordedMovesIsTheRecording()
    {
        for (const GameMap* map : allMaps()) {
            Replay replay = readOne(outputOf(gameOn(map->name().data(), 70)));
            const Line recorded = replay.line();
            QVERIFY(!setMoves(replay, std::array{MoveChange{2, {}, recorded.move(2, {})}}));
            QVERIFY2(showSameBoards(replay.line(), recorded), map->name().data());
            QVERIFY(replay.info.notes.size() <= 1 &&
                    notesOf(replay).find("not known") == std::string::npos);
        }
    }

    void hazardsOfChanceGoOnAfterARecordingWhoseSeedIsLost()
    {
        for (const char* name : {"hz_spiral", "hz_expand_box", "sinkholes"}) {
            Replay replay = readOne(outputOf(gameOn(name, 25)));
            playOn(replay, 20, 70, BotKind::Hungry);
            QCOMPARE(replay.line().lastTurn(), 70);
            QVERIFY2(replay.line().last().hazards == gameOn(name, 70).line().last().hazards, name);
        }
        for (const char* name : {"hz_scatter", "hz_expand_scatter", "hz_grow_box"}) {
            Replay replay = readOne(outputOf(gameOn(name, 25)));
            const int before = replay.line().last().hazards.size();
            playOn(replay, 20, 70, BotKind::Hungry);
            const std::vector<Cell>& hazards = replay.line().last().hazards.cells();
            QVERIFY(std::ssize(hazards) > before);
            QCOMPARE(std::set(hazards.begin(), hazards.end()).size(), hazards.size());
        }
    }

    void trailsFollowTheSnakesOfAVariation()
    {
        Replay replay = readOne(outputOf(gameOn("snail_mode", 60)));
        const Line recorded = replay.line();
        playOn(replay, 10, 30, BotKind::Careful);
        QVERIFY(replay.line().last().hazards != recorded.positionAt(30).hazards);
        const Snake snake = replay.line().positionAt(29).snakes.front();
        QCOMPARE(replay.line().last().hazards.count(snake.body.tail()), snake.body.size());
    }

    void snailModeIsRecognisedWithAndWithoutItsNotes()
    {
        const auto unnamed = [](const Replay& replay) {
            return QString::fromStdString(outputOf(replay))
                .replace(QRegularExpression(R"("map":"\w+")"), R"("map":"")");
        };
        QString text = unnamed(gameOn("snail_mode", 30));
        QCOMPARE(readOne(text.toStdString()).rules().map, "snail_mode");
        Replay bare = readOne(
            text.remove(QRegularExpression(R"(,?\{"x":\d+,"y":(1[1-9]|2\d)\})")).toStdString());
        QCOMPARE(bare.rules().map, "snail_mode");
        const Line recorded = bare.line();
        QVERIFY(!setMoves(bare, std::array{MoveChange{9, {}, recorded.move(9, {})}}));
        QCOMPARE(told(bare.line().positionAt(9)), told(recorded.positionAt(9)));
        for (const GameMap* map : allMaps()) {
            const bool isSnail =
                readOne(unnamed(gameOn(map->name().data(), 30)).toStdString()).rules().map ==
                snailMapName;
            QCOMPARE(isSnail, map->name() == snailMapName);
        }
    }

    void aMapThatIsNotKnownGetsOneNoteWhenItIsForked()
    {
        Replay replay = readOne(QString::fromStdString(outputOf(gameOn("hz_spiral", 20)))
                                    .replace("hz_spiral", "volcano")
                                    .toStdString());
        const std::size_t before = replay.info.notes.size();
        fork(replay, 3);
        fork(replay, 4);
        QCOMPARE(replay.info.notes.size(), before + 1);
        VERIFY_CONTAINS(notesOf(replay), "“volcano” is not known");
    }

    void aMazeIsRebuiltOnlyOnItsOwnMap()
    {
        const Replay game = gameOn("solo_maze", 150, 100);
        QVERIFY(game.line().meals().size() >= 3);

        const std::string renamed = QString::fromStdString(snakeFileOf(game))
                                        .replace("solo_maze", "standard")
                                        .toStdString();
        QCOMPARE(failedChecks(*verify(readOne(renamed).line())),
                 std::set<std::string>{"follows-rules"});
    }

    void theEngineForeseesTrailsAndTimetables()
    {
        for (const char* name :
             {"snail_mode", "sinkholes", "hz_hazard_pits", "hz_expand_box", "hz_spiral"}) {
            const Replay game = gameOn(name, 50, 3);
            Dice dice({}, 0, Dice::Purpose::Bot);
            // By turn 3, chance has placed the first hazard of the last two.
            for (Turn turn = 3; turn < game.line().lastTurn(); ++turn) {
                Position position = game.line().positionAt(turn);
                SearchBoard searched(position, game.rules(), 20);
                Spawner spawner(game.rules(), {});
                while (searched.ply() < 20 && !position.living().isEmpty()) {
                    SnakeArray<Direction> chosen;
                    Moves given;
                    for (const SnakeId id : position.living()) {
                        const Choices safe = safeMoves(position, game.rules(), id);
                        given[id] = chosen[id] =
                            safe.isEmpty() ? Up : safe[dice.below(safe.size())];
                    }
                    searched.play(chosen);
                    step(position, game.rules(), given);
                    apply(position, {.hazards = spawner.at(position).hazards});
                    QVERIFY(searched.living() == position.living());
                    for (int place = 0; place < position.grid.area(); ++place) {
                        QCOMPARE(searched.hazardCost(place),
                                 3 * position.hazards.count(position.grid.cellAt(place)));
                    }
                }
            }
        }
    }
};

SNAKELAB_TEST(OfficialMapsTest)
#include "official_maps_test.moc"
