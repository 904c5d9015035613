#include "tests/player/screen.h"

#include <QPainter>

using namespace std::chrono_literals;

namespace droll {

using testing::Screen;

class VideoViewTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString wide_;

private slots:
    void initTestCase() { wide_ = testing::writeTestVideo(folder_.filePath("wide.mp4")); }

    void theFrameIsLetterboxed() {
        Screen screen(wide_);
        screen.view.resize(400, 325);
        screen.player.seek(41 * 40ms);
        DROLL_EVENTUALLY(screen.shownIndex() == 41);
        QCOMPARE(screen.view.pictureRect(), QRect(0, 50, 400, 225));
        const QImage whole = screen.view.grab().toImage().scaled(400, 325);
        QCOMPARE(whole.pixel(200, 276), qRgb(0, 0, 0));
        QVERIFY(qBlue(whole.pixel(200, 273)) > 150);
    }

    void aPhoneVideoStandsUpright() {
        Screen screen(
            testing::writeTestVideo(folder_.filePath("phone.mp4"), {1s, {.size = {320, 180}, .rotation = 90}}));
        screen.view.resize(400, 320);
        screen.player.seek(13 * 40ms);
        DROLL_EVENTUALLY(!screen.painted.empty() && screen.painted.back() == 13 * 40ms);
        QCOMPARE(screen.view.pictureRect(), QRect(110, 0, 180, 320));
        QCOMPARE(testing::frameIndexOf(screen.picture().transformed(QTransform().rotate(-90))), 13);
    }

    void aPausedFrameIsShownInTheScreensOwnPixels() {
        QImage stripes(640, 360, QImage::Format_RGB32);
        stripes.fill(Qt::black);
        for (int x = 0; x < stripes.width(); x += 2) {
            QPainter(&stripes).fillRect(x, 0, 1, stripes.height(), Qt::white);
        }
        const QString path = folder_.filePath("stripes.mp4");
        MediaWriter writer(path, {.size = stripes.size(), .options = "qp=1"});
        writer.addPicture(stripes, 0);
        writer.finish();

        Screen screen(path);
        screen.view.resize(160, 90);
        DROLL_EVENTUALLY(!screen.painted.empty());
        screen.view.resize(stripes.size() / screen.view.devicePixelRatioF());
        const auto contrast = [](const QImage& shown) {
            return qGray(shown.pixel(300, 9)) - qGray(shown.pixel(301, 9));
        };
        DROLL_EVENTUALLY(contrast(screen.picture()) > 230);
    }

    void aMessageStandsInForTheFrame() {
        Screen screen(wide_);
        screen.view.setMessage("<b>Choose</b> a video");
        DROLL_EVENTUALLY(screen.shownIndex() == 0);
        QCOMPARE(screen.view.shownMessage(), "");
        screen.player.close();
        QCOMPARE(screen.view.shownMessage(), "<b>Choose</b> a video");
        const QImage withMessage = screen.picture();
        screen.view.setMessage({});
        QVERIFY(screen.picture() != withMessage);
    }

    void anOverlayIsPaintedOverTheFrame() {
        Screen screen(wide_);
        DROLL_EVENTUALLY(screen.shownIndex() == 0);
        screen.view.setOverlay([](QPainter& painter, const QRect& picture) {
            painter.fillRect(QRect(picture.topLeft(), QSize(9, 9)), Qt::red);
        });
        QCOMPARE(screen.picture().pixel(2, 2), qRgb(255, 0, 0));
    }

    void theViewMayOutliveItsPlayer() {
        auto player = std::make_unique<Player>();
        VideoView view(*player);
        player->open(wide_);
        view.show();
        DROLL_EVENTUALLY(player->paintedFrames() > 0);
        player.reset();
        QCOMPARE(view.grab().toImage().pixel(view.rect().center()), qRgb(0, 0, 0));
    }
};

DROLL_TEST(VideoViewTest);

} // namespace droll

#include "video_view_test.moc"
