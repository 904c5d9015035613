#pragma once

#include <QTest>

/// Runs the event loop until the condition holds, and waits long enough for a machine that is heavily loaded. Unlike
/// QTRY_VERIFY it looks every few milliseconds, and never again once the condition has held.
#define DROLL_AWAIT(condition)                                                                                         \
    QVERIFY2(QTest::qWaitFor([&] { return static_cast<bool>(condition); }, 120'000), #condition)
