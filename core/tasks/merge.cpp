#include "core/tasks/merge.h"

#include "core/model/text.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/pass_copies.h"
#include "core/storage/study_size.h"
#include "core/tasks/pack.h"

namespace droll {
namespace {

QStringList packFilesOf(const QStringList& given) {
    QStringList paths;
    for (const QString& path : given) {
        if (!QFileInfo(path).isDir()) {
            paths.append(path);
            continue;
        }
        const QFileInfoList inside = QDir(path).entryInfoList({"*.droll"}, QDir::Files, QDir::Name);
        if (inside.isEmpty()) {
            throw Error(Tr::tr("This folder holds no .droll file, so it is not a pack."),
                        Tr::tr("Choose the folder that the rater sent back, or the .droll file in it."), path);
        }
        std::ranges::transform(inside, std::back_inserter(paths), &QFileInfo::filePath);
    }
    return paths;
}

QString dimensionsText(const Scheme& scheme) {
    QStringList parts;
    for (const Dimension& dimension : scheme.dimensions) {
        parts.append(QString("%1 (%2 – %3)").arg(dimension.name, dimension.lowPole, dimension.highPole));
    }
    return parts.join(", ");
}

/// A pole may have been reworded since, but not moved to the other end.
bool meansTheSame(const Dimension& a, const Dimension& b) {
    const auto same = [](const QString& x, const QString& y) {
        return !x.isEmpty() && x.compare(y, Qt::CaseInsensitive) == 0;
    };
    return a == b || (same(a.name, b.name) && !same(a.lowPole, b.highPole) && !same(a.highPole, b.lowPole));
}

/// Of what a merge takes over besides the passes.
bool hasPossibleOutline(const Study& packed) {
    const auto inVideo = [](Time time) { return time >= Time::zero() && time <= 2 * longestVideo; };
    const auto isClip = [&](TimeRange clip) { return inVideo(clip.start) && inVideo(clip.end) && !clip.empty(); };
    const auto isVideo = [&](const Video& video) {
        return !video.name.isEmpty() && std::ranges::all_of(video.clips, isClip);
    };
    return std::ranges::all_of(packed.videos, isVideo) && std::ranges::all_of(packed.marks, inVideo, &Mark::time) &&
           !packed.raters.contains(QString()) &&
           std::ranges::all_of(packed.reactionTimes, [&](const auto& entry) { return inVideo(entry.second); });
}

void checkPack(const StudyFile& pack, const StudyFile& file, const Scheme& scheme, const Job& job) {
    const QString& path = pack.path();
    if (QFileInfo(path).canonicalFilePath() == QFileInfo(file.path()).canonicalFilePath()) {
        throw Error(Tr::tr("This is the study itself, not a pack."), Tr::tr("Choose a pack that a rater sent back."),
                    path);
    }
    // Whatever is merged must load afterwards.
    const Study packed = loadStudy(pack, job);
    forEachPass(pack, [&](const PassCopy&) { job.checkCancelled(); });
    if (!hasPossibleOutline(packed)) {
        throw pack.damaged(Tr::tr("a name is empty, or a time lies outside any video"));
    }
    if (pack.setting("uid") != file.setting("uid")) {
        throw Error(Tr::tr("This belongs to another study."), Tr::tr("Merge it into the study that it was made from."),
                    path);
    }
    if (packed.packRater.isEmpty()) {
        throw Error(Tr::tr("This is a copy of the study, not a pack."), Tr::tr("Choose a pack that a rater sent back."),
                    path);
    }
    if (!std::ranges::equal(packed.scheme.dimensions, scheme.dimensions, meansTheSame)) {
        throw Error(Tr::tr("The pack was rated on %1, but the study has %2.")
                        .arg(dimensionsText(packed.scheme), dimensionsText(scheme)),
                    Tr::tr("If they mean the same, give the study's dimensions the pack's names for the merge."), path);
    }
}

/// Moves what one pack holds into the study.
class PackMerger {
public:
    PackMerger(StudyFile& file, const StudyFile& pack)
        : file_(file), pack_(pack), study_(loadOutline(file)),
          packed_(loadOutline(pack)), brought_{pack.path(), packed_.packRater} {}

