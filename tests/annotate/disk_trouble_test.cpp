#include "tests/annotate/lab.h"

#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace std::chrono_literals;
using namespace droll::testing;

namespace droll {

class DiskTroubleTest : public QObject {
    Q_OBJECT

    /// While it is full, this process can write to no file.
    static void setDiskFull(bool full) {
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        limit.rlim_cur = full ? 0 : limit.rlim_max;
        setrlimit(RLIMIT_FSIZE, &limit);
    }

private slots:
    void init() { QSettings().clear(); }

    void aFullDiskStopsPlaybackAndTheTakeIsSavedOnceThereIsRoom() {
        Lab lab;
        VirtualPad pad;
        lab.addVideo("a.mp4", {.duration = 60s});
        lab.sitDown(pad.name());
        pad.tilt(1, 1);
        pad.press(VirtualPad::PlayPause);
        DROLL_AWAIT(lab.recordedUntil() > 1s);
        const auto room = qScopeGuard([] { setDiskFull(false); });
        setDiskFull(true);
        DROLL_AWAIT(lab.paused() && lab.banner("saveBanner").contains("not saved yet"));
        DROLL_CONTAINS(lab.banner("saveBanner"), "room");
        QVERIFY(!lab.page.booth().player().isPlaying());
        QVERIFY(!lab.page.saveNow());
        lab.key(Qt::Key_Space);
        QVERIFY(lab.paused());
        const Trace recorded = lab.sitting()->take();
        QVERIFY(lab.stored().end() < recorded.end());

        setDiskFull(false);
        DROLL_AWAIT(!lab.page.hasUnsavedRatings() && lab.banner("saveBanner").isEmpty());
        QCOMPARE(lab.stored().ratedRanges(), recorded.ratedRanges());
        QCOMPARE(lab.stored().at(recorded.end() - 1us), (Point{1, 1}));
        lab.file.verify();
    }

    void unsavedRatingsOutlastAChangeOfStudy() {
        Lab lab;
        Lab other;
        lab.addVideo("a.mp4", {.duration = 60s});
        lab.sitDown("Mouse");
        lab.key(Qt::Key_Space);
        DROLL_AWAIT(lab.recordedUntil() > 0s);
        const auto room = qScopeGuard([] { setDiskFull(false); });
        setDiskFull(true);
        DROLL_AWAIT(lab.paused());
        const Time recordedUntil = lab.recordedUntil();
        lab.document.open(other.study);
        DROLL_AWAIT(lab.document.path() == other.study && lab.banner("saveBanner").contains(lab.study));
        QVERIFY(lab.page.hasUnsavedRatings());
        setDiskFull(false);
        DROLL_AWAIT(!lab.page.hasUnsavedRatings());
        QCOMPARE(lab.stored().end(), recordedUntil);
    }

    void aLockedStudyDelaysNoSample() {
        Lab lab;
        VirtualPad pad;
        lab.addVideo("a.mp4", {.duration = 60s});
        lab.sitDown(pad.name());
        pad.press(VirtualPad::PlayPause);
        Transaction lock(lab.file);
        putRater(lab.file, "rater02");
        DROLL_AWAIT(lab.recordedUntil() > 0s);
        QVERIFY(lab.page.hasUnsavedRatings());
        const Time before = lab.recordedUntil();
        DROLL_AWAIT(lab.recordedUntil() > before + 1s || lab.paused());
        QVERIFY(lab.stored().empty());
        lock.commit();
        QVERIFY(lab.page.saveNow());
        QCOMPARE(lab.stored().ratedRanges(), lab.sitting()->take().ratedRanges());
    }

    void aReadOnlyStudyIsRefusedBeforeAnythingIsRated() {
        Lab lab;
        lab.addVideo("a.mp4");
        QFile::setPermissions(lab.study, QFile::ReadOwner | QFile::ReadOther);
        QFile::setPermissions(lab.folder.path(), QFile::permissions(lab.folder.path()) | QFile::ExeOther);
        // Root may write any file, so its rights are put aside for the while.
        constexpr uid_t nobody = 65534;
        const bool wasRoot = getuid() == 0 && setreuid(nobody, 0) == 0;
        auto rights = qScopeGuard([&] { QVERIFY(!wasRoot || setreuid(0, 0) == 0); });
        DROLL_SKIP_UNLESS(!QFileInfo(lab.study).isWritable(), "this user can write any file");
        lab.open();
        lab.signIn("rater01");
        DROLL_AWAIT(lab.banner("saveBanner").contains("read-only"));
        QVERIFY(!lab.find<QWidget>("playButton")->isEnabled());
        QVERIFY(lab.page.saveNow());
    }
};

DROLL_TEST(DiskTroubleTest);

} // namespace droll

#include "disk_trouble_test.moc"
