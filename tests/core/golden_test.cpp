#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

/// Speed-ups must change no result: stored games are played again from their moves and seeds.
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
                bots.front() = seed % 50 == 0 ? BotKind(1 + seed / 50 % 4) : BotKind::Random;
                const Replay replay = *beginGame(botSetup(rules, bots, seed));
                Match match(replay, seatsIn(replay));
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
            "b9876341 5c900c40 7606789b fc31c87b bda52ad7 3c0611d8 d4150447 7c927039 d458a4ca bef0e101");
    }
};

SNAKELAB_TEST(GoldenTest)
#include "golden_test.moc"
