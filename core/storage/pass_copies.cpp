#include "core/storage/pass_copies.h"

#include "core/model/text.h"
#include "core/storage/blocks.h"
#include "core/storage/edits.h"

#include <QJsonDocument>

namespace droll {
namespace {

qsizetype sampleBytesOf(const PassCopy& pass) {
    return pass.imported ? bytesPerStep : bytesPerChange;
}

/// False if a block is absent or has changed.
bool joinBlocks(const StudyFile& file, PassCopy& pass) {
    for (Statement block =
             file.query("SELECT first_sample, checksum, samples FROM blocks WHERE pass = ? ORDER BY 1", pass.uid);
         block.next();) {
        const QByteArray bytes = block.bytes(2);
        if (block.integer(0) != pass.samples.size() / sampleBytesOf(pass) || bytes.size() % sampleBytesOf(pass) != 0 ||
            block.integer(1) != blockChecksum(bytes)) {
            return false;
        }
        pass.samples += bytes;
    }
    return pass.imported || !pass.samples.isEmpty();
}

/// Loading looks only at visible passes, but a hidden one is a redo away from being visible.
bool couldHaveBeenMade(const PassCopy& pass) {
    // This throws for one that is unusable.
    (void)Calibration::fromJson(QJsonDocument::fromJson(pass.calibration.toUtf8()).object());
    // Far past any clock or count of undos, and far from overflowing.
    constexpr qint64 mostCounted = qint64{1} << 60;
    const auto isRating = [](const Trace::Step& step) {
        // Scaling may be off by a last bit.
        return std::ranges::none_of(step.value, [](double value) { return std::abs(value) > 1 + 1e-9; });
    };
    return pass.span.start >= Time::zero() && pass.span.start <= pass.span.end && pass.span.end <= 2 * longestVideo &&
           isPlausibleSpeed(pass.speed) && pass.madeMs < mostCounted && pass.toggles >= 0 &&
           pass.toggles < mostCounted && (!pass.imported || std::ranges::all_of(decodeSteps(pass.samples), isRating));
}

/// A pass is recorded in one place and only grows, so the shorter of two copies is the start of the longer.
void requireSameStart(const StudyFile& file, const PassCopy& pass, const PassCopy& stored) {
    if (pass.imported != stored.imported ||
        !(pass.samples.startsWith(stored.samples) || stored.samples.startsWith(pass.samples))) {
        throw Error(Tr::tr("A pass of “%1” by %2 contradicts the study's copy of it.").arg(pass.video, pass.rater),
                    Tr::tr("Ask the rater for the pack again. The study has not been changed."), file.path());
    }
}

} // namespace

void forEachPass(const StudyFile& file, const std::function<void(PassCopy&)>& visit, const QString& rater) {
    const Transaction oneState(file, Access::Read);
    Statement row = file.query("SELECT uid, video, rater, made_ms, start_us, end_us, imported, source, calibration, "
                               "speed, toggles FROM passes WHERE ?1 IN ('', rater) ORDER BY video, rater, made_ms, uid",
                               rater);
    while (row.next()) {
        PassCopy pass{row.text(0),         row.text(1), row.text(2), row.integer(3), {row.time(4), row.time(5)},
                      row.integer(6) != 0, row.text(7), row.text(8), row.real(9),    row.integer(10)};
        if (!joinBlocks(file, pass) || !couldHaveBeenMade(pass)) {
            throw file.damaged(
                Tr::tr("the ratings of “%1” by %2 are not as they were stored").arg(pass.video, pass.rater));
        }
        visit(pass);
    }
}

CopyEffect putPassCopy(StudyFile& file, const PassCopy& pass) {
    Transaction transaction(file);
    putRater(file, pass.rater);
    const bool added = file.run("INSERT INTO passes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                                pass.uid, pass.video, pass.rater, pass.madeMs, pass.span.start, pass.span.end,
                                int{pass.imported}, pass.source, pass.calibration, pass.speed, pass.toggles) > 0;
    PassCopy stored = pass;
    stored.samples.clear();
    stored.imported = file.integer("SELECT imported FROM passes WHERE uid = ?", pass.uid) != 0;
    // Of a damaged copy this gives the start that is sound.
    joinBlocks(file, stored);
    requireSameStart(file, pass, stored);
    const bool later = file.run("UPDATE passes SET end_us = max(end_us, ?2), toggles = max(toggles, ?3) "
                                "WHERE uid = ?1 AND (end_us < ?2 OR toggles < ?3)",
                                pass.uid, pass.span.end, pass.toggles) > 0;
    const bool longer =
        pass.samples.size() > file.integer("SELECT sum(length(samples)) FROM blocks WHERE pass = ?", pass.uid);
    if (added || longer) {
        file.run("DELETE FROM blocks WHERE pass = ?", pass.uid);
        file.run("INSERT INTO blocks VALUES (?, 0, ?, ?)", pass.uid, blockChecksum(pass.samples), pass.samples);
    }
    transaction.commit();
    return added ? CopyEffect::Added : later || longer ? CopyEffect::Updated : CopyEffect::Unchanged;
}

} // namespace droll
