#include "core/runs/model_file.h"

#include "core/model/text.h"
#include "core/runs/fitted.h"
#include "core/runs/sealed_file.h"

#include <QFileInfo>

namespace droll {
namespace {

const char* firstLineOf(ModelFileKind kind) {
    return kind == ModelFileKind::Text ? "Droll text model 1" : "Droll model 1";
}

} // namespace

void writeModelFile(const QString& path, ModelFileKind kind, const QCborMap& content) {
    writeSealedFile(path, firstLineOf(kind), content);
}

QCborMap readModelFile(const QString& path, ModelFileKind kind) {
    if (const QFileInfo file(path); !file.isFile() || !file.isReadable()) {
        throw Error(Tr::tr("There is no model file here that can be read."),
                    Tr::tr("Check the path. Saving a trained model makes such a file."), path);
    }
    if (const std::optional<QCborMap> content = readSealedFile(path, firstLineOf(kind))) {
        return *content;
    }
    if (readSealedFile(path, firstLineOf(ModelFileKind::Text))) {
        throw Error(Tr::tr("This is a text model, not a model of features."),
                    Tr::tr("Use it with “droll text predict”, or on the Models page under Text."), path);
    }
    if (readSealedFile(path, firstLineOf(ModelFileKind::Features))) {
        throw Error(Tr::tr("This is a model of features, not a text model."),
                    Tr::tr("Use it with “droll predict” or “droll apply”, or on the Models page under Training."),
                    path);
    }
    throw damagedModel(path);
}

} // namespace droll
