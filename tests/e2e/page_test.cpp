#include "core/replay/wording.h"
#include "core/review/reply_layers.h"
#include "core/storage/game_files.h"
#include "tests/e2e/browser.h"
#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"

#include <QStandardPaths>

using namespace snakelab;
using namespace snakelab::test;

class PageTest : public QObject, Program {
    Q_OBJECT

    std::unique_ptr<Browser> browser;

    void look(const char* name)
    {
        if (const QString target = qEnvironmentVariable("SNAKELAB_SCREENSHOTS");
            !target.isEmpty()) {
            writeFile(target + '/' + name + ".png",
                      QByteArray::fromBase64(
                          browser->call("Page.captureScreenshot")["data"].toString().toLatin1())
                          .toStdString());
        }
    }

    void emulate(const char* feature, const char* value)
    {
        browser->call("Emulation.setEmulatedMedia",
                      {{"features", QJsonArray{QJsonObject{{"name", feature}, {"value", value}}}}});
    }

    /// Returns the cells near whose middle the browser has really drawn a part of this element.
    std::set<Cell> cellsOf(const QString& selector)
    {
        std::set<Cell> cells;
        for (
            const QJsonValue cell :
            browser
                ->evaluate(
                    QString(
                        "{ "
                        "const box = document.getElementById('cells').getBoundingClientRect(), found = []; "
                        "for (let x = 0; x < 11; ++x) for (let y = 0; y < 11; ++y) { "
                        "const hits = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap(k => document.elementsFromPoint( "
                        "box.x + box.width * (x + 0.3 + 0.2 * (k - 3 * Math.floor(k / 3))) / 11, box.bottom - box.height * (y + 0.3 + 0.2 * Math.floor(k / 3)) / 11)); "
                        "if (hits.some(hit => hit.closest('#board %1'))) found.push([x, y]); "
                        "} "
                        "found} ")
                        .arg(selector))
                .toArray()) {
            cells.emplace(cell[0].toInt(), cell[1].toInt());
        }
        return cells;
    }

    static std::set<Cell> cellsIn(const QJsonValue& list)
    {
        std::set<Cell> cells;
        for (const QJsonValue cell : list.toArray()) {
            cells.emplace(cell["x"].toInt(), cell["y"].toInt());
        }
        return cells;
    }

    /// Plays for a while, and returns whether a head was ever drawn between two cells.
    bool glidesWhilePlaying()
    {
        browser->press("Home");
        browser->press(" ");
        return browser
            ->evaluate(
                "new Promise(done => { "
                "let glides = false; "
                "new MutationObserver(() => { "
                "glides ||= /rotate\\(-?\\d+\\.\\d|\\d\\.\\d\\d\\d/.test(document.querySelector('#snakes g > :last-child').getAttribute('transform')); "
                "if (document.getElementById('slider').value > 3) done(glides); "
                "}).observe(document.getElementById('snakes'), {childList: true}); "
                "}) ")
            .toBool();
    }

private slots:
    void initTestCase()
    {
        REQUIRE_POSIX();
        if (QStandardPaths::findExecutable("chromium").isEmpty()) {
            QFAIL("these tests need Chromium");
        }
        browser = std::make_unique<Browser>();
        browser->call(
            "Emulation.setDeviceMetricsOverride",
            {{"width", 1200}, {"height", 800}, {"deviceScaleFactor", 1}, {"mobile", false}});
    }
    void cleanup() { QCOMPARE(std::exchange(browser->errors, {}), QStringList()); }
    void cleanupTestCase() { browser.reset(); }

