#include "core/faces/face_tracker.h"
#include "core/faces/speaking_clips.h"
#include "tests/support/testing.h"

using namespace std::chrono_literals;

namespace droll {

/// The rules that choose the subject's face and their clips, on made-up tracks.
class SubjectTest : public QObject {
    Q_OBJECT

    using enum FaceCorrection::Verdict;

    /// Each text is a track, side by side, with the digit of its person in the frames that show it.
    static FaceTracks tracksOf(const QStringList& lanes) {
        FaceTracks tracks{{}, {640, 360}, static_cast<std::size_t>(lanes.front().size())};
        tracks.people.resize(lanes.size());
        for (std::size_t frame = 0; frame < tracks.frames; ++frame) {
            for (std::size_t track = 0; track < tracks.people.size(); ++track) {
                if (const QChar person = lanes[static_cast<qsizetype>(track)][static_cast<qsizetype>(frame)];
                    person != '.') {
                    tracks.faces.push_back({frame, track, {0.25 * static_cast<double>(track), 0.2, 0.2, 0.3}});
                    tracks.people[track] = person.digitValue();
                }
            }
        }
        return tracks;
    }

    static FaceCorrection click(double seconds, int track, FaceCorrection::Verdict verdict) {
        return {fromSeconds(seconds), {0.25 * track + 0.1, 0.3}, verdict};
    }

    /// By frame, the letter of the subject's track.
    static QString chosen(const FaceTracks& tracks, const std::vector<FaceCorrection>& corrections = {}) {
        QString letters;
        for (const SeenFace* face : subjectFaces(tracks, corrections)) {
            letters += face == nullptr ? QChar('.') : QChar('a' + static_cast<int>(face->track));
        }
        return letters;
    }

    /// Enough of a face to measure its mouth.
    static FaceLandmarks withMouthOpen(float pixels) {
        FaceLandmarks landmarks{};
        landmarks[36] = landmarks[39] = {-50, 0};
        landmarks[42] = landmarks[45] = {50, 0};
        landmarks[30] = landmarks[33] = {0, 70};
        landmarks[65] = landmarks[66] = landmarks[67] = {0, pixels};
        return landmarks;
    }

private slots:
    void thePersonMostOnScreenIsTheSubjectInAllTheirTracks() {
        QCOMPARE(chosen(tracksOf({"000.......", "..1111....", "......000."})), "aaa...ccc.");
        QCOMPARE(chosen(tracksOf({"...."})), "....");
    }

    void onAPodiumTheLargestFaceIsTheSubject() {
        FaceTracks tracks = tracksOf({"000000000000", "11111111111."});
        for (SeenFace& face : tracks.faces) {
            face.box.setHeight(face.track == 1 ? 0.4 : 0.3);
        }
        QCOMPARE(chosen(tracks), "bbbbbbbbbbb.");
    }

    void clicksReplaceAddAndRemove() {
        const FaceTracks tracks = tracksOf({"000.......", "..1111....", "......000."});
        QCOMPARE(chosen(tracks, {click(2.2, 1, Subject)}), "..bbbb....");
        QCOMPARE(chosen(tracks, {click(2.2, 1, AlsoSubject)}), "aabbbbccc.");
        QCOMPARE(chosen(tracks, {click(0.2, 0, NotSubject)}), "......ccc.");
        QCOMPARE(chosen(tracks, {click(2.2, 1, Subject), click(3.7, 2, Subject)}), "aaa...ccc.");
    }

    void aClickFindsItsFaceAFrameAwayAndElseDoesNothing() {
        const FaceTracks tracks = tracksOf({"000000", "....1."});
        QCOMPARE(chosen(tracks, {click(1.7, 1, Subject)}), "....b.");
        QCOMPARE(chosen(tracks, {click(0.2, 1, Subject), click(500, 0, NotSubject)}), "aaaaaa");
    }

    void aChoiceSurvivesItsJson() {
        const FaceChoice choice{{click(1.25, 1, AlsoSubject), click(7200.75, 2, NotSubject)}, "owner/name@1", 0.4};
        QVERIFY(FaceChoice::fromJson(choice.toJson()) == choice);
        QVERIFY(FaceChoice().toJson().isEmpty());
    }

    void twinsOnScreenTogetherAreTwoPeople() {
        FaceTracks tracks = tracksOf({"0000....", "..000...", "......00"});
        groupPeople(
            tracks, [](std::size_t a, std::size_t b) { return a + b == 3 ? 0.5 : 0.1; }, 1);
        QCOMPARE(tracks.people, (std::vector<std::size_t>{0, 1, 0}));
    }

    void clipsAreWhereTheSubjectIsSeenSpeaking() {
        // They speak, listen to a question, are off screen, and speak again with a pause.
        FaceTracks tracks = tracksOf({QString(20, '0') + QString(10, '.') + QString(12, '0')});
        for (SeenFace& face : tracks.faces) {
            const bool listens = face.frame >= 10 && face.frame < 20;
            face.landmarks = withMouthOpen(listens || face.frame % 2 == 0 ? 1 : 10);
        }
        const std::vector<TimeRange> voice{{700ms, 4200ms}, {6s, 9500ms}, {11s, 14s}, {15100ms, 17s}, {18s, 20700ms}};
        QVERIFY(speakingClips(voice, subjectFaces(tracks, {}), {}, 20800ms) ==
                (std::vector<TimeRange>{{500ms, 4500ms}, {15s, 20800ms}}));
        QVERIFY(speakingClips({{1s, 1200ms}, {5s, 7s}}, {}, {}, 9s) == (std::vector<TimeRange>{{5s, 7s}}));
    }
};

DROLL_TEST(SubjectTest);

} // namespace droll

#include "subject_test.moc"
