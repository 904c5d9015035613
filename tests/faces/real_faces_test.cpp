#include "core/faces/expression.h"
#include "tests/faces/scanning.h"
#include "tests/support/testing.h"

#include <QFileInfo>

namespace droll {

/// What each frame shows is model-labelled, from stills of the clips.
class RealFacesTest : public QObject {
    Q_OBJECT

    FaceModels models_;

    FaceTracks scan(const QString& name) {
        return testing::scanWhole(models_, testing::sharedPath("data/media/" + name));
    }

private slots:
    void initTestCase() { DROLL_NEED_SHARED(); }

    void facesAreFoundWhereThereAreSome_data() {
        QTest::addColumn<QString>("counts");
        QTest::newRow("bbaf2n.mpg") << "111111";
        QTest::newRow("brbk7n.mpg") << "111111";
        QTest::newRow("single_face.mp4") << "11111";
        QTest::newRow("face_noface.mov") << "1111100000000";
        QTest::newRow("no_face.mp4") << "00000000";
        QTest::newRow("no_duration.webm") << "0000000000";
    }

    void facesAreFoundWhereThereAreSome() {
        QFETCH(QString, counts);
        const FaceTracks tracks = scan(QTest::currentDataTag());
        QCOMPARE(testing::faceCounts(tracks), counts);
        QCOMPARE(tracks.people.size(), counts.contains('1') ? 1U : 0U);
    }

    void aGrinAndABlinkAreMeasured() {
        const auto at = [](const FaceTracks& tracks, std::size_t frame) {
            return ExpressionMeasures::of(tracks.faces.at(frame).landmarks);
        };
        const FaceTracks grin = scan("single_face.mp4");
        QVERIFY(at(grin, 0).smile < 0.05 && at(grin, 2).smile > 0.3);
        QVERIFY(at(grin, 0).mouthOpening < 0.03 && at(grin, 2).mouthOpening > 0.15);
        const FaceTracks blink = scan("bbaf2n.mpg");
        QVERIFY(at(blink, 3).eyeOpening < 0.7 * at(blink, 0).eyeOpening);
    }

    void twoPeopleInOneStudioAreToldApart() {
        FaceTracker tracker({}, {360, 288}, 18);
        std::size_t first = 0;
        for (const char* name : {"bbaf2n.mpg", "brbk7n.mpg", "bbaf2n.mpg"}) {
            FramePictures pictures(testing::sharedPath(QString("data/media/") + name), {}, {});
            std::vector<Sighting> sightings = scanFaces(models_, pictures, {360, 288}, {0, 6});
            for (Sighting& sighting : sightings) {
                sighting.face.frame += first;
            }
            tracker.add(sightings);
            first += 6;
        }
        QCOMPARE(tracker.finish().people, (std::vector<std::size_t>{0, 1, 0}));
    }
};

DROLL_TEST(RealFacesTest);

} // namespace droll

#include "real_faces_test.moc"
