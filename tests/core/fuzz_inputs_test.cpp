#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace snakelab::test;

/// The fuzzers' starting inputs, and each that has found a fault. A target aborts on a failure.
class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:
    void keptInputsBreakNoPromise()
    {
        for (const auto& [name, target] : fuzzTargets()) {
            const auto files =
                QDir(sourcePath("tests/fuzz/inputs/" + asText(name))).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), name.c_str());
            for (const QFileInfo& file : files) {
                qInfo() << file.filePath().section('/', -2);
                target(contentOf(file.filePath()));
            }
        }
    }
};

SNAKELAB_TEST(FuzzInputsTest)
#include "fuzz_inputs_test.moc"
