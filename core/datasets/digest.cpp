#include "core/datasets/digest.h"

#include <xxhash.h>

namespace droll {

Digest::Digest() : state_(XXH3_createState(), [](XXH3_state_t* state) { XXH3_freeState(state); }) {
    if (XXH3_128bits_reset(state_.get()) != XXH_OK) {
        throw std::bad_alloc();
    }
}

Digest& Digest::values(std::span<const float> values) {
    XXH3_128bits_update(state_.get(), values.data(), values.size_bytes());
    return *this;
}

Digest& Digest::number(qint64 number) {
    XXH3_128bits_update(state_.get(), &number, sizeof number);
    return *this;
}

Digest& Digest::bytes(QByteArrayView bytes) {
    number(bytes.size());
    XXH3_128bits_update(state_.get(), bytes.data(), static_cast<std::size_t>(bytes.size()));
    return *this;
}

QByteArray Digest::hex() const {
    XXH128_canonical_t hash;
    XXH128_canonicalFromHash(&hash, XXH3_128bits_digest(state_.get()));
    return QByteArrayView(hash.digest, sizeof hash.digest).toByteArray().toHex();
}

} // namespace droll
