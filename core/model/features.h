#pragma once

#include "core/model/text.h"
#include "core/model/time.h"

#include <QJsonObject>
#include <QStringList>

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace droll {

/// One row of values per frame. NaN is missing, and so is every row past the last; no value is infinite.
/// The values never change, and copies share them, so they may be a mapped file and may go to other threads.
class FeatureMatrix {
public:
    FeatureMatrix() = default;
    /// `values` holds whole rows.
    FeatureMatrix(std::vector<float> values, std::size_t width);
    /// `owner` keeps `values` alive.
    FeatureMatrix(std::span<const float> values, std::size_t width, std::shared_ptr<const void> owner)
        : values_(values), width_(width), owner_(std::move(owner)) {}

    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] std::size_t rows() const { return width_ == 0 ? 0 : values_.size() / width_; }
    [[nodiscard]] std::span<const float> values() const { return values_; }
    [[nodiscard]] std::span<const float> row(std::size_t index) const {
        return values_.subspan(index * width_, width_);
    }
    /// Whether the row exists and holds any value.
    [[nodiscard]] bool has(std::size_t index) const;
    /// As many of these rows as exist.
    [[nodiscard]] FeatureMatrix slice(std::size_t first, std::size_t count) const;

private:
    std::span<const float> values_;
    std::size_t width_ = 0;
    std::shared_ptr<const void> owner_;
};

/// What the values of a feature set mean.
struct FeatureKind {
    QString name;
    std::size_t width = 0;
    QStringList columns = {}; ///< Empty where they have no names, as in an embedding.
    /// All that it takes to extract the same features from another video. Empty for features made elsewhere.
    QJsonObject extraction = {};
    bool simulated = false;

    bool operator==(const FeatureKind&) const = default;
};

/// Row k of a video's matrix belongs to the study's frame k.
struct FeatureSet {
    FeatureKind kind;
    std::map<QString, FeatureMatrix, Bytewise> videos = {};
};

} // namespace droll
