#include "core/tasks/elan_document.h"

#include "core/formats/clip_files.h"

// Tiers and their values are data that scripts look for, so they are never translated.
namespace droll {
namespace {

/// Windows overlap. Humorous ones that say the same are joined, and others meet in the middle of their overlap.
ElanDocument::Tier goldTier(const GoldStandard& gold, const GoldStandard::Vote& vote) {
    ElanDocument::Tier tier{"gold " + gold.presenceName()};
    for (std::size_t index = 0; index < vote.windows.size(); ++index) {
        const Window& window = vote.afterRulings(index);
        if (window.humor != 1) {
            continue;
        }
        ElanDocument::Annotation next{window.time, gold.scheme.styleName(styleOf(window.value))};
        next.text += vote.ruled.contains(index) ? " (ruled)" : "";
        if (!tier.annotations.empty() && tier.annotations.back().span.end >= next.span.start) {
            TimeRange& last = tier.annotations.back().span;
            if (tier.annotations.back().text == next.text) {
                last.end = std::max(last.end, next.span.end);
                continue;
            }
            last.end = next.span.start = (std::max(last.start, next.span.start) + last.end) / 2;
        }
        tier.annotations.push_back(next);
    }
    return tier;
}

/// The stretches where the rater's cleaned rating is not zero, each with the style of its mean.
ElanDocument::Tier raterTier(const GoldStandard& gold, const Panel::Video& video, qsizetype rater) {
    const Panel& panel = gold.panel;
    ElanDocument::Tier tier{"rater: " + panel.raters[rater]};
    for (const Panel::Clip& clip : video.clips) {
        const auto timeOf = [&](std::size_t column) {
            return gold.scheme.rate.startOf(clip.firstFrame + column - clip.columns.first);
        };
        for (Columns run{clip.columns.first}; run.first < clip.columns.end(); run = {run.end() + 1}) {
            while (run.end() < clip.columns.end() && panel.presence[rater][run.end()] == 1) {
                ++run.count;
            }
            if (run.count > 0) {
                Point mean = missingPoint;
                for (std::size_t d = 0; d < panel.dimensions(); ++d) {
                    mean[d] = windowMean(panel.values[d][rater], run);
                }
                tier.annotations.push_back(
                    {{timeOf(run.first), timeOf(run.end())}, gold.scheme.styleName(styleOf(mean))});
            }
        }
    }
    return tier;
}

void addGoldCurves(ElanDocument& document, const GoldStandard& gold, const Panel::Video& video) {
    for (std::size_t d = 0; d < gold.fused.size(); ++d) {
        Series frames;
        for (const Panel::Clip& clip : video.clips) {
            frames.resize(clip.firstFrame, missing);
            for (std::size_t column = clip.columns.first; column < clip.columns.end(); ++column) {
                frames.push_back(gold.exportScale().fromUnit(gold.fused[d][column]));
            }
        }
        document.curves.push_back({"gold " + gold.scheme.dimensions[d].name, std::move(frames)});
    }
}

void addRaterCurves(ElanDocument& document, const Scheme& scheme, const Take& take) {
    for (std::size_t d = 0; d < scheme.dimensions.size(); ++d) {
        Series frames;
        for (const Point& point : *take.frames) {
            frames.push_back(scheme.scale.fromUnit(point[d]));
        }
        document.curves.push_back({take.rater + ' ' + scheme.dimensions[d].name, std::move(frames)});
    }
}

void addClipsAndNotes(ElanDocument& document, const Study& study, const GoldStandard& gold, const Video& video) {
    ElanDocument::Tier clips{elanClipsTier};
    for (const TimeRange& clip : video.clips) {
        clips.annotations.push_back({clip, QString::number(clips.annotations.size() + 1)});
    }
    ElanDocument::Tier notes{"notes"};
    ElanDocument::Tier rulings{"rulings"};
    for (const Note& note : study.notes) {
        if (note.video == video.name && !note.text.isEmpty()) {
            notes.annotations.push_back({note.span, note.text});
        }
        if (note.video == video.name && note.ruling) {
            QString text = note.ruling->humor ? gold.presenceName() : "no " + gold.presenceName();
            if (note.ruling->humor && note.ruling->style != Style::Unclear) {
                text += ": " + study.scheme.styleName(note.ruling->style);
            }
            rulings.annotations.push_back({note.span, text});
        }
    }
    document.tiers.insert(document.tiers.end(), {clips, notes, rulings});
}

} // namespace

ElanDocument elanDocumentOf(const Study& study, const GoldStandard& gold, const Video& video) {
    ElanDocument document{video.name, video.mediaPath, study.scheme.rate};
    if (const Panel::Video* analysed = gold.panel.video(video.name)) {
        if (!gold.votes.empty()) {
            document.tiers.push_back(goldTier(gold, gold.votes[analysed - gold.panel.videos.data()]));
        }
        addGoldCurves(document, gold, *analysed);
        for (const Take& take : study.takesOf(video.name)) {
            if (gold.recipe.exclusionOf(take.rater, take.video) == nullptr && gold.panel.raters.contains(take.rater)) {
                document.tiers.push_back(raterTier(gold, *analysed, gold.panel.raters.indexOf(take.rater)));
                addRaterCurves(document, study.scheme, take);
            }
        }
    }
    addClipsAndNotes(document, study, gold, video);
    return document;
}

} // namespace droll
