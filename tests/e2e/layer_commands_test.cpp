#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"
#include "tests/support/suite.h"
#include "tests/ui/decoded_gif.h"
#include "ui/render/board_layout.h"

#include <QImage>

using namespace snakelab;
using namespace snakelab::test;

class LayerCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void picturesDrawTheLayersThatAreNamed()
    {
        const MockSnake snake([](const MockSnake::Request& request) {
            request.reply(
                QString(
                    "{'move':'up','filler':'%1','a':{'b':[{'x':%2,'y':0,'color':'red'}]},'c':[{'x':10,'y':10,'color':'#0000ff'}]}")
                    .arg(QString(100000, 'x'))
                    .arg(request.turn())
                    .replace('\'', '"')
                    .toUtf8());
        });
        const Program program;
        QCOMPARE(program
                     .run(Program::words(
                         "play -g wrapped -r 1 --max-turns 4 --timeout 60000 -o g.snake --url " +
                         snake.address()))
                     .status,
                 0);
        const BoardLayout layout = BoardLayout::withCell({}, 40);
        const auto isTinted = [&](const QImage& image, Cell cell) {
            return image.pixelColor(layout.rectOf(cell).topLeft()).value() > 150;
        };
        QCOMPARE(program.run(Program::words("convert --layer a.b g.snake g.png --turn 2")).status,
                 0);
        const QImage picture(program.path("g.png"));
        QVERIFY(isTinted(picture, {2, 0}) && !isTinted(picture, {1, 0}) &&
                !isTinted(picture, {10, 10}));
        QCOMPARE(program.run(Program::words("gif g.snake -o g.gif --layer a.b --layer c")).status,
                 0);
        const DecodedGif gif(program.path("g.gif"));
        QVERIFY(isTinted(gif.frames[3], {3, 0}) && isTinted(gif.frames[3], {10, 10}) &&
                !isTinted(gif.frames[4], {10, 10}));
        for (const auto* command :
             {"gif g.snake -o x.gif --layer d", "convert g.snake x.png --layer d"}) {
            const auto run = program.run(Program::words(command));
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, "the layers are a.b, c");
        }
    }
};

SNAKELAB_TEST(LayerCommandsTest)
#include "layer_commands_test.moc"
