#include "app/cli/reports.h"
#include "core/battlesnake/export.h"
#include "core/battlesnake/step_requests.h"
#include "core/replay/verify.h"
#include "core/storage/private_file.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

/// Walks the reference data, which is not part of the project.
class CorpusTest : public QObject {
    Q_OBJECT

    static void addFilesOf(const QString& folder)
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject all = jsonOf(contentOf(corpus() + '/' + folder + "/expected.json"));
        for (const QString& name : all.keys()) {
            QTest::newRow(qPrintable(name))
                << corpus() + '/' + folder + '/' + name << all[name].toObject();
        }
    }

    static void compareRoundTrips(const Replay& replay)
    {
        Replay reopened = readOne(snakeFileOf(replay));
        QVERIFY(!addPrivateParts(reopened, privateFileOf(replay)) &&
                reopened.line() == replay.line());
        std::string output;
        writeOutputFile(replay,
                        [&](std::string_view piece) { return !output.append(piece).empty(); });
        QVERIFY(showSameBoards(readOne(output).line(), replay.line()));
    }

private slots:
    void initTestCase() { REQUIRE_CORPUS(); }

    void stepAgreesWithEveryOfficialTurn()
    {
        const std::string text = contentOf(corpus() + "/reference/steps.jsonl");
        const auto requests = linesOf(text);
        const auto answers = linesOf(*answerStepRequests(text));
        QCOMPARE(answers.size(), 2400);
        for (int i = 0; i < answers.size(); ++i) {
            QCOMPARE(jsonOf(answers[i].toStdString()),
                     jsonOf(requests[i].toStdString())["expect"].toObject());
        }
    }

    void referenceGames_data() { addFilesOf("reference/games"); }
    void referenceGames()
    {
        QFETCH(QString, path);
        QFETCH(QJsonObject, expected);
        const Replay replay = readOne(contentOf(path));
        const QJsonObject summary = jsonOf(summaryJson(replay, {}));
        for (const auto* key :
             {"width", "height", "ruleset", "map", "firstTurn", "lastTurn", "winner"}) {
            QCOMPARE(summary[key], expected[key]);
        }
        QCOMPARE(summary["snakes"].toArray().size(), expected["snakes"].toArray().size());
        for (int i = 0; i < replay.info.players.count(); ++i) {
            const QJsonValue truth = std::as_const(expected)["snakes"][i];
            const QJsonValue found = summary["snakes"][i];
            QCOMPARE(found["name"], truth["name"]);
            QCOMPARE(found["eliminated"]["turn"], truth["eliminated"]["turn"]);
            if (QJsonObject end = found["eliminated"].toObject(); end.take("certain").toBool()) {
                QCOMPARE(end, truth["eliminated"].toObject());
                m_certainDeaths += path.contains("events") ? 0 : 1;
            }
        }
        QVERIFY(verify(replay.line())->empty());
        compareRoundTrips(replay);
    }

    void allDeathsThatCanBeSettledAre() const { QCOMPARE(m_certainDeaths, 43); }

    void brokenGames_data() { addFilesOf("broken"); }
    void brokenGames()
    {
        QFETCH(QString, path);
        QFETCH(QJsonObject, expected);
        const Replay replay = readOne(contentOf(path));
        auto violations = *verify(replay.line());
        QCOMPARE(violations.at(0).turn, expected["turn"].toInt());
        std::erase_if(violations, [&](const Violation& violation) {
            return violation.turn != expected["turn"].toInt();
        });
        QVERIFY(failedChecks(violations).contains(expected["check"].toString().toStdString()));
        compareRoundTrips(replay);
    }

    void publicFiles_data() { addFilesOf("public"); }
    void publicFiles()
    {
        QFETCH(QString, path);
        QFETCH(QJsonObject, expected);
        const auto games = readGames(contentOf(path));
        // The reference data lists the API of 2018 as refused, but it can be read.
        if (path.endsWith("2018.json")) {
            QVERIFY(games && verify(games->all.front().line())->empty());
            return;
        }
        QCOMPARE(!games, expected["refused"].toBool());
        if (!games) {
            return;
        }
        QJsonArray found;
        std::set<std::string> failed;
        for (const Replay& replay : games->all) {
            found << QJsonObject{{"width", replay.rules().grid.width},
                                 {"height", replay.rules().grid.height},
                                 {"firstTurn", replay.line().firstTurn()},
                                 {"lastTurn", replay.line().lastTurn()},
                                 {"snakes", replay.info.players.count()}};
            failed.merge(failedChecks(*verify(replay.line())));
            compareRoundTrips(replay);
        }
        QCOMPARE(found, expected["games"].toArray());
        std::set<std::string> expectedFailures;
        for (const auto& check : expected["failedChecks"].toArray()) {
            expectedFailures.insert(check.toString().toStdString());
        }
        QCOMPARE(failed, expectedFailures);
    }

    void recordedTimeoutsAreShownAsSuch()
    {
        const Line line = readOne(contentOf(corpus() + "/public/zkh-ebaca2a0.json")).line();
        for (const Turn turn : {158, 159, 160, 161, 162}) {
            QCOMPARE(line.reply(turn, SnakeId{1}).status == ReplyStatus::TimedOut,
                     turn >= 159 && turn <= 161);
        }
    }

private:
    int m_certainDeaths = 0;
};

SNAKELAB_TEST(CorpusTest)
#include "corpus_test.moc"
