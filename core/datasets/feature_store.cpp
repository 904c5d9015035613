#include "core/datasets/feature_store.h"

#include "core/datasets/clip_frames.h"
#include "core/datasets/feature_kind_json.h"
#include "core/datasets/matrix_file.h"
#include "core/formats/feature_rows.h"
#include "core/formats/file_names.h"
#include "core/formats/table_limits.h"
#include "core/tasks/whole_file.h"

#include <QBitArray>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>

namespace droll {
namespace {

constexpr const char* kindFileName = "set.json";

/// Safe and short on any system, and distinct even where a file system ignores letter case.
QString storedName(const QString& name) {
    static const QRegularExpression plain(R"(\A[a-z0-9][a-z0-9_.-]{0,79}\z)");
    constexpr qsizetype longest = 60;
    QString safe = safeFileName(name);
    if (safe.contains(plain)) {
        return safe;
    }
    safe.truncate(safe.size() > longest && safe[longest].isLowSurrogate() ? longest - 1 : longest);
    return safe + '~' + QString::fromLatin1(Digest().text(name).hex().left(12));
}

QString setFolderIn(const QString& store, const QString& set) {
    return store + '/' + storedName(set);
}

QString rowsPathIn(const QString& setFolder, const QString& video) {
    return setFolder + '/' + storedName(video) + ".npy";
}

QByteArray kindBytes(const FeatureKind& kind) {
    return QJsonDocument(featureKindJson(kind)).toJson();
}

std::optional<FeatureKind> kindIn(const QString& setFolder) {
    const FeatureKind kind = featureKindFromJson(readOwnJson(setFolder + '/' + kindFileName));
    const bool whole = kind.width > 0 && kind.width <= mostColumns &&
                       (kind.columns.isEmpty() || static_cast<std::size_t>(kind.columns.size()) == kind.width);
    return whole && storedName(kind.name) == QFileInfo(setFolder).fileName().normalized(QString::NormalizationForm_C)
               ? std::optional(kind)
               : std::nullopt;
}

QString kindHash(const FeatureKind& kind) {
    return QString::fromLatin1(Digest().bytes(kindBytes(kind)).hex());
}

struct StoredRows {
    MatrixFile file;
    FeatureSource source;
};

/// None if they are absent, damaged, of another kind or from other media.
std::optional<StoredRows> usableRows(const QString& store, const FeatureKind& kind, const FeatureSource& wanted) {
    std::optional<MatrixFile> file = openMatrixFile(rowsPathIn(setFolderIn(store, kind.name), wanted.video));
    if (!file) {
        return std::nullopt;
    }
    const QJsonObject about = file->about;
    const double hertz = about["rate"].toDouble();
    const QString media = about["media"].toString();
    if (about["kind"].toString() != kindHash(kind) || about["video"].toString() != wanted.video ||
        file->matrix.width() != kind.width || hertz < FrameRate::lowest || hertz > FrameRate::highest ||
        (!media.isEmpty() && !wanted.media.isEmpty() && media != wanted.media)) {
        return std::nullopt;
    }
    return StoredRows{std::move(*file), {wanted.video, FrameRate(hertz), media, about["inputs"].toString()}};
}

/// How many of the frames that count for the video have values, and how many count.
std::pair<std::size_t, std::size_t> coveredFrames(const Study& study, const Video& video,
                                                  const std::optional<StoredRows>& stored) {
    const QByteArray bits = stored ? QByteArray::fromBase64(stored->file.about["filled"].toString().toLatin1()) : "";
    const QBitArray filled = QBitArray::fromBits(bits.constData(), bits.size() * 8);
    const FrameRate storedRate = stored ? stored->source.rate : FrameRate();
    const FrameRate rate = study.scheme.rate;
    const Time length = std::max(study.lengthOf(video),
                                 stored && !video.duration ? storedRate.startOf(stored->file.matrix.rows()) : Time());
    std::size_t covered = 0;
    std::size_t all = 0;
    for (const Stretch& clip : clipFramesOf(video, length, rate)) {
        all += clip.count;
        for (std::size_t frame = clip.first; frame < clip.end(); ++frame) {
            const auto row =
                static_cast<qsizetype>(storedRate.frameAt((rate.startOf(frame) + rate.startOf(frame + 1)) / 2));
            covered += row < filled.size() && filled[row] ? 1 : 0;
        }
    }
    return {covered, all};
}

} // namespace

FeatureSource featureSourceOf(const Study& study, const Video& video, const QString& inputs) {
    return {video.name, study.scheme.rate, video.fingerprint, inputs};
}

QString FeatureSetState::originName() const {
    return kind.simulated ? "simulated" : kind.extraction.isEmpty() ? "imported" : "extracted";
}

QString FeatureSetState::originText() const {
    return kind.simulated ? Tr::tr("simulated") : kind.extraction.isEmpty() ? Tr::tr("imported") : Tr::tr("extracted");
}

FeatureStore::FeatureStore(const QString& studyPath) {
    const QFileInfo given(studyPath);
    const QFileInfo study(given.isSymLink() ? given.symLinkTarget() : given.absoluteFilePath());
    const bool usual = study.suffix().compare("droll", Qt::CaseInsensitive) == 0;
    folder_ = study.dir().filePath((usual ? study.completeBaseName() : study.fileName()) + ".features");
}

std::vector<FeatureKind> FeatureStore::kinds() const {
    std::vector<FeatureKind> all;
    for (const QFileInfo& entry : QDir(folder_).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (std::optional<FeatureKind> found = kindIn(entry.filePath())) {
            all.push_back(std::move(*found));
        }
    }
    std::ranges::sort(all, Bytewise(), &FeatureKind::name);
    return all;
}

std::optional<FeatureKind> FeatureStore::kind(const QString& set) const {
    return kindIn(setFolderIn(folder_, set));
}

FeatureKind FeatureStore::requireKind(const QString& set) const {
    if (const std::optional<FeatureKind> found = kind(set)) {
        return *found;
    }
    QStringList names;
    for (const FeatureKind& other : kinds()) {
        names.append(other.name);
    }
    throw Error(Tr::tr("The study has no feature set “%1”.").arg(set),
                names.isEmpty() ? Tr::tr("Extract or import features first. If the study was moved, copied or renamed, "
                                         "do the same with its folder of features, which belongs here.")
                                : Tr::tr("Choose from: %1.").arg(names.join(", ")),
                folder_);
}

std::vector<FeatureSetState> FeatureStore::list(const Study& study) const {
    std::vector<FeatureSetState> states;
    for (const FeatureKind& kind : kinds()) {
        FeatureSetState state{kind};
        std::size_t covered = 0;
        std::size_t all = 0;
        for (const Video& video : study.videos) {
            const std::optional<StoredRows> stored = usableRows(folder_, kind, featureSourceOf(study, video));
            const QFileInfo file(rowsPathIn(setFolderIn(folder_, kind.name), video.name));
            (stored ? state.videos : file.exists() ? state.stale : state.lacking).append(video.name);
            state.bytes += file.size();
            if (isUsed(study, video)) {
                const auto [some, of] = coveredFrames(study, video, stored);
                covered += some;
                all += of;
            }
        }
        state.coverage = all == 0 ? 0 : static_cast<double>(covered) / static_cast<double>(all);
        states.push_back(std::move(state));
    }
    return states;
}

bool FeatureStore::isCurrent(const FeatureKind& kind, const FeatureSource& source) const {
    const std::optional<StoredRows> stored = usableRows(folder_, kind, source);
    return stored && stored->source == source && this->kind(kind.name) == kind;
}

std::optional<FeatureStore::Rows> FeatureStore::read(const FeatureKind& kind, const FeatureSource& wanted) const {
    const std::optional<StoredRows> stored = usableRows(folder_, kind, wanted);
    if (!stored) {
        return std::nullopt;
    }
    const FeatureMatrix& matrix = stored->file.matrix;
    if (stored->source.rate == wanted.rate) {
        return Rows{matrix, stored->file.hash};
    }
    const FeatureMatrix moved =
        ontoFrames(timesAtRate(matrix.rows(), stored->source.rate.hertz()), matrix, wanted.rate).rows;
    return Rows{moved, Digest().values(moved.values()).hex()};
}

FeatureSet FeatureStore::load(const QString& set, const Study& study) const {
    FeatureSet loaded{requireKind(set)};
    for (const Video& video : study.videos) {
        if (const std::optional<Rows> rows = read(loaded.kind, featureSourceOf(study, video))) {
            loaded.videos.emplace(video.name, rows->matrix);
        }
    }
    return loaded;
}

void FeatureStore::put(const FeatureKind& kind, const FeatureSource& source, const FeatureMatrix& rows) const {
    FeatureWriter writer(*this, kind, source);
    writer.append(rows.values());
    writer.commit();
}

void FeatureStore::remove(const QString& set) const {
    const QString setFolder = setFolderIn(folder_, requireKind(set).name);
    if (!QFile::remove(setFolder + '/' + kindFileName) || !QDir(setFolder).removeRecursively()) {
        throw Error(Tr::tr("The feature set cannot be removed."),
                    Tr::tr("Check that you may write to this folder, and that no other program uses it."), setFolder);
    }
}

QString FeatureStore::sidePath(const QString& topic, const QString& video, const QString& suffix) const {
    // No set's folder starts with an underscore unless it has a tilde too.
    return folder_ + "/_" + storedName(topic) + '/' + storedName(video) + suffix;
}

FeatureWriter::FeatureWriter(const FeatureStore& store, FeatureKind kind, FeatureSource source)
    : setFolder_(setFolderIn(store.folder(), kind.name)), kind_(std::move(kind)), source_(std::move(source)) {
    if (kind_.name.isEmpty() || kind_.name.contains(',')) {
        throw Error(Tr::tr("The name of a feature set must not be empty or hold a comma."),
                    Tr::tr("Choose another name."));
    }
    if (kind_.width == 0 || kind_.width > mostColumns) {
        throw Error(Tr::tr("The features are %1 wide, and Droll takes 1 to %2.").arg(kind_.width).arg(mostColumns),
                    Tr::tr("Choose other features."));
    }
    file_ = std::make_unique<MatrixWriter>(rowsPathIn(setFolder_, source_.video), kind_.width);
}

FeatureWriter::~FeatureWriter() = default;

void FeatureWriter::append(std::span<const float> rows) {
    if (rows.size() % kind_.width != 0) {
        throw Error(Tr::tr("The rows of “%1” are not %2 wide.").arg(kind_.name, QString::number(kind_.width)),
                    Tr::tr("Choose other features."), source_.video);
    }
    const FeatureMatrix given(rows, kind_.width, nullptr);
    for (std::size_t row = 0; row < given.rows(); ++row) {
        if (std::ranges::any_of(given.row(row), [](float value) { return std::isinf(value); })) {
            throw Error(Tr::tr("The features “%1” have an infinite value at %2.")
                            .arg(kind_.name, clockText(source_.rate.startOf(filled_.size()), 1)),
                        Tr::tr("Choose other features."), source_.video);
        }
        filled_.push_back(given.has(row));
    }
    file_->append(rows);
}

void FeatureWriter::appendMissing(std::size_t rows) {
    const std::vector<float> row(kind_.width, missingFeature);
    for (std::size_t done = 0; done < rows; ++done) {
        append(row);
    }
}

void FeatureWriter::finish() {
    if (file_->finished()) {
        return;
    }
    QBitArray filled(std::ssize(filled_));
    for (qsizetype row = 0; row < filled.size(); ++row) {
        filled[row] = filled_[static_cast<std::size_t>(row)];
    }
    file_->finish({{"kind", kindHash(kind_)},
                   {"video", source_.video},
                   {"rate", source_.rate.hertz()},
                   {"media", source_.media},
                   {"inputs", source_.inputs},
                   {"filled", QString::fromLatin1(QByteArray(filled.bits(), (filled.size() + 7) / 8).toBase64())}});
}

bool FeatureWriter::commit() {
    finish();
    if (kindIn(setFolder_) != kind_) {
        writeWholeFile(setFolder_ + '/' + kindFileName, kindBytes(kind_));
    }
    return file_->commit();
}

} // namespace droll
