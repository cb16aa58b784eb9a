#include "tests/e2e/program.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

/// Files as authors keep them. The expected results in `fixtures/inputs` are model-labelled.
class InputsTest : public QObject, Program {
    Q_OBJECT

    /// Returns "0-3 7-7" for two games with these turns.
    QString turnsIn(const QString& text) const
    {
        QStringList games;
        for (const QByteArray& line :
             linesOf(run(words("info - --json"), text.toStdString()).out)) {
            const QJsonObject game = jsonOf(line.toStdString());
            games << QString("%1-%2").arg(game["firstTurn"].toInt()).arg(game["lastTurn"].toInt());
        }
        return games.join(' ');
    }

    /// Each snake lies in a row, with its head at the right end.
    static QString request(const QString& keys, const std::vector<std::array<int, 3>>& xYAndLength)
    {
        QStringList snakes;
        for (const auto [x, y, length] : xYAndLength) {
            QStringList body;
            for (int index = 0; index < length; ++index) {
                body << QString("{x: %1, y: %2}").arg(x - index).arg(y);
            }
            snakes << QString("{id: 's%1', body: [%2]}").arg(snakes.size()).arg(body.join(','));
        }
        return QString("{%1 board: {width: 11, height: 11, snakes: [%2]}}\n")
            .arg(keys, snakes.join(','));
    }

private slots:
    void eachSampleGivesItsResult_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject all = jsonOf(contentOf(fixture("inputs/expected.json")));
        for (const QString& name : all.keys()) {
            QTest::newRow(qPrintable(name)) << all[name].toObject();
        }
    }

    void eachSampleGivesItsResult()
    {
        QFETCH(const QJsonObject, expected);
        QStringList file{fixture(QString("inputs/") + QTest::currentDataTag())};
        if (expected.contains("size")) {
            VERIFY_CONTAINS(run(words("info") + file).err, "size of the board");
            file << "--size" << expected["size"].toString();
        }
        QJsonArray found;
        for (const QByteArray& line : linesOf(run(words("info --json") + file).out)) {
            const QJsonObject game = jsonOf(line.toStdString());
            found << QJsonObject{{"width", game["width"]},
                                 {"height", game["height"]},
                                 {"firstTurn", game["firstTurn"]},
                                 {"lastTurn", game["lastTurn"]},
                                 {"snakes", game["snakes"].toArray().size()}};
            QVERIFY(!expected.contains("out") || !line.contains("cause"));
        }
        QCOMPARE(found, expected["games"].toArray());
        QVERIFY(!expected["verifies"].toBool() || run(words("verify") + file).status == 0);
    }

    void boardsAreOneGameOnlyIfPlayLeadsFromOneToTheNext()
    {
        const std::vector<std::array<int, 3>> start{{3, 1, 3}, {3, 5, 3}};
        for (const QString id : {"", "game: {id: 'placeholder'},"}) {
            const QString first = request(id + "turn: 3,", start);
            QCOMPARE(turnsIn(first + request(id + "turn: 4,", {{4, 1, 3}, {4, 5, 3}})), "3-4");
            QCOMPARE(turnsIn(first + request(id + "turn: 9,", {{9, 1, 3}, {9, 5, 4}})), "3-9");
            QCOMPARE(turnsIn(first + request(id + "turn: 4,", {{8, 8, 3}, {7, 2, 3}})), "3-3 4-4");
            QCOMPARE(turnsIn(first + request(id + "turn: 40,", {{8, 8, 2}})), "3-3 40-40");
            QCOMPARE(turnsIn(first + request(id + "turn: 6,", {{8, 8, 3}})), "3-3 6-6");
            QCOMPARE(turnsIn(request(id + "turn: 1,", {{3, 1, 3}}) + first), "1-1 3-3");
            QCOMPARE(turnsIn(request(id, start) + request(id, {{4, 1, 3}, {4, 5, 3}})), "0-1");
            QCOMPARE(turnsIn(request(id, start) + request(id, {{4, 1, 3}, {9, 9, 3}})), "0-0 0-0");
            // One snake that jumps in a numbered recording is a fault for the checks to show.
            QCOMPARE(turnsIn(first + request(id + "turn: 4,", {{4, 1, 3}, {9, 9, 3}})), "3-4");
        }
    }

    void noAmountOfOtherCodeHidesARequest()
    {
        const QString tree = QString("{a: ").repeated(60) + "1" + QString("}").repeated(60) + '\n';
        const QString broken = QString("{snakes: ").repeated(60) + "call()\n";
        QCOMPARE(turnsIn((tree + broken).repeated(200) + request("turn: 7,", {{3, 1, 3}})), "7-7");
    }
};

SNAKELAB_TEST(InputsTest)
#include "inputs_test.moc"
