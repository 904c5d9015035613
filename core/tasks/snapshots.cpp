#include "core/tasks/snapshots.h"

#include "core/model/text.h"
#include "core/storage/blocks.h"
#include "core/tasks/gold_bytes.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace droll {
namespace {

QString digestOf(const QJsonArray& facts) {
    const QByteArray text = QJsonDocument(facts).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Md5).left(8).toHex());
}

QJsonArray spanJson(TimeRange span) {
    return {qint64{span.start.count()}, qint64{span.end.count()}};
}

/// What a gold standard of the study is made from, in a form that can be stored and compared.
class StudyMarks {
public:
    explicit StudyMarks(const Study& study) : study_(study), checksums_(study.takes.size()) {
        // The frames, not Take::revision, which also changes when a video merely gets its media.
        parallelFor(checksums_.size(), [&](std::size_t index) {
            const Frames& frames = *study.takes[index].frames;
            checksums_[index] = blockChecksum(QByteArray::fromRawData(reinterpret_cast<const char*>(frames.data()),
                                                                      std::ssize(frames) * qsizetype{sizeof(Point)}));
        });
    }

    /// By the videos that have a take which enters.
    [[nodiscard]] QJsonObject under(const Recipe& recipe) const {
        QJsonObject videos;
        for (const Video& video : study_.videos) {
            if (const QJsonArray ratings = ratingsOf(video, recipe); !ratings.isEmpty()) {
                QJsonArray clips;
                std::ranges::transform(video.clips, std::back_inserter(clips), spanJson);
                videos[video.name] = QJsonObject{{"ratings", digestOf(ratings)},
                                                 {"clips", digestOf(clips)},
                                                 {"subject", video.subject},
                                                 {"rulings", digestOf(rulingsOf(video, recipe))}};
            }
        }
        return videos;
    }

private:
    [[nodiscard]] QJsonArray ratingsOf(const Video& video, const Recipe& recipe) const {
        QJsonArray facts;
        for (const Take& take : study_.takesOf(video.name)) {
            if (!takeEnters(take, study_, recipe)) {
                continue;
            }
            facts << take.rater << checksums_[&take - study_.takes.data()] << study_.scheme.rate.hertz();
            if (recipe.aligns()) {
                for (const Take::Pace& pace : take.paces) {
                    facts << spanJson(pace.span) << pace.speed;
                }
                if (const auto measured = study_.reactionTimes.find(take.rater);
                    measured != study_.reactionTimes.end()) {
                    facts << toSeconds(measured->second);
                }
            }
        }
        return facts;
    }

    [[nodiscard]] QJsonArray rulingsOf(const Video& video, const Recipe& recipe) const {
        QJsonArray facts;
        for (const Note& note : study_.notes) {
            if (recipe.votes() && note.ruling && note.video == video.name) {
                facts << spanJson(note.span) << note.ruling->humor << static_cast<int>(note.ruling->style);
            }
        }
        return facts;
    }

    const Study& study_;
    std::vector<qint64> checksums_;
};

Snapshot comparedSnapshot(const SnapshotRow& row, const StudyMarks& marks) {
    Snapshot snapshot{row.name, row.made, Recipe::fromJson(row.about["recipe"].toObject())};
    const QJsonObject then = row.about["videos"].toObject();
    const QJsonObject now = marks.under(snapshot.recipe);
    QStringList names = then.keys() + now.keys();
    names.removeDuplicates();
    std::sort(names.begin(), names.end(), Bytewise());
    for (const QString& name : names) {
        const auto differs = [&](const char* key) { return then[name][key] != now[name][key]; };
        const bool inBoth = then.contains(name) && now.contains(name);
        for (const auto& [changed, videos] : {std::pair(differs("ratings"), &snapshot.otherRatings),
                                              std::pair(inBoth && differs("clips"), &snapshot.otherClips),
                                              std::pair(inBoth && differs("subject"), &snapshot.otherSubjects),
                                              std::pair(inBoth && differs("rulings"), &snapshot.otherRulings)}) {
            if (changed) {
                videos->append(name);
            }
        }
    }
    return snapshot;
}

} // namespace

bool Snapshot::movedOn() const {
    return !changeLines().isEmpty();
}

QStringList Snapshot::changeLines() const {
    QStringList lines;
    for (const auto& [videos, sentence] : {std::pair(otherRatings, Tr::tr("The ratings have changed in: %1.")),
                                           std::pair(otherClips, Tr::tr("The clips have changed in: %1.")),
                                           std::pair(otherSubjects, Tr::tr("The subject has changed for: %1.")),
                                           std::pair(otherRulings, Tr::tr("The rulings have changed in: %1."))}) {
        if (!videos.isEmpty()) {
            lines << sentence.arg(listSome(videos));
        }
    }
    return lines;
}

void freezeGold(StudyFile& file, const QString& name, const GoldStandard& gold, const Study& study) {
    const QJsonObject about{{"recipe", gold.recipe.toJson()}, {"videos", StudyMarks(study).under(gold.recipe)}};
    putSnapshotRow(file, {canonicalName(name), QDateTime::currentDateTime(), about}, encodeGold(gold));
}

std::vector<Snapshot> listSnapshots(const StudyFile& file, const Study& study) {
    std::vector<Snapshot> snapshots;
    if (const std::vector<SnapshotRow> rows = snapshotRows(file); !rows.empty()) {
        const StudyMarks marks(study);
        std::ranges::transform(rows, std::back_inserter(snapshots),
                               [&](const SnapshotRow& row) { return comparedSnapshot(row, marks); });
    }
    return snapshots;
}

GoldStandard loadSnapshot(const StudyFile& file, const QString& name, const Study& study) {
    const Transaction oneState(file, Access::Read);
    const SnapshotRow row = snapshotRow(file, canonicalName(name));
    std::optional<GoldStandard> gold = decodeGold(snapshotBytes(file, row.name));
    if (!gold) {
        throw damagedSnapshot(file, row.name);
    }
    gold->snapshot = row.name;
    if (const Snapshot snapshot = comparedSnapshot(row, StudyMarks(study)); snapshot.movedOn()) {
        gold->warnings.push_back({Tr::tr("The study has moved on since the snapshot “%1” was frozen. %2")
                                      .arg(row.name, snapshot.changeLines().join(' ')),
                                  Tr::tr("Freeze a new one to take that in.")});
    }
    return std::move(*gold);
}

} // namespace droll
