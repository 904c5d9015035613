#pragma once

#include "core/datasets/feature_store.h"
#include "core/model/dataset.h"

#include <algorithm>
#include <type_traits>

namespace droll {

/// Frames 0..frames−1 in stretches of half a minute, or of `mostFrames`. They do not depend on the number of cores.
[[nodiscard]] std::vector<Stretch> stretchesOf(std::size_t frames, FrameRate rate, std::size_t mostFrames);

/// The finished stretches of an unfinished video, so that an interrupted run loses seconds. One that is damaged, or
/// was made from something else, is not found. Any thread may use it.
class Checkpoints {
public:
    /// `settings` stand for all that the results depend on besides the source.
    Checkpoints(const FeatureStore& store, const FeatureSource& source, const QJsonObject& settings);

    template <class T>
    [[nodiscard]] std::optional<std::vector<T>> find(Stretch stretch) const {
        static_assert(std::is_trivially_copyable_v<T>);
        const std::optional<QByteArray> bytes = read(stretch, sizeof(T));
        if (!bytes) {
            return std::nullopt;
        }
        std::vector<T> items(static_cast<std::size_t>(bytes->size()) / sizeof(T));
        std::ranges::copy(*bytes, reinterpret_cast<char*>(items.data()));
        return items;
    }

    /// Throws Error if the disk takes no more.
    template <class T>
    void keep(Stretch stretch, std::span<const T> items) const {
        write(stretch, sizeof(T),
              {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size_bytes())});
    }

    void clear() const;

private:
    [[nodiscard]] QString pathOf(Stretch stretch) const;
    [[nodiscard]] QByteArray seal(Stretch stretch, std::size_t itemSize, QByteArrayView bytes) const;
    [[nodiscard]] std::optional<QByteArray> read(Stretch stretch, std::size_t itemSize) const;
    void write(Stretch stretch, std::size_t itemSize, QByteArrayView bytes) const;

    QString folder_;
    QByteArray key_;
};

} // namespace droll
