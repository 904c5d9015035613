#include "core/datasets/feature_intake.h"

namespace droll {

FeatureIntake::FeatureIntake(const QString& studyPath, const Study& study, const FeatureKind& kind)
    : store_(studyPath), study_(study), kind_(kind) {
    const std::optional<FeatureKind> there = store_.kind(kind.name);
    if (!there) {
        return;
    }
    const bool sameNames = kind.columns.isEmpty() || there->columns.isEmpty() ||
                           kind.columns.join('\n').compare(there->columns.join('\n'), Qt::CaseInsensitive) == 0;
    const QString remedy = Tr::tr("Choose another name, or remove that set first.");
    if (there->simulated || !there->extraction.isEmpty()) {
        throw Error(Tr::tr("The study has a feature set “%1” that was not imported.").arg(kind.name), remedy);
    }
    if (there->width != kind.width || !sameNames) {
        throw Error(
            Tr::tr("The study's feature set “%1” has other columns: it is %2 wide, and these features are %3 wide.")
                .arg(kind.name, QString::number(there->width), QString::number(kind.width)),
            remedy);
    }
    kind_ = *there;
}

void FeatureIntake::add(const Video& video, std::vector<FrameRows> parts) {
    const FeatureSource source = featureSourceOf(study_, video);
    replaced_.append(store_.read(kind_, source) ? video.name : QString());
    FeatureWriter& writer = *writers_.emplace_back(std::make_unique<FeatureWriter>(store_, kind_, source));
    std::ranges::stable_sort(parts, {}, &FrameRows::firstFrame);
    std::size_t written = 0;
    for (const FrameRows& part : parts) {
        const std::size_t first = std::max(written, part.firstFrame);
        const FeatureMatrix rows = part.rows.slice(first - part.firstFrame, part.rows.rows());
        requireFewFeatures(first + rows.rows(), kind_.width, video.name);
        writer.appendMissing(first - written);
        writer.append(rows.values());
        written = first + rows.rows();
        frames_ += rows.rows();
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            filledFrames_ += rows.has(row) ? 1 : 0;
        }
    }
    writer.finish();
}

void FeatureIntake::commit(FeatureImportSummary& summary) {
    if (filledFrames_ == 0) {
        throw Error(Tr::tr("No frame of the features “%1” has a value.").arg(kind_.name),
                    Tr::tr("Check the files, and the unit of their times."));
    }
    std::size_t unchanged = 0;
    for (qsizetype index = 0; const std::unique_ptr<FeatureWriter>& writer : writers_) {
        if (!writer->commit()) {
            replaced_[index].clear();
            ++unchanged;
        }
        ++index;
    }
    replaced_.removeAll(QString());
    summary.lines << Tr::tr("Feature set: %1, %2 wide").arg(kind_.name, QString::number(kind_.width));
    if (!kind_.columns.isEmpty()) {
        summary.lines << "  " + Tr::tr("Columns: %1").arg(listSome(kind_.columns));
    }
    summary.lines
        << "  " + (unchanged > 0
                       ? Tr::tr("Videos: %1, of which the study had %2 already").arg(writers_.size()).arg(unchanged)
                       : Tr::tr("Videos: %1").arg(writers_.size()))
        << "  " + Tr::tr("Frames at %1 Hz: %2, of which %3 are missing")
                      .arg(study_.scheme.rate.hertz())
                      .arg(frames_)
                      .arg(frames_ - filledFrames_);
    if (!replaced_.isEmpty()) {
        summary.warnings.push_back(
            {Tr::tr("The set “%1” had other values for these videos, and the new ones now count: %2.")
                 .arg(kind_.name, listSome(replaced_)),
             Tr::tr("Import the earlier files to go back.")});
    }
}

} // namespace droll
