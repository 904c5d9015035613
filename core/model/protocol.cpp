#include "core/model/protocol.h"

#include "core/model/json_fields.h"

#include <limits>

namespace droll {

QJsonObject Protocol::toJson() const {
    return {{"instructions", instructions},
            {"random_order", randomOrder},
            {"seed", seed},
            {"free_speed", freeSpeed},
            {"skip_outside_clips", skipOutsideClips},
            {"practice_video", practiceVideo},
            {"practice_reference", practiceReference},
            {"reaction_test", reactionTest}};
}

Protocol Protocol::fromJson(const QJsonObject& json) {
    Protocol protocol;
    JsonFields fields(json);
    fields.read("instructions", protocol.instructions);
    fields.read("random_order", protocol.randomOrder);
    fields.read("seed", protocol.seed, 0, std::numeric_limits<int>::max());
    fields.read("free_speed", protocol.freeSpeed);
    fields.read("skip_outside_clips", protocol.skipOutsideClips);
    fields.read("practice_video", protocol.practiceVideo);
    fields.read("practice_reference", protocol.practiceReference);
    fields.read("reaction_test", protocol.reactionTest);
    fields.finish();
    return protocol;
}

} // namespace droll
