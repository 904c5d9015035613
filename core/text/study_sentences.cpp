#include "core/text/study_sentences.h"

#include "core/datasets/load_dataset.h"
#include "core/runs/window_values.h"
#include "core/storage/load.h"
#include "core/storage/stored_transcripts.h"
#include "core/text/explain_text.h"
#include "core/text/text_folds.h"

#include <algorithm>

namespace droll {
namespace {

constexpr std::size_t influencesKept = 33;

QStringList subjectsOfSentences(const TextRun& run, const StudyFile& file) {
    const Study study = loadOutline(file);
    QStringList subjects;
    for (const ScoredSentence& sentence : run.sentences) {
        subjects.append(study.requireVideo(sentence.video).subject);
    }
    return subjects;
}

TextLabels humorLabelsOnly(const Series& humor) {
    TextLabels labels{humor, Series(humor.size(), missing)};
    labels.voteShares.fill(labels.ratings);
    return labels;
}

/// Row r of the inputs is the sentence `places[r]`. Calls for different rows may run at once.
void scoreSentenceRows(TextRun& run, const Indices& places, const TextModel& model, const TextInputs& inputs,
                       const Indices& rows, const TextVerdicts& verdicts) {
    QStringList texts;
    for (const std::size_t row : rows) {
        texts.append(run.sentences[places[row]].text);
    }
    std::vector<Explanation> explanations = explainRows(model, texts, inputs, rows, verdicts);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        ScoredSentence& sentence = run.sentences[places[rows[index]]];
        sentence.probability = probabilityOfLogit(verdicts.logits[index]);
        sentence.funniness = verdicts.funniness[index];
        sentence.explanation = std::move(explanations[index]);
    }
}

void scoreSentences(TextRun& run, const Indices& places, const TextModel& model, const TextOptions& options,
                    Warnings& warnings, const Job& job) {
    const auto score = [&](const TextInputs& inputs, const Indices& rows, const Job& part) {
        const Indices all = firstRows(inputs.count);
        Indices own(rows.size());
        std::ranges::transform(rows, own.begin(), [&](std::size_t row) { return places[row]; });
        scoreSentenceRows(run, own, model, inputs, all, model.judge(inputs, all, part));
    };
    std::ranges::copy(readForModel(model, textsAt(textsOfSentences(run), places), options, job, score),
                      std::back_inserter(warnings));
}

void summariseRun(TextRun& run, const TextModel& model) {
    std::vector<Explanation> explanations(run.sentences.size());
    std::ranges::transform(run.sentences, explanations.begin(), &ScoredSentence::explanation);
    run.design = textDesignNames().at(static_cast<int>(model.recipe.design));
    run.summary = summarise(explanations, influencesKept);
    if (model.recipe.design == TextDesign::Trees) {
        run.tree = model.tree.firstTree(model.features);
    }
}

void warnOfUntranscribed(const StudyFile& file, const TextRun& run, Warnings& warnings) {
    QStringList videos = loadOutline(file).videoNames();
    videos.removeIf([&](const QString& video) { return run.transcripts.contains(video); });
    if (!videos.isEmpty()) {
        warnings.push_back({Tr::tr("These videos have no transcript, and get no scores: %1.").arg(listSome(videos)),
                            Tr::tr("Transcribe them, or import their transcripts.")});
    }
}

} // namespace

TextRun unscoredSentences(const StudyFile& file) {
    const Transaction oneState(file, Access::Read);
    TextRun run{.transcripts = transcriptRevisions(file)};
    for (const auto& [video, revision] : run.transcripts) {
        const Transcript transcript = loadTranscript(file, video).value_or(Transcript());
        for (const Sentence& sentence : transcript.sentences) {
            run.sentences.push_back({video, sentence.time, sentence.text()});
        }
    }
    if (run.sentences.empty()) {
        throw Error(Tr::tr("The study has no transcripts yet."),
                    Tr::tr("Transcribe its videos, or import their transcripts."), file.path());
    }
    return run;
}

QStringList textsOfSentences(const TextRun& run) {
    QStringList texts;
    std::ranges::transform(run.sentences, std::back_inserter(texts), &ScoredSentence::text);
    return texts;
}

