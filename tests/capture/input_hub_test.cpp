#include "core/capture/input_hub.h"
#include "tests/support/testing.h"
#include "tests/support/virtual_pad.h"

#include <QSettings>

#include <set>

using namespace std::chrono_literals;
using namespace droll::testing;

namespace droll {

class InputHubTest : public QObject {
    Q_OBJECT

    /// Chooses it by name, since the machine may have a real pad too.
    static bool use(InputHub& hub, const QString& name) {
        return QTest::qWaitFor(
            [&] {
                for (const Device& device : hub.devices()) {
                    if (device.name == name) {
                        hub.choose(device.id);
                    }
                }
                return hub.latest().setup->device.name == name && hub.latest().live;
            },
            60'000);
    }

    static Point awakeRating(InputHub& hub) {
        hub.noteWindowAwake();
        return hub.latest().rating();
    }

private slots:
    void init() { QSettings().clear(); }

    void anUnpluggedStickIsNeverReadAsZeroAndComesBackWithItsSettings() {
        InputHub hub;
        VirtualPad pad;
        QVERIFY(use(hub, pad.name()));
        DeviceSettings settings = hub.latest().setup->settings;
        settings.axes = {2, 3};
        settings.calibration.axes[0].inverted = true;
        hub.configure(settings);
        pad.setAxis(2, 32767);
        pad.setAxis(3, -32767);
        QTRY_COMPARE_WITH_TIMEOUT(hub.latest().rating(), (Point{-1, 1}), 60'000);

        std::atomic<int> others = 0;
        InputHub::Subscription listening = hub.listen([&, setup = hub.latest().setup](const InputSample& sample) {
            others += sample.setup == setup && sample.live && sample.rating() != Point{-1, 1} ? 1 : 0;
        });
        const auto before = hub.latest().setup;
        pad.unplug();
        QTRY_VERIFY_WITH_TIMEOUT(hub.latest().setup != before, 60'000);
        QCOMPARE(others, 0);
        pad.plugIn();
        QTRY_VERIFY_WITH_TIMEOUT(hub.latest().live && hub.latest().setup->device.name == pad.name(), 60'000);
        QCOMPARE(hub.latest().setup->settings, settings);
    }

    void buttonsHaveTheirNamesAndActions() {
        InputHub hub;
        VirtualPad pad;
        QVERIFY(use(hub, pad.name()));
        pad.press(VirtualPad::RateAgain);
        std::vector<InputHub::Press> presses;
        QTRY_VERIFY_WITH_TIMEOUT(!presses.empty() || !(presses = hub.takePresses()).empty(), 60'000);
        QCOMPARE(presses.size(), 1U);
        QCOMPARE(presses[0].action, Action::RateAgain);
        QCOMPARE(hub.latest().setup->device.buttonNames[presses[0].button], "Y");
    }

    void twoLikePadsAreToldApart() {
        InputHub hub;
        const VirtualPad first;
        const VirtualPad second;
        const auto ids = [&] {
            std::set<QString> found;
            for (const Device& device : hub.devices()) {
                found.insert(device.name == first.name() ? device.id : "other");
            }
            return found.size();
        };
        QTRY_COMPARE_WITH_TIMEOUT(ids(), 3U, 60'000);
    }

    void aButtonBoxRatesInSteps() {
        InputHub hub;
        VirtualPad box({"Button box", SDL_JOYSTICK_TYPE_UNKNOWN, 0, 5, 0});
        QVERIFY(use(hub, box.name()));
        box.setButton(1, true);
        box.setButton(2, true);
        QTRY_COMPARE_WITH_TIMEOUT(hub.latest().rating(), (Point{1, -1}), 60'000);
        box.setButton(1, false);
        box.setButton(2, false);
        QCOMPARE(hub.latest().rating(), (Point{1, -1}));
        box.press(4);
        QTRY_COMPARE_WITH_TIMEOUT(hub.latest().rating(), (Point{0, 0}), 60'000);
    }

    void theMouseCountsOnlyWhileTheWindowIsAwake() {
        InputHub hub;
        hub.choose("mouse");
        hub.movePointer({-1, 1});
        QTRY_COMPARE_WITH_TIMEOUT(awakeRating(hub), (Point{-1, 1}), 60'000);
        hub.releasePointer();
        QTRY_COMPARE_WITH_TIMEOUT(awakeRating(hub), (Point{0, 0}), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(!hub.latest().live, 60'000);
    }

    void theChoiceIsRememberedAndDamagedSettingsAreNot() {
        InputHub().choose("keyboard");
        QSettings().setValue("input/devices/keyboard", R"({"springs_back": true, "x_axis": 99})");
        const InputHub hub;
        QCOMPARE(hub.latest().setup->device, Device::keyboard());
        QCOMPARE(hub.latest().setup->settings, DeviceSettings::usual(Device::keyboard()));
    }

    void keysStepRepeatAndMaySpringBack() {
        const WallTime start;
        for (const bool springsBack : {false, true}) {
            Stepper stepper(springsBack);
            stepper.setHeld(Action::Up, true, start);
            QCOMPARE(stepper.poll(start + 100ms), idealAxes({0, 0.25}));
            QCOMPARE(stepper.poll(start + 300ms), idealAxes({0, 0.5}));
            stepper.setHeld(Action::Up, false, start + 310ms);
            QCOMPARE(stepper.poll(start + 5s), idealAxes({0, springsBack ? 0 : 0.5}));
        }
    }
};

DROLL_TEST(InputHubTest);

} // namespace droll

#include "input_hub_test.moc"
