#include "core/formats/clips.h"
#include "core/formats/video_names.h"
#include "tests/formats/rating_folder.h"

namespace droll {

using namespace testing;

class ClipsTest : public QObject {
    Q_OBJECT

private slots:
    void rowsKeepTheirOrderAndLines() {
        const RatingFolder folder;
        const auto clips = readClips(
            folder.add("c.csv", "Clips\n\nSubject;End (ms);Start;Video\ns;62500;1:01,5;b.mp4\n;2000;0,5;a\n"));
        QCOMPARE(clips, (std::vector<ClipRow>{{"b.mp4", {fromSeconds(61.5), fromSeconds(62.5)}, "s", 4},
                                              {"a", {fromSeconds(0.5), fromSeconds(2)}, "", 5}}));
    }

    void badClipsAreErrors() {
        const RatingFolder folder;
        const auto errorWith = [&](const QByteArray& rows) {
            return errorOf([&] { (void)readClips(folder.add("c.csv", "video,start,end,subject\n" + rows)); });
        };
        DROLL_CONTAINS(errorWith(""), "holds no clips");
        DROLL_CONTAINS(errorWith("v,2,1,\n"), "line 2: The clip ends at 1");
        DROLL_CONTAINS(errorWith(",1,2,\n"), "line 2: The clip names no video");
        DROLL_CONTAINS(errorWith("v,1\n"), "line 2: The row is cut short");
        DROLL_CONTAINS(errorWith("v,1,2,s\nv.mp4,3,4,t\n"), "line 3: The video “v.mp4” has two subjects");
        DROLL_CONTAINS(errorWith("v,1,2,\nTotal,1,2,\n"), "line 3: The last row seems to hold totals");
        DROLL_CONTAINS(errorOf([&] { (void)readClips(folder.path("absent.csv")); }), "no such file");
    }

    void videosMatchWithOrWithoutTheirExtension() {
        const QStringList known{"talk", "Köln.mov", "day.1"};
        const auto match = [&](const QString& name) { return matchVideo(name, known).value_or("none"); };
        QCOMPARE(match("talk.MP4"), "talk");
        QCOMPARE(match("Ko\u0308ln"), "Köln.mov");
        QCOMPARE(match("day.1.mkv"), "day.1");
        QCOMPARE(match("day"), "none");
        QCOMPARE(match("talk.2"), "none");
    }
};

DROLL_TEST(ClipsTest);

} // namespace droll

#include "clips_test.moc"
