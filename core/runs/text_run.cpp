#include "core/runs/text_run.h"

#include "core/runs/sealed_file.h"
#include "core/runs/training_run.h"
#include "core/storage/stored_models.h"
#include "core/tasks/evaluate.h"

#include <QCborArray>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QUuid>

#include <algorithm>

namespace droll {
namespace {

constexpr const char* textRunKind = "Droll text run 1";

QByteArray packedSeries(const Series& values) {
    return packFloats(std::vector<float>(values.begin(), values.end()));
}

Series unpackedSeries(const QCborValue& packed) {
    const std::vector<float> values = unpackFloats(packed.toByteArray());
    return {values.begin(), values.end()};
}

QCborArray sentenceCbor(const ScoredSentence& sentence) {
    QCborArray pushes;
    for (const Explanation::Push& part : sentence.explanation.pushes) {
        pushes.append(QCborArray{static_cast<int>(part.kind), part.name, part.push, part.value});
    }
    return {sentence.video,
            static_cast<qint64>(sentence.time.start.count()),
            static_cast<qint64>(sentence.time.end.count()),
            sentence.text,
            sentence.probability,
            sentence.funniness,
            sentence.explanation.base,
            pushes};
}

ScoredSentence sentenceFromCbor(const QCborArray& row) {
    ScoredSentence sentence{row[0].toString(),        {Time(row[1].toInteger()), Time(row[2].toInteger())},
                            row[3].toString(),        row[4].toDouble(missing),
                            row[5].toDouble(missing), {row[6].toDouble(missing)}};
    for (const QCborValue part : row[7].toArray()) {
        sentence.explanation.pushes.push_back({static_cast<Explanation::Kind>(part[0].toInteger()), part[1].toString(),
                                               part[2].toDouble(), part[3].toDouble(missing)});
    }
    return sentence;
}

QCborMap textRunCbor(const TextRun& run) {
    QCborArray sentences;
    std::ranges::transform(run.sentences, std::back_inserter(sentences), sentenceCbor);
    QCborArray summary;
    for (const Influence& influence : run.summary) {
        summary.append(QCborArray{static_cast<int>(influence.kind), influence.name, influence.meanPush,
                                  packedSeries(influence.pushes), packedSeries(influence.values)});
    }
    QCborMap transcripts;
    for (const auto& [video, revision] : run.transcripts) {
        transcripts.insert(video, revision);
    }
    return {{"design", run.design},
            {"trained_here", run.trainedHere},
            {"seen_subjects", QCborArray::fromStringList(run.seenSubjects)},
            {"sentences", sentences},
            {"summary", summary},
            {"tree", QCborMap::fromJsonObject(run.tree)},
            {"transcripts", transcripts}};
}

/// Sentences that are spoken in the very same span share a row, with their mean.
void addSentenceRows(Predictions& predictions, const TextRun& run) {
    std::map<std::tuple<QString, Time, Time>, std::pair<double, double>> sums;
    for (const ScoredSentence& sentence : run.sentences) {
        if (!isMissing(sentence.probability)) {
            auto& [sum, count] = sums[{sentence.video, sentence.time.start, sentence.time.end}];
            sum += sentence.probability;
            ++count;
        }
    }
    for (const auto& [place, sum] : sums) {
        const auto& [video, start, end] = place;
        predictions.videos[video].push_back({{start, end}, sum.first / sum.second});
    }
}

} // namespace

std::span<const ScoredSentence> TextRun::sentencesOf(const QString& video) const {
    return {std::ranges::lower_bound(sentences, video, Bytewise(), &ScoredSentence::video),
            std::ranges::upper_bound(sentences, video, Bytewise(), &ScoredSentence::video)};
}

QString textRunFolder(const QString& studyPath, const QString& source) {
    static const QRegularExpression named(QRegularExpression::anchoredPattern("text-[0-9a-f]{12}"));
    return source.contains(named) ? runsFolderOf(studyPath) + '/' + source : QString();
}

QString textRunModelPath(const QString& folder) {
    return folder + "/text.model";
}

QString storeTextRun(StudyFile& file, const TextRun& run, const QString& model, const QString& task,
                     const std::function<void(const QString&)>& writeModel) {
    Predictions predictions{model, task, "text-" + QUuid::createUuid().toString(QUuid::Id128).left(12)};
    addSentenceRows(predictions, run);
    predictions.folds = run.folds;
    if (predictions.videos.empty()) {
        throw Error(Tr::tr("The model gives none of the sentences a score."),
                    Tr::tr("The linguistic features are for English. Choose the model “ensemble” or “ngrams”."),
                    file.path());
    }
    const QString folder = textRunFolder(file.path(), predictions.source);
    QString unused = folder;
    const auto tidy = qScopeGuard([&] { std::ignore = unused.isEmpty() || QDir(unused).removeRecursively(); });
    writeSealedFile(folder + "/sentences", textRunKind, textRunCbor(run));
    if (writeModel) {
        writeModel(textRunModelPath(folder));
    }
    const QString replaced = textRunFolder(file.path(), storedModel(file, model, task).value_or(StoredModel()).source);
    const QString note = storePredictions(file, predictions);
    unused = replaced;
    return note;
}

TextRun readTextRun(const QString& folder) {
    const std::optional<QCborMap> read = readSealedFile(folder + "/sentences", textRunKind);
    if (!read) {
        throw Error(Tr::tr("The reasons for these scores are gone or damaged."),
                    Tr::tr("Keep this folder beside the study, or score the sentences again."), folder);
    }
    const QCborValue content = *read;
    TextRun run{.design = content["design"].toString(),
                .trainedHere = content["trained_here"].toBool(),
                .seenSubjects = content["seen_subjects"].toVariant().toStringList(),
                .tree = content["tree"].toMap().toJsonObject()};
    for (const QCborValue row : content["sentences"].toArray()) {
        run.sentences.push_back(sentenceFromCbor(row.toArray()));
    }
    for (const QCborValue row : content["summary"].toArray()) {
        run.summary.push_back({static_cast<Explanation::Kind>(row[0].toInteger()), row[1].toString(), row[2].toDouble(),
                               unpackedSeries(row[3]), unpackedSeries(row[4])});
        run.summary.back().values.resize(run.summary.back().pushes.size(), missing);
    }
    const QCborMap transcripts = content["transcripts"].toMap();
    for (const QCborValue& video : transcripts.keys()) {
        run.transcripts[video.toString()] = transcripts[video].toByteArray();
    }
    return run;
}

} // namespace droll
