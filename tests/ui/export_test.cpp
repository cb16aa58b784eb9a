#include "core/storage/game_files.h"
#include "tests/ui/decoded_gif.h"
#include "tests/ui/driver.h"
#include "ui/widgets/image_view.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QMimeData>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace snakelab;
using namespace snakelab::test;

class ExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> app;
    std::unique_ptr<QTemporaryDir> folder;

    void exportTo(const QString& action, const QString& name)
    {
        app->trigger(action);
        app->chooseFile(folder->filePath(name));
        QVERIFY(waitUntil([&] { return app->notices().contains(name); }));
    }

private slots:
    void init()
    {
        folder = std::make_unique<QTemporaryDir>();
        app = std::make_unique<Driver>();
        app->open(fixture("odd-names.jsonl"));
    }
    void cleanup() { app.reset(); }

    void theGifDialogPreviewsAndExportsTheSelection()
    {
        app->state.session->select(5, 15);
        app->press(Qt::Key_G, Qt::ControlModifier);
        QDialog& dialog = app->dialog("snakelab::GifDialog");
        const QImage first = app->find<ImageView>("preview").image().copy();
        QVERIFY(waitUntil([&] { return app->find<ImageView>("preview").image() != first; }));
        app->type("cell", "20");
        app->type("every", "2");
        app->type("fps", "4");
        app->find<QComboBox>("theme").setCurrentIndex(int(ThemeName::Lcd));
        VERIFY_CONTAINS(app->text("summary"), "150×150 pixels  ·  frames: 6");
        for (const auto* box : {"scoreboard", "charts", "loops"}) {
            app->click(box, &dialog);
        }
        app->click("accept", &dialog);
        app->chooseFile(folder->filePath("game"));
        QVERIFY(waitUntil([&] { return app->notices().contains("Exported"); }));
        const DecodedGif gif(folder->filePath("game.gif"));
        QCOMPARE(gif.duration(), 5 * 25 + 200);
        QVERIFY(!gif.loops && gif.frames[0].width() > 400 && gif.frames[0].height() > 400);
        QCOMPARE(gif.frames[0].pixelColor(0, 0), themeOf(ThemeName::Lcd).window);
    }

    void theGifDialogReviewsAndFitsASize()
    {
        app->state.session.open(lostDuel(), "duel", 0);
        app->press(Qt::Key_G, Qt::ControlModifier);
        QDialog& dialog = app->dialog("snakelab::GifDialog");
        app->type("first", "20");
        const QSize plain = app->find<ImageView>("preview").image().size();
        app->click("reviews", &dialog);
        QVERIFY(waitUntil(
            [&] { return app->find<ImageView>("preview").image().height() > plain.height(); }));
        app->click("crisp", &dialog);
        app->type("maxSize", "0.04");
        app->click("accept", &dialog);
        app->chooseFile(folder->filePath("small.gif"));
        QVERIFY(waitUntil([&] { return app->notices().contains("crisp edges"); }));
        QVERIFY(QFileInfo(folder->filePath("small.gif")).size() <= 40'000);
    }

    void theGifDialogRefusesWhatCannotWork()
    {
        app->trigger("exportGif");
        app->type("first", "12");
        app->type("last", "3");
        VERIFY_CONTAINS(app->text("summary"), "from 0 to 19");
        QVERIFY(!app->find("accept").isEnabled());
        app->type("last", "19");
        app->type("cell", "900");
        VERIFY_CONTAINS(app->text("summary"), "1 to 546 pixels");
    }

    void aLongGameIsOfferedAsATimeLapseAndACancelledExportLeavesNoFile()
    {
        app->state.session.open(
            playedGame(botSetup(rulesFor(Mode::Classic, 64, 48), {BotKind::Perfect}, 1), 200'000),
            "long", 0);
        app->trigger("exportGif");
        QDialog& dialog = app->dialog("snakelab::GifDialog");
        VERIFY_CONTAINS(app->text("summary"), "one turn in 200");
        app->type("every", "1");
        app->click("accept", &dialog);
        app->chooseFile(folder->filePath("long.gif"));
        QVERIFY(waitUntil([&] { return app->find("cancelJob", &dialog).isVisible(); }));
        app->click("cancelJob", &dialog);
        QVERIFY(app->find("accept", &dialog).isEnabled());
        app.reset();
        QVERIFY(QDir(folder->path()).isEmpty(QDir::Files | QDir::Hidden));
    }

    void aSavedGameReopensUnchanged()
    {
        const Replay before = app->state.session->replay();
        exportTo("save", "kept.snake");
        app->open(folder->filePath("kept.snake"));
        QCOMPARE(app->state.session->title(), "kept.snake");
        QVERIFY(app->state.session->replay() == before);
    }

    void boardAndDataAreExported()
    {
        exportTo("exportPng", "board.png");
        QCOMPARE(QImage(folder->filePath("board.png")).size(), QSize(300, 300));
        exportTo("exportCsv", "data.csv");
        QVERIFY(contentOf(folder->filePath("data.csv")).starts_with("turn,id,name,length,health"));
        exportTo("exportJsonl", "game.jsonl");
        QVERIFY(showSameBoards(loadGames(folder->filePath("game.jsonl"))->all.front().line(),
                               app->state.session->line()));
    }

    void aTurnIsCopiedForTheSelectedSnake()
    {
        const QClipboard& clipboard = *QGuiApplication::clipboard();
        app->state.playback.seek(7);
        app->clickRow("snakes", 3);
        app->trigger("copyRequest");
        const QJsonObject request = jsonOf(clipboard.text().toStdString());
        QCOMPARE(request["turn"], 7);
        QCOMPARE(request["you"]["name"], "蛇 🐍 Schlänge");
        app->trigger("copyCurl");
        QVERIFY(clipboard.text().startsWith("curl "));
        app->trigger("copyText");
        QVERIFY(clipboard.text().startsWith("Turn 7\n"));
        app->trigger("copyPicture");
        QCOMPARE(clipboard.image().size(), QSize(300, 300));
    }

    void aPageAndAVideoAreExportedAndOfferedForCopying()
    {
        for (const auto& [action, name] :
             {std::pair("exportPage", "game.html"), {"exportVideo", "game.mp4"}}) {
            if (isWindows && action == QString("exportVideo")) {
                // The tests under Wine have no ffmpeg.
                continue;
            }
            app->trigger(action);
            QDialog& dialog = app->dialog("snakelab::GifDialog");
            app->find<QDoubleSpinBox>("fps").setValue(0.5);
            app->click("lastSeconds", &dialog);
            QCOMPARE(app->find<QSpinBox>("first").value(),
                     app->state.session->line().lastTurn() - 5);
            app->find<QDoubleSpinBox>("fps").setValue(10);
            app->click("accept", &dialog);
            app->chooseFile(folder->filePath(name));
            QVERIFY(waitUntil([&] { return app->notices().contains(name); }));
            for (QAbstractButton* button : app->window.findChildren<QAbstractButton*>()) {
                if (button->text() == "Copy" && button->isVisible()) {
                    button->click();
                }
            }
            QCOMPARE(QGuiApplication::clipboard()->mimeData()->urls(),
                     {QUrl::fromLocalFile(folder->filePath(name))});
        }
        QVERIFY(loadGames(folder->filePath("game.html"))->all.front().line() ==
                app->state.session->line());
    }
};

SNAKELAB_TEST(ExportTest)
#include "export_test.moc"
