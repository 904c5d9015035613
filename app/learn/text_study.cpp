#include "app/learn/text_study.h"

#include "app/commands/console.h"
#include "app/learn/text_output.h"
#include "core/analysis/gold_standard.h"
#include "core/formats/table_writer.h"
#include "core/storage/load.h"
#include "core/tasks/output_file.h"
#include "core/text/study_sentences.h"
#include "core/text/text_model_file.h"

#include <QFileInfo>
#include <QJsonArray>

namespace droll {
namespace {

void writeScoredSentences(QIODevice& device, const TextRun& run, bool withFunniness) {
    TableWriter writer(device);
    writer.header(QStringList{"video", "start", "end", "text", "prediction"} +
                  (withFunniness ? QStringList{"funniness"} : QStringList()));
    for (const ScoredSentence& sentence : run.sentences) {
        writer.text(sentence.video).seconds(sentence.time.start).seconds(sentence.time.end);
        writer.text(sentence.text).number(sentence.probability);
        if (withFunniness) {
            writer.number(sentence.funniness);
        }
        writer.endRow();
    }
    writer.finish();
}

QString givenNameOr(const TextStudyWords& words, const QString& usual) {
    const QString given = canonicalName(words.name);
    return given.isEmpty() ? canonicalName(usual) : given;
}

} // namespace

void trainTextOnStudy(const QString& study, const QString& output, const TextFlags& flags, const TextStudyWords& words,
                      const Job& job) {
    const TextTraining training = flags.checkedTraining();
    // What would fail after an hour fails now.
    StudyFile file = StudyFile::open(study, Access::Write);
    if (!output.isEmpty()) {
        std::ignore = OutputFile(output, {study, training.recipe.lexicon, training.recipe.wordVectors});
    }
    TrainedOnStudy trained = trainOnStudy(file, training, words.groupingConfirmed, job);
    const auto writeModel = [&](const QString& path) { writeTextModel(path, trained.model); };
    const QString name = givenNameOr(words, "text-" + trained.run.design);
    printWarnings(trained.warnings);
    if (!output.isEmpty()) {
        writeModel(output);
        printNotes({Tr::tr("Wrote %1.").arg(output)});
    }
    printNotes({storeTextRun(file, trained.run, name, trained.task, writeModel)});
    if (!flags.json) {
        trained.subjects.emplace_back(Tr::tr("Held out"), trained.heldOut);
        printLines(textScoresLines(trained.subjects));
        printNotes({Tr::tr("These are scores of sentences. “droll evaluate” gives those of the gold windows.")});
        return;
    }
    QJsonObject subjects;
    for (const auto& [subject, scores] : trained.subjects) {
        subjects[subject] = textScoresJson(scores);
    }
    QJsonObject json = textModelJson(trained.model);
    json["name"] = name;
    json["task"] = trained.task;
    json["held_out"] = textScoresJson(trained.heldOut);
    json["subjects"] = subjects;
    printJson(json);
}

void predictTextOnStudy(const QString& modelPath, const QString& study, const QString& output, const TextFlags& flags,
                        const TextStudyWords& words, const Job& job) {
    const TextModel model = flags.readModel(modelPath);
    StudyFile file = StudyFile::open(study, Access::Write);
    std::optional<OutputFile> table;
    if (!output.isEmpty()) {
        table.emplace(output, QStringList{modelPath, study});
    }
    Warnings warnings;
    const TextRun run = scoreStudy(model, file, flags.training.options, warnings, job);
    printWarnings(warnings);
    // The name goes wherever the scores go, and keeps them from replacing held-out ones.
    const QString plain = givenNameOr(words, QFileInfo(modelPath).fileName());
    const QString name = run.seenSubjects.isEmpty() ? plain : Tr::tr("%1 (in-sample)").arg(plain);
    GoldStandard ofScheme;
    ofScheme.scheme = loadOutline(file).scheme;
    const QString task = ofScheme.presenceName();
    printNotes({storeTextRun(file, run, name, task)});
    if (table) {
        writeScoredSentences(table->device(), run, model.funniness.has_value());
        table->commit();
    }
    if (flags.json && !(table && table->isStream())) {
        QJsonObject json = textModelJson(model);
        json["name"] = name;
        json["task"] = task;
        json["seen_subjects"] = QJsonArray::fromStringList(run.seenSubjects);
        printJson(json);
    }
}

} // namespace droll
