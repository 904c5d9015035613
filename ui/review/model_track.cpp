#include "ui/review/model_track.h"

#include "core/model/scheme_words.h"
#include "core/model/text.h"
#include "ui/timeline/video_ratings.h"

#include <QPainter>

namespace droll {
namespace {

class ModelCurve : public Track {
public:
    ModelCurve(ModelSet& models, const ModelSet::Model& model, const QString& video)
        : Track("model/" + model.name + '/' + model.task, model.name + " · " + shownName(model.task), 35),
          models_(models), model_(model), mistakes_(model.mistakesIn(video)) {
        std::vector<TimeRange> times;
        Series values;
        double lowest = model.matching ? model.matching->lowest : missing;
        double highest = model.matching ? model.matching->highest : missing;
        if (const Columns windows = model.matching ? model.matching->targets->windowsOf(video) : Columns();
            windows.count > 0 && !model.predictions->leakedVideos.contains(video)) {
            for (std::size_t window = windows.first; window < windows.first + windows.count; ++window) {
                times.push_back(model.matching->targets->times[window]);
                values.push_back(model.matching->values[window]);
            }
        } else if (const auto rows = model.predictions->videos.find(video); rows != model.predictions->videos.end()) {
            // A video that is not scored shows the model's own rows.
            std::ranges::transform(rows->second, std::back_inserter(times), &Prediction::time);
            std::ranges::transform(rows->second, std::back_inserter(values), &Prediction::value);
        }
        for (std::size_t index = 0; index < times.size(); ++index) {
            values_.append(ownTimeOf(times, index), {values[index], missing});
            lowest = std::fmin(lowest, values[index]);
            highest = std::fmax(highest, values[index]);
        }
        scale_ = highest > lowest ? ValueRange{lowest, highest} : ValueRange{lowest - 1, lowest + 1};
    }

    [[nodiscard]] bool isEmpty() const { return values_.empty(); }

    void paint(QPainter& painter, const TrackView& view) const override {
        const QRect area = view.area;
        const QColor colour = seriesColour(model_.colour);
        const std::vector<Envelope> columns = envelopes(values_, 0, view.range, area.width());
        for (int x = 0; x < area.width(); ++x) {
            if (!isMissing(columns[x].high)) {
                const int top = qRound(yOf(view, columns[x].high));
                const bool saysYes = !(columns[x].high < model_.threshold);
                painter.fillRect(area.left() + x, top, 1, area.bottom() + 1 - top,
                                 withAlpha(colour, saysYes ? 0.85 : 0.3));
            }
        }
        for (const Mistake& mistake : mistakes_) {
            if (view.shows(mistake.time)) {
                // Told apart by place as well as by colour: a miss lies at the bottom, a false alarm at the top.
                QRectF mark = view.rectOf(mistake.time);
                const bool miss = mistake.kind == Mistake::Kind::Miss;
                miss ? mark.setTop(mark.bottom() - 4) : mark.setHeight(4);
                painter.fillRect(mark, miss ? view.theme.danger : view.theme.text);
            }
        }
        if (!isMissing(model_.threshold)) {
            painter.fillRect(QRectF(area.left(), yOf(view, model_.threshold), area.width(), 1),
                             withAlpha(view.theme.text, 0.45));
        }
    }

    void paintGutter(QPainter& painter, const TrackView& view) const override {
        paintGutterLines(painter, view, model_.name, shownName(model_.task));
    }

    [[nodiscard]] QString describe(const TrackView& view, QPointF position) const override {
        const Time time = view.timeAt(position.x());
        QStringList lines{title() + ": " + coefficientText(values_.at(time)[0])};
        for (const Mistake& mistake : mistakes_) {
            if (mistake.time.contains(time)) {
                lines << (mistake.kind == Mistake::Kind::Miss ? Tr::tr("a miss") : Tr::tr("a false alarm"));
            }
        }
        if (!isMissing(model_.threshold)) {
            lines << Tr::tr("The threshold is %1; drag its line to move it.").arg(coefficientText(model_.threshold));
        }
        return lines.join('\n');
    }

    [[nodiscard]] Drag dragAt(const TrackView& view, QPointF position) override {
        if (isMissing(model_.threshold) || std::abs(position.y() - yOf(view, model_.threshold)) > 3) {
            return {};
        }
        return [this, origin = position.y()](const TrackView& own, QPointF now, bool) {
            const double shift = 2 * (origin - now.y()) / own.area.height();
            if (shift != 0) {
                models_.setThreshold(model_.name, model_.task,
                                     scale_.fromUnit(std::clamp(scale_.toUnit(model_.threshold) + shift, -1.0, 1.0)));
            }
        };
    }

private:
    [[nodiscard]] double yOf(const TrackView& view, double value) const {
        return view.area.top() + (1 - std::clamp(scale_.toUnit(value), -1.0, 1.0)) / 2 * (view.area.height() - 1);
    }

    ModelSet& models_;
    ModelSet::Model model_;
    std::vector<Mistake> mistakes_;
    Trace values_;
    ValueRange scale_;
};

} // namespace

Tracks modelTracks(ModelSet& models, const QString& video) {
    Tracks tracks;
    for (const ModelSet::Model& model : models.models()) {
        if (auto track = model.predictions ? std::make_shared<ModelCurve>(models, model, video) : nullptr;
            track && !track->isEmpty()) {
            tracks.push_back(track);
        }
    }
    return tracks;
}

} // namespace droll