double sentenceLabel(TimeRange sentence, std::span<const Prediction> windows) {
    Time overlap{};
    Time humorous{};
    Time covered{};
    Time coveredUntil = sentence.start;
    for (const Prediction& window : windows) {
        const TimeRange shared{std::max(window.time.start, sentence.start), std::min(window.time.end, sentence.end)};
        if (!shared.empty()) {
            overlap += shared.length();
            humorous += window.value == 1 ? shared.length() : Time();
            covered += std::max(Time(), shared.end - std::max(shared.start, coveredUntil));
            coveredUntil = std::max(coveredUntil, shared.end);
        }
    }
    return 2 * covered < sentence.length() ? missing : static_cast<double>(2 * humorous >= overlap);
}

TrainedOnStudy trainOnStudy(const StudyFile& file, TextTraining training, bool groupingConfirmed, const Job& job) {
    TextRun run = unscoredSentences(file);
    const Dataset dataset =
        loadDataset({.source = file.path(), .features = {}, .groupingConfirmed = groupingConfirmed}, job);
    Predictions gold = predictionsOf(dataset, Series(dataset.labels.begin(), dataset.labels.end()), {});
    const QStringList subjects = subjectsOfSentences(run, file);
    Series humor;
    QStringList labelled;
    for (const ScoredSentence& sentence : run.sentences) {
        const QString& subject = subjects[std::ssize(humor)];
        humor.push_back(sentenceLabel(sentence.time, gold.videos[sentence.video]));
        if (!isMissing(humor.back()) && !labelled.contains(subject)) {
            labelled.append(subject);
        }
    }
    if (labelled.size() < 2) {
        throw Error(Tr::tr("Each subject is held out in turn, so it takes rated sentences of two. Subjects that have "
                           "some: %1.")
                        .arg(labelled.size()),
                    Tr::tr("Rate and transcribe videos of more subjects, or train on a table."), file.path());
    }
    // A subject's unrated videos are held out with the rated ones, so that rating them later leaks nothing.
    const Indices all = firstRows(humor.size());
    const Indices known =
        rowsWhere(all, [&](std::size_t row) { return labelled.contains(subjects[static_cast<qsizetype>(row)]); });
    const TextLabels labels = humorLabelsOnly(valuesAt(humor, known));
    training.groups = textsAt(subjects, known);
    for (const std::size_t row : known) {
        run.folds[run.sentences[row].video] = subjects[static_cast<qsizetype>(row)];
    }
    training.onHeldOut = [&](const TextModel& model, const TextInputs& inputs, const Indices& rows,
                             const TextVerdicts& verdicts) {
        scoreSentenceRows(run, known, model, inputs, rows, verdicts);
    };
    TrainedText trained = trainTextModel(textsAt(textsOfSentences(run), known), labels, training, job);
    TrainedOnStudy result{.model = std::move(trained.model),
                          .task = dataset.task,
                          .heldOut = scoreTexts(trained.heldOut, labels),
                          .warnings = dataset.warnings};
    std::ranges::copy(trained.warnings, std::back_inserter(result.warnings));
    result.model.subjects = labelled;
    for (const Indices& own : groupFolds(training.groups, firstRows(known.size()))) {
        result.subjects.emplace_back(
            training.groups[static_cast<qsizetype>(own.front())],
            scoreTexts({valuesAt(trained.heldOut.probability, own), valuesAt(trained.heldOut.predicted, own), {}},
                       humorLabelsOnly(valuesAt(labels.humor, own))));
    }
    if (known.size() < all.size()) {
        scoreSentences(run, rowsWithout(all, known), result.model, training.options, result.warnings, job);
    }
    warnOfUntranscribed(file, run, result.warnings);
    summariseRun(run, result.model);
    run.trainedHere = true;
    result.run = std::move(run);
    return result;
}

TextRun scoreStudy(const TextModel& model, const StudyFile& file, const TextOptions& options, Warnings& warnings,
                   const Job& job) {
    TextRun run = unscoredSentences(file);
    run.seenSubjects = subjectsOfSentences(run, file);
    run.seenSubjects.removeDuplicates();
    run.seenSubjects.removeIf([&](const QString& subject) { return !model.subjects.contains(subject); });
    if (!run.seenSubjects.isEmpty()) {
        warnings.push_back(
            {Tr::tr("The model was trained on subjects of these names: %1.").arg(listSome(run.seenSubjects)),
             Tr::tr("If they are the same people, their scores will be too high.")});
    }
    scoreSentences(run, firstRows(run.sentences.size()), model, options, warnings, job);
    warnOfUntranscribed(file, run, warnings);
    summariseRun(run, model);
    return run;
}

} // namespace droll
