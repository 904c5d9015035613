#include "core/datasets/feature_catalogue.h"

#include "core/datasets/face_files.h"
#include "core/storage/stored_transcripts.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <algorithm>

namespace droll {
namespace {

/// Raise it when an extraction gives other values, so that old rows are made anew and old models are refused.
constexpr int extractionVersion = 1;

} // namespace

QStringList featureInputNames() {
    return {"acoustic", "expression", "audio", "spectrogram", "face", "picture", "text", "linguistic"};
}

QStringList featurePoolingNames() {
    return {"cls", "cls-last-four", "mean"};
}

QStringList featurePrecisionNames() {
    return {"int16", "float32"};
}

FeatureModality FeatureRecipe::modality() const {
    if (input == FeatureInput::Text || input == FeatureInput::Linguistic) {
        return FeatureModality::Text;
    }
    return input == FeatureInput::Acoustic || hasWindow() ? FeatureModality::Audio : FeatureModality::Video;
}

QJsonObject FeatureRecipe::extraction() const {
    QJsonObject json{{"version", extractionVersion}, {"input", featureInputNames().at(static_cast<int>(input))}};
    if (needsModel()) {
        json["model"] = model;
        json["revision"] = revision;
        json["precision"] = featurePrecisionNames().at(static_cast<int>(precision));
    }
    if (hasWindow()) {
        json["window"] = window;
    }
    if (input == FeatureInput::Text) {
        json["pooling"] = featurePoolingNames().at(static_cast<int>(pooling));
    }
    if (input == FeatureInput::Linguistic) {
        json["lexicon"] = lexicon;
    }
    return json;
}

std::optional<FeatureRecipe> FeatureRecipe::of(const FeatureKind& kind) {
    const QJsonObject& json = kind.extraction;
    const auto choice = [&](const char* key, const QStringList& names) {
        return std::max<qsizetype>(names.indexOf(json[key].toString()), 0);
    };
    FeatureRecipe recipe{kind.name, static_cast<FeatureInput>(choice("input", featureInputNames())),
                         json["model"].toString(),
                         static_cast<FeaturePooling>(choice("pooling", featurePoolingNames()))};
    recipe.window = std::clamp(json["window"].toDouble(recipe.window), shortestWindow, longestWindow);
    recipe.precision = static_cast<Precision>(choice("precision", featurePrecisionNames()));
    recipe.revision = json["revision"].toString();
    recipe.lexicon = json["lexicon"].toString();
    return recipe.extraction() == json ? std::optional(recipe) : std::nullopt;
}

std::vector<FeaturePreset> featurePresets() {
    using enum FeatureInput;
    constexpr FeaturePooling first = FeaturePooling::First;
    constexpr FeaturePooling lastFour = FeaturePooling::FirstOfLastFour;
    const auto notCommercial = [](const QString& terms) { return Tr::tr("%1; no commercial use").arg(terms); };
    const QString ownTerms = Tr::tr("Those of the weights that you give");
    return {
        {{"acoustic", Acoustic}, "eGeMAPS", Tr::tr("88 measures of pitch, loudness, voice quality and spectrum."), {}},
        {{"face", Expression},
         Tr::tr("Facial expression"),
         Tr::tr("Smile, mouth, brows, eyes and head pose of the subject's face."),
         notCommercial("iBUG 300-W")},
        {{"german-bert", Text, "google-bert/bert-base-german-cased", lastFour},
         "German BERT",
         Tr::tr("What is said, in German."),
         "MIT",
         440},
        {{"sentiment-bert", Text, "oliverguhr/german-sentiment-bert", lastFour},
         "German SentimentBERT",
         Tr::tr("What is said, in German, by a model tuned for sentiment."),
         "MIT",
         440},
        {{"electra", Text, "german-nlp-group/electra-base-german-uncased", lastFour},
         "German ELECTRA",
         Tr::tr("What is said, in German."),
         "MIT",
         440},
        {{"multilingual-bert", Text, "google-bert/bert-base-multilingual-cased", first},
         "Multilingual BERT",
         Tr::tr("What is said, in any of 104 languages."),
         "Apache 2.0",
         710},
        {{"linguistic", Linguistic, "google-bert/bert-base-uncased"},
         Tr::tr("Linguistic features"),
         Tr::tr("Syntax, ambiguity and sound of English sentences, and with a lexicon their emotions."),
         "Apache 2.0",
         440},
        {{"xlsr-german", Audio, "jonatasgrosman/wav2vec2-large-xlsr-53-german", first, 2},
         "XLSR-Wav2Vec2 German",
         Tr::tr("2 s of speech, by a model that transcribes German."),
         "Apache 2.0",
         1260},
        {{"msp-emotion", Audio, "audeering/wav2vec2-large-robust-12-ft-emotion-msp-dim", first, 3},
         "Wav2Vec2 MSP-Podcast",
         Tr::tr("3 s of speech, by a model tuned for emotion."),
         notCommercial("CC BY-NC-SA 4.0"),
         660},
        {{"deepspectrum", Spectrogram, "timm/densenet121.tv_in1k", first, 1},
         "DeepSpectrum",
         Tr::tr("The spectrogram of 1 s of sound, as DenseNet121 sees it."),
         "Apache 2.0",
         32},
        {{"vit-fer", Face, "trpakov/vit-face-expression"},
         "ViT-FER",
         Tr::tr("The subject's face, by a model tuned for expressions."),
         "Apache 2.0",
         340},
        {{"farl", Face},
         "FaRL",
         Tr::tr("The subject's face, by a model trained on faces and their captions."),
         ownTerms},
        {{"vggface2", Face}, "VGGFace2", Tr::tr("The subject's face, by a model that recognises people."), ownTerms},
        {{"facenet512", Face},
         "FaceNet512",
         Tr::tr("The subject's face, by a model that recognises people."),
         ownTerms},
    };
}

std::optional<FeaturePreset> featurePreset(const QString& name) {
    for (const FeaturePreset& preset : featurePresets()) {
        if (preset.recipe.name == name) {
            return preset;
        }
    }
    return std::nullopt;
}

FeatureSource extractionSourceOf(const StudyFile& file, const Study& study, const Video& video,
                                 const FeatureRecipe& recipe) {
    QByteArray inputs;
    if (recipe.modality() == FeatureModality::Text) {
        inputs = transcriptRevisions(file)[video.name];
    } else if (recipe.seesFace()) {
        inputs = QJsonDocument(loadFaceChoice(file, video.name).toJson()).toJson(QJsonDocument::Compact);
    } else {
        return featureSourceOf(study, video);
    }
    return featureSourceOf(study, video,
                           QString::fromLatin1(QCryptographicHash::hash(inputs, QCryptographicHash::Md5).toHex()));
}

QStringList outdatedVideos(const StudyFile& file, const Study& study, const FeatureStore& store,
                           const FeatureKind& kind) {
    const std::optional<FeatureRecipe> recipe = FeatureRecipe::of(kind);
    QStringList outdated;
    for (const Video& video : study.videos) {
        if (recipe && recipe->modality() != FeatureModality::Audio) {
            const FeatureSource source = extractionSourceOf(file, study, video, *recipe);
            if (!store.isCurrent(kind, source) && store.read(kind, source)) {
                outdated.append(video.name);
            }
        }
    }
    return outdated;
}

} // namespace droll
