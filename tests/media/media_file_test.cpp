#include "core/media/media_file.h"
#include "tests/support/testing.h"

namespace droll {

class MediaFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString fingerprint(const QString& name, const QByteArray& bytes) {
        return fingerprintOf(testing::writeFile(folder_.filePath(name), bytes));
    }

private slots:
    void theFingerprintFollowsTheContentAndNotTheName() {
        const QByteArray bytes(1'000'000, 'a');
        const QString original = fingerprint("one.mp4", bytes);
        QCOMPARE(fingerprint("moved/two.mov", bytes), original);
        QVERIFY(fingerprint("longer.mp4", bytes + 'a') != original);
        for (const qsizetype place : {0, 500'000, 999'999}) {
            QVERIFY(fingerprint("changed.mp4", QByteArray(bytes).replace(place, 1, "b")) != original);
        }
    }

    void storedFingerprintsStayValid() {
        // printf abcabcabcabcabc | sha256sum
        QCOMPARE(fingerprint("tiny", "abc"), "3-a917d2e9c028a69f620f879b34123a1e");
    }

    void aMissingFileHasNone() {
        DROLL_CONTAINS(testing::errorOf([this] { (void)fingerprintOf(folder_.filePath("absent")); }), "does not exist");
    }
};

DROLL_TEST(MediaFileTest);

} // namespace droll

#include "media_file_test.moc"
