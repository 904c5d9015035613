#include "core/encoders/pretrained_model.h"

#include "core/encoders/architecture.h"
#include "core/hub/model_files.h"

namespace droll {

PretrainedModel openPretrainedModel(const QString& name, const Job& job) {
    const auto files = std::make_shared<const ModelFiles>(name);
    const auto architecture = std::make_shared<const Architecture>(readArchitecture(*files, job));
    return {files->name(),        architecture->family, static_cast<std::size_t>(architecture->outputWidth),
            files->revision(job), files->pinnedName(),  files,
            architecture};
}

} // namespace droll
