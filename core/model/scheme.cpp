#include "core/model/scheme.h"

#include "core/model/error.h"
#include "core/model/json_fields.h"
#include "core/model/text.h"

#include <QJsonArray>

#include <algorithm>

namespace droll {
namespace {

constexpr std::array<const char*, 4> quadrantKeys{"upper_right", "upper_left", "lower_left", "lower_right"};
constexpr double largestScale = 1e12;

Dimension dimensionFromJson(const QJsonObject& json) {
    Dimension dimension;
    JsonFields fields(json);
    fields.read("name", dimension.name);
    fields.read("low", dimension.lowPole);
    fields.read("high", dimension.highPole);
    fields.finish();
    dimension.name = canonicalName(dimension.name);
    // A dimension becomes a column of the exports, beside these.
    const QStringList columns{"", "subject", "video", "rater", "time", "start", "end", "style", "votes", "voters"};
    if (columns.contains(dimension.name, Qt::CaseInsensitive)) {
        throw Error(Tr::tr("A dimension cannot be named “%1”.").arg(dimension.name),
                    Tr::tr("Name it after what is rated, such as valence."));
    }
    return dimension;
}

} // namespace

std::optional<ValueRange> ValueRange::fromText(const QString& text) {
    bool hasLow = false;
    bool hasHigh = false;
    const ValueRange range{text.section(':', 0, 0).toDouble(&hasLow), text.section(':', 1).toDouble(&hasHigh)};
    const bool sound =
        hasLow && hasHigh && -largestScale <= range.low && range.low < range.high && range.high <= largestScale;
    return sound ? std::optional(range) : std::nullopt;
}

Style styleOf(const Point& point) {
    const auto [x, y] = point;
    if (!(std::abs(x) > 0 && std::abs(y) > 0)) {
        return Style::Unclear;
    }
    if (y > 0) {
        return x > 0 ? Style::UpperRight : Style::UpperLeft;
    }
    return x > 0 ? Style::LowerRight : Style::LowerLeft;
}

Point cornerOf(Style style) {
    constexpr std::array<Point, 5> corners{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {0, 0}}};
    return corners[static_cast<std::size_t>(style)];
}

Scheme Scheme::humor() {
    return {"humor",
            {{"direction", "self", "others"}, {"sentiment", "negative", "positive"}},
            {"affiliative", "self-enhancing", "self-defeating", "aggressive"}};
}

Scheme Scheme::valenceArousal() {
    return {"valence-arousal",
            {{"valence", "unpleasant", "pleasant"}, {"arousal", "calm", "activated"}},
            {"excited", "tense", "sad", "relaxed"}};
}

std::optional<Scheme> Scheme::builtIn(const QString& name) {
    for (const Scheme& scheme : {humor(), valenceArousal()}) {
        if (scheme.name.compare(name, Qt::CaseInsensitive) == 0) {
            return scheme;
        }
    }
    return std::nullopt;
}

Scheme Scheme::withDimensions(const QStringList& names) {
    for (const Scheme& scheme : {humor(), valenceArousal()}) {
        if (names.size() == 2 && scheme.dimensionNamed(names[0]) && scheme.dimensionNamed(names[1])) {
            return scheme;
        }
    }
    Scheme scheme;
    for (const QString& name : names) {
        scheme.dimensions.push_back({canonicalName(name).toLower()});
    }
    return fromJson(scheme.toJson());
}

bool Scheme::isHumor() const {
    return dimensionNamed("direction") && dimensionNamed("sentiment");
}

std::optional<std::size_t> Scheme::dimensionNamed(const QString& name) const {
    const QString wanted = canonicalName(name);
    for (std::size_t index = 0; index < dimensions.size(); ++index) {
        if (dimensions[index].name.compare(wanted, Qt::CaseInsensitive) == 0) {
            return index;
        }
    }
    return std::nullopt;
}

QStringList Scheme::dimensionNames() const {
    QStringList names;
    for (const Dimension& dimension : dimensions) {
        names.append(dimension.name);
    }
    return names;
}

QString Scheme::styleName(Style style) const {
    if (style == Style::Unclear || dimensions.size() < 2) {
        return "unclear";
    }
    if (const QString& own = quadrants[static_cast<std::size_t>(style)]; !own.isEmpty()) {
        return own;
    }
    const auto side = [&](std::size_t d) { return (cornerOf(style)[d] > 0 ? "high " : "low ") + dimensions[d].name; };
    return side(0) + ", " + side(1);
}

QJsonObject Scheme::toJson() const {
    QJsonArray dimensionList;
    for (const Dimension& dimension : dimensions) {
        dimensionList.append(
            QJsonObject{{"name", dimension.name}, {"low", dimension.lowPole}, {"high", dimension.highPole}});
    }
    QJsonObject quadrantNames;
    for (std::size_t index = 0; index < quadrants.size(); ++index) {
        quadrantNames[quadrantKeys[index]] = quadrants[index];
    }
    return {{"name", name},         {"dimensions", dimensionList}, {"quadrants", quadrantNames},
            {"rate", rate.hertz()}, {"scale_low", scale.low},      {"scale_high", scale.high}};
}

Scheme Scheme::fromJson(const QJsonObject& json) {
    Scheme scheme;
    JsonFields fields(json);
    fields.read("name", scheme.name);
    for (const QJsonObject& dimension : fields.objects("dimensions")) {
        scheme.dimensions.push_back(dimensionFromJson(dimension));
    }
    JsonFields quadrantNames(fields.object("quadrants"));
    for (std::size_t index = 0; index < quadrantKeys.size(); ++index) {
        quadrantNames.read(quadrantKeys[index], scheme.quadrants[index]);
    }
    quadrantNames.finish();
    double hertz = scheme.rate.hertz();
    fields.read("rate", hertz, FrameRate::lowest, FrameRate::highest);
    scheme.rate = FrameRate(hertz);
    fields.read("scale_low", scheme.scale.low, -largestScale, largestScale);
    fields.read("scale_high", scheme.scale.high, -largestScale, largestScale);
    fields.finish();

    const std::size_t count = scheme.dimensions.size();
    if (count < 1 || count > mostDimensions || scheme.dimensionNamed(scheme.dimensions.back().name) != count - 1) {
        throw Error(Tr::tr("A scheme needs one or two dimensions with different names."),
                    Tr::tr("Give each dimension a name of its own."));
    }
    if (scheme.scale.low >= scheme.scale.high) {
        throw Error(Tr::tr("The scale's low end is not under its high end."), Tr::tr("Swap or correct the two."));
    }
    if (scheme.name.isEmpty()) {
        scheme.name = scheme.dimensionNames().join('-');
    }
    return scheme;
}

} // namespace droll