    MergeSummary::Pack merge(Warnings& warnings, const Job& job) {
        putRater(file_, packed_.packRater);
        forEachPass(pack_, [&](const PassCopy& pass) {
            job.checkCancelled();
            mergePass(pass);
        });
        const qint64 marksBefore = file_.integer("SELECT count(*) FROM marks");
        for (const Mark& mark : packed_.marks) {
            admit(mark.video, mark.rater);
            putMark(file_, mark);
        }
        brought_.newMarks = file_.integer("SELECT count(*) FROM marks") - marksBefore;
        for (const auto& [rater, reaction] : packed_.reactionTimes) {
            // A test has no date. Keeping the shorter of two does not depend on which comes first.
            if (const auto known = study_.reactionTimes.find(rater);
                known == study_.reactionTimes.end() || reaction < known->second) {
                putReactionTime(file_, rater, reaction);
                brought_.newReactionTime = true;
            }
        }
        report(warnings);
        return brought_;
    }

private:
    static void addOnce(QStringList& names, const QString& name) {
        if (!names.contains(name)) {
            names.append(name);
        }
    }

    void mergePass(const PassCopy& pass) {
        if (pass.imported && pass.source == referenceSource) {
            return;
        }
        admit(pass.video, pass.rater);
        if (const CopyEffect effect = putPassCopy(file_, pass); effect != CopyEffect::Unchanged) {
            ++(effect == CopyEffect::Added ? brought_.newPasses : brought_.updatedPasses);
            addOnce(brought_.videos, pass.video);
        }
    }

    /// Makes room for work that the study does not expect.
    void admit(const QString& name, const QString& rater) {
        if (rater != packed_.packRater) {
            addOnce(otherRaters_, rater);
        }
        const Video& rated = packed_.requireVideo(name);
        if (const Video* known = study_.video(name); known == nullptr && !restored_.contains(name)) {
            // The pack's folder will not stay. The fingerprint finds the media again.
            Video video = rated;
            video.mediaPath.clear();
            putVideo(file_, video);
            restored_.append(name);
        } else if (known != nullptr && !known->fingerprint.isEmpty() && !rated.fingerprint.isEmpty() &&
                   known->fingerprint != rated.fingerprint) {
            addOnce(otherMedia_, name);
        }
    }

    void report(Warnings& warnings) const {
        const auto warn = [&](const QStringList& names, const QString& cause, const QString& remedy) {
            if (!names.isEmpty()) {
                warnings.push_back({cause.arg(listSome(names)), remedy, pack_.path()});
            }
        };
        warn(otherRaters_, Tr::tr("The pack also has work under other names than its rater's, which was kept: %1."),
             Tr::tr("Ask the rater whose it is, and exclude it if it should not count."));
        warn(restored_, Tr::tr("The pack has work on videos that the study lacks, so they were added: %1."),
             Tr::tr("Locate their media, or exclude their takes."));
        warn(otherMedia_, Tr::tr("These videos were rated on another file than the study has: %1."),
             Tr::tr("Check that both show the same recording from the same start."));
    }

    StudyFile& file_;
    const StudyFile& pack_;
    const Study study_;
    const Study packed_;
    MergeSummary::Pack brought_;
    QStringList otherRaters_;
    QStringList restored_;
    QStringList otherMedia_;
};

} // namespace

QStringList MergeSummary::lines() const {
    QStringList lines;
    for (const Pack& pack : packs) {
        QStringList news;
        if (!pack.videos.isEmpty()) {
            news << Tr::tr("New passes: %1. Updated passes: %2. Videos: %3.")
                        .arg(QString::number(pack.newPasses), QString::number(pack.updatedPasses),
                             listSome(pack.videos));
        }
        if (pack.newMarks > 0) {
            news << Tr::tr("New marks: %1.").arg(pack.newMarks);
        }
        if (pack.newReactionTime) {
            news << Tr::tr("The reaction time came along.");
        }
        lines << QString("%1 (%2): %3")
                     .arg(pack.rater, pack.path, news.isEmpty() ? Tr::tr("Nothing is new.") : news.join(' '));
    }
    return lines;
}

MergeSummary mergePacks(StudyFile& file, const QStringList& packs, const Job& job) {
    file.verify();
    const Study study = loadOutline(file);
    if (!study.packRater.isEmpty()) {
        throw Error(Tr::tr("This is a pack, and packs are merged into their study."),
                    Tr::tr("Name the study first, then the packs."), file.path());
    }
    const QStringList paths = packFilesOf(packs);
    for (const QString& path : paths) {
        checkPack(StudyFile::open(path, Access::Read), file, study.scheme, job);
    }
    MergeSummary summary;
    Transaction transaction(file);
    for (const QString& path : paths) {
        job.progress(Tr::tr("Merging the packs"),
                     static_cast<double>(summary.packs.size()) / static_cast<double>(paths.size()));
        const StudyFile pack = StudyFile::open(path, Access::Read);
        const Transaction oneState(pack, Access::Read);
        summary.packs.push_back(PackMerger(file, pack).merge(summary.warnings, job));
    }
    requireFewFrames(file, study.scheme.rate);
    transaction.commit();
    return summary;
}

} // namespace droll
