#include "core/encoders/scripted_network.h"

#include "core/model/error.h"

#include <QFile>

namespace droll {
namespace {

/// LibTorch's messages come with a stack of C++ frames after them, or of TorchScript's before them.
QString gistOf(const std::exception& failure) {
    const auto* own = dynamic_cast<const c10::Error*>(&failure);
    const QString text = QString::fromUtf8(own == nullptr ? failure.what() : own->what_without_backtrace()).trimmed();
    return text.startsWith("The following operation") ? text.section('\n', -1) : text.section('\n', 0, 0);
}

/// The output itself, or its first part.
c10::IValue firstPartOf(const c10::IValue& output) {
    if (output.isTuple() && !output.toTupleRef().elements().empty()) {
        return output.toTupleRef().elements()[0];
    }
    if (output.isList() && !output.toListRef().empty()) {
        return output.toListRef()[0];
    }
    if (output.isGenericDict() && !output.toGenericDict().empty()) {
        return output.toGenericDict().begin()->value();
    }
    return output;
}

} // namespace

ScriptedNetwork::ScriptedNetwork(const QString& path, at::Device device,
                                 const std::vector<std::vector<std::int64_t>>& trialShapes)
    : path_(path) {
    try {
        module_ = torch::jit::load(QFile::encodeName(path).toStdString(), device);
        if (module_.hasattr("training")) { // A frozen module has none.
            module_.eval();
        }
    } catch (const std::exception& failure) {
        throw Error(Tr::tr("LibTorch cannot load this TorchScript file (%1).").arg(gistOf(failure)),
                    Tr::tr("Export it with a PyTorch that is no newer than Droll's LibTorch."), path);
    }
    const at::NoGradGuard noGradients;
    for (const std::vector<std::int64_t>& shape : trialShapes) {
        try {
            width_ = outputFor(at::zeros(shape, device)).size(1);
            return;
        } catch (const Error&) {
            if (&shape == &trialShapes.back()) {
                throw;
            }
        }
    }
}

Tensor ScriptedNetwork::outputFor(const Tensor& input) const {
    // Optimising costs many seconds for each new shape, and gains nothing on a processor.
    const torch::jit::GraphOptimizerEnabledGuard asWritten(false);
    c10::IValue output;
    try {
        // The module may change its input in place.
        output = firstPartOf(module_.get_method("forward")({input.clone(at::MemoryFormat::Contiguous)}));
    } catch (const std::exception& failure) {
        throw Error(Tr::tr("The TorchScript file fails on an input of shape %1 (%2).")
                        .arg(QString::fromStdString(c10::str(input.sizes())), gistOf(failure)),
                    Tr::tr("It must take one picture or one window of sound. A preprocessor_config.json beside it "
                           "sets the picture's size."),
                    path_);
    }
    if (!output.isTensor() || output.toTensor().numel() == 0) {
        throw Error(Tr::tr("The TorchScript file gives no values."), Tr::tr("Let it return one tensor."), path_);
    }
    const Tensor values = output.toTensor().to(at::kFloat);
    const bool overTime = input.dim() == 2 && values.dim() == 3;
    return (overTime ? values.mean(1) : values).reshape({1, -1});
}

Tensor ScriptedNetwork::operator()(const Tensor& input) const {
    Tensor values = outputFor(input);
    if (values.size(1) != width_) {
        throw Error(Tr::tr("The number of values that the TorchScript file gives changes with its input."),
                    Tr::tr("Let it pool over time, or return [1, time, values]."), path_);
    }
    return values;
}

} // namespace droll
