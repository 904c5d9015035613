#include "core/storage/passes.h"

#include "core/model/text.h"
#include "core/storage/blocks.h"
#include "core/storage/edits.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonDocument>

namespace droll {
namespace {

/// A growing pass rewrites its last block until that is this long, so that a sitting does not leave a row per commit.
constexpr qint64 changesPerBlock = 320;

/// The wall clock, but after every other pass of the take: a clock that is set back must not let an older pass win.
qint64 nextMadeMs(const StudyFile& file, const QString& video, const QString& rater) {
    return std::max(QDateTime::currentMSecsSinceEpoch(),
                    file.integer("SELECT max(made_ms) + 1 FROM passes WHERE video = ? AND rater = ?", video, rater));
}

void insertPass(StudyFile& file, const QString& video, const QString& rater, const PassInfo& pass) {
    putRater(file, rater);
    file.run("INSERT INTO passes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)", pass.uid, video, rater,
             nextMadeMs(file, video, rater), pass.span.start, pass.span.end, int{pass.imported}, pass.source,
             pass.calibration, pass.speed);
}

void putBlock(StudyFile& file, const QString& uid, qint64 firstSample, const QByteArray& samples) {
    file.run("INSERT INTO blocks VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET checksum = ?3, samples = ?4", uid,
             firstSample, blockChecksum(samples), samples);
}

} // namespace

void savePass(StudyFile& file, const Pass& pass) {
    if (pass.span.empty() || pass.changes.empty()) {
        return;
    }
    Transaction transaction(file);
    if (file.run("UPDATE passes SET end_us = ? WHERE uid = ?", pass.span.end, pass.uid) == 0) {
        const QByteArray calibration = QJsonDocument(pass.calibration.toJson()).toJson(QJsonDocument::Compact);
        insertPass(file, pass.video, pass.rater,
                   {pass.uid, pass.span, false, false, pass.device, pass.speed, QString::fromUtf8(calibration)});
    }
    qint64 first = 0;
    qint64 stored = 0;
    if (Statement last = file.query(
            "SELECT first_sample, length(samples) FROM blocks WHERE pass = ? ORDER BY first_sample DESC LIMIT 1",
            pass.uid);
        last.next()) {
        stored = last.integer(0) + last.integer(1) / bytesPerChange;
        first = stored - last.integer(0) < changesPerBlock ? last.integer(0) : stored;
    }
    if (stored < std::ssize(pass.changes)) {
        putBlock(file, pass.uid, first, encodeSamples(std::span(pass.changes).subspan(first)));
    }
    transaction.commit();
}

void setPassHidden(StudyFile& file, const QString& uid, bool hidden) {
    // Hidden is an odd count of toggles. The count only grows, so of two copies the higher one is the newer.
    file.run("UPDATE passes SET toggles = toggles + 1 WHERE uid = ? AND toggles % 2 != ?", uid, int{hidden});
}

ImportEffect putImportedTrace(StudyFile& file, const QString& video, const QString& rater, const Trace& trace,
                              const QString& fileName) {
    const QByteArray samples = encodeSamples(trace.steps());
    QCryptographicHash content(QCryptographicHash::Sha1);
    content.addData((video + '\n' + rater + '\n').toUtf8());
    content.addData(samples);
    const QString uid = QString::fromLatin1(content.result().toHex());

    Transaction transaction(file);
    const std::vector<PassInfo> before = passesOf(file, video, rater);
    const auto same = std::ranges::find(before, uid, &PassInfo::uid);
    if (same != before.end() && !same->hidden) {
        return ImportEffect::Unchanged;
    }
    for (const PassInfo& pass : before) {
        if (pass.imported) {
            setPassHidden(file, pass.uid, pass.uid != uid);
        }
    }
    if (same == before.end()) {
        const Time start = trace.empty() ? Time::zero() : trace.steps().front().start;
        insertPass(file, video, rater, {uid, {start, trace.end()}, false, true, fileName});
        putBlock(file, uid, 0, samples);
    } else {
        file.run("UPDATE passes SET made_ms = ? WHERE uid = ?", nextMadeMs(file, video, rater), uid);
    }
    transaction.commit();
    return std::ranges::all_of(before, &PassInfo::hidden) ? ImportEffect::Added : ImportEffect::Replaced;
}

std::vector<PassInfo> passesOf(const StudyFile& file, const QString& video, const QString& rater) {
    std::vector<PassInfo> passes;
    Statement row = file.query("SELECT uid, start_us, end_us, toggles % 2, imported, source, speed, calibration "
                               "FROM passes WHERE video = ? AND rater = ? ORDER BY made_ms, uid",
                               video, rater);
    while (row.next()) {
        passes.push_back({row.text(0),
                          {row.time(1), row.time(2)},
                          row.integer(3) != 0,
                          row.integer(4) != 0,
                          row.text(5),
                          row.real(6),
                          row.text(7)});
    }
    return passes;
}

StoredTake::StoredTake(const StudyFile& file, const QString& video, const QString& rater) {
    const Transaction oneState(file, Access::Read);
    for (PassInfo& pass : passesOf(file, video, rater)) {
        if (pass.hidden) {
            continue;
        }
        const qsizetype sampleSize = pass.imported ? bytesPerStep : bytesPerChange;
        QByteArray samples;
        bool sound = false;
        Statement block =
            file.query("SELECT first_sample, checksum, samples FROM blocks WHERE pass = ? ORDER BY 1", pass.uid);
        while (block.next()) {
            const QByteArray bytes = block.bytes(2);
            sound = block.integer(0) == samples.size() / sampleSize && block.integer(1) == blockChecksum(bytes);
            if (!sound) {
                break;
            }
            samples += bytes;
        }
        if (!sound || pass.span.start < Time::zero() || pass.span.end > 2 * longestVideo) {
            throw file.damaged(Tr::tr("the ratings of “%1” by %2 are not as they were stored").arg(video, rater));
        }
        passes_.emplace_back(std::move(pass), std::move(samples));
    }
}

Trace StoredTake::trace(std::size_t dimensions) const {
    Trace take;
    for (const auto& [info, samples] : passes_) {
        Trace trace;
        if (info.imported) {
            const std::vector<Trace::Step> steps = decodeSteps(samples);
            trace.reserve(steps.size());
            for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
                trace.append({steps[i].start, std::min(steps[i + 1].start, info.span.end)}, steps[i].value);
            }
        } else {
            Pass pass;
            pass.span = info.span;
            pass.calibration = Calibration::fromJson(QJsonDocument::fromJson(info.calibration.toUtf8()).object());
            pass.changes = decodeChanges(samples);
            trace = pass.trace(dimensions);
        }
        if (take.empty()) {
            take = std::move(trace);
        } else {
            take.overlay(trace);
        }
    }
    return take;
}

Trace loadTrace(const StudyFile& file, const QString& video, const QString& rater) {
    return StoredTake(file, video, rater).trace(Scheme::fromJson(file.jsonSetting("scheme")).dimensions.size());
}

} // namespace droll
