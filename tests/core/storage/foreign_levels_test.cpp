#include "core/levels/campaign.h"
#include "core/replay/verify.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

class ForeignLevelsTest : public QObject {
    Q_OBJECT

    static std::string sample(const char* name)
    {
        return contentOf(fixture(QString("inputs/") + name));
    }

private slots:
    void eachKindOpensAndPlays()
    {
        for (const auto& [name, grid, walls, snakes, head] :
             {std::tuple("google-snake-level.txt", Grid{10, 9}, 5U, 1, Cell(2, 4)),
              {"walls.nsnake", Grid{12, 6}, 36U, 1, Cell(3, 3)},
              {"walls.gnl", Grid{92, 66, true}, 354U, 2, Cell(8, 55)}}) {
            const Position first = readOne(sample(name)).line().first();
            QVERIFY2(first.grid == grid && first.snakes.count() == snakes &&
                         first.snakes.front().heading == Right,
                     name);
            QCOMPARE(first.terrain.items().of(ItemKind::Wall).size(), walls);
            QCOMPARE(first.snakes.front().body.head(), head);
            const std::string windows =
                "\xEF\xBB\xBF" +
                QByteArray::fromStdString(sample(name)).replace("\n", "\r\n").toStdString();
            QVERIFY2(readOne(windows).line().first() == first, name);

            Setup setup = *findLevel(fixture(QString("inputs/") + name).toStdString());
            setup.players.front().seat = BotKind::Hungry;
            const Replay game = playedGame(setup, 200);
            QVERIFY2(game.line().meals().size() > 0 && verify(game.line())->empty(), name);
        }
    }

    void warpsBecomePortalsAndWhatIsLeftOutIsNoted()
    {
        QString level = QString::fromStdString(sample("walls.gnl"));
        for (const auto& [row, letter] : {std::pair(2, 'R'), {4, 'r'}, {6, 'Q'}}) {
            level[row * 93 + 3] = letter;
        }
        const Replay warped = readOne(level.toStdString());
        QCOMPARE(warped.line().first().terrain.neighbour({2, 63}, Right), Cell(4, 61));
        VERIFY_CONTAINS(notesOf(warped), "The warp Q");
        VERIFY_CONTAINS(notesOf(readOne("10x9 B4,2 A7,4 S3,4")), "so 1 was left out");
        QCOMPARE(readGames("10x9 W4,2\n\n17x15 A1,1\n")->all.size(), 2U);
    }

    void aFaultIsNamedWithItsLine()
    {
        VERIFY_CONTAINS(problemIn("10x9 W4,2\n10x9 W4,9"), "line 2: “W4,9”");
        VERIFY_CONTAINS(problemIn("1000x9 W4,2"), "not 1000×9");
        VERIFY_CONTAINS(problemIn("10x9 W4,2 S4,2"), "where something else is");
        VERIFY_CONTAINS(problemIn("name=x\nstart\n#@ #\n"), "“end”");
        VERIFY_CONTAINS(problemIn(sample("walls.gnl") + "....\n"), "line 67: this row has 4 cells");
    }
};

SNAKELAB_TEST(ForeignLevelsTest)
#include "foreign_levels_test.moc"
