
#include <QProcess>

#include <benchmark/benchmark.h>

namespace {

/// From starting the real program until its board has been drawn.
void firstFrame(benchmark::State& state)
{
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "snakelab.start.debug=true");
    for (auto _ : state) {
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setReadChannel(QProcess::StandardError);
        process.start(SNAKELAB_PROGRAM, {});
        for (QByteArray said; !said.contains("first frame") && process.waitForReadyRead();) {
            said += process.readAll();
        }
        state.PauseTiming();
        process.kill();
        process.waitForFinished();
        state.ResumeTiming();
    }
}
BENCHMARK(firstFrame)->Iterations(5)->UseRealTime();

} // namespace
