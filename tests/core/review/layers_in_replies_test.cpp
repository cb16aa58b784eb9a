#include "core/battlesnake/snake_api.h"
#include "core/review/extra_figures.h"
#include "core/review/reply_layers.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace snakelab;
using namespace snakelab::test;

class LayersInRepliesTest : public QObject {
    Q_OBJECT

    const Position position = board(". . . . .\n> > A . .\n. . . . .");

    /// Returns each layer as its name, its shape and its number of entries.
    QString layersOf(const std::string& json) const
    {
        QStringList found;
        for (const ReplyLayer& layer : layersIn({.raw = json}, position, {})) {
            found << QString("%1 %2 %3")
                         .arg(asText(layer.name),
                              std::array{"cell", "path", "cells", "scores"}[int(layer.shape)])
                         .arg(layer.entries.size());
        }
        return found.join(", ");
    }

private slots:
    void theShapeOfAValueSaysHowItIsDrawn_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* json, const char* expected) {
            QTest::newRow(json) << expected;
        };
        row(R"({"target":{"x":1,"y":2}})", "target cell 1");
        row(R"({"plan":{"route":[{"x":1,"y":2},{"x":1,"y":1}]}})", "plan.route path 2");
        row(R"({"bad":[{"x":1,"y":2},{"x":3,"y":1}]})", "bad cells 2");
        row(R"({"heat":[{"x":1,"y":2,"value":3},{"x":1,"y":1,"value":4}]})", "heat cells 2");
        row(R"({"s":{"up":1,"down":null,"left":"x","right":true,"depth":3}})", "s scores 4");
        row(R"({"s":{"up":1,"left":2},"t":{"up":1,"depth":2}})", "s scores 4");
        row(R"({"tries":[{"way":[{"x":0,"y":0}]},[{"x":1,"y":0}]]})",
            "tries.0.way path 1, tries.1 path 1");
        row(R"({"a":[{"x":"b","y":1},7,null,{"x":99,"y":1},{"x":1.5,"y":1},{"x":1,"y":1,"value":[]}]})",
            "a path 1");
        row(R"({"a":{"x":1e999,"y":1},"b":[],"c":{"x":1},"d":{"up":{}}})", "");
        row("not JSON", "");
    }

    void theShapeOfAValueSaysHowItIsDrawn()
    {
        QFETCH(QString, expected);
        QCOMPARE(layersOf(QTest::currentDataTag()), expected);
    }

    void aMalformedLayerLeavesTheMove()
    {
        for (const std::string& layer : {std::string(R"([{"x":null},{"x":1e999,"y":"\ud800"}])"),
                                         std::string(500, '[') + std::string(500, ']')}) {
            const Answer answer = readMoveReply(R"({"plan":)" + layer + R"(,"move":"left"})");
            QCOMPARE(answer.move, Move(Left));
            QVERIFY(layersIn(answer.reply, position, {}).empty());
        }
    }

    void aLongReplyIsKeptWholeAndSmallAndBelongsToThePositionThatItAnswered()
    {
        std::string json = R"({"move":"right","heat":[)";
        for (int index = 0; index < 4000; ++index) {
            json += R"({"x":1,"y":1,"value":)" + std::to_string(index % 97) + "},";
        }
        json += R"({"x":0,"y":0}],"last":{"x":4,"y":2},"depth":3})";
        Reply reply = readMoveReply(json).reply;
        reply.latency = std::chrono::milliseconds(1);
        QVERIFY(reply.raw.packedSize() * 10 < json.size());
        Replay replay = replayOf(position, Mode::Solo);
        replay.line().append({.moves = moves({Right}), .replies = {reply}});
        const Line line = readOne(snakeFileOf(replay)).line();
        QCOMPARE(replyTo(line, 0, {}).raw.text(), json);
        QVERIFY(replyTo(line, 1, {}).raw.isEmpty());
        QVERIFY(!validateLayerNames(line, std::vector<std::string>{"last"}));
        VERIFY_CONTAINS(
            validateLayerNames(line, std::vector<std::string>{"last", "Last"})->cause.english(),
            "“Last”; the layers are heat, last");
        std::vector<Figures> charted;
        addChartedNumbers(charted, line, 0);
        QVERIFY(charted.size() == 1 && charted.front().at(0, {}) == 3);
    }
};

SNAKELAB_TEST(LayersInRepliesTest)
#include "layers_in_replies_test.moc"
