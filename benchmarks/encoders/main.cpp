// Times one case of peer.py with Droll: encoders_benchmark CASE.json int16|float32 THREADS VECTORS.f32
#include "app/commands/system.h"
#include "core/model/error.h"
#include "tests/encoders/encoder_case.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>

#include <cstdio>
#include <ctime>

int main(int argc, char** argv) {
    using namespace droll;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    reuseFreedMemory();
    try {
        const MappedFile file(arguments.value(1));
        const EncoderOptions options{arguments.value(2) == "float32" ? Precision::Float32 : Precision::Int16, "cpu",
                                     arguments.value(3).toInt()};
        QElapsedTimer timer;
        timer.start();
        const auto encode = testing::loadCase(jsonObjectOf(file.bytes().toByteArray(), file.path()), options);
        const double loading = static_cast<double>(timer.restart()) / 1000;
        const std::clock_t start = std::clock();
        const FeatureMatrix vectors = encode();
        std::printf("%.3f %.3f %.3f\n", loading, static_cast<double>(timer.elapsed()) / 1000,
                    static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        QFile output(arguments.value(4));
        const auto bytes = static_cast<qint64>(vectors.values().size_bytes());
        return output.open(QIODevice::WriteOnly) &&
                       output.write(reinterpret_cast<const char*>(vectors.values().data()), bytes) == bytes
                   ? 0
                   : 1;
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", qPrintable(problemOf(failure).text()));
        return 1;
    }
}
