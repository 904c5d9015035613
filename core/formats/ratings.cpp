#include "core/formats/ratings.h"

#include "core/formats/axes.h"
#include "core/formats/importer.h"
#include "core/formats/rating_files.h"
#include "core/formats/value_report.h"
#include "core/formats/video_names.h"
#include "core/model/size_limits.h"
#include "core/model/text.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

#include <set>

namespace droll {
namespace {

/// Asked in this order, from the most telling header to the least.
constexpr std::array<Importer, 6> importers{importCarma, importDarma,         importCarma2014,
                                            importPagan, importDarmaCombined, importPlainTable};

Imported importTable(const Table& table, const Import& import) {
    for (const Importer importer : importers) {
        if (std::optional<Imported> imported = importer(table, import)) {
            for (ImportedTake& take : imported->takes) {
                take.source = table.path;
                take.place = take.place.isEmpty() ? table.place : take.place;
            }
            return std::move(*imported);
        }
    }
    const bool empty = !Rows(table).next();
    return {.skipReason = empty ? Tr::tr("It is empty.") : Tr::tr("It has no DARMA header and no column of times."),
            .unrecognised = true};
}

/// One entry for each of the file's tables that has takes, or else one with the reason.
std::vector<Imported> importFile(const RatingFile& file, const Import& import) {
    if (!file.skipReason.isEmpty()) {
        return {{.skipReason = file.skipReason}};
    }
    if (file.path.endsWith(novaExtension, Qt::CaseInsensitive)) {
        return {importNova(file.path, import)};
    }
    std::vector<Imported> found;
    Imported without{.skipReason = Tr::tr("It is empty."), .unrecognised = true};
    for (const Table& table : readTables(file.path)) {
        Imported imported = importTable(table, import);
        (imported.takes.empty() ? without : found.emplace_back()) = std::move(imported);
    }
    if (found.empty()) {
        found.push_back(without);
    }
    return found;
}

/// A table among rating files that could not be made out may be a take that went wrong.
void warnOfStrays(const QStringList& unrecognised, const std::vector<ImportedTake>& takes, Warnings& warnings) {
    const auto folderPath = [](const QString& path) { return QStringView(path).first(path.lastIndexOf('/') + 1); };
    std::set<QStringView> folders;
    for (const ReadTake& take : takes) {
        folders.insert(folderPath(take.source));
    }
    for (const QString& path : unrecognised) {
        if (folders.contains(folderPath(path))) {
            warnings.push_back({Tr::tr("A file among the rating files holds no ratings and was skipped."),
                                Tr::tr("Check that it is not a take that was lost or cut off."), path});
        }
    }
}

void warnOfMixedStamps(const std::vector<ImportedTake>& takes, Warnings& warnings) {
    const auto inferred = [&](bool end) {
        return std::ranges::find_if(takes, [&](const ImportedTake& take) {
            return take.stampsInferred && (take.stamps == Stamps::End) == end;
        });
    };
    if (const auto other = inferred(false); other != takes.end() && inferred(true) != takes.end()) {
        warnings.push_back({Tr::tr("Some takes are stamped at the end of each bin, but not that of “%1” on “%2”.")
                                .arg(other->rater, other->video),
                            Tr::tr("If they all come from one tool, say what the time stamps mark."), other->place});
    }
}

Error nothingToRead(const QString& path, const std::vector<SkippedFile>& skipped) {
    const QString remedy =
        Tr::tr("Choose DARMA, CARMA, PAGAN or NOVA files, or tables with a time column and columns of ratings.");
    if (QFileInfo(path).isDir()) {
        return {Tr::tr("The folder holds no ratings."), remedy, path};
    }
    const auto file = std::ranges::find(skipped, path, &SkippedFile::path);
    return {Tr::tr("The file holds no ratings. %1").arg(file->reason), remedy, path};
}

/// Files in one folder that state the same media file are one video, rated by their stems.
void nameSharedVideos(std::vector<ImportedTake>& takes, const ReadOptions& options, Warnings& warnings) {
    std::map<std::pair<QString, QString>, std::vector<ImportedTake*>> groups;
    for (ImportedTake& take : takes) {
        if (take.mayShareVideo && !take.mediaFile.isEmpty()) {
            groups[{QFileInfo(take.source).absolutePath(), take.mediaFile}].push_back(&take);
        }
    }
    const auto stem = [](const ImportedTake* take) { return stemOf(take->source); };
    for (const auto& [key, group] : groups) {
        // One file that was named twice, or saved as both CSV and xlsx, is not two raters.
        if (std::ranges::adjacent_find(group, std::not_equal_to(), stem) == group.end()) {
            continue;
        }
        for (ImportedTake* take : group) {
            take->rater = stem(take);
            take->video = videoNameFor(take->mediaFile, options.knownVideos);
            if (take->rater == take->video) {
                warnings.push_back(
                    {Tr::tr(
                         "Other files in its folder state the same media file, so their names were taken as raters."),
                     Tr::tr("If they are copies or repeats, take them out."), take->place});
            }
        }
    }
}

void warnOfSplitMedia(const std::vector<ImportedTake>& takes, Warnings& warnings) {
    std::map<QString, const ImportedTake*> firstByMedia;
    for (const ImportedTake& take : takes) {
        const ImportedTake& first = *firstByMedia.try_emplace(take.mediaFile, &take).first->second;
        if (!take.mediaFile.isEmpty() && first.video != take.video) {
            warnings.push_back({Tr::tr("The videos “%1” and “%2” state the same media file, %3.")
                                    .arg(first.video, take.video, take.mediaFile),
                                Tr::tr("If they are one video, give their rating files the same name."), take.place});
        }
    }
}

bool sameRatings(const ReadTake& a, const ReadTake& b) {
    const auto sameValue = [](double x, double y) { return x == y || (isMissing(x) && isMissing(y)); };
    const auto sameFrame = [&](const Point& x, const Point& y) { return std::ranges::equal(x, y, sameValue); };
    const auto sameStep = [&](const Trace::Step& x, const Trace::Step& y) {
        return x.start == y.start && sameFrame(x.value, y.value);
    };
    return std::ranges::equal(a.frames, b.frames, sameFrame) &&
           std::ranges::equal(a.trace.steps(), b.trace.steps(), sameStep);
}

/// Sorts the takes and keeps one for each rater and video.
std::vector<ReadTake> distinctTakes(std::vector<ImportedTake>& takes, ReadReport& report) {
    std::ranges::stable_sort(takes, [](const ImportedTake& a, const ImportedTake& b) {
        return a.video == b.video ? Bytewise()(a.rater, b.rater) : Bytewise()(a.video, b.video);
    });
    std::vector<ReadTake> distinct;
    QString keptPlace;
    QHash<QString, QString> subjects;
    QSet<QString> raters;
    for (ImportedTake& take : takes) {
        if (take.rater.isEmpty() || take.video.isEmpty()) {
            throw Error(Tr::tr("The path names no rater or no video."),
                        Tr::tr("Put the file in a folder named after its rater, or give a pattern."), take.place);
        }
        QString& subject = subjects[take.video];
        if (!subject.isEmpty() && !take.subject.isEmpty() && subject != take.subject) {
            throw Error(twoSubjects(take.video, subject, take.subject, take.place));
        }
        subject = subject.isEmpty() ? take.subject : subject;
        if (distinct.empty() || distinct.back().video != take.video || distinct.back().rater != take.rater) {
            ++report.stamps[take.stamps];
            raters.insert(take.rater);
            keptPlace = take.place;
            distinct.push_back(std::move(static_cast<ReadTake&>(take)));
        } else if (!sameRatings(distinct.back(), take)) {
            throw Error(Tr::tr("The ratings of “%1” on “%2” are also in %3, with other values.")
                            .arg(take.rater, take.video, keptPlace),
                        Tr::tr("Take one of the two out, or give a pattern that tells them apart."), take.place);
        }
    }
    requireFewRaters(static_cast<std::size_t>(raters.size()));
    requireFewVideos(static_cast<std::size_t>(subjects.size()));
    for (ReadTake& take : distinct) {
        take.subject = subjects.value(take.video);
    }
    return distinct;
}

/// One warning for each cause, however many files have it.
Warnings mergedByCause(const Warnings& warnings) {
    Warnings merged;
    QHash<QString, QStringList> places;
    for (const Problem& warning : warnings) {
        QStringList& own = places[warning.cause];
        if (own.empty()) {
            merged.push_back(warning);
        }
        own.append(warning.place);
    }
    for (Problem& warning : merged) {
        QStringList& own = places[warning.cause];
        own.removeDuplicates();
        warning.place = listSome(own, 2);
    }
    return merged;
}

void checkRequest(const QStringList& filesOrFolders, const ReadOptions& options) {
    if (filesOrFolders.empty()) {
        throw Error(Tr::tr("There is nothing to read."), Tr::tr("Choose rating files, or a folder of them."));
    }
    if (options.range &&
        !(options.range->low < options.range->high && std::isfinite(options.range->high - options.range->low))) {
        throw Error(Tr::tr("The range's low end is not under its high end."), Tr::tr("Give one such as 0:100."));
    }
}

} // namespace

bool holdsRatings(const QStringList& filesOrFolders, const ReadOptions& options, const Job& job) {
    const Import import(options, job);
    return std::ranges::any_of(listRatingFiles(filesOrFolders, job), [&](const RatingFile& file) {
        job.checkCancelled();
        return !importFile(file, import)[0].takes.empty();
    });
}

RatingsRead readRatings(const QStringList& filesOrFolders, const ReadOptions& options, const Job& job) {
    checkRequest(filesOrFolders, options);
    const Import import(options, job);
    const std::vector<RatingFile> files = listRatingFiles(filesOrFolders, job);
    std::vector<std::vector<Imported>> contents(files.size());
    const QString step = Tr::tr("Reading ratings");
    std::atomic<std::size_t> done = 0;
    parallelFor(files.size(), [&](std::size_t index) {
        contents[index] = importFile(files[index], import);
        job.progress(step, static_cast<double>(++done) / static_cast<double>(files.size()));
    });

    RatingsRead read;
    ReadReport& report = read.report;
    std::vector<ImportedTake> takes;
    std::vector<PlacedScaler> scalers;
    QStringList unrecognised;
    std::vector<bool> heldRatings(filesOrFolders.size());
    std::vector<bool> excused(filesOrFolders.size());
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (contents[index][0].takes.empty()) {
            // A shell's * takes the lock file of an open workbook along.
            const qsizetype argument = files[index].argument;
            excused[argument] = !files[index].skipReason.isEmpty() && files[index].path == filesOrFolders[argument];
            report.skipped.push_back({files[index].path, contents[index][0].skipReason});
            if (contents[index][0].unrecognised) {
                unrecognised.append(files[index].path);
            }
            continue;
        }
        ++report.files;
        heldRatings[files[index].argument] = true;
        for (Imported& imported : contents[index]) {
            report.formats.append(imported.format);
            std::ranges::move(imported.takes, std::back_inserter(takes));
            std::ranges::move(imported.warnings, std::back_inserter(report.warnings));
            for (const Scaler& scaler : imported.scalers) {
                scalers.push_back({scaler, files[index].path});
            }
        }
    }
    for (qsizetype argument = 0; argument < filesOrFolders.size(); ++argument) {
        if (!heldRatings[argument] && (!excused[argument] || takes.empty())) {
            throw nothingToRead(filesOrFolders[argument], report.skipped);
        }
    }
    report.formats.removeDuplicates();
    report.formats.sort();

    reportValues(scalers, options, report);
    joinAxes(takes);
    read.scheme = schemeFor(takes, options);
    alignAxes(takes, read.scheme, report);
    nameSharedVideos(takes, options, report.warnings);
    warnOfSplitMedia(takes, report.warnings);
    warnOfStrays(unrecognised, takes, report.warnings);
    warnOfMixedStamps(takes, report.warnings);
    read.takes = distinctTakes(takes, report);
    report.warnings = mergedByCause(report.warnings);
    return read;
}

} // namespace droll
