#include "core/faces/expression.h"
#include "core/faces/face_geometry.h"
#include "tests/faces/drawn_faces.h"
#include "tests/faces/scanning.h"
#include "tests/support/testing.h"

namespace droll {

using testing::DrawnPeople;

class FaceScanTest : public QObject {
    Q_OBJECT

    FaceModels models_;
    QTemporaryDir folder_;

    FaceTracks scan(double seconds, const std::function<DrawnPeople(double)>& people,
                    const WriterSettings& settings = {.size = {320, 180}, .framesPerSecond = 4}) {
        return testing::scanWhole(models_,
                                  testing::writeDrawnVideo(folder_.filePath("a.mp4"), {seconds, people, {}, settings}));
    }

    ExpressionMeasures measure(const demo::Expression& expression, double size = 0.7) {
        const QImage image = testing::drawnPicture({320, 280}, {{.size = size, .expression = expression}});
        return ExpressionMeasures::of(largestFaceIn(models_, image).value().landmarks);
    }

private slots:
    void eachMeasureFollowsItsPartOfTheFace() {
        const ExpressionMeasures rest = measure({});
        DROLL_NEAR(rest.smile, 0, 0.1);
        DROLL_NEAR(rest.yaw, 0, 3);
        QVERIFY(measure({.smile = 1}).smile > rest.smile + 0.3);
        QVERIFY(measure({.mouthOpen = 1}).mouthOpening > rest.mouthOpening + 0.15);
        QVERIFY(measure({.lidsDown = 1}).eyeOpening < rest.eyeOpening - 0.04);
        QVERIFY(measure({.browsUp = -1}).innerBrows < rest.innerBrows - 0.04);
        QVERIFY(measure({.turn = 2}).yaw > measure({.turn = -2}).yaw + 6);
        QVERIFY(measure({.chinUp = 2}).pitch > rest.pitch + 2);
        QCOMPARE(static_cast<std::size_t>(ExpressionMeasures::columns().size()), ExpressionMeasures::width);
    }

    void sizeAndRollLeaveTheMeasuresAlone() {
        const ExpressionMeasures upright = measure({.smile = 1});
        const ExpressionMeasures other = measure({.smile = 1, .tilt = 15}, 1.1);
        DROLL_NEAR(other.roll, 15, 2);
        DROLL_NEAR(other.smile, upright.smile, 0.1);
        DROLL_NEAR(other.jawDrop, upright.jawDrop, 0.08);
    }

    void aCropIsTheUprightFaceAtAnyScale() {
        const QImage image = testing::drawnPicture({400, 300}, {{.place = {0.3, 0.5}, .expression = {.tilt = 15}}});
        const QImage crop =
            faceCrop(image.scaled(1200, 900), largestFaceIn(models_, image).value().landmarks, image.size());
        const SeenFace face = largestFaceIn(models_, crop).value();
        DROLL_NEAR(headPoseOf(face.landmarks).roll, 0, 2);
        DROLL_NEAR(face.box.center().x(), 0.5, 0.05);
        DROLL_NEAR(face.box.width(), 0.8, 0.1);
    }

    void aFaceIsFoundInJustTheFramesThatShowIt() {
        const QString shown = "00111011000000000100";
        const FaceTracks tracks =
            scan(10, [&](double time) { return DrawnPeople(shown[static_cast<int>(time * 2)] == '1' ? 1 : 0); });
        QCOMPARE(testing::faceCounts(tracks), shown);
        QCOMPARE(tracks.people, (std::vector<std::size_t>{0, 0}));
    }

    void aMovingFaceIsOneTrack() {
        const FaceTracks tracks = scan(6, [](double time) {
            return DrawnPeople{{0, {0.2 + time / 10, 0.45}, 0.5 + time / 25}};
        });
        QCOMPARE(testing::faceCounts(tracks), "111111111111");
        QCOMPARE(tracks.people.size(), 1U);
        DROLL_NEAR(tracks.faces.back().box.center().x(), 0.775, 0.02);
    }

    void cutsPartPeopleAndTheSubjectIsKnownAgain() {
        // The subject, someone else in the very same place, and then both, smaller.
        const FaceTracks tracks = scan(7, [](double time) {
            return time < 5 ? DrawnPeople{{time < 3 ? 0U : 1U}}
                            : DrawnPeople{{1, {0.25, 0.45}, 0.5}, {0, {0.8, 0.45}, 0.5}};
        });
        QCOMPARE(testing::faceCounts(tracks), "11111111112222");
        QString places;
        for (const SeenFace* face : subjectFaces(tracks, {})) {
            places += face == nullptr ? "." : QString::number(std::lround(face->box.center().x() * 10));
        }
        QCOMPARE(places, "555555....8888");
    }

    void aPhoneVideoIsSearchedUpright() {
        for (const int degrees : {90, 180, 270}) {
            const FaceTracks tracks = scan(1,
                                           [](double) {
                                               return DrawnPeople{{0, {0.45, 0.35}}};
                                           },
                                           {.size = {320, 200}, .framesPerSecond = 4, .rotation = degrees});
            QCOMPARE(testing::faceCounts(tracks), "11");
            const QPointF eyes = faceToPicture(tracks.faces.front().landmarks).map(QPointF());
            DROLL_NEAR(eyes.x(), 0.45 * tracks.pictureSize.width(), 3);
            DROLL_NEAR(eyes.y(), 0.35 * tracks.pictureSize.height(), 3);
        }
    }
};

DROLL_TEST(FaceScanTest);

} // namespace droll

#include "face_scan_test.moc"
