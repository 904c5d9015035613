#include "core/media/probe.h"
#include "tests/media/decoding.h"
#include "tests/support/test_video.h"
#include "tests/support/testing.h"

#include <algorithm>
#include <cmath>
#include <map>

using namespace std::chrono_literals;

namespace droll {

class PictureTest : public QObject {
    Q_OBJECT

    testing::VideoFolder folder_;

    static int colourError(QRgb a, QRgb b) {
        return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
    }

private slots:
    void aRotatedVideoIsShownUpright() {
        for (const int degrees : {90, 180, 270}) {
            const QString path = folder_.write("phone.mp4", {1s, {.size = {320, 180}, .rotation = degrees}});
            QCOMPARE(probeMedia(path).displaySize, degrees == 180 ? QSize(320, 180) : QSize(180, 320));
            const QImage turnedBack =
                testing::imageOf(PictureDecoder(path).at(13 * 40ms)).transformed(QTransform().rotate(-degrees));
            QCOMPARE(testing::frameIndexOf(turnedBack), 13);
        }
    }

    void nonSquarePixelsAreStretched() {
        for (const char* name : {"wide.mp4", "wide.mkv", "wide.avi"}) {
            QCOMPARE(probeMedia(folder_.write(name, {1s, {.size = {240, 180}, .pixelAspect = 4.0 / 3}})).displaySize,
                     QSize(320, 180));
        }
        QCOMPARE(probeMedia(folder_.write("tall.mp4", {1s, {.size = {320, 90}, .rotation = 90, .pixelAspect = 0.5}}))
                     .displaySize,
                 QSize(180, 320));
    }

    void atAVariableRateAFrameLastsUntilTheNext() {
        const auto kept = [](int index) { return index < 10 || index % 37 == 0 || index > 190; };
        for (const char* name : {"variable.webm", "variable.mp4", "variable.ts"}) {
            const QString path = folder_.write(name, {8s, {.size = {320, 180}, .keyFrameInterval = 4}, kept});
            DROLL_NEAR(toSeconds(probeMedia(path).duration), 8, 0.001);
            PictureDecoder decoder(path);
            for (const int target : {150, 36, 37, 199, 110, 9, 190, 75}) {
                int covering = target;
                for (; !kept(covering); --covering) {
                }
                const Picture picture = decoder.at(target * 40ms + 7ms);
                QCOMPARE(testing::frameIndexOf(testing::imageOf(picture)), covering);
                QVERIFY(picture.time.contains(target * 40ms + 7ms));
            }
        }
    }

    void coloursFollowTheVideosOwnMatrixAndRange() {
        // The writer stores (40, 90, 200) by BT.601, as Y 91, Cb 184, Cr 98. Other tags give those numbers other
        // colours.
        const std::map<QString, QRgb> expected{
            {"", qRgb(40, 90, 200)}, {"colorspace=bt709", qRgb(34, 91, 206)}, {"color_range=pc", qRgb(49, 93, 190)}};
        for (const auto& [tags, colour] : expected) {
            const QString path = folder_.write("tagged.mp4", {1s, {.size = {320, 180}, .options = "qp=1:" + tags}});
            const Picture picture = PictureDecoder(path).at(500ms);
            for (const QSize size : {QSize(320, 180), QSize(777, 333)}) {
                const QRgb shown = PictureScaler().toImage(picture, size).pixel(size.width() - 1, size.height() - 1);
                QVERIFY2(colourError(shown, colour) <= 3, qPrintable(tags + ' ' + QColor(shown).name()));
            }
        }
    }

    void scalesToAnySize() {
        const Picture picture = PictureDecoder(folder_.write("plain.mp4", {1s})).at(0s);
        PictureScaler scaler;
        for (const QSize size : {QSize(1, 1), QSize(7, 3), QSize(321, 181), QSize(1919, 5)}) {
            QCOMPARE(scaler.toImage(picture, size).size(), size);
        }
    }

    void theWriterKeepsWhatHasNotChanged() {
        const QString path = folder_.filePath("part.mp4");
        QImage image(64, 64, QImage::Format_RGB32);
        MediaWriter writer(path, {.size = image.size()});
        image.fill(Qt::white);
        writer.addPicture(image, 0, QRect(0, 0, 2, 2));
        image.fill(Qt::black);
        writer.addPicture(image, 1, QRect(32, 0, 99, 99));
        writer.finish();
        const QImage second = testing::imageOf(PictureDecoder(path).at(40ms));
        QVERIFY(qGray(second.pixel(16, 32)) > 240 && qGray(second.pixel(48, 32)) < 15);
    }
};

DROLL_TEST(PictureTest);

} // namespace droll

#include "picture_test.moc"
