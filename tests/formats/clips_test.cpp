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

    void subtitlesGiveAClipForEachCue() {
        const RatingFolder folder;
        folder.add("a.srt", "1\r\n00:00:01,500 --> 00:00:02,000\r\nleft --> right\r\n");
        folder.add("b.de.vtt", "WEBVTT\n\n01:01.250 --> 1:00:00.000 align:start\nx\n\n00:05.000 --> 00:05.000\n");
        QCOMPARE(readClips(folder.path()),
                 (std::vector<ClipRow>{{"a", {fromSeconds(1.5), fromSeconds(2)}, "", 2},
                                       {"b", {fromSeconds(61.25), fromSeconds(3600)}, "", 3}}));
        for (const char* bad : {"1\n00:00:03,0 --> 00:00:02,0\n", "1\n00:00:03,0 --> 00:0"}) {
            DROLL_CONTAINS(errorOf([&] { (void)readClips(folder.add("c.srt", bad)); }), "line 2");
        }
    }

    void anElanTierIsChosenByName() {
        const RatingFolder folder;
        const auto tier = [](const QByteArray& name, const QByteArray& end) {
            return "<TIER TIER_ID='" + name +
                   "'><ANNOTATION><ALIGNABLE_ANNOTATION TIME_SLOT_REF1='a' TIME_SLOT_REF2='" + end +
                   "'/></ANNOTATION></TIER>";
        };
        const auto file = [&](const QByteArray& tiers) {
            return folder.add("x.eaf", "<ANNOTATION_DOCUMENT><HEADER><MEDIA_DESCRIPTOR TIME_ORIGIN='500' "
                                       "MEDIA_URL='file:///C:/v%201.mp4'/></HEADER><TIME_ORDER><TIME_SLOT "
                                       "TIME_SLOT_ID='a' TIME_VALUE='0'/><TIME_SLOT TIME_SLOT_ID='b' "
                                       "TIME_VALUE='1500'/><TIME_SLOT TIME_SLOT_ID='c'/></TIME_ORDER>" +
                                           tiers + "</ANNOTATION_DOCUMENT>");
        };
        const std::vector<ClipRow> wanted{{"v 1.mp4", {fromSeconds(0.5), fromSeconds(2)}, "", 1}};
        QCOMPARE(readClips(file(tier("speech", "b"))), wanted);
        QCOMPARE(readClips(file(tier("words", "c") + tier("Clips", "b"))), wanted);
        const QString two = file(tier("speech", "b") + tier("words", "c"));
        QCOMPARE(readClips(two + "#speech"), wanted);
        DROLL_CONTAINS(errorOf([&] { (void)readClips(two); }), "It has: speech, words");
        DROLL_CONTAINS(errorOf([&] { (void)readClips(two + "#words"); }), "no start and later end");
        DROLL_CONTAINS(errorOf([&] { (void)readClips(file("<TIER>")); }), "not valid XML");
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
