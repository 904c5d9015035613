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
    /// `work` names what is being made of the video, which has one place for it: what was left there with other
    /// `settings`, which stand for all that the results depend on besides the source, goes with clear().
    Checkpoints(const FeatureStore& store, const FeatureSource& source, const QString& work,
                const QJsonObject& settings);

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

/// Removes those that no run has added to for two weeks, and their common folder once it is empty.
void removeAbandonedCheckpoints(const FeatureStore& store);

} // namespace droll
