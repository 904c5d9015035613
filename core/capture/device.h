#pragma once

#include "core/model/calibration.h"

#include <QStringList>

#include <array>
#include <cstdint>
#include <optional>

namespace droll {

/// What a button or key can do. From Left on, they move the rating on a device that rates with buttons.
enum class Action : std::uint8_t {
    PlayPause,
    WatchAgain,
    RateAgain,
    Mark,
    Undo,
    Redo,
    PreviousVideo,
    NextVideo,
    Left,
    Right,
    Down,
    Up,
    Centre,
};
inline constexpr std::size_t actionCount = 13;

[[nodiscard]] constexpr bool movesRating(Action action) {
    return action >= Action::Left;
}

/// Its name for people.
[[nodiscard]] QString actionName(Action action);

/// Which button does what. One button has one action at most.
class ButtonMap {
public:
    static constexpr int none = -1;

    ButtonMap() { buttons_.fill(none); }

    /// Takes the button away from the action that had it.
    void bind(Action action, int button);
    [[nodiscard]] int buttonOf(Action action) const { return buttons_[static_cast<std::size_t>(action)]; }
    [[nodiscard]] std::optional<Action> actionOf(int button) const;
    bool operator==(const ButtonMap&) const = default;

private:
    std::array<int, actionCount> buttons_{};
};

/// Something to rate with.
struct Device {
    enum class Kind : std::uint8_t { Joystick, Mouse, Keyboard };

    Kind kind = Kind::Mouse;
    /// SDL's GUID, which stays the same at each attach, or "mouse" or "keyboard". Settings are remembered by it.
    QString guid = {};
    /// The GUID, with "#2" added for the second of two like devices.
    QString id = {};
    QString name = {}; ///< Never translated, because passes record it.
    int axisCount = 0;
    /// The buttons, then the left, right, down and up of each hat.
    QStringList buttonNames = {};
    int firstHatButton = ButtonMap::none;
    std::array<int, mostDimensions> usualAxes{0, 1};
    ButtonMap usualButtons = {};

    [[nodiscard]] static Device mouse();
    [[nodiscard]] static Device keyboard();
    /// The name to show.
    [[nodiscard]] QString label() const;
    bool operator==(const Device&) const = default;
};

struct DeviceSettings {
    /// Buttons move the rating in steps, as on a keyboard or a button box.
    bool ratesWithButtons = false;
    /// The rating returns to the centre when the rater lets go. A slider's does not, so its centre is never measured.
    bool springsBack = true;
    std::array<int, mostDimensions> axes{0, 1};
    Calibration calibration = {};
    ButtonMap buttons = {};

    /// A device without axes rates with buttons, whatever is asked.
    [[nodiscard]] static DeviceSettings usual(const Device& device, bool withButtons = false);
    /// From the user's QSettings; the usual ones if none are stored or they do not fit the device.
    [[nodiscard]] static DeviceSettings remembered(const Device& device);
    void remember(const Device& device) const;
    bool operator==(const DeviceSettings&) const = default;
};

} // namespace droll
