#include "tests/support/games.h"
#include "tests/ui/decoded_gif.h"
#include "ui/render/chart_painter.h"
#include "ui/render/gif.h"

#include <QPainter>
#include <QTemporaryDir>

using namespace snakelab;
using namespace snakelab::test;

class RenderTest : public QObject {
    Q_OBJECT

    const QTemporaryDir folder;
    const Theme& dark = themeOf(ThemeName::Dark);

    static QImage pictureOf(const Replay& replay)
    {
        return Picture(replay, {40}, {}).paint(replay.line().last()).copy();
    }

    static std::string validateGameNumber(const Replay& replay, const GifOptions& options)
    {
        const auto plan = GifPlan::make(replay, options);
        return plan ? "none" : plan.problem().cause.english();
    }

private slots:
    void unknownLooksAreDrawnAsTheDefaults()
    {
        Replay replay = replayOf(board("> > A ."));
        const QImage usual = pictureOf(replay);
        for (const auto* colour : {"", "green", "#12345", "#gggggg"}) {
            replay.info.players.front() = {
                .colour = colour, .head = "../../icons/play", .tail = "no-such-tail"};
            QCOMPARE(pictureOf(replay), usual);
        }
    }

    void everyHeadAndTailLooksDifferent()
    {
        QVERIFY(headNames().size() >= 8 && tailNames().size() >= 8);
        Replay replay = replayOf(board(". > > A ."));
        QList<QImage> seen;
        for (const auto& [part, names] :
             {std::pair(&Player::head, headNames()), {&Player::tail, tailNames()}}) {
            for (const QString& name : names) {
                replay.info.players.front().*part = name.toStdString();
                QVERIFY2(!seen.contains(pictureOf(replay)) || name == "default", qPrintable(name));
                seen << pictureOf(replay);
            }
        }
    }

    void aDoubledTailIsOneTail()
    {
        Position doubled(Grid{4, 1});
        addSnake(doubled, {{2, 0}, {1, 0}, {0, 0}, {0, 0}});
        QCOMPARE(pictureOf(replayOf(doubled)), pictureOf(replayOf(board("> > A ."))));
    }

    void aBodyAcrossAWrappedEdgeDrawsNoLineAcrossTheBoard()
    {
        const Replay replay = replayOf(board("> A . . . . > >", true));
        const QRect middle =
            BoardLayout::withCell(replay.rules().grid, 40).rectOf({3, 0}).adjusted(0, 0, 80, 0);
        QCOMPARE(pictureOf(replay).copy(middle),
                 pictureOf(replayOf(board(". . . . . . . .", true))).copy(middle));
    }

