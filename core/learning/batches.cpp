#include "core/learning/batches.h"

namespace droll {
namespace {

QString scalerKey(const char* part, std::size_t modality) {
    return QString("scaler.%1.%2").arg(modality).arg(part);
}

} // namespace

void fitScalers(FittedMember& member, const Dataset& dataset, const Indices& clips) {
    for (const std::size_t modality : member.modalities) {
        FeatureScaler scaler = FeatureScaler::fit(dataset, clips, modality);
        member.arrays[scalerKey("means", modality)] = std::move(scaler.means);
        member.arrays[scalerKey("factors", modality)] = std::move(scaler.factors);
    }
}

BatchMaker::BatchMaker(const ModelContext& context, const FittedMember& member, const ModelOutputs& stageScores)
    : dataset_(context.dataset), device_(context.device),
      readsClips_(!context.ownNetwork && modelInfo(context.settings.model).readsClips), modalities_(member.modalities),
      stageScores_(stageScores) {
    for (const std::size_t modality : modalities_) {
        const std::size_t width = dataset_.modalities[modality].width;
        scalers_.push_back(
            {member.array(scalerKey("means", modality), width), member.array(scalerKey("factors", modality), width)});
    }
}

std::vector<Stretch> BatchMaker::unitsOf(const Indices& windows) const {
    std::vector<Stretch> units;
    for (std::size_t index = 0; index < windows.size(); ++index) {
        if (readsClips_ && index > 0 &&
            dataset_.windows[windows[index]].clip == dataset_.windows[windows[index - 1]].clip) {
            ++units.back().count;
        } else {
            units.push_back({index, 1});
        }
    }
    return units;
}

std::vector<Indices> BatchMaker::packUnits(const Indices& windows, const std::vector<Stretch>& units,
                                           std::size_t mostUnits, std::size_t mostRows) const {
    std::vector<Indices> batches;
    std::size_t taken = 0;
    std::size_t rows = 0;
    for (const Stretch& unit : units) {
        if (batches.empty() || taken == mostUnits || rows >= mostRows) {
            batches.emplace_back();
            taken = 0;
            rows = 0;
        }
        std::ranges::copy(std::span(windows).subspan(unit.first, unit.count), std::back_inserter(batches.back()));
        const Dataset::Window& first = dataset_.windows[windows[unit.first]];
        rows += readsClips_ ? dataset_.clips[first.clip].frames : first.frames.count;
        ++taken;
    }
    return batches;
}

std::vector<Indices> BatchMaker::trainingBatches(const Indices& windows, const std::vector<Stretch>& units,
                                                 std::size_t size) const {
    // Eight whole videos a batch, in folds side by side, would take gigabytes, and these rows make a steady gradient.
    constexpr std::size_t mostClipRows = 4096;
    return packUnits(windows, units, size, readsClips_ ? mostClipRows : SIZE_MAX);
}

std::vector<Indices> BatchMaker::batchesOf(const Indices& windows) const {
    constexpr std::size_t rowsThatStayInCache = 1024;
    return packUnits(windows, unitsOf(windows), windows.size(), rowsThatStayInCache);
}

Batch BatchMaker::gather(const Indices& windows) const {
    struct Piece {
        std::size_t clip;
        Stretch frames;
        std::size_t firstRow;
    };
    std::vector<Piece> pieces;
    pieces.reserve(windows.size());
    Batch batch;
    batch.numbers = windows;
    batch.windows.reserve(windows.size());
    std::size_t rows = 0;
    for (const std::size_t index : windows) {
        const Dataset::Window& window = dataset_.windows[index];
        const Stretch needed = readsClips_ ? Stretch{0, dataset_.clips[window.clip].frames} : window.frames;
        if (pieces.empty() || pieces.back().clip != window.clip || needed.first < pieces.back().frames.first ||
            needed.first > pieces.back().frames.end()) {
            pieces.push_back({window.clip, needed, rows});
            if (readsClips_) {
                batch.clips.push_back({rows, needed.count});
            }
        }
        Piece& piece = pieces.back();
        piece.frames.count = std::max(piece.frames.count, needed.end() - piece.frames.first);
        rows = piece.firstRow + piece.frames.count;
        batch.windows.push_back({piece.firstRow + window.frames.first - piece.frames.first, window.frames.count});
    }
    for (std::size_t own = 0; own < modalities_.size(); ++own) {
        const std::size_t width = scalers_[own].means.size();
        const Tensor frames = at::empty({static_cast<std::int64_t>(rows), static_cast<std::int64_t>(width)});
        auto* values = frames.data_ptr<float>();
        for (const Piece& piece : pieces) {
            scalers_[own].scale(dataset_.clips[piece.clip].features[modalities_[own]], piece.frames,
                                values + piece.firstRow * width);
        }
        batch.frames.push_back(frames.to(device_));
    }
    if (!stageScores_.empty()) {
        const Tensor scores = at::empty({std::ssize(windows), std::ssize(stageScores_)});
        auto* target = scores.data_ptr<float>();
        for (const std::size_t window : windows) {
            for (const std::vector<float>& modality : stageScores_) {
                *target++ = modality[window];
            }
        }
        batch.scores = scores.to(device_);
    }
    return batch;
}

} // namespace droll
