#include "core/tasks/settings_files.h"

#include "core/formats/decode.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

namespace droll {
namespace {

/// Reads the file's object, or its member `key` where the file is the note beside an export.
template <class Settings, class... Context>
Settings readSettings(const QString& path, const QString& key, const QStringList& builtIn, const Context&... context) {
    const QJsonObject json =
        readJsonFile(path, builtIn, Tr::tr("Correct it, or start from the .recipe.json file beside an export."));
    try {
        return Settings::fromJson(json[key].toObject(json), context...);
    } catch (const Error& error) {
        throw Error(error.problem().cause, error.problem().remedy, path);
    }
}

} // namespace

QJsonObject readJsonFile(const QString& path, const QStringList& builtIn, const QString& remedy) {
    constexpr qint64 largestFile = 16 << 20;
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > largestFile || !file.open(QIODevice::ReadOnly)) {
        throw Error(Tr::tr("“%1” is neither a known name nor a JSON file that can be read.").arg(path),
                    Tr::tr("Give a file, or one of: %1.").arg(builtIn.join(", ")));
    }
    const QByteArray text = decodeText(file.readAll(), path);
    QJsonParseError failure;
    const QJsonDocument json = QJsonDocument::fromJson(text, &failure);
    if (!json.isObject()) {
        throw Error(json.isNull() ? Tr::tr("This is not valid JSON (%1).").arg(failure.errorString())
                                  : Tr::tr("This JSON is a list, not an object."),
                    remedy, atLine(path, text.left(failure.offset).count('\n') + 1));
    }
    return json.object();
}

Scheme schemeFrom(const QString& nameOrFile) {
    if (const std::optional<Scheme> scheme = Scheme::builtIn(nameOrFile)) {
        return *scheme;
    }
    return readSettings<Scheme>(nameOrFile, "scheme", {Scheme::humor().name, Scheme::valenceArousal().name});
}

Recipe recipeFrom(const QString& nameOrFile, const Study& study) {
    if (const qsizetype method = Recipe::methodNames().indexOf(nameOrFile.toLower()); method >= 0) {
        Recipe recipe = Recipe::standard(static_cast<Recipe::Method>(method), study.scheme);
        recipe.exclusions = study.recipe.exclusions;
        return recipe;
    }
    if (study.namedRecipes.contains(nameOrFile)) {
        return study.namedRecipes.at(nameOrFile);
    }
    QStringList names = Recipe::methodNames();
    for (const auto& [name, recipe] : study.namedRecipes) {
        names.append(name);
    }
    return readSettings<Recipe>(nameOrFile, "recipe", names, study.scheme);
}

} // namespace droll
