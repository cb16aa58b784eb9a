#include "tests/ui/driver.h"
#include "ui/session/job.h"

#include <latch>
#include <thread>

using namespace snakelab;
using namespace snakelab::test;

class JobTest : public QObject {
    Q_OBJECT

    /// Returns work that goes on until it is told to end, and then gives 1.
    static auto endlessWork(std::latch& begun, std::atomic<bool>& hasEnded)
    {
        return [&](const Progress& progress) {
            begun.count_down();
            while (progress(0.5)) {
                std::this_thread::yield();
            }
            hasEnded = true;
            return 1;
        };
    }

private slots:
    void newWorkCancelsTheOldAndDropsItsResult()
    {
        std::latch begun(1);
        std::atomic<bool> hasEnded = false;
        std::vector<int> results;
        const auto keep = [&](int result) { results.push_back(result); };
        Job job;
        job.start({}, endlessWork(begun, hasEnded), keep);
        begun.wait();
        job.start({}, [](const Progress&) { return 2; }, keep);
        QVERIFY(waitUntil([&] { return hasEnded && !job.isRunning(); }));
        QCOMPARE(results, std::vector{2});
    }

    void aStopCanKeepTheResult()
    {
        std::latch begun(1);
        std::atomic<bool> hasEnded = false;
        int kept = 0;
        Job job(Job::Stopping::KeepsResult);
        job.start({}, endlessWork(begun, hasEnded), [&](int result) { kept = result; });
        begun.wait();
        job.stop();
        QVERIFY(waitUntil([&] { return !job.isRunning(); }));
        QCOMPARE(kept, 1);
    }

    void aJobThatIsDestroyedWaitsForItsWork()
    {
        std::latch begun(1);
        std::atomic<bool> hasEnded = false;
        bool wasDelivered = false;
        {
            Job job;
            job.start({}, endlessWork(begun, hasEnded), [&](int) { wasDelivered = true; });
            begun.wait();
        }
        QVERIFY(hasEnded && !Job::isAnyRunning());
        QCoreApplication::processEvents();
        QVERIFY(!wasDelivered);
    }
};

SNAKELAB_TEST(JobTest)
#include "job_test.moc"
