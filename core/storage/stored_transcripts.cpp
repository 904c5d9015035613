#include "core/storage/stored_transcripts.h"

#include "core/storage/blocks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace droll {
namespace {

bool holdsTranscripts(const StudyFile& file) {
    return file.version() >= 2;
}

QJsonArray spanRow(TimeRange time, const QJsonValue& content) {
    return {qint64{time.start.count()}, qint64{time.end.count()}, content};
}

TimeRange spanOfRow(const QJsonArray& row) {
    return {Time(row[0].toInteger()), Time(row[1].toInteger())};
}

QByteArray encodeSentences(const std::vector<Sentence>& sentences) {
    QJsonArray rows;
    for (const Sentence& sentence : sentences) {
        QJsonArray words;
        for (const SpokenWord& word : sentence.words) {
            words.append(spanRow(word.time, word.text));
        }
        rows.append(spanRow(sentence.time, words));
    }
    // The checksum reads whole 32-bit words.
    const QByteArray json = QJsonDocument(rows).toJson(QJsonDocument::Compact);
    return json.leftJustified((json.size() + 3) / 4 * 4, ' ');
}

std::vector<Sentence> decodeSentences(const QByteArray& json) {
    std::vector<Sentence> sentences;
    for (const auto& row : QJsonDocument::fromJson(json).array()) {
        Sentence sentence{spanOfRow(row.toArray()), {}};
        for (const auto& word : row.toArray().at(2).toArray()) {
            sentence.words.push_back({word.toArray().at(2).toString(), spanOfRow(word.toArray())});
        }
        sentences.push_back(std::move(sentence));
    }
    return sentences;
}

} // namespace

std::map<QString, QByteArray, Bytewise> transcriptRevisions(const StudyFile& file) {
    std::map<QString, QByteArray, Bytewise> revisions;
    if (holdsTranscripts(file)) {
        for (Statement row = file.query("SELECT video, checksum || ':' || origin || ':' || source FROM transcripts");
             row.next();) {
            revisions[row.text(0)] = row.bytes(1);
        }
    }
    return revisions;
}

std::optional<Transcript> loadTranscript(const StudyFile& file, const QString& video) {
    if (!holdsTranscripts(file)) {
        return std::nullopt;
    }
    Statement row = file.query("SELECT origin, source, checksum, sentences FROM transcripts WHERE video = ?", video);
    if (!row.next()) {
        return std::nullopt;
    }
    const QByteArray json = row.bytes(3);
    if (json.size() % 4 != 0 || blockChecksum(json) != row.integer(2)) {
        throw Error(Tr::tr("The stored transcript of “%1” is damaged.").arg(video),
                    Tr::tr("Import it again, or remove it and transcribe the video."), file.path());
    }
    return Transcript{static_cast<Transcript::Origin>(row.integer(0)), row.text(1), decodeSentences(json)};
}

void putTranscript(StudyFile& file, const QString& video, const Transcript& transcript) {
    if (!holdsTranscripts(file)) {
        throw Error(Tr::tr("This is a rater's pack, and a pack holds no transcripts."),
                    Tr::tr("Open the study that it came from."), file.path());
    }
    const QByteArray json = encodeSentences(transcript.sentences);
    file.run("INSERT INTO transcripts VALUES (?1, ?2, ?3, ?4, CAST(?5 AS TEXT)) ON CONFLICT DO UPDATE "
             "SET (origin, source, checksum, sentences) = (?2, ?3, ?4, excluded.sentences) "
             "WHERE (origin, source, checksum, sentences) IS NOT (?2, ?3, ?4, excluded.sentences)",
             video, static_cast<int>(transcript.origin), transcript.source, blockChecksum(json), json);
}

void removeTranscript(StudyFile& file, const QString& video) {
    if (holdsTranscripts(file)) {
        file.run("DELETE FROM transcripts WHERE video = ?", video);
    }
}

} // namespace droll
