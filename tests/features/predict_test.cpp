#include "core/runs/saved_model.h"
#include "core/storage/stored_models.h"
#include "tests/cli/cli.h"
#include "tests/encoders/tiny_models.h"
#include "tests/features/media_study.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace droll {

using testing::drollText;
using testing::Outcome;
using testing::runDroll;

/// From simulated videos and ratings to predictions. In a joke, the subject smiles and their voice rises.
class PredictTest : public QObject {
    Q_OBJECT

    static constexpr int seconds = 16;
    static constexpr int jokeLength = 5;

    testing::MediaStudy study_;
    QString model_ = study_.filePath("humor.model");
    QString output_ = study_.filePath("out.csv");

    static testing::DrawnVideo videoWithJokeAt(int start, std::size_t who) {
        const auto jokes = [start](double time) { return time >= start && time < start + jokeLength; };
        return {seconds,
                [=](double time) {
                    return testing::DrawnPeople{{who, {0.5, 0.45}, 0.55, {.smile = jokes(time) ? 1.0 : 0}}};
                },
                [=](double time) { return testing::drawnVoice(time, jokes(time) ? 240 : 130); },
                {.size = {160, 128}, .framesPerSecond = 2, .sampleRate = 16000}};
    }

    void train(const QString& model, const QString& features, const QString& name, const QString& file) const {
        drollText(
            QStringList{"train", study_.file, "--model", model, "--features", features, "--name", name, "--save",
                        file} +
            QString("--confirm-subjects --seeds 1 --hidden 8 --layers 1 --batch 4 --learning-rate 0.02 --epochs 8")
                .split(' '));
    }

    void verifyJokeIsFoundAt(int start) const {
        const QStringList lines = QString::fromUtf8(testing::readFile(output_)).trimmed().split('\n');
        QCOMPARE(lines.front(), "video,start,end,prediction");
        std::vector<double> jokes;
        std::vector<double> others;
        for (const QString& line : lines.mid(1)) {
            const double from = line.section(',', 1, 1).toDouble();
            if (from >= start && from + 2 <= start + jokeLength) {
                jokes.push_back(line.section(',', 3).toDouble());
            } else if (from + 3 <= start || (from >= start + jokeLength + 1 && from + 2 <= seconds)) {
                others.push_back(line.section(',', 3).toDouble());
            }
        }
        QCOMPARE(jokes.size(), 4U);
        QVERIFY(std::ranges::min(jokes) > std::ranges::max(others));
    }

private slots:
    void initTestCase() {
        QByteArray ratings = "rater,video,time,direction,sentiment\n";
        for (int coach = 1; coach <= 3; ++coach) {
            const QString video = QString("coach0%1_1").arg(coach);
            study_.add(video + ".mkv", videoWithJokeAt(3 * coach, coach % 2));
            for (int row = 0; row < 3 * 2 * seconds; ++row) {
                const double time = (row % (2 * seconds)) / 2.0 + 0.25;
                const double rating = time >= 3 * coach && time < 3 * coach + jokeLength ? 0.8 : 0;
                ratings += QString("rater0%1,%2,%3,%4,%4\n")
                               .arg(row / (2 * seconds))
                               .arg(video)
                               .arg(time)
                               .arg(rating)
                               .toUtf8();
            }
        }
        drollText({"import", study_.file, testing::writeFile(study_.filePath("ratings.csv"), ratings)});
        drollText({"features", study_.file, "--set", "acoustic,face", "-o", study_.filePath("tables")});
        train("late-fusion", "acoustic,face", "run", model_);
        DROLL_CONTAINS(QString::fromUtf8(testing::readFile(study_.filePath("tables/face/coach01_1.csv"))),
                       "start,end,smile,");
    }

    void theJokeInAnUnseenVideoIsFound() {
        const QString media = testing::writeDrawnVideo(study_.filePath("new.mp4"), videoWithJokeAt(7, 0));
        drollText({"predict", model_, media, "-o", output_});
        verifyJokeIsFoundAt(7);
        DROLL_CONTAINS(runDroll({"predict", model_, media, "-o", media}).err, "new.mp4");
        QVERIFY(!testing::readFile(media).startsWith("video"));
    }

