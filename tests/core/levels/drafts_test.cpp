#include "core/levels/drafts.h"
#include "core/replay/strokes.h"
#include "core/replay/text_board.h"
#include "core/storage/level_file.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace snakelab;
using namespace snakelab::test;

class DraftsTest : public QObject {
    Q_OBJECT

    static QString warningOf(const std::string& level)
    {
        return asText(assessLevel(*readLevel(level)).warning.english());
    }

private slots:
    void shapesAreDrawnMirroredAndTakenBack()
    {
        const Position empty =
            board(". . . . . . .\n. . . . . . .\n. . . A . . .\n. . . . . . .\n. . . . . . .");
        using enum Stroke::Shape;
        for (const auto& [shape, walls] : {std::pair(Line, 6), {Rectangle, 20}, {Block, 34}}) {
            Stroke stroke{
                .tool = Stroke::Tool::Item, .shape = shape, .path = {{0, 0}, {5, 0}, {6, 4}}};
            const Position built = withStroke(empty, stroke);
            QCOMPARE(built.terrain.builtCells().size(), walls);
            QVERIFY(checkPosition(built, rulesOn(built)).empty());
            QVERIFY(withStroke(built, stroke) == empty);
        }
        const Position mirrored = withStroke(
            empty, {.mirrorsLeftRight = true, .mirrorsTopBottom = true, .path = {{1, 0}}});
        QCOMPARE(mirrored.food.cells(), (std::vector<Cell>{{1, 0}, {5, 0}, {1, 4}, {5, 4}}));
    }

    void aSmallerBoardLosesOnlyWhatNoLongerFits()
    {
        Replay draft = *readLevel("goal: 2\n1 . . . 1\n> A * # *");
        setDraft(draft, resized(draft.rules(), 4, 3), draft.line().first());
        QCOMPARE(levelFileOf(draft), "title: Level\ngoal: 2\n\n. . . .\n. . . .\n> A * #\n");
    }

    void aGoalThatCannotBeReachedIsReported()
    {
        VERIFY_CONTAINS(warningOf("goal: 5\n. . . # . .\n> A * # . ."), "only 6 cells");
        VERIFY_CONTAINS(warningOf("goal: 1\n. . . # . .\n> A . # . *"), "only 0 of the 1 apples");
        VERIFY_CONTAINS(
            warningOf("goal: 1\nrivals: hungry\n. . . . . . .\n> A . . * B <\n. . . . . . ."),
            "No bot");
        const LevelAssessment easy =
            assessLevel(*readLevel("goal: 1\n. . . . . . .\n> A . . . . *\n. . . . . . ."));
        QVERIFY(easy.warning.isEmpty() && easy.botTurns == 5 && easy.suggestedPar() == 10);
    }
};

SNAKELAB_TEST(DraftsTest)
#include "drafts_test.moc"
