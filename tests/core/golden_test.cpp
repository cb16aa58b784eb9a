#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

/// A speed-up must change no result. A change of a bot or a map may, and then renews these hashes.
class GoldenTest : public QObject {
    Q_OBJECT

private slots:
    void aThousandSeededGamesInEveryModeGiveTheSameHash()
    {
        QStringList hashes;
        for (const Mode mode : modeNames.values()) {
            const Rules rules = rulesFor(mode);
            std::uint64_t hash = 0;
            for (int seed = 0; seed < 1000; ++seed) {
                // The bots that think are slow, so they play one game in fifty.
                std::vector bots(rules.start == Start::Row ? 1 : 2 + seed % 3, BotKind::Random);
                bots.front() = seed % 50 == 0 ? BotKind(1 + seed / 50 % 5) : BotKind::Random;
                const Replay replay = *beginGame(botSetup(rules, bots, seed));
                Match match(replay, seatsIn(replay, {.championLimits = {.nodes = 200}}));
                for (Position position = replay.line().first();
                     goesOn(position, rules) && position.turn < 150;) {
                    match.playTurn(position);
                    hash = mix(hash, hashOf(position));
                    for (const Snake& snake : position.snakes) {
                        const Elimination out = snake.elimination.value_or(Elimination());
                        hash = mix(hash, int(out.cause) * 64 + (out.by ? indexOf(*out.by) : 63));
                    }
                }
            }
            hashes << QString::number(hash, 16).left(8);
        }
        QCOMPARE(
            hashes.join(' '),
            "82339ad1 ebcf6d31 2c6aacc5 ee161af8 7566a5bc e46c4003 44e7234b f0d7a3ef 616fb0d6 6580266c");
    }
};

SNAKELAB_TEST(GoldenTest)
#include "golden_test.moc"
