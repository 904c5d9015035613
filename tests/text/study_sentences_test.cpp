#include "core/datasets/feature_store.h"
#include "core/storage/load.h"
#include "core/storage/stored_models.h"
#include "core/text/study_sentences.h"
#include "tests/cli/cli.h"
#include "tests/encoders/tiny_models.h"
#include "tests/text/spoken_study.h"

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

class StudySentencesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString encoder_;

    static Predictions stored(const QString& study, const QString& name) {
        return loadPredictions(StudyFile::open(study, Access::Read), name, "humor");
    }

    static TextRun runOf(const QString& study, const QString& name) {
        return readTextRun(textRunFolder(study, stored(study, name).source));
    }

    static void verifyThatReasonsSumToScores(const TextRun& run) {
        QVERIFY(!run.sentences.empty());
        for (const ScoredSentence& sentence : run.sentences) {
            DROLL_NEAR(probabilityOfLogit(sentence.explanation.logit()), sentence.probability, 1e-4);
            QVERIFY(!isMissing(sentence.probability));
        }
    }

private slots:
    void initTestCase() {
        qputenv("XDG_CACHE_HOME", folder_.filePath("cache").toUtf8());
        encoder_ = writeTinyModel(folder_.filePath("bert"), ModelFamily::Bert);
    }

    void aSentenceTakesTheLabelOfMostOfItsWindows() {
        const std::vector<Prediction> windows{{{0s, 2s}, 0}, {{1s, 3s}, 1}, {{2s, 4s}, 1}, {{3s, 5s}, 0}};
        QCOMPARE(sentenceLabel({2s, 3s}, windows), 1.0);
        QCOMPARE(sentenceLabel({0s, 2s}, windows), 0.0);
        QCOMPARE(sentenceLabel({1s, 2s}, windows), 1.0);
        QCOMPARE(sentenceLabel({4s, 6s}, windows), 0.0);
        QVERIFY(isMissing(sentenceLabel({4s, 6100ms}, windows)));
        QVERIFY(isMissing(sentenceLabel({0s, 1s}, {})));
    }

    void aGermanStudyIsLearnedScoredAndEvaluated() {
        const QString study = writeSpokenStudy(folder_.filePath("german.droll"), Speech::German);
        const QString model = folder_.filePath("german.model");
        const QJsonDocument result =
            drollJson({"text", "train", study, "--encoder", encoder_, "--epochs", "4", "-o", model});
        QCOMPARE(result["language"].toString(), "de");
        QCOMPARE(result["subjects"].toObject().keys(), (QStringList{"coach01", "coach02", "coach03"}));
        QVERIFY(result["held_out"]["auc"].toDouble() > 0.9);
        verifyThatReasonsSumToScores(runOf(study, "text-ensemble"));
        const Predictions held = stored(study, "text-ensemble");
        for (const char* unrated : {"coach01_09", "coach09_01"}) {
            QVERIFY(held.videos.at(unrated).at(0).value > held.videos.at(unrated).at(1).value);
        }
        DROLL_CONTAINS(drollText({"evaluate", study}), "coach03");

        const Outcome applied = runDroll({"text", "predict", model, study, "--name", "text-ensemble", "-o", "-"});
        DROLL_CONTAINS(applied.err, "trained on subjects of these names: coach01, coach02, coach03.");
        DROLL_CONTAINS(applied.out, "video,start,end,text,prediction\ncoach01_01,");
        QCOMPARE(stored(study, "text-ensemble").source, held.source);
        const Predictions fitted = stored(study, "text-ensemble (in-sample)");
        DROLL_NEAR(fitted.videos.at("coach09_01").at(0).value, held.videos.at("coach09_01").at(0).value, 1e-3);
    }

    void aSubjectsOwnSentencesNeverReachTheModelThatScoresThem() {
        const QString study = writeSpokenStudy(folder_.filePath("leak.droll"), Speech::English);
        StudyFile file = StudyFile::open(study, Access::Write);
        const auto scoresOfUnrated = [&] {
            const TrainedOnStudy trained = trainOnStudy(file, {.recipe = {TextDesign::Ngrams}}, false, {});
            return std::pair(trained.run.sentencesOf("coach01_09").front().probability,
                             trained.run.sentencesOf("coach09_01").front().probability);
        };
        const auto before = scoresOfUnrated();
        removeTranscript(file, "coach01_02");
        const auto after = scoresOfUnrated();
        DROLL_NEAR(after.first, before.first, 1e-9);
        QVERIFY(std::abs(after.second - before.second) > 1e-6);
    }

    void trainingAgainReplacesTheKeptRun() {
        const QString study = writeSpokenStudy(folder_.filePath("again.droll"), Speech::English);
        drollText({"text", "train", study, "--model", "ngrams", "--name", "words"});
        drollText({"text", "train", study, "--model", "trees", "--name", "words", "--encoder", encoder_});
        QCOMPARE(QDir(folder_.filePath("again.runs")).entryList({"text-*"}),
                 QStringList{stored(study, "words").source});
        const TextRun run = runOf(study, "words");
        verifyThatReasonsSumToScores(run);
        QVERIFY(run.tree.contains("feature"));
        QCOMPARE(run.summary.front().values.size(), run.sentences.size());
        QVERIFY(textRunFolder(study, "../text-0123456789ab").isEmpty());

        QCOMPARE(stored(study, "words").leakedVideos, QStringList());
        StudyFile file = StudyFile::open(study, Access::Write);
        editVideos(file, {"coach09_01"}, [](Video& video) { video.subject = "coach02"; });
        QCOMPARE(stored(study, "words").leakedVideos, QStringList{"coach09_01"});
    }

    void whatCannotBeLearnedFromIsRefused() {
        const QString study = writeSimulatedStudy(folder_.filePath("bare.droll"), {.subjects = 2, .clips = 2});
        const QStringList train{"text", "train", study, "--model", "ngrams"};
        DROLL_CONTAINS(runDroll(train).err, "no transcripts yet");
        StudyFile file = StudyFile::open(study, Access::Write);
        putTranscript(file, "coach01_01", {.sentences = {{{0s, 2s}, wordsWithin("Good morning.", {0s, 2s})}}});
        DROLL_CONTAINS(runDroll(train).err, "rated sentences of two");
        editVideos(file, loadOutline(file).videoNames(), [](Video& video) {
            video.subject = video.name;
            video.subjectGuessed = true;
        });
        DROLL_CONTAINS(runDroll(train).err, "The subjects were guessed");
        QVERIFY(storedModels(file).empty());
    }

    void theLinguisticFeaturesAreAFeatureSet() {
        const QString study = writeSpokenStudy(folder_.filePath("set.droll"), Speech::English, 2);
        StudyFile file = StudyFile::open(study, Access::Write);
        putTranscript(file, "coach09_01",
                      {.sentences = {{{0s, 2s}, wordsWithin("The zebra ate it.", {0s, 2s})},
                                     {{1s, 3s}, wordsWithin("The man ate it.", {1s, 3s})}}});
        const QString lexicon = writeFile(folder_.filePath("nrc.txt"), "zebra\tjoy\t1\nzebra\tfear\t0\n");
        drollText({"features", study, "--set", "linguistic", "--model", encoder_, "--lexicon", lexicon});
        const FeatureStore store(study);
        const FeatureKind kind = store.requireKind("linguistic");
        QCOMPARE(kind.columns.size(), 33);
        const Study outline = loadOutline(file);
        const FeatureMatrix rows = store.read(kind, featureSourceOf(outline, *outline.video("coach09_01")))->matrix;
        const auto joyAt = [&](std::size_t frame) { return rows.row(frame)[kind.columns.indexOf("joy")]; };
        QCOMPARE((std::vector{joyAt(0), joyAt(2), joyAt(5)}), (std::vector{0.25F, 0.125F, 0.0F}));
        QVERIFY(!rows.has(6));

        const QString model = folder_.filePath("gru.model");
        drollText({"train", study, "--features", "linguistic", "--model", "gru", "--seeds", "1", "--epochs", "1",
                   "--save", model});
        drollText({"features", study, "--remove", "linguistic"});
        const QStringList predict{"predict", model, study, "--video", "coach09_01", "--name", "applied"};
        drollText(predict);
        QVERIFY(stored(study, "applied").videos.contains("coach09_01"));
        writeFile(lexicon, "zebra\tjoy\t0\nzebra\tfear\t1\n");
        DROLL_CONTAINS(runDroll(predict).err, "not the lexicon");
    }
};

DROLL_TEST(StudySentencesTest);

} // namespace droll

#include "study_sentences_test.moc"
