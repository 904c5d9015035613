#include "ui/timeline/rating_tracks.h"

#include "core/model/scheme_words.h"
#include "core/model/text.h"

#include <QPainter>

namespace droll {
namespace {

/// Calls `paint` with each run of columns that have the same `key`.
template <class Key, class Paint>
void forRuns(const std::vector<Envelope>& columns, Key key, Paint paint) {
    for (std::size_t first = 0; first < columns.size();) {
        const auto own = key(columns[first]);
        std::size_t past = first + 1;
        while (past < columns.size() && key(columns[past]) == own) {
            ++past;
        }
        paint(static_cast<int>(first), static_cast<int>(past - first), own);
        first = past;
    }
}

class RaterLanes : public Track {
public:
    explicit RaterLanes(SharedRatings ratings)
        : Track("raters", Tr::tr("raters"), std::clamp(13 * static_cast<int>(ratings->raters.size()), 18, 130)),
          ratings_(std::move(ratings)) {}

    void paint(QPainter& painter, const TrackView& view) const override {
        // Lanes are painted as one image, a row each, because a study can have a hundred thousand runs of colour.
        const int width = view.area.width();
        QImage colours(width, 1, QImage::Format_ARGB32_Premultiplied);
        for (std::size_t index = 0; index < ratings_->raters.size(); ++index) {
            const VideoRatings::Rater& rater = ratings_->raters[index];
            const QRect lane = laneOf(view, index);
            const std::vector<Envelope> columns = envelopes(rater.trace, 0, view.range, width);
            auto* pixels = reinterpret_cast<QRgb*>(colours.bits());
            std::ranges::transform(columns, pixels,
                                   [&](const Envelope& column) { return colourOf(column.strongest, rater.excluded); });
            painter.drawImage(lane, colours);
            forRuns(
                columns, [](const Envelope& column) { return isMissing(column.strongest); },
                [&](int first, int count, bool unrated) {
                    if (unrated) {
                        hatch(painter, QRect(lane.left() + first, lane.top(), count, lane.height()), view.theme);
                    }
                });
            painter.fillRect(lane.left(), lane.bottom() + 1, width, 1, view.theme.surface);
        }
    }

    void paintGutter(QPainter& painter, const TrackView& view) const override {
        constexpr int smallestText = 8;
        const int laneHeight = view.area.height() / std::max<int>(1, static_cast<int>(ratings_->raters.size()));
        if (ratings_->raters.empty() || laneHeight < smallestText) {
            Track::paintGutter(painter, view);
            return;
        }
        QFont font = painter.font();
        font.setPixelSize(std::min(laneHeight + 1, QFontInfo(font).pixelSize()));
        for (std::size_t index = 0; index < ratings_->raters.size(); ++index) {
            const QRect lane = laneOf(view, index);
            font.setStrikeOut(ratings_->raters[index].excluded);
            painter.setFont(font);
            paintGutterText(painter, QRect(view.gutter.left(), lane.top(), view.gutter.width(), lane.height()),
                            ratings_->raters[index].name, view.theme.muted);
        }
    }

    [[nodiscard]] QString describe(const TrackView& view, QPointF position) const override {
        for (std::size_t index = 0; index < ratings_->raters.size(); ++index) {
            if (position.y() <= laneOf(view, index).bottom() + 1) {
                const VideoRatings::Rater& rater = ratings_->raters[index];
                const Point point = rater.trace.at(view.timeAt(position.x()));
                return (rater.excluded ? Tr::tr("%1 (excluded)").arg(rater.name) : rater.name) + ": " +
                       (isMissing(point) ? Tr::tr("not rated") : ratings_->describe(point));
            }
        }
        return {};
    }

private:
    [[nodiscard]] QRect laneOf(const TrackView& view, std::size_t index) const {
        const auto topOf = [&](std::size_t lane) {
            return view.area.top() + static_cast<int>(view.area.height() * lane / ratings_->raters.size());
        };
        const int height = topOf(index + 1) - topOf(index);
        return {view.area.left(), topOf(index), view.area.width(), height > 3 ? height - 1 : height};
    }

    [[nodiscard]] QRgb colourOf(const Point& point, bool excluded) const {
        const double strength =
            std::max(std::abs(isMissing(point[0]) ? 0 : point[0]), std::abs(isMissing(point[1]) ? 0 : point[1]));
        if (strength == 0) {
            return 0;
        }
        // A slight push in sparse ratings is still a vote, and must be seen.
        const double share = std::min(1.0, strength / ratings_->reach);
        const double opacity =
            (ratings_->sparse ? std::min(1.0, 1.3 * std::sqrt(share)) : share) * (excluded ? 0.3 : 1);
        return qPremultiply((ratingColour(point).rgb() & RGB_MASK) | static_cast<QRgb>(255 * opacity) << 24);
    }

