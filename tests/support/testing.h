#pragma once

#include "core/model/error.h"
#include "core/model/series.h"

#include <QObject>
#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <memory>

namespace droll::testing {

/// Makes a Qt Test class known under its file's stem. Use DROLL_TEST.
bool registerTest(const char* file, std::unique_ptr<QObject> (*make)());

/// A path in the source tree, such as "tests/data/darma".
[[nodiscard]] QString sourcePath(const QString& relative);
/// A path in the folder `shared` beside the source tree, which holds real data and the NumPy reference.
[[nodiscard]] QString sharedPath(const QString& relative);
/// Makes CTest list the test as skipped. Use DROLL_SKIP_UNLESS.
void noteSkip();

/// Writes the file and the folders above it, and returns its path.
QString writeFile(const QString& path, const QByteArray& bytes);
[[nodiscard]] QByteArray readFile(const QString& path);

/// The text of the Error that `action` throws; empty if it throws none.
[[nodiscard]] QString errorOf(const std::function<void()>& action);

/// Whether both are missing, or neither is and they differ by `tolerance` at most.
[[nodiscard]] bool near(double actual, double expected, double tolerance);

struct Outcome {
    int exitCode = -1; ///< −1 after a crash.
    QString out;
    QString err;
};

/// Runs a program with no display and waits for it.
Outcome runProgram(const QString& program, const QStringList& arguments);
/// Runs the built `droll`.
Outcome runDroll(const QStringList& arguments);

} // namespace droll::testing

/// Put it after the class, inside its namespace; end the file with #include "NAME_test.moc".
#define DROLL_TEST(Class)                                                                                              \
    [[maybe_unused]] const bool registered##Class =                                                                    \
        droll::testing::registerTest(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })

#define DROLL_SKIP_UNLESS(condition, reason)                                                                           \
    do {                                                                                                               \
        if (!(condition)) {                                                                                            \
            droll::testing::noteSkip();                                                                                \
            QSKIP(reason);                                                                                             \
        }                                                                                                              \
    } while (false)

#define DROLL_NEED_SHARED()                                                                                            \
    DROLL_SKIP_UNLESS(QFileInfo::exists(droll::testing::sharedPath("data")), "../shared/data is absent")

#define DROLL_NEAR(actual, expected, tolerance)                                                                        \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        const double expectedValue = (expected);                                                                       \
        QVERIFY2(droll::testing::near(actualValue, expectedValue, (tolerance)),                                        \
                 qPrintable(QString("%1 is %2, not %3")                                                                \
                                .arg(#actual, QString::number(actualValue, 'g', 12),                                   \
                                     QString::number(expectedValue, 'g', 12))));                                       \
    } while (false)

#define DROLL_CONTAINS(text, part)                                                                                     \
    do {                                                                                                               \
        const QString& wholeText = (text);                                                                             \
        QVERIFY2(wholeText.contains(part), qPrintable("It reads: " + wholeText));                                      \
    } while (false)
