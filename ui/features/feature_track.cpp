#include "ui/features/feature_track.h"

#include "core/model/decimals.h"
#include "ui/features/feature_map.h"

#include <QPainter>

namespace droll {
namespace {

/// Hatches the runs of pixel columns that have no value.
void hatchGaps(QPainter& painter, const TrackView& view, const std::function<bool(int)>& isGap) {
    for (int x = 0; x < view.area.width(); ++x) {
        const int first = x;
        while (x < view.area.width() && isGap(x)) {
            ++x;
        }
        if (x > first) {
            hatch(painter, QRect(view.area.left() + first, view.area.top(), x - first, view.area.height()), view.theme);
        }
    }
}

class FeatureTrack : public Track {
public:
    FeatureTrack(const QString& set, const QString& column, QString detail, int height)
        : Track("feature/" + set + '/' + column, set + " · " + detail, height), set_(set), detail_(std::move(detail)) {}

    void paintGutter(QPainter& painter, const TrackView& view) const override {
        paintGutterLines(painter, view, set_, detail_);
    }

private:
    QString set_;
    QString detail_;
};

class FeatureCurve : public FeatureTrack {
public:
    FeatureCurve(const FeatureKind& kind, const QString& column, const FeatureMatrix& rows, FrameRate rate)
        : FeatureTrack(kind.name, column, column, 40) {
        const auto index = static_cast<std::size_t>(kind.columns.indexOf(column));
        for (std::size_t frame = 0; frame < rows.rows(); ++frame) {
            const double value = rows.row(frame)[index];
            values_.append({rate.startOf(frame), rate.startOf(frame + 1)}, {value, missing});
            lowest_ = std::fmin(lowest_, value);
            highest_ = std::fmax(highest_, value);
        }
    }

    void paint(QPainter& painter, const TrackView& view) const override {
        const std::vector<Envelope> columns = envelopes(values_, 0, view.range, view.area.width());
        hatchGaps(painter, view, [&](int x) { return isMissing(columns[x].high); });
        for (int x = 0; x < view.area.width(); ++x) {
            const Envelope& here = columns[x];
            if (isMissing(here.high)) {
                continue;
            }
            // Reaching to the column before joins the steps, and fmin and fmax pass over a gap.
            const Envelope& before = columns[std::max(x - 1, 0)];
            const int top = yOf(view, std::fmax(here.high, before.low));
            const int bottom = yOf(view, std::fmin(here.low, before.high));
            const int left = view.area.left() + x;
            painter.fillRect(left, bottom, 1, view.area.bottom() + 1 - bottom, withAlpha(view.theme.accent, 0.14));
            painter.fillRect(left, top, 1, bottom - top + 2, view.theme.accent);
        }
    }

    [[nodiscard]] QString describe(const TrackView& view, QPointF position) const override {
        const double value = values_.at(view.timeAt(position.x()))[0];
        const auto text = [](double number) { return decimalText(number, 'g', 4); };
        return isMissing(value) ? Tr::tr("%1: missing").arg(title())
                                : Tr::tr("%1: %2\nIn this video from %3 to %4.")
                                      .arg(title(), text(value), text(lowest_), text(highest_));
    }

private:
    [[nodiscard]] int yOf(const TrackView& view, double value) const {
        const double share = highest_ > lowest_ ? (highest_ - value) / (highest_ - lowest_) : 0.5;
        return view.area.top() + qRound(share * (view.area.height() - 2));
    }

    Trace values_;
    double lowest_ = missing;
    double highest_ = missing;
};

class FeatureBands : public FeatureTrack {
public:
    FeatureBands(const FeatureKind& kind, FeatureMap map, FrameRate rate)
        : FeatureTrack(kind.name, {}, map.reduced ? Tr::tr("components") : Tr::tr("all values"), 56),
          columns_(map.reduced ? QStringList() : kind.columns), map_(std::move(map)), rate_(rate) {}

    void paint(QPainter& painter, const TrackView& view) const override {
        // Blue and orange stay apart under colour blindness.
        const QColor low(0x2F86C8);
        const QColor high(0xD55E00);
        constexpr double fullColour = 2.5;
        const auto bands = static_cast<int>(map_.values.width());
        QImage image(view.area.width(), bands, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        std::vector<bool> gaps(view.area.width(), true);
        for (int x = 0; x < image.width(); ++x) {
            const std::size_t first = rate_.frameAt(view.timeAt(view.area.left() + x));
            const std::size_t past = rate_.frameAt(view.timeAt(view.area.left() + x + 1));
            const FeatureMatrix frames = map_.values.slice(first, std::max<std::size_t>(past - first, 1));
            for (int band = 0; band < bands; ++band) {
                if (const double value = meanOfBand(frames, band); !isMissing(value)) {
                    image.setPixelColor(
                        x, band, blend(view.theme.surface, value < 0 ? low : high, std::abs(value) / fullColour));
                    gaps[x] = false;
                }
            }
        }
        painter.drawImage(view.area, image);
        hatchGaps(painter, view, [&](int x) { return gaps[x]; });
    }

    [[nodiscard]] QString describe(const TrackView& view, QPointF position) const override {
        const auto bands = static_cast<int>(map_.values.width());
        const int band = std::max(
            0, std::min(static_cast<int>((position.y() - view.area.top()) * bands / view.area.height()), bands - 1));
        const double value = meanOfBand(map_.values.slice(rate_.frameAt(view.timeAt(position.x())), 1), band);
        const QString name = map_.reduced ? Tr::tr("Principal component %1").arg(band + 1)
                                          : columns_.value(band, Tr::tr("Column %1").arg(band + 1));
        return isMissing(value) ? Tr::tr("%1: missing").arg(name)
                                : Tr::tr("%1: %2 SD from its mean in this video").arg(name, decimalText(value, 'f', 1));
    }

private:
    [[nodiscard]] static double meanOfBand(const FeatureMatrix& frames, int band) {
        double sum = 0;
        int count = 0;
        for (std::size_t frame = 0; frame < frames.rows(); ++frame) {
            if (const float value = frames.row(frame)[band]; !std::isnan(value)) {
                sum += value;
                ++count;
            }
        }
        return count > 0 ? sum / count : missing;
    }

    QStringList columns_;
    FeatureMap map_;
    FrameRate rate_;
};

} // namespace

std::shared_ptr<Track> featureCurve(const FeatureKind& kind, const QString& column, const FeatureMatrix& rows,
                                    FrameRate rate) {
    return std::make_shared<FeatureCurve>(kind, column, rows, rate);
}

std::shared_ptr<Track> featureBands(const FeatureKind& kind, const FeatureMatrix& rows, FrameRate rate,
                                    const Job& job) {
    return std::make_shared<FeatureBands>(kind, featureMapOf(rows, job), rate);
}

} // namespace droll
