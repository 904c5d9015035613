#pragma once

#include "core/model/error.h"
#include "core/model/features.h"
#include "core/model/study.h"

#include <optional>

namespace droll {

class MatrixWriter;

/// What one video's rows were made from.
struct FeatureSource {
    QString video;
    FrameRate rate = {};
    QString media = {};  ///< The media's fingerprint; empty where there is none.
    QString inputs = {}; ///< Stands for whatever else they depend on, such as a transcript or the chosen face.

    bool operator==(const FeatureSource&) const = default;
};

[[nodiscard]] FeatureSource featureSourceOf(const Study& study, const Video& video, const QString& inputs = {});

/// How much of a study one set covers.
struct FeatureSetState {
    FeatureKind kind;
    QStringList videos = {};  ///< The study's videos whose rows can be used.
    QStringList stale = {};   ///< Those whose rows are damaged, or were made from other media or with other settings.
    QStringList lacking = {}; ///< Those that have none.
    double coverage = 0;      ///< The share of the study's frames that have values; of those in clips if it has any.
    qint64 bytes = 0;

    /// "extracted", "imported" or "simulated", and the same in the user's language.
    [[nodiscard]] QString originName() const;
    [[nodiscard]] QString originText() const;
};

/// The features of a study: the folder NAME.features beside NAME.droll, with a folder per set and in it a .npy per
/// video. It holds nothing but the path, so any thread and any number of programs may use one at once.
class FeatureStore {
public:
    /// Touches nothing; the folder appears with the first features.
    explicit FeatureStore(const QString& studyPath);

    [[nodiscard]] const QString& folder() const { return folder_; }

    /// Sorted bytewise by name.
    [[nodiscard]] std::vector<FeatureKind> kinds() const;
    [[nodiscard]] std::optional<FeatureKind> kind(const QString& set) const;
    /// Throws Error, which names the sets that there are, if there is none of this name.
    [[nodiscard]] FeatureKind requireKind(const QString& set) const;
    /// In the order of kinds(). It reads no values. Without takes in `study`, a video of unknown length is as long as
    /// its rows.
    [[nodiscard]] std::vector<FeatureSetState> list(const Study& study) const;

    /// Whether the video has whole rows of just this kind from just this source, so that an extraction may skip it.
    [[nodiscard]] bool isCurrent(const FeatureKind& kind, const FeatureSource& source) const;

    struct Rows {
        FeatureMatrix matrix;
        QByteArray hash; ///< Differs whenever a value does.
    };
    /// The video's rows on the frames of `wanted.rate`: mapped, unless they were stored at another rate. None if they
    /// are lacking or stale; `wanted.inputs` is not looked at.
    [[nodiscard]] std::optional<Rows> read(const FeatureKind& kind, const FeatureSource& wanted) const;
    /// Those of the study's videos that have rows. Throws Error where requireKind does.
    [[nodiscard]] FeatureSet load(const QString& set, const Study& study) const;

    /// What a FeatureWriter does, for rows that are at hand.
    void put(const FeatureKind& kind, const FeatureSource& source, const FeatureMatrix& rows) const;
    /// Throws Error if there is no such set, or if it cannot be removed.
    void remove(const QString& set) const;

    /// A path for another small file about a video, such as sidePath("faces", video, ".json"). Its folder may not exist
    /// yet; OutputFile makes it.
    [[nodiscard]] QString sidePath(const QString& topic, const QString& video, const QString& suffix) const;

private:
    QString folder_;
};

/// Streams one video's rows to disk, from frame 0 on. Nothing of them counts before commit(). Any call throws Error if
/// the disk takes no more. For one thread; several writers may work at once.
class FeatureWriter {
public:
    FeatureWriter(const FeatureStore& store, FeatureKind kind, FeatureSource source);
    ~FeatureWriter();

    /// Whole rows. NaN is missing. Throws Error for an infinite value.
    void append(std::span<const float> rows);
    void appendMissing(std::size_t rows);
    /// Ends the file and closes it, without making it count yet. It lets many writers wait for their commit().
    void finish();
    /// Replaces the video's rows, and tells whether they were any different. If the set had another kind, it now has
    /// this one, and its other videos are stale.
    bool commit();

private:
    QString setFolder_;
    FeatureKind kind_;
    FeatureSource source_;
    std::vector<bool> filled_; ///< By row.
    std::unique_ptr<MatrixWriter> file_;
};

} // namespace droll
