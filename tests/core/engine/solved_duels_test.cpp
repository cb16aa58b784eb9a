#include "core/engine/prover.h"
#include "core/review/post_mortem.h"
#include "core/storage/game_files.h"
#include "tests/core/engine/any_position.h"
#include "tests/support/games.h"

#include <QJsonArray>

using namespace snakelab;
using namespace snakelab::test;

/// The endings of 50 duels between strong bots, solved to 14 turns. They are reference data.
class SolvedDuelsTest : public QObject {
    Q_OBJECT

    std::vector<Replay> duels;
    std::vector<QJsonObject> solutions;

private slots:
    void initTestCase()
    {
        REQUIRE_CORPUS();
        duels = loadGames(corpus() + "/reference/duels/endings.jsonl.gz")->all;
        for (const QByteArray& line :
             linesOf(contentOf(corpus() + "/reference/duels/proofs.jsonl"))) {
            solutions.push_back(jsonOf(line.toStdString()));
        }
        QCOMPARE(duels.size(), solutions.size());
    }

    void everyProofAgrees()
    {
        int positions = 0;
        for (std::size_t game = 0; game < duels.size(); ++game) {
            const Replay& duel = duels[game];
            const QJsonObject proofs = solutions[game].value("proofs").toObject();
            for (const QString& turn : proofs.keys()) {
                const Position position = duel.line().positionAt(turn.toInt());
                for (const SnakeId id : position.living()) {
                    Prover prover(position, duel.rules(), id, 14);
                    QJsonArray found;
                    for (const Direction move : directions) {
                        found << turnsOf(prover.prove(move));
                    }
                    QVERIFY2(found == proofs[turn][asText(duel.info.players[id].id)].toArray(),
                             qPrintable(asText(duel.info.id) + ", turn " + turn));
                }
                ++positions;
            }
        }
        QCOMPARE(positions, 1200);
    }

    void everyLastBlunderIsNamedAndNoAdviceLoses()
    {
        int blunders = 0;
        for (std::size_t game = 0; game < duels.size(); ++game) {
            const Replay& duel = duels[game];
            const QJsonObject& solution = solutions[game];
            const SnakeId loser = *duel.findSnake(solution["loser"].toString().toStdString());
            const auto proofOf = [&](Turn turn, Direction move) {
                return solution["proofs"][QString::number(turn)][solution["loser"].toString()]
                               [int(move)]
                                   .toInt();
            };
            const PostMortem found = *examineDeath(duel, loser);
            if (!solution["lastBlunder"].isNull()) {
                QVERIFY2(found.mistake && found.mistake->kind == Mistake::Kind::Blunder,
                         duel.info.id.c_str());
                QCOMPARE(found.mistake->turn, solution["lastBlunder"].toInt());
                QVERIFY(proofOf(found.mistake->turn, *found.mistake->better) >= 0);
                ++blunders;
            }
            if (const auto& escape = found.analysis.escape) {
                QVERIFY(proofOf(escape->turn, *escape->turns.front().moves[loser]) >= 0);
            }
        }
        QCOMPARE(blunders, 24);
    }
};

SNAKELAB_TEST(SolvedDuelsTest)
#include "solved_duels_test.moc"