    SharedRatings ratings_;
};

class DimensionCurves : public Track {
public:
    DimensionCurves(SharedRatings ratings, std::size_t dimension)
        : Track(dimension == 0 ? "x" : "y", shownName(ratings->scheme.dimensions[dimension].name), 58),
          ratings_(std::move(ratings)), dimension_(dimension) {}

    void paint(QPainter& painter, const TrackView& view) const override {
        const QRect area = view.area;
        const int centre = area.top() + rowOf(0, area.height());
        painter.fillRect(area.left(), centre, area.width(), 1, view.theme.line);
        painter.drawImage(area, raterDensity(view));
        const std::vector<Envelope> columns = envelopes(ratings_->fused, dimension_, view.range, area.width());
        for (int x = 0; x < area.width(); ++x) {
            if (isMissing(columns[x].low)) {
                continue;
            }
            const int top = area.top() + rowOf(columns[x].high, area.height());
            const int bottom = area.top() + rowOf(columns[x].low, area.height());
            if (const VideoRatings::Span* span = ratings_->goldAt(view.timeAt(area.left() + x + 0.5));
                !ratings_->sparse || (span != nullptr && span->style)) {
                const QColor colour = ratings_->sparse ? styleColour(*span->style) : ratingColour(columns[x].strongest);
                painter.fillRect(area.left() + x, std::min(top, centre), 1,
                                 std::max(bottom, centre) - std::min(top, centre), withAlpha(colour, 0.75));
            }
            const auto [from, to] = strokeOf(columns, x, area.height());
            painter.fillRect(QRectF(area.left() + x, area.top() + from - 0.5, 1, to - from + 2), view.theme.text);
        }
    }

    void paintGutter(QPainter& painter, const TrackView& view) const override {
        const Dimension& dimension = ratings_->scheme.dimensions[dimension_];
        const double line = painter.fontMetrics().height();
        paintGutterText(painter, view.gutter, title(), view.theme.text);
        if (const QRectF gutter = view.gutter; gutter.height() >= 3 * line) {
            const QColor faint = withAlpha(view.theme.muted, 0.8);
            paintGutterText(painter, gutter.adjusted(0, 0, 0, line - gutter.height()), shownName(dimension.highPole),
                            faint);
            paintGutterText(painter, gutter.adjusted(0, gutter.height() - line, 0, 0), shownName(dimension.lowPole),
                            faint);
        }
    }

    [[nodiscard]] QString describe(const TrackView& view, QPointF position) const override {
        const Point point = ratings_->fused.at(view.timeAt(position.x()));
        return isMissing(point) ? QString() : Tr::tr("fused: %1").arg(ratings_->describe(point));
    }

private:
    [[nodiscard]] int rowOf(double value, int height) const {
        return qRound((1 - std::clamp(value / ratings_->reach, -1.0, 1.0)) / 2 * (height - 1));
    }

    /// The rows that a curve covers in a column, joined to the column before.
    [[nodiscard]] std::pair<int, int> strokeOf(const std::vector<Envelope>& columns, int x, int height) const {
        const Envelope& own = columns[x];
        const Envelope& before = x > 0 && !isMissing(columns[x - 1].low) ? columns[x - 1] : own;
        return {rowOf(std::max(own.high, before.low), height), rowOf(std::min(own.low, before.high), height)};
    }

    /// How many raters' curves cross each pixel, as opacity. Its cost does not grow with how wildly they move.
    [[nodiscard]] QImage raterDensity(const TrackView& view) const {
        const int width = view.area.width();
        const int height = view.area.height();
        std::vector<int> starts(static_cast<std::size_t>(width) * (height + 1));
        for (const VideoRatings::Rater& rater : ratings_->raters) {
            const std::vector<Envelope> columns =
                envelopes(rater.trace, dimension_, view.range, rater.excluded ? 0 : width);
            for (int x = 0; x < std::ssize(columns); ++x) {
                if (!isMissing(columns[x].low)) {
                    const auto [from, to] = strokeOf(columns, x, height);
                    ++starts[from * width + x];
                    --starts[(to + 1) * width + x];
                }
            }
        }
        const double each = std::clamp(3.0 / static_cast<double>(ratings_->raters.size() + 1), 0.1, 0.35);
        std::vector<QRgb> shades;
        for (std::size_t count = 0; count <= ratings_->raters.size(); ++count) {
            shades.push_back(qPremultiply(withAlpha(view.theme.muted, 0.85 * (1 - std::pow(1 - each, count))).rgba()));
        }
        QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
        std::vector<int> crossing(width);
        for (int y = 0; y < height; ++y) {
            auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
            for (int x = 0; x < width; ++x) {
                pixels[x] = shades[crossing[x] += starts[y * width + x]];
            }
        }
        return image;
    }