    void itsCellsAgreeWithShow_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::newRow("royale") << "-g royale --shrinkEveryNTurns 10";
        QTest::newRow("wrapped") << "-g wrapped -m snail_mode";
    }

    void itsCellsAgreeWithShow()
    {
        QFETCH(const QString, rules);
        run(words("play --bot hungry --bot hunter --bot careful --bot random -r 3 -o cells.snake " +
                  rules));
        QCOMPARE(run(words("convert cells.snake cells.html")).status, 0);
        browser->open(path("cells.html"), "#turn=40");
        QCOMPARE(browser->textOf("#turn"), "Turn 40");
        look(QTest::currentDataTag());
        for (const int turn : {40, 0, 1, 2, 49, 13}) {
            browser->evaluate(
                QString("location.hash = 'turn=%1'; new Promise(done => setTimeout(done))")
                    .arg(turn));
            QCOMPARE(browser->textOf("#turn"), QString("Turn %1").arg(turn));
            const QJsonValue board = jsonOf(
                run(words(QString("show cells.snake --json --turn %1").arg(turn))).out)["board"];
            QCOMPARE(cellsOf("[data-art=food]"), cellsIn(board["food"]));
            // A trail may be kept beside the board, where it is not drawn.
            std::set<Cell> hazards = cellsIn(board["hazards"]);
            std::erase_if(hazards, [](Cell cell) { return !Grid{11, 11}.contains(cell); });
            QCOMPARE(cellsOf("[data-art^=hazard]"), hazards);
            for (const QJsonValue snake : board["snakes"].toArray()) {
                const auto drawn =
                    cellsOf(QString("[data-snake=\"%1\"]")
                                .arg(snake["id"].toString().back().digitValue() - 1));
                QVERIFY2(
                    drawn == cellsIn(snake["body"]),
                    qPrintable(QString("turn %1: %2 is drawn on %3")
                                   .arg(turn)
                                   .arg(snake["name"].toString(),
                                        asText(listOf(std::vector(drawn.begin(), drawn.end()))))));
            }
        }
        QCOMPARE(browser->requests.size(), 1);
    }

    void itIsSteeredByKeysMouseAndTouch()
    {
        run(words(
            "play --bot hungry --bot hunter --bot random -r 2 --max-turns 100 -o steered.snake"));
        QCOMPARE(run(words("convert steered.snake steered.html --review --coordinates")).status, 0);
        browser->open(path("steered.html"));
        const auto turn = [this] { return browser->textOf("#turn").section(' ', 1).toInt(); };
        browser->press("End");
        const int last = turn();
        browser->press("ArrowLeft");
        QCOMPARE(turn(), last - 1);
        browser->click("#first");
        browser->click("#next");
        QCOMPARE(browser->evaluate("location.hash"), "#turn=1");
        browser->click("figure svg", 0.3);
        QCOMPARE(turn(), qRound(last * 0.3));
        browser->click("#moments button");
        VERIFY_CONTAINS(browser->textOf("#caption"), "random");
        QCOMPARE(browser->evaluate("document.querySelectorAll('[data-art=arrow]').length"), 2);
        VERIFY_CONTAINS(browser->textOf("#charts"), "Chance of winning");
        look("review");

        QVERIFY(glidesWhilePlaying());
        emulate("prefers-reduced-motion", "reduce");
        QVERIFY(!glidesWhilePlaying());
        browser->press("Home");
        const QString ground = "getComputedStyle(document.body).backgroundColor";
        QCOMPARE(browser->evaluate(ground), "rgb(243, 244, 240)");
        emulate("prefers-color-scheme", "dark");
        QVERIFY(browser->evaluate(ground) != "rgb(243, 244, 240)");

        browser->call(
            "Emulation.setDeviceMetricsOverride",
            {{"width", 360}, {"height", 780}, {"deviceScaleFactor", 1}, {"mobile", true}});
        browser->call("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
        QCOMPARE(browser->evaluate("document.documentElement.scrollWidth"), 360);
        browser->touch("figure svg", 0.6);
        QCOMPARE(turn(), qRound(last * 0.6));
        browser->evaluate("scrollTo(0, 0)");
        look("phone");
        browser->call(
            "Emulation.setDeviceMetricsOverride",
            {{"width", 1200}, {"height", 800}, {"deviceScaleFactor", 1}, {"mobile", false}});
    }

    void textStaysTextAndNothingPrivateIsInside()
    {
        const QString markup = "</script><img src=x><!--{{data}}";
        const MockSnake snake([&](const MockSnake::Request& request) {
            request.turn() == 2
                ? request.reply("SECRET-FAILURE", 500)
                : request.reply(
                      "{\"move\":\"up\",\"key\":\"SECRET-KEY\",\"other\":{\"x\":1,\"y\":1,\"text\":\"SECRET-LAYER\"},\"plan\":{\"route\":[{\"x\":1,\"y\":2},{\"x\":1,\"y\":3}],\"heat\":[{\"x\":4,\"y\":4,\"value\":1},{\"x\":6,\"y\":4,\"value\":9.5}]},\"scores\":{\"up\":0.5,\"left\":\"<b>\"},\"shout\":\"" +
                      markup.toUtf8() + "\"}");
        });
        run({"play", "--url", snake.address(), "-n", markup, "--bot", "careful", "-r", "1",
             "--no-timeout", "-o", "marked.snake"});
        Replay game = loadGames(path("marked.snake"))->all.front();
        game.editAnnotations() = {{{1, markup.toStdString()}}, {2}};
        QVERIFY(!saveGame(game, path("marked.snake"), GameFormat::Snake));
        QCOMPARE(
            run(words(
                    "convert marked.snake marked.html --layer plan.route --layer plan.heat --layer scores"))
                .status,
            0);
        QVERIFY(!asText(contentOf(path("marked.html"))).contains("SECRET"));
        browser->open(path("marked.html"), "#turn=1");
        for (const char* selector : {"title", "h1", "#scores b", "#scores small", "#caption"}) {
            VERIFY_CONTAINS(browser->textOf(selector), markup);
        }
        VERIFY_CONTAINS(browser->textOf("#moments"), "Bookmark");
        QCOMPARE(cellsOf("[data-art=tint]"), (std::set<Cell>{{4, 4}, {6, 4}}));
        QCOMPARE(browser->requests.size(), 1);
        look("layers");

        const Games reopened = *loadGames(path("marked.html"));
        const Replay& again = reopened.all.front();
        QVERIFY(!reopened.isSnakeFile && again.info == game.info &&
                again.annotations() == game.annotations() &&
                showSameBoards(again.line(), game.line()));
        const Position position = game.line().positionAt(1);
        std::vector<ReplyLayer> asked = layersIn(replyTo(game.line(), 1, {}), position, {});
        asked.erase(asked.begin());
        QVERIFY(asked.size() == 3 && layersIn(replyTo(again.line(), 1, {}), position, {}) == asked);

        // The policy is really in force.
        QCOMPARE(browser->evaluate("fetch('data:,x').then(() => 'loaded', () => 'refused')"),
                 "refused");
        browser->errors.clear();
    }

    void twistsAndPortalsAreShown()
    {
        run(words(
            "play -g classic -W 14 -H 12 --twists keys,poison,statues,pairs,bonus --bot hungry -r 2 --max-turns 90 -o twisted.snake"));
        QCOMPARE(run(words("convert twisted.snake twisted.html")).status, 0);
        browser->open(path("twisted.html"), "#turn=70");
        QVERIFY(browser
                    ->evaluate(
                        "document.querySelectorAll('[data-art=poison], [data-art=stone]').length")
                    .toInt() > 2);
        look("twists");
    }

    void aLongGameIsSmallOrGetsARange()
    {
        run(words(
            "play --bot hunter --bot hunter --bot careful --bot careful -W 19 -H 19 -r 1 --max-turns 300 -o four.snake"));
        QCOMPARE(loadGames(path("four.snake"))->all.front().line().lastTurn(), 300);
        QCOMPARE(run(words("convert four.snake four.html")).status, 0);
        qInfo("300 turns take %zu bytes", contentOf(path("four.html")).size());
        QVERIFY(contentOf(path("four.html")).size() < 200'000);

        run(words(
            "play -g classic --bot perfect -W 30 -H 30 -r 1 --max-turns 20000 -o long.snake"));
        VERIFY_CONTAINS(run(words("convert long.snake long.html")).err, "--first 15000");
        QVERIFY(!QFile::exists(path("long.html")));
        QCOMPARE(run(words("convert long.snake long.html --first 15000")).status, 0);
        browser->open(path("long.html"));
        QCOMPARE(browser->textOf("#turn"), "Turn 15000");
        const std::string page = contentOf(path("long.html"));
        VERIFY_CONTAINS(problemIn(page.substr(0, page.size() - 200)), "cut off");
    }
};

SNAKELAB_TEST(PageTest)
#include "page_test.moc"
