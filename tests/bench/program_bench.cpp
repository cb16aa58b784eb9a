
#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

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

/// `dataset` on this many games of four `hungry` snakes, into a plain file.
void dataset(benchmark::State& state)
{
    const QTemporaryDir folder;
    const auto run = [&folder](const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start(SNAKELAB_PROGRAM, arguments.split(' '));
        process.waitForFinished(-1);
        return QString(process.readAllStandardOutput());
    };
    run(QString(
            "arena --games %1 --bot hungry --bot hungry --bot hungry --bot hungry -r 1 --save games")
            .arg(state.range()));
    double rows = 0;
    for (auto _ : state) {
        rows += run("dataset games -o rows.jsonl").section(' ', 1, 1).chopped(1).toDouble();
    }
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    state.counters["rows"] = {rows, benchmark::Counter::kIsRate};
    state.counters["peakMB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
BENCHMARK(dataset)->Arg(100)->Arg(1000)->Iterations(3)->UseRealTime();

} // namespace