    SharedRatings ratings_;
    std::size_t dimension_;
};

class GoldSpans : public Track {
public:
    GoldSpans(SharedRatings ratings, const QString& id, const QString& title)
        : Track(id, title, 22), ratings_(std::move(ratings)) {}

    void paint(QPainter& painter, const TrackView& view) const override {
        paintGoldSpans(painter, view, *ratings_, true);
    }
    void paintGutter(QPainter& painter, const TrackView& view) const override {
        paintGutterText(painter, view.gutter, title(), view.theme.text);
    }

    [[nodiscard]] QString describe(const TrackView& view, QPointF position) const override {
        const Time time = view.timeAt(position.x());
        const Point votes = ratings_->votes.at(time);
        QStringList lines;
        if (const VideoRatings::Span* span = ratings_->goldAt(time)) {
            const QString name = span->style ? shownName(ratings_->scheme.styleName(*span->style))
                                             : Tr::tr("unknown: too few rated here");
            lines << (span->ruled ? Tr::tr("%1, by your ruling").arg(name) : name);
        }
        if (!isMissing(votes)) {
            lines << Tr::tr("votes: %1 of %2").arg(votes[0]).arg(votes[1]);
        }
        return lines.join('\n');
    }

private:
    SharedRatings ratings_;
};

class DisagreementBars : public Track {
public:
    explicit DisagreementBars(SharedRatings ratings)
        : Track("disagreement", Tr::tr("disagreement"), 20), ratings_(std::move(ratings)) {}

    void paint(QPainter& painter, const TrackView& view) const override {
        paintBars(painter, view, ratings_->disagreement, withAlpha(view.theme.danger, 0.7));
    }

    [[nodiscard]] QString describe(const TrackView& view, QPointF position) const override {
        return title() + ' ' + coefficientText(ratings_->disagreement.at(view.timeAt(position.x()))[0]);
    }

private:
    SharedRatings ratings_;
};

} // namespace

void paintGoldSpans(QPainter& painter, const TrackView& view, const VideoRatings& ratings, bool withNames) {
    for (const VideoRatings::Span& span : ratings.gold) {
        if (!view.shows(span.time)) {
            continue;
        }
        const QRectF place = view.rectOf(span.time);
        if (!span.style) {
            hatch(painter, place, view.theme);
            continue;
        }
        const QColor colour = styleColour(*span.style);
        painter.fillRect(place, colour);
        if (span.ruled) {
            painter.fillRect(place.adjusted(0, place.height() - 3, 0, 0), view.theme.text);
        }
        constexpr double narrowestNamed = 36;
        if (withNames && place.width() > narrowestNamed) {
            const QString name = shownName(ratings.scheme.styleName(*span.style));
            painter.setPen(textOn(colour));
            painter.drawText(
                place, Qt::AlignCenter,
                painter.fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(place.width()) - 4));
        }
    }
}

void paintBars(QPainter& painter, const TrackView& view, const Trace& trace, const QColor& colour) {
    const QRect area = view.area;
    forRuns(
        envelopes(trace, 0, view.range, area.width()),
        [&](const Envelope& column) { return isMissing(column.high) ? 0 : qRound(column.high * area.height()); },
        [&](int first, int count, int height) {
            painter.fillRect(area.left() + first, area.bottom() + 1 - height, count, height, colour);
        });
}

std::shared_ptr<Track> goldTrack(const SharedRatings& ratings, const QString& id, const QString& title) {
    return std::make_shared<GoldSpans>(ratings, id, title);
}

std::shared_ptr<Track> disagreementTrack(const SharedRatings& ratings) {
    return std::make_shared<DisagreementBars>(ratings);
}

Tracks ratingTracks(const SharedRatings& ratings) {
    Tracks tracks{std::make_shared<RaterLanes>(ratings)};
    for (std::size_t d = ratings->scheme.dimensions.size(); d-- > 0;) {
        tracks.push_back(std::make_shared<DimensionCurves>(ratings, d));
    }
    if (ratings->sparse || ratings->scheme.dimensions.size() > 1) {
        tracks.push_back(goldTrack(ratings, "gold", Tr::tr("gold standard")));
    }
    return tracks;
}

} // namespace droll
