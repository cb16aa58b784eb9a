#include "core/arena/saved_tuning.h"
#include "core/arena/tuning_reports.h"
#include "core/match/bot_factory.h"
#include "tests/support/games.h"

#include <QRegularExpression>

using namespace snakelab;
using namespace snakelab::test;

class TuningTest : public QObject {
    Q_OBJECT

    /// It plays as `hungry`, but the further its values are from x = 3.5 and n = 7, the more often
    /// it moves at random.
    class PeakedBot : public Bot {
    public:
        PeakedBot(const std::string& command, bool hasPeak)
        {
            const auto valueOf = [&](const QString& name) {
                return QRegularExpression(name + "=([^ ;&]+)")
                    .match(asText(command))
                    .captured(1)
                    .toDouble();
            };
            m_errors = hasPeak
                           ? 120 * (std::abs(valueOf(" x") - 3.5) + std::abs(valueOf(" n") - 7) / 2)
                           : 100;
            m_salt = qHash(asText(command), 0);
        }

        Direction choose(const Situation& situation) override
        {
            const bool errs = Dice(Seed{situation.seed.bits + m_salt}, situation.position.turn,
                                   Dice::Purpose::Food)
                                  .below(1000) < m_errors;
            return (errs ? m_random : m_hungry)->choose(situation);
        }

    private:
        double m_errors;
        std::uint64_t m_salt;
        std::unique_ptr<Bot> m_hungry = makeBot(BotKind::Hungry);
        std::unique_ptr<Bot> m_random = makeBot(BotKind::Random);
    };

    static Tuning tuningOf(std::uint64_t seed, int games = 600)
    {
        Tuning tuning{{botSetup(rulesFor(Mode::Standard), {BotKind::Hungry}, seed * 1000), games},
                      *readParameters(std::vector<std::string>{"x=1.0:0..5", "n=3:0..10"})};
        tuning.setCommand("secret-snake --x {x}");
        return tuning;
    }

    static Tuning tuned(Tuning tuning, bool hasPeak = true,
                        const std::function<void(const Tuning&)>& observer = {},
                        const Progress& progress = {})
    {
        const ServerSeats seats = [hasPeak](const SeatSpec& server) {
            return std::make_unique<BotSeat>(
                std::make_unique<PeakedBot>(server.process()->command, hasPeak));
        };
        return *runTuning(std::move(tuning), [&seats] { return seats; }, progress, observer);
    }

private slots:
    void parametersAreReadAndPutIntoTheCommand()
    {
        const auto read = [](std::vector<std::string> texts) { return readParameters(texts); };
        const auto parameters = *read({"food=1.0:0..5", "depth=3:-1..8", "tiny=.001:0..1e-2"});
        QCOMPARE(commandWith("run {food} {depth} ${food} {port}", parameters,
                             std::array{2.40004, 4.6, 0.0012345678}),
                 std::string(isWindows ? "set food=2.4&& set depth=5&& set tiny=0.00123&& "
                                       : "export food=2.4 depth=5 tiny=0.00123; ") +
                     "run 2.4 5 ${food} {port}");
        for (const char* text : {"food", "food=1:5..0", "food=9:0..5", "a b=1:0..2", "PORT=1:0..2",
                                 "x=nan:0..1", "x=1:1..1", "x=1:0..1e99"}) {
            QVERIFY2(!read({text}), text);
        }
        QVERIFY(!read({}) && !read({"x=1:0..2", "x=1:0..3"}));
    }

    void aMisspeltParameterIsRefused()
    {
        Tuning tuning = tuningOf(1);
        tuning.setCommand("snake --x {x} --n {m}");
        VERIFY_CONTAINS(validateTuning(tuning).value().cause.english(),
                        "“{m}”, which is no parameter, and lacks “{n}”");
        for (const char* command :
             {"snake", "snake {x} {port} ${HOME}", "snake {x} $n | awk {print}"}) {
            QVERIFY2(!validateNamesIn(command, tuning.parameters), command);
        }
    }

    void itFindsAKnownPeakWithin600Games()
    {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            Tuning start = tuningOf(seed);
            if (seed % 2 == 0) {
                start.plan.setup.players.resize(5, defaultPlayer({}, BotKind::Hungry));
                start.plan.setup.dialect = Dialect::Arena;
            }
            const Tuning tuning = tuned(start);
            const std::vector<double> values = tuning.bestValues();
            qInfo("x = %.2f, n = %.2f after %d games", values[0], values[1], tuning.games());
            QVERIFY(std::abs(values[0] - 3.5) < 0.75 && std::abs(values[1] - 7) < 1.5 &&
                    tuning.games() <= 600);
            QVERIFY(tuning.check->verdict == SequentialTest::Verdict::Better);
        }
    }

    void itClaimsNoGainWhereThereIsNone()
    {
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            const Tuning tuning = tuned(tuningOf(seed), false);
            QVERIFY(tuning.check->verdict != SequentialTest::Verdict::Better);
            VERIFY_CONTAINS(describe(tuning).english(), "did not prove");
        }
    }

    void aStoppedTuningGoesOnAsIfItHadNotBeen()
    {
        const QTemporaryDir folder;
        Tuning tuning = tuningOf(1, 60);
        const Tuning whole = tuned(tuning);
        tuning.plan.saveFolder = folder.path().toStdString();
        std::atomic<std::size_t> steps = 0;
        QVERIFY(!tuned(
                     tuning, true, [&](const Tuning& sofar) { steps = sofar.steps.size(); },
                     [&](double) { return steps < 5; })
                     .check);
        QVERIFY(!asText(contentOf(folder.filePath("tuning.json"))).contains("secret"));
        Tuning reopened = *openTuning(tuning.plan.saveFolder);
        QVERIFY(reopened.steps.size() == 5 && confirmingCommand(reopened).empty());
        reopened.setCommand("secret-snake --x {x}");
        const Tuning resumed = tuned(reopened);
        QCOMPARE(tuningJson(resumed), tuningJson(whole));
        QVERIFY(resumed.earlierRunFolder.empty() && openTuning(tuning.plan.saveFolder)->check);
        QCOMPARE(openTuning(tuned(tuning).earlierRunFolder)->games(), whole.games());
    }
};

SNAKELAB_TEST(TuningTest)
#include "tuning_test.moc"
