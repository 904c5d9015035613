#include "core/capture/device.h"

#include "core/model/error.h"
#include "core/model/json_fields.h"
#include "core/model/text.h"

#include <QJsonDocument>
#include <QSettings>

#include <algorithm>

namespace droll {
namespace {

constexpr std::array<const char*, actionCount> actionKeys{
    "play_pause", "watch_again", "rate_again", "mark", "undo", "redo",  "previous_video",
    "next_video", "left",        "right",      "down", "up",   "centre"};

QString settingsKey(const Device& device) {
    return "input/devices/" + device.guid;
}

ButtonMap buttonsForSteps(const Device& device) {
    ButtonMap map;
    if (device.firstHatButton != ButtonMap::none) {
        map = device.usualButtons;
        for (int i = 0; i < 4; ++i) {
            map.bind(static_cast<Action>(static_cast<int>(Action::Left) + i), device.firstHatButton + i);
        }
        return map;
    }
    // A box may have as few as two buttons, so the rating comes first and the commands get what is left.
    for (std::size_t button = 0; button < std::min<std::size_t>(device.buttonNames.size(), actionCount); ++button) {
        map.bind(static_cast<Action>((button + static_cast<std::size_t>(Action::Left)) % actionCount),
                 static_cast<int>(button));
    }
    return map;
}

} // namespace

QString actionName(Action action) {
    const std::array<QString, actionCount> names{
        Tr::tr("Start or pause"),    Tr::tr("Watch again"), Tr::tr("Rate again"),
        Tr::tr("Mark the moment"),   Tr::tr("Undo"),        Tr::tr("Redo"),
        Tr::tr("Previous video"),    Tr::tr("Next video"),  Tr::tr("Step left"),
        Tr::tr("Step right"),        Tr::tr("Step down"),   Tr::tr("Step up"),
        Tr::tr("Back to the centre")};
    return names[static_cast<std::size_t>(action)];
}

void ButtonMap::bind(Action action, int button) {
    std::ranges::replace(buttons_, button, none);
    buttons_[static_cast<std::size_t>(action)] = button;
}

std::optional<Action> ButtonMap::actionOf(int button) const {
    const auto found = std::ranges::find(buttons_, button);
    return found == buttons_.end() ? std::nullopt : std::optional(static_cast<Action>(found - buttons_.begin()));
}

Device Device::mouse() {
    return {Kind::Mouse, "mouse", "mouse", "mouse"};
}

Device Device::keyboard() {
    return {Kind::Keyboard, "keyboard", "keyboard", "keyboard"};
}

QString Device::label() const {
    if (kind == Kind::Joystick) {
        return name + id.mid(guid.size()).replace('#', ' ');
    }
    return kind == Kind::Mouse ? Tr::tr("Mouse") : Tr::tr("Keyboard");
}

DeviceSettings DeviceSettings::usual(const Device& device, bool withButtons) {
    DeviceSettings settings{.axes = device.usualAxes, .buttons = device.usualButtons};
    if (device.kind != Device::Kind::Mouse && (withButtons || device.axisCount == 0)) {
        settings.ratesWithButtons = true;
        settings.springsBack = false;
        settings.buttons = buttonsForSteps(device);
    }
    if (device.kind == Device::Kind::Mouse || settings.ratesWithButtons) {
        // These rest at exactly 0, and a dead zone would only bend their scale.
        settings.calibration.deadZone = 0;
    }
    return settings;
}

DeviceSettings DeviceSettings::remembered(const Device& device) {
    const QJsonObject json =
        QJsonDocument::fromJson(QSettings().value(settingsKey(device)).toString().toUtf8()).object();
    DeviceSettings settings = usual(device);
    if (json.isEmpty()) {
        return settings;
    }
    try {
        JsonFields fields(json);
        fields.read("rates_with_buttons", settings.ratesWithButtons);
        fields.read("springs_back", settings.springsBack);
        const int lastAxis = std::max(1, device.axisCount - 1);
        fields.read("x_axis", settings.axes[0], 0, lastAxis);
        fields.read("y_axis", settings.axes[1], 0, lastAxis);
        settings.calibration = Calibration::fromJson(fields.object("calibration"));
        for (std::size_t action = 0; action < actionCount; ++action) {
            int button = ButtonMap::none;
            fields.read(actionKeys[action], button, ButtonMap::none, static_cast<int>(device.buttonNames.size()) - 1);
            settings.buttons.bind(static_cast<Action>(action), button);
        }
        return settings;
    } catch (const Error&) {
        return usual(device);
    }
}

void DeviceSettings::remember(const Device& device) const {
    QJsonObject json{{"rates_with_buttons", ratesWithButtons},
                     {"springs_back", springsBack},
                     {"x_axis", axes[0]},
                     {"y_axis", axes[1]},
                     {"calibration", calibration.toJson()}};
    for (std::size_t action = 0; action < actionCount; ++action) {
        json.insert(actionKeys[action], buttons.buttonOf(static_cast<Action>(action)));
    }
    QSettings().setValue(settingsKey(device), QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

} // namespace droll
