#include "core/battlesnake/export.h"
#include "core/net/http_seat.h"
#include "tests/ui/driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QProcess>
#include <QSignalSpy>
#include <QSslKey>
#include <QSslServer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QUrlQuery>

using namespace snakelab;
using namespace snakelab::test;

/// Battlesnake's public API, on the loopback.
class MockGameServer : public QTcpServer {
public:
    int frames = 250;
    QString status = "complete";
    /// What to answer in place of the page at this offset; nothing at all for an empty one.
    std::map<int, QByteArray> faults;
    /// So many requests fail before each one that works.
    int flakes = 0;
    QStringList requests;

    MockGameServer()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, [this, socket] {
                if (socket->peek(4096).endsWith("\r\n\r\n")) {
                    requests << socket->readAll().split(' ')[1];
                    socket->write(answer(QUrl(requests.back())));
                }
            });
        });
    }

    QString address() const { return QString("http://127.0.0.1:%1/api/").arg(serverPort()); }

    static QByteArray http(int code, const QByteArray& body)
    {
        return "HTTP/1.1 " + QByteArray::number(code) +
               " X\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }

private:
    QByteArray answer(const QUrl& url)
    {
        if (requests.size() % (flakes + 1) != 0) {
            return http(503, "");
        }
        if (url.path() == "/api/games/typo") {
            return http(400, "");
        }
        if (url.path() == "/api/games/g1") {
            return http(200, QJsonDocument(QJsonObject{{"Game", QJsonObject{{"ID", "g1"},
                                                                            {"Status", status},
                                                                            {"Width", 5},
                                                                            {"Height", 5}}}})
                                 .toJson());
        }
        if (url.path() != "/api/games/g1/frames") {
            return http(404, "");
        }
        const int offset = QUrlQuery(url).queryItemValue("offset").toInt();
        if (faults.contains(offset)) {
            return faults[offset];
        }
        QJsonArray page;
        for (int turn = offset; turn < std::min(frames, offset + 100); ++turn) {
            const QJsonObject snake{{"ID", "a"},
                                    {"Health", 100},
                                    {"Body", QJsonArray{QJsonObject{{"X", turn % 5}, {"Y", 0}}}}};
            page << QJsonObject{{"Turn", turn}, {"Snakes", QJsonArray{snake}}};
        }
        const bool isLower = offset % 200 == 0;
        return http(200, QJsonDocument(QJsonObject{{isLower ? "count" : "Count", page.size()},
                                                   {isLower ? "frames" : "Frames", page}})
                             .toJson());
    }
};

class LinkTest : public QObject {
    Q_OBJECT