    void aStudysUnratedVideosJoinTheHeldOutOnes() {
        const Predictions heldOut = loadPredictions(study_.open(), "run", "humor");
        study_.add("coach04_1.wav", testing::soundOnly(4));
        QVERIFY(QFile::remove(study_.add("coach05_1.wav", testing::soundOnly(3))));
        const Outcome outcome = runDroll({"predict", model_, study_.file, "--unrated", "--name", "run", "--json"});
        QCOMPARE(QJsonDocument::fromJson(outcome.out.toUtf8())["videos"].toArray(), QJsonArray{"coach04_1"});
        DROLL_CONTAINS(outcome.err, "coach04_1: The predictions were made without these features: face.");
        DROLL_CONTAINS(outcome.err, "coach05_1: The media file is missing");
        QCOMPARE(outcome.exitCode, 1);
        const Predictions all = loadPredictions(study_.open(), "run", "humor");
        QCOMPARE(all.videos.size(), 4U);
        QCOMPARE(all.videos.at("coach01_1").front().value, heldOut.videos.at("coach01_1").front().value);
    }

    void aTextModelTranscribesOrTakesATranscript() {
        const auto subtitles = [&](const QString& video, int joke) {
            QString text;
            for (int second = 0; second < seconds; ++second) {
                text += QString("%1\n00:00:%2,000 --> 00:00:%2,900\n%3\n\n")
                            .arg(second + 1)
                            .arg(second, 2, 10, QChar('0'))
                            .arg(second >= joke && second < joke + jokeLength ? "Ha!" : "We played well today.");
            }
            return testing::writeFile(study_.filePath(video + ".srt"), text.toUtf8());
        };
        const QString bert = testing::writeTinyModel(study_.filePath("bert"), ModelFamily::Bert);
        const QString model = study_.filePath("words.model");
        drollText({"import", study_.file, subtitles("coach01_1", 3), subtitles("coach02_1", 6),
                   subtitles("coach03_1", 9), "--transcripts"});
        drollText({"features", study_.file, "--set", "words", "--model", bert, "--pooling", "mean", "--video",
                   "coach01_1", "--video", "coach02_1", "--video", "coach03_1"});
        train("gru", "words", "text", model);

        const QString media = testing::writeDrawnVideo(study_.filePath("talk.wav"), testing::soundOnly(seconds));
        QVERIFY(QDir().rename(bert, bert + "-moved"));
        const QStringList predict{"predict", model, media, "-o", output_, "--encoder", "words=" + bert + "-moved"};
        drollText(predict + QStringList{"--transcript", subtitles("said", 2)});
        verifyJokeIsFoundAt(2);
        QVERIFY(QFile::remove(output_));
        drollText(predict + QStringList{"--speech-model",
                                        testing::writeTinyModel(study_.filePath("ears"), ModelFamily::Wav2Vec2)});
        DROLL_CONTAINS(QString::fromUtf8(testing::readFile(output_)), "\ntalk,");
    }

    void whatCannotBePredictedSaysWhy() {
        const QString media = testing::writeDrawnVideo(study_.filePath("voice.wav"), testing::soundOnly(2));
        const auto refusal = [&](const QString& model, const QString& path) {
            const Outcome outcome = runDroll({"predict", model, path, "-o", study_.filePath("none.csv")});
            return outcome.exitCode == 1 && !QFileInfo::exists(study_.filePath("none.csv")) ? outcome.err : QString();
        };
        DROLL_CONTAINS(refusal(model_, testing::writeFile(study_.filePath("notes.mp4"), "no video")), "notes.mp4");
        SavedModel imported = readSavedModel(model_);
        imported.modalities.back().extraction = {};
        writeSavedModel(study_.filePath("imported.model"), imported);
        DROLL_CONTAINS(refusal(study_.filePath("imported.model"), media), "“face”, which was made elsewhere");
    }

    void anImportedSetIsExportedAndAFruitlessOneFails() {
        study_.store.put({"units", 1, {"AU12"}}, {"coach01_1"}, FeatureMatrix({0.5F}, 1));
        const Outcome outcome = runDroll({"features", study_.file, "--set", "units,vit-fer", "-o", study_.path()});
        QCOMPARE(testing::readFile(study_.filePath("units/coach01_1.csv")), "start,end,AU12\n0.0,0.5,0.5\n");
        QCOMPARE(outcome.exitCode, 1);
        DROLL_CONTAINS(outcome.err, "error: trpakov/vit-face-expression");
    }
};

DROLL_TEST(PredictTest);

} // namespace droll

#include "predict_test.moc"
