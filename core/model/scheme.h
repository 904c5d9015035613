#pragma once

#include "core/model/series.h"
#include "core/model/time.h"

#include <QJsonObject>
#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace droll {

/// The scale of a file or a study. Inside Droll every value is in −1..1.
struct ValueRange {
    double low = -1;
    double high = 1;

    /// From "MIN:MAX"; empty unless both are numbers and the first is the lower.
    [[nodiscard]] static std::optional<ValueRange> fromText(const QString& text);

    [[nodiscard]] double toUnit(double value) const { return (value - (low + high) / 2) / ((high - low) / 2); }
    [[nodiscard]] double fromUnit(double unit) const { return unit * ((high - low) / 2) + (low + high) / 2; }
    bool operator==(const ValueRange&) const = default;
};

struct Dimension {
    QString name;
    QString lowPole = {};
    QString highPole = {};

    bool operator==(const Dimension&) const = default;
};

/// Where a rating points. The first four index Scheme::quadrants; Unclear is on an axis.
enum class Style : std::uint8_t { UpperRight, UpperLeft, LowerLeft, LowerRight, Unclear };

/// In a scheme of one dimension, whose y is missing, every point is Unclear.
[[nodiscard]] Style styleOf(const Point& point);
/// The quadrant's corner, such as {1, −1}; the centre for Unclear.
[[nodiscard]] Point cornerOf(Style style);

inline constexpr std::array quadrantStyles{Style::UpperRight, Style::UpperLeft, Style::LowerLeft, Style::LowerRight};

/// What is rated: the dimensions with their poles, the quadrants' names and the frame rate.
struct Scheme {
    QString name;
    std::vector<Dimension> dimensions;     ///< x, then y if there is one.
    std::array<QString, 4> quadrants = {}; ///< In the order of Style; may be empty.
    FrameRate rate = {};
    ValueRange scale = {}; ///< The scale that exports go back to.

    [[nodiscard]] static Scheme humor();
    [[nodiscard]] static Scheme valenceArousal();
    /// "humor" or "valence-arousal".
    [[nodiscard]] static std::optional<Scheme> builtIn(const QString& name);
    /// The built-in scheme with these dimensions, in any order and letter case, or else a plain one of these names.
    [[nodiscard]] static Scheme withDimensions(const QStringList& names);

    /// Whether the dimensions are direction and sentiment, whatever else has been edited.
    [[nodiscard]] bool isHumor() const;
    /// The index of the dimension with this name, in any letter case.
    [[nodiscard]] std::optional<std::size_t> dimensionNamed(const QString& name) const;
    [[nodiscard]] QStringList dimensionNames() const;
    /// The name that exports carry, so it is never translated: the quadrant's own, else "high x, low y", or "unclear".
    [[nodiscard]] QString styleName(Style style) const;

    [[nodiscard]] QJsonObject toJson() const;
    /// Throws Error for anything but a whole, valid scheme.
    [[nodiscard]] static Scheme fromJson(const QJsonObject& json);
    bool operator==(const Scheme&) const = default;
};

} // namespace droll
