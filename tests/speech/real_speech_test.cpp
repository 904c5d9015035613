#include "core/speech/transcribe.h"
#include "core/transcripts/transcript_file.h"
#include "tests/speech/made_up_speech.h"
#include "tests/support/testing.h"

#include <QFileInfo>

namespace droll {

using namespace testing;

class RealSpeechTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SpeechAudio> audio_;
    SpeechModel model_;
    std::vector<SpokenWord> truth_;

    static int editsBetween(const QStringList& one, const QStringList& other) {
        std::vector<int> edits(static_cast<std::size_t>(other.size()) + 1);
        std::iota(edits.begin(), edits.end(), 0);
        for (const QString& word : one) {
            int diagonal = edits[0]++;
            for (qsizetype index = 0; index < other.size(); ++index) {
                const int changed = diagonal + (word == other[index] ? 0 : 1);
                diagonal = std::exchange(edits[index + 1], std::min({changed, edits[index] + 1, edits[index + 1] + 1}));
            }
        }
        return edits.back();
    }

    /// In seconds and sorted: how far the words' starts and ends are from the TextGrid's.
    [[nodiscard]] std::vector<double> timeErrors(const std::vector<SpokenWord>& words) const {
        std::vector<double> errors;
        for (std::size_t index = 0; index < truth_.size(); ++index) {
            errors.push_back(std::abs(toSeconds(words.at(index).time.start - truth_[index].time.start)));
            errors.push_back(std::abs(toSeconds(words.at(index).time.end - truth_[index].time.end)));
        }
        std::ranges::sort(errors);
        return errors;
    }

private slots:
    void initTestCase() {
        DROLL_NEED_SHARED();
        DROLL_SKIP_UNLESS(qgetenv("DROLL_TEST_DOWNLOADS") == "1", "DROLL_TEST_DOWNLOADS is not 1");
        audio_ = std::make_unique<SpeechAudio>(sharedPath("data/media/acoustic_corpus.wav"));
        truth_ = TranscriptFile(sharedPath("data/transcripts/acoustic_corpus.TextGrid")).transcript({"words"}).words();
        // Every test hears the same sound, so the model need hear each part only once.
        model_ = openSpeechModel("facebook/wav2vec2-base-960h");
        model_.logProbabilities =
            [hear = model_.logProbabilities, heard = std::map<Samples, std::vector<FeatureMatrix>>()](
                std::span<const float> samples, std::span<const SampleWindow> windows, const Job& job) mutable {
                std::vector<FeatureMatrix>& rows = heard[{samples.begin(), samples.end()}];
                if (rows.empty()) {
                    rows = hear(samples, windows, job);
                }
                return rows;
            };
    }

    void transcribes() {
        const QStringList words = textsOf(transcribeSpeech(*audio_, model_));
        const int edits = editsBetween(textsOf(truth_), words);
        const double rate = edits / static_cast<double>(truth_.size());
        qInfo("%s", qPrintable(words.join(' ')));
        qInfo("Word error rate: %.1f%% (%d edits, %zu words)", 100 * rate, edits, truth_.size());
        QVERIFY(rate < 0.35);
    }

    void aligns() {
        const Alignment found = alignText(*audio_, textsOf(truth_), model_);
        const std::vector<double> errors = timeErrors(found.words);
        const double median = errors[errors.size() / 2];
        const double ninetieth = errors[errors.size() * 9 / 10];
        qInfo("Error of word starts and ends: median %.0f ms, 90th percentile %.0f ms, largest %.0f ms; unheard: %zu",
              1000 * median, 1000 * ninetieth, 1000 * errors.back(), found.unheard);
        QVERIFY(median < 0.05 && ninetieth < 0.25);
    }

    void aSentenceThatWasNeverSaidMovesNoOtherWord() {
        const QStringList unsaid = QString("Our goalkeeper missed 12 games during the winter.").split(' ');
        const QStringList text = textsOf(truth_);
        const std::vector<SpokenWord> clean = alignText(*audio_, text, model_).words;
        std::vector<SpokenWord> words = alignText(*audio_, text.first(10) + unsaid + text.mid(10), model_).words;
        words.erase(words.begin() + 10, words.begin() + 10 + unsaid.size());
        for (std::size_t index = 0; index < clean.size(); ++index) {
            DROLL_NEAR(toSeconds(words[index].time.start), toSeconds(clean[index].time.start), 0.15);
        }
    }

    void refusesAnotherText() {
        const QString text = "We played well in the first half and then we lost the ball too often, so I am not "
                             "happy with the result. There is a lot of work for us to do before the next match.";
        DROLL_CONTAINS(errorOf([&] { std::ignore = alignText(*audio_, text.split(' '), model_); }), "could be heard");
    }
};

DROLL_TEST(RealSpeechTest);

} // namespace droll

#include "real_speech_test.moc"
