#pragma once

#include "core/encoders/text_encoder.h"

namespace droll {

/// Texts for an encoder of which some layers are trained. The frozen layers below those are computed batch by batch,
/// since keeping their output would take 3 KB a token.
struct TunedInputs {
    struct Piece {
        QStringList texts; ///< Empty where a text has no such piece.
        std::size_t mostTokens = 0;
    };

    PretrainedModel model;
    std::shared_ptr<const TextEncoder> encoder = {};
    int frozenLayers = 0;
    int layers = 0;                 ///< Those that follow the frozen ones. Any above them are left out.
    std::vector<Piece> pieces = {}; ///< The whole texts, and for ColBERT each of their first sentences.
};

} // namespace droll
