#include "core/storage/pass_copies.h"

#include "core/model/text.h"
#include "core/storage/blocks.h"
#include "core/storage/edits.h"

namespace droll {
namespace {

/// False if a block is absent or has changed.
bool joinBlocks(const StudyFile& file, PassCopy& pass) {
    for (Statement block =
             file.query("SELECT first_sample, checksum, samples FROM blocks WHERE pass = ? ORDER BY 1", pass.uid);
         block.next();) {
        const QByteArray bytes = block.bytes(2);
        if (block.integer(0) * (pass.imported ? bytesPerStep : bytesPerChange) != pass.samples.size() ||
            block.integer(1) != blockChecksum(bytes)) {
            return false;
        }
        pass.samples += bytes;
    }
    return pass.imported || !pass.samples.isEmpty();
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
        if (!joinBlocks(file, pass)) {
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
    // A pass is recorded in one place and only grows, so the shorter of two copies is the start of the longer.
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
