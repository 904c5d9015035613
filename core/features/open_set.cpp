#include "core/features/open_set.h"

#include "core/acoustics/acoustic_features.h"
#include "core/faces/expression.h"
#include "core/formats/table.h"
#include "core/linguistics/linguistic_features.h"

#include <QCryptographicHash>

namespace droll {

OpenSet::OpenSet(FeatureRecipe wanted, const FeatureStore& store, QString device, const Job& job)
    : recipe(std::move(wanted)), device_(std::move(device)) {
    if (!recipe.needsModel()) {
        const QStringList columns =
            recipe.input == FeatureInput::Acoustic ? acousticColumns() : ExpressionMeasures::columns();
        kind = {recipe.name, static_cast<std::size_t>(columns.size()), columns, recipe.extraction()};
        return;
    }
    model_ = openPretrainedModel(recipe.model, job);
    QString revision = model_.revision;
    if (!recipe.lexicon.isEmpty()) {
        lexicon = EmotionLexicon::read(recipe.lexicon);
        revision += '+' + QCryptographicHash::hash(readFileBytes(recipe.lexicon), QCryptographicHash::Md5).toHex();
    }
    if (recipe.revision.isEmpty()) {
        recipe.model = model_.pinnedName;
        recipe.revision = revision;
    } else if (recipe.revision != revision && lexicon && recipe.revision.startsWith(model_.revision)) {
        throw Error(Tr::tr("This is not the lexicon that the feature set “%1” was made with.").arg(recipe.name),
                    Tr::tr("Put that one back, or extract the whole set anew with this one as the lexicon."),
                    recipe.lexicon);
    } else if (recipe.revision != revision) {
        throw Error(Tr::tr("This is not the model that the feature set “%1” was made with.").arg(recipe.name),
                    Tr::tr("Put that one back, or extract the whole set anew by giving this one with --model."),
                    recipe.model);
    }
    kind = {recipe.name, model_.width, {}, recipe.extraction()};
    if (recipe.input == FeatureInput::Linguistic) {
        kind.columns = allLinguisticNames(lexicon.has_value());
        kind.width = kind.columns.size();
    }
    if (kind.width > 0) {
        return;
    }
    if (const std::optional<FeatureKind> stored = store.kind(kind.name);
        stored && stored->extraction == kind.extraction) {
        kind.width = stored->width;
    } else {
        load(job);
        kind.width = audio ? audio->width() : image->width();
    }
}

void OpenSet::load(const Job& job) {
    if (!recipe.needsModel() || audio || image || text) {
        return;
    }
    const EncoderOptions options{recipe.precision, device_};
    if (recipe.modality() == FeatureModality::Text) {
        text = std::make_unique<TextEncoder>(model_, options, job);
    } else if (recipe.input == FeatureInput::Audio) {
        audio = std::make_unique<AudioEncoder>(model_, options, job);
    } else {
        image = std::make_unique<ImageEncoder>(model_, options, job);
    }
}

} // namespace droll
