#include "tests/support/await.h"
#include "tests/support/testing.h"
#include "tests/support/virtual_pad.h"
#include "ui/device/device_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSlider>

using namespace droll::testing;

namespace droll {

class DevicePageTest : public QObject {
    Q_OBJECT

    struct Bench {
        explicit Bench(const VirtualPad::Shape& shape = {}) : pad(shape) {
            page.show();
            auto* chooser = find<QComboBox>("deviceChooser");
            DROLL_AWAIT(chooser->findText(pad.name()) >= 0);
            chooser->setCurrentText(pad.name());
            DROLL_AWAIT(find<QComboBox>("xAxis")->count() == shape.axes && hub->latest().live);
        }

        template <class Widget>
        [[nodiscard]] Widget* find(const QString& name) const {
            return page.findChild<Widget*>(name);
        }
        [[nodiscard]] bool reads(const char* x, const char* y) const {
            return find<QLabel>("deviceReading")->text().simplified() == QString("direction %1 sentiment %2").arg(x, y);
        }

        Document document;
        std::shared_ptr<InputHub> hub = std::make_shared<InputHub>();
        VirtualPad pad;
        DevicePage page{document, hub};
    };

private slots:
    void init() { QSettings().clear(); }

    void aWornStickIsCalibratedAndRemembered() {
        {
            Bench bench;
            const auto moveTo = [&](int x, int y) {
                bench.pad.setAxis(0, x);
                bench.pad.setAxis(1, y);
            };
            bench.find<QSlider>("deadZone")->setValue(0);
            auto* calibrate = bench.find<QPushButton>("calibrateButton");
            moveTo(9830, 0);
            DROLL_AWAIT(bench.reads("0.30", "0.00"));
            calibrate->click();
            calibrate->click();
            moveTo(26214, -16384);
            DROLL_AWAIT(bench.reads("0.80", "0.50"));
            calibrate->click();
            DROLL_CONTAINS(bench.find<QLabel>("calibrationText")->text(), "not reached every side");
            moveTo(-16384, 16384);
            DROLL_AWAIT(bench.reads("-0.50", "-0.50"));
            calibrate->click();
            DROLL_AWAIT(bench.reads("-1.00", "-1.00"));
        }
        Bench nextDay;
        nextDay.pad.setAxis(0, 9830);
        nextDay.pad.setAxis(1, -8192);
        DROLL_AWAIT(nextDay.reads("0.00", "0.50"));
    }

    void aFlightStickGetsItsAxesInversionAndCorners() {
        Bench bench({"Flight stick", SDL_JOYSTICK_TYPE_FLIGHT_STICK, 4, 12, 1});
        bench.find<QSlider>("deadZone")->setValue(0);
        bench.pad.setAxis(0, 23170);
        bench.pad.setAxis(1, -23170);
        DROLL_AWAIT(bench.reads("0.71", "0.71"));
        bench.find<QCheckBox>("circleToSquare")->click();
        bench.find<QCheckBox>("yInverted")->click();
        DROLL_AWAIT(bench.reads("1.00", "-1.00"));
        bench.find<QComboBox>("xAxis")->setCurrentIndex(1);
        QCOMPARE(bench.hub->latest().setup->settings.axes, (std::array{1, 0}));
        bench.find<QPushButton>("restoreDeviceButton")->click();
        QCOMPARE(bench.find<QSlider>("deadZone")->value(), 8);
    }

    void aButtonTakesAnotherAction() {
        Bench bench;
        bench.find<QPushButton>("bindButton0")->click();
        bench.pad.press(VirtualPad::Mark);
        DROLL_AWAIT(bench.find<QPushButton>("bindButton0")->text() == "B");
        const ButtonMap buttons = bench.hub->latest().setup->settings.buttons;
        QCOMPARE(buttons.actionOf(VirtualPad::Mark), Action::PlayPause);
        QCOMPARE(buttons.buttonOf(Action::Mark), ButtonMap::none);
    }
};

DROLL_TEST(DevicePageTest);

} // namespace droll

#include "device_page_test.moc"