    void bothAxesOfAnOblongBoardAreLabelled()
    {
        const BoardLayout layout{{9, 4}, 30, {40, 20}};
        QImage image(400, 200, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        BoardPainter(dark, {}).paintCoordinates(painter, layout, 11);
        const auto hasInk = [&](const QRect& rect) { return !image.copy(rect).allGray(); };
        for (int x = 0; x < 10; ++x) {
            QCOMPARE(hasInk(layout.rectOf({x, -1})), x < 9);
        }
        for (int y = 0; y < 5; ++y) {
            QCOMPARE(hasInk(layout.rectOf({-1, y}) & image.rect()), y < 4);
        }
        QCOMPARE(layout.cellAt({41, 21}), Cell(0, 3));
    }

    void snakesDifferWithoutColourEvenWhenTheyAskForTheSame()
    {
        for (const ThemeName name : {ThemeName::Dark, ThemeName::Light}) {
            const auto skins = skinsFor(PerSnake<Player>(32, {.colour = "#202020"}), themeOf(name));
            std::set<std::tuple<Pattern, bool, bool>> patterns;
            for (const Skin& skin : skins) {
                patterns.emplace(skin.pattern, skin.ink.lightness() > skin.body.lightness(),
                                 skin.isSparse);
            }
            QCOMPARE(patterns.size(), 32);
            QVERIFY(skins.front().body != skins[SnakeId{1}].body);
            QVERIFY(contrastOf(skins.front().body, themeOf(name).cell) >= 1.5);
        }
    }

    void aGlidingHeadEntersItsCellAtOnceAndLcdDoesNotGlide()
    {
        Replay replay = replayOf(board("> > > A . ."));
        replay.line().append({});
        const auto layout = BoardLayout::withCell(replay.rules().grid, 40);
        const auto at = [&](ThemeName theme, double progress) {
            QImage image(layout.framed().size(), QImage::Format_RGB32);
            QPainter painter(&image);
            BoardPainter(themeOf(theme), replay.info.players)
                .paint(painter, layout, {replay.line().last(), &replay.line().first(), progress});
            return image;
        };
        const QRect entered = layout.rectOf({4, 0});
        QCOMPARE(at(ThemeName::Dark, 0.17).pixelColor(entered.left() + 1, entered.center().y()),
                 skinsFor(replay.info.players, dark).front().body);
        QCOMPARE(at(ThemeName::Dark, 0.17).pixelColor(entered.center()), dark.cell);
        QCOMPARE(at(ThemeName::Lcd, 0.17), at(ThemeName::Lcd, 1));
    }

    void aGifReadsBackToThePaintersPictures_data()
    {
        QTest::addColumn<int>("snakes");
        QTest::addColumn<int>("theme");
        for (const int theme : {0, 1, 2}) {
            QTest::addRow("4 snakes, theme %d", theme) << 4 << theme;
            QTest::addRow("16 snakes, theme %d", theme) << 16 << theme;
        }
    }

    void aGifReadsBackToThePaintersPictures()
    {
        QFETCH(int, snakes);
        QFETCH(int, theme);
        Rules rules = rulesFor(Mode::Royale, 15, 15);
        rules.shrinkEvery = 10;
        const Replay replay =
            playedGame(botSetup(rules, std::vector(snakes, BotKind::Hungry), 2), 50);
        const GifOptions options{.picture = {24, ThemeName(theme), true, true}};
        QVERIFY(!saveGif(replay, options, folder.filePath("game.gif")));
        const DecodedGif gif(folder.filePath("game.gif"));
        QVERIFY(gif.loops);
        QCOMPARE(gif.frames.size(), 51);

        const GifPlan plan = *GifPlan::make(replay, options);
        Picture picture(replay, options.picture, plan.range());
        Palette palette = paletteFor(replay, plan, picture);
        for (const QColor& flat : picture.flatColours()) {
            QCOMPARE(palette.colours()[palette.indexOf(flat.rgb())], flat.rgb());
        }
        int largestError = 0;
        for (Turn turn = 0; turn <= 50; ++turn) {
            QImage expected = picture.paint(replay.line().positionAt(turn)).copy();
            for (QRgb& pixel :
                 std::span(reinterpret_cast<QRgb*>(expected.bits()), expected.sizeInBytes() / 4)) {
                const QRgb mapped = palette.colours()[palette.indexOf(pixel)];
                largestError =
                    std::max(largestError, colourError(std::exchange(pixel, mapped), mapped));
            }
            QCOMPARE(gif.frames[turn], expected);
        }
        qInfo("largest error: %d", largestError);
        QVERIFY(largestError <= 20);
    }

    void delaysSuitBrowsersAndDoNotDrift()
    {
        const Replay replay = playedGame(Mode::Classic, 1, BotKind::Perfect, 150);
        const QString path = folder.filePath("speed.gif");
        QVERIFY(!saveGif(replay, {.fps = 15, .loops = false, .picture = {3}}, path));
        QCOMPARE(DecodedGif(path).duration(), 1000 + 200);
        QVERIFY(!DecodedGif(path).loops);
        QVERIFY(!saveGif(replay, {.fps = 60, .picture = {3}}, path));
        QCOMPARE(std::ranges::min(DecodedGif(path).delays), 2);
        VERIFY_CONTAINS(GifPlan::make(replay, {.fps = 60})->note().english(), "so it gets 50");
    }

    void aTimeLapseHoldsADeathAndEndsOnTheLastTurn()
    {
        const Replay replay = fixtureGame("odd-names.jsonl");
        const GifPlan plan = *GifPlan::make(replay, {.first = 3, .every = 5});
        std::vector<std::pair<Turn, int>> frames;
        for (int frame = 0; frame < plan.frameCount(); ++frame) {
            frames.emplace_back(plan.turnOf(frame), plan.delayOf(frame).count());
        }
        QCOMPARE(frames,
                 (decltype(frames){{3, 10}, {8, 10}, {13, 10}, {15, 100}, {18, 10}, {19, 200}}));
        QCOMPARE(plan.duration().count(), 3.4);
    }

    void aCrashLeavesTheWinnerAloneAndTheLoserFadesAway()
    {
        Replay replay = replayOf(board(R"(
            > > > A . B < . . . . . . .
            . . . . . . . . . . . . . .
            > > C . . . . . . . . . . .)"));
        replay.line().append({.moves = moves({Right, Left, Right})});
        const auto layout = BoardLayout::withCell(replay.rules().grid, 40);
        const auto withoutLoser = [&] {
            Position position = replay.line().last();
            position.snakes[SnakeId{1}].elimination->turn = -100;
            return pictureOf(replayOf(position));
        };
        const QRect head = layout.rectOf({4, 2}).marginsRemoved(QMargins() + 7);
        QCOMPARE(pictureOf(replay).copy(head), withoutLoser().copy(head));
        replay.line().append({.moves = moves({Down})});
        QVERIFY(pictureOf(replay) != withoutLoser());
        for (int turn = 0; turn < 6; ++turn) {
            replay.line().append({.moves = moves({Right})});
        }
        QCOMPARE(pictureOf(replay), withoutLoser());
    }

    void inLcdEightSnakesHaveTheirOwnInksAndDashes()
    {
        const Theme& lcd = themeOf(ThemeName::Lcd);
        const auto skins = skinsFor(PerSnake<Player>(8), lcd);
        std::set<QRgb> inks;
        std::set<QList<qreal>> dashes;
        for (const SnakeId id : skins.ids()) {
            inks.insert(skins[id].body.rgb());
            dashes.insert(ChartPainter::penOf(id, skins[id], lcd).dashPattern());
            QVERIFY(contrastOf(skins[id].body, lcd.cell) > 2.5);
        }
        QVERIFY(inks.size() == 8 && dashes.size() == 8);
    }

    void whatCannotBeExportedIsRefusedWithTheValidValues()
    {
        const Replay replay = fixtureGame("odd-names.jsonl");
        VERIFY_CONTAINS(validateGameNumber(replay, {.first = 9, .last = 3}), "from 0 to 19");
        VERIFY_CONTAINS(validateGameNumber(replay, {.last = 20}), "turns 0 to 19");
        VERIFY_CONTAINS(validateGameNumber(replay, {.picture = {547}}), "1 to 546 pixels");
        QCOMPARE(validateGameNumber(replay, {.picture = {546}}), "none");
        VERIFY_CONTAINS(validateGameNumber(replay, {.every = 0}), "1 or more");
        VERIFY_CONTAINS(validateGameNumber(replay, {.fps = 0}), "0.1 to 50");
    }
};

SNAKELAB_TEST(RenderTest)
#include "render_test.moc"