    static std::string failureOf(GameDownload::Options options)
    {
        GameDownload download(std::move(options), "g1");
        QSignalSpy failed(&download, &GameDownload::failed);
        return failed.wait(30'000) ? failed[0][0].value<Problem>().cause.english() : "none";
    }

private slots:
    void onlyTheIdIsTakenFromALink()
    {
        const QString id = "0e8a1386-1d00-4f8c-9f86-f70ae7781322";
        for (const QString& link :
             {id, "https://site.invalid/game/" + id, "https://site.invalid/g/" + id + "/?turn=3",
              "https://site.invalid/?engine=x&game=" + id}) {
            QCOMPARE(gameIdIn(link), id);
        }
        for (const auto* text : {"", "../admin", "https://site.invalid/", "two words"}) {
            QCOMPARE(gameIdIn(text), std::nullopt);
        }
        QCOMPARE(turnIn("https://example.com/games/x?turn=143&autoplay=true"), 143);
        QCOMPARE(turnIn("https://example.com/games/x?return=1"), std::nullopt);
    }

    void pagesAreFetchedUntilOneIsShortOrEmpty()
    {
        for (const int frames : {250, 200}) {
            MockGameServer server;
            server.frames = frames;
            Driver app;
            app.trigger("openLink");
            QDialog& dialog = app.dialog("QDialog");
            app.type("server", server.address());
            app.type("link", "https://site.invalid/game/g1");
            app.click("accept", &dialog);
            app.waitForOpener();
            QCOMPARE(app.state.session->line().lastTurn(), frames - 1);
            QCOMPARE(server.requests,
                     (QStringList{"/api/games/g1", "/api/games/g1/frames?offset=0&limit=100",
                                  "/api/games/g1/frames?offset=100&limit=100",
                                  "/api/games/g1/frames?offset=200&limit=100"}));
        }
    }

    void aPastedLinkToAnUnfinishedGameSaysSo()
    {
        MockGameServer server;
        server.frames = 1;
        server.status = "running";
        Driver app;
        app.state.preferences.setGameServer(server.address());
        QGuiApplication::clipboard()->setText("https://site.invalid/game/g1");
        app.trigger("paste");
        app.waitForOpener();
        VERIFY_CONTAINS(app.notices(), "not finished");
    }

    void aFailureIsNamedAndTheOpenGameStays()
    {
        MockGameServer server;
        Driver app;
        app.state.preferences.setGameServer(server.address());
        const auto tryLink = [&](const QString& id) {
            app.window.opener().openLink(id);
            app.waitForOpener();
            return app.notices();
        };
        VERIFY_CONTAINS(tryLink("other"), "no such game");
        VERIFY_CONTAINS(tryLink("typo"), "not a game’s id");
        server.faults[100] = MockGameServer::http(500, "");
        VERIFY_CONTAINS(tryLink("g1"),
                        "from number 100 on could not be fetched: the server answered HTTP 500");
        server.faults[100] = MockGameServer::http(200, "<html>");
        VERIFY_CONTAINS(tryLink("g1"), "not a page of frames");
        server.frames = 0;
        VERIFY_CONTAINS(tryLink("g1"), "archived");
        server.status = "pending";
        VERIFY_CONTAINS(tryLink("g1"), "no frames yet");
        QVERIFY(app.state.session->source());
    }

    void aServerThatStumblesIsAskedAgainAndItsGameKeepsItsDialect()
    {
        MockGameServer server;
        server.flakes = 3;
        GameDownload download({.base = server.address(), .retryDelay = {}}, "g1");
        QSignalSpy finished(&download, &GameDownload::finished);
        QVERIFY(finished.wait(30'000));
        QCOMPARE(download.frames(), 250);
        QCOMPARE(readOne(download.bytes()).info.dialect, Dialect::Arena);

        const Replay fetched = fixtureGame("misread/arena-royale-link.json.gz");
        const QJsonObject request =
            jsonOf(sentRequestFor(fetched, fetched.line().positionAt(101), snakeId(1)));
        QCOMPARE(request["board"]["snakes"].toArray().size(), 4);
        QCOMPARE(fixtureGame("standard-4.events.jsonl.gz").info.dialect, Dialect::Engine);
    }

    void thePagesThatArrivedCanBeOpened()
    {
        MockGameServer server;
        server.faults[200] = MockGameServer::http(502, "");
        Driver app;
        app.state.preferences.setGameServer(server.address());
        app.window.opener().openLink("g1");
        app.waitForOpener();
        app.click("offer");
        app.waitForOpener();
        QCOMPARE(app.state.session->line().lastTurn(), 199);
    }

    void aTlsFailureNamesItsCause()
    {
        REQUIRE_POSIX();
        const QTemporaryDir folder;
        QProcess::execute(
            "openssl",
            QString(
                "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout")
                    .split(' ')
                << folder.filePath("key") << "-out" << folder.filePath("certificate"));
        QSslConfiguration configuration;
        configuration.setLocalCertificate(
            QSslCertificate(QByteArray::fromStdString(contentOf(folder.filePath("certificate")))));
        configuration.setPrivateKey(
            QSslKey(QByteArray::fromStdString(contentOf(folder.filePath("key"))), QSsl::Ec));
        configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
        QSslServer server;
        server.setSslConfiguration(configuration);
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QString address = QString("https://127.0.0.1:%1").arg(server.serverPort());
        VERIFY_CONTAINS(failureOf({address}), "self-signed");

        PerSnake<Player> players{defaultPlayer({}, SeatSpec::Url{address.toStdString()})};
        Job asking;
        std::string cause;
        asking.start(
            {}, [&](const Progress&) { return fetchLooks(players, std::chrono::minutes(1), true); },
            [&](const auto& problem) { cause = problem.value().cause.english(); });
        QVERIFY(waitUntil([&] { return !asking.isRunning(); }));
        VERIFY_CONTAINS(cause, "self-signed");
    }

    void aSilentOrEndlessServerIsGivenUpOn()
    {
        MockGameServer server;
        VERIFY_CONTAINS(failureOf({.base = server.address(), .limits = {.bytes = 2000}}),
                        "more than the limit");
        server.faults[0] = "";
        VERIFY_CONTAINS(failureOf({server.address(), std::chrono::milliseconds(200)}),
                        "did not answer in time");
    }
};

SNAKELAB_TEST(LinkTest)
#include "link_test.moc"
