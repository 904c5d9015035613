#include "core/networks/network.h"

#include "core/networks/designs.h"

#include <algorithm>
#include <limits>

namespace droll {
namespace {

struct Design {
    const char* name;
    std::unique_ptr<Network> (*make)(const NetworkShape&, at::Device);
    std::size_t fewestInputs;
    std::size_t mostInputs;
    std::vector<int NetworkShape::*> sizes; ///< Those that it uses, besides the width.
};

std::vector<Design> designs() {
    constexpr std::size_t any = std::numeric_limits<std::size_t>::max();
    constexpr auto layers = &NetworkShape::layers;
    constexpr auto heads = &NetworkShape::heads;
    return {{"gru", makeGru, 1, any, {layers}},
            {"muse-gru", makeMuseGru, 1, any, {layers}},
            {"lmf", makeLmf, InputCount, InputCount, {&NetworkShape::rank}},
            {"misa", makeMisa, InputCount, InputCount, {heads}},
            {"mult", makeMult, InputCount, InputCount, {layers, heads}},
            {"mult-clips", makeMultClips, InputCount, InputCount, {heads}},
            {"vfmm", makeVfmm, InputCount, InputCount, {heads}},
            {"hmf-md-lstm", makeHmfBiLstm, 1, any, {layers}},
            {"hmf-md-1", makeHmfFirstStage, 1, any, {layers, heads}},
            {"hmf-md-2", makeHmfSecondStage, 2, any, {layers, heads}}};
}

} // namespace

std::unique_ptr<Network> makeNetwork(const NetworkShape& shape, at::Device device) {
    const std::vector<Design> all = designs();
    const auto design = std::ranges::find(all, shape.name, &Design::name);
    if (design == all.end()) {
        throw Error(Tr::tr("There is no network named %1.").arg(shape.name),
                    Tr::tr("If a newer Droll saved this model, use that version."));
    }
    if (shape.widths.size() < design->fewestInputs || shape.widths.size() > design->mostInputs) {
        throw Error(Tr::tr("The network %1 cannot take this number of feature sets: %2.")
                        .arg(shape.name, QString::number(shape.widths.size())),
                    Tr::tr("Name one feature set each for audio, text and video, in that order."));
    }
    if (shape.hidden < 1 || std::ranges::min(shape.widths) < 1 ||
        std::ranges::any_of(design->sizes, [&](auto size) { return shape.*size < 1; })) {
        throw Error(Tr::tr("The network %1 has a size below 1.").arg(shape.name),
                    Tr::tr("Check its width, layers, heads and rank."));
    }
    if (!(shape.dropout >= 0 && shape.dropout < 1)) {
        throw Error(Tr::tr("A dropout of %1 is not possible.").arg(shape.dropout),
                    Tr::tr("Choose a share from 0 to below 1."));
    }
    return design->make(shape, device);
}

} // namespace droll
