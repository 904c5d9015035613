#include "core/tasks/gold_bytes.h"

#include "core/model/text.h"

#include <QJsonDocument>
#include <QtEndian>

namespace droll {
namespace {

constexpr quint32 goldFormat = 1;
/// Fastest: the many zeros of sparse ratings shrink at any level.
constexpr int goldCompression = 1;

/// The stored fields of each type, in their order. Changing one needs a new goldFormat.
template <class Value>
auto storedFields(Value& v) {
    using Type = std::remove_const_t<Value>;
    if constexpr (std::is_same_v<Type, GoldStandard>) {
        return std::tie(v.scheme, v.recipe, v.simulated, v.panel, v.weights, v.fused, v.votes, v.rates, v.momentLength,
                        v.warnings);
    } else if constexpr (std::is_same_v<Type, Panel>) {
        return std::tie(v.raters, v.videos, v.subjects, v.lags, v.width, v.values, v.presence);
    } else if constexpr (std::is_same_v<Type, Panel::Video>) {
        return std::tie(v.name, v.columns, v.subject, v.clips);
    } else if constexpr (std::is_same_v<Type, Panel::Group>) {
        return std::tie(v.name, v.columns);
    } else if constexpr (std::is_same_v<Type, Panel::Clip>) {
        return std::tie(v.firstFrame, v.columns);
    } else if constexpr (std::is_same_v<Type, Columns>) {
        return std::tie(v.first, v.count);
    } else if constexpr (std::is_same_v<Type, GoldStandard::Weights>) {
        return std::tie(v.name, v.byDimension);
    } else if constexpr (std::is_same_v<Type, GoldStandard::Vote>) {
        return std::tie(v.voters, v.windows, v.ruled);
    } else if constexpr (std::is_same_v<Type, Window>) {
        return std::tie(v.time.start, v.time.end, v.columns, v.humor, v.votes, v.absent, v.value[0], v.value[1],
                        v.probability);
    } else if constexpr (std::is_same_v<Type, GoldStandard::Rates>) {
        return std::tie(v.hits, v.falseAlarms);
    } else if constexpr (std::is_same_v<Type, Problem>) {
        return std::tie(v.cause, v.remedy, v.place);
    } else {
        return std::tie(v.first, v.second);
    }
}

template <class Number>
using StoredNumber = std::conditional_t<std::is_floating_point_v<Number>, double,
                                        std::conditional_t<sizeof(Number) == 1, qint8, qint64>>;

template <class Value>
concept StoredAsJson = requires(const Value& value) {
    value.toJson();
};

template <class Value>
void putField(QByteArray& out, const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
        std::array<char, sizeof(StoredNumber<Value>)> bytes{};
        qToLittleEndian(static_cast<StoredNumber<Value>>(value), bytes.data());
        out.append(bytes.data(), bytes.size());
    } else if constexpr (std::is_same_v<Value, Time>) {
        putField(out, value.count());
    } else if constexpr (std::is_same_v<Value, QString>) {
        putField(out, value.toUtf8());
    } else if constexpr (StoredAsJson<Value>) {
        putField(out, QJsonDocument(value.toJson()).toJson(QJsonDocument::Compact));
    } else if constexpr (std::ranges::range<Value>) {
        putField(out, value.size());
        for (const auto& item : value) {
            putField(out, item);
        }
    } else {
        std::apply([&](const auto&... fields) { (putField(out, fields), ...); }, storedFields(value));
    }
}

/// Past the end of its bytes it reads zeros and is no longer `sound`.
class FieldReader {
public:
    explicit FieldReader(QByteArrayView bytes) : rest_(bytes) {}

    [[nodiscard]] bool soundAndDone() const { return sound_ && rest_.isEmpty(); }

    template <class Value>
    [[nodiscard]] Value next() {
        Value value{};
        read(value);
        return value;
    }

private:
    template <class Value>
    void read(Value& value) {
        if constexpr (std::is_arithmetic_v<Value>) {
            constexpr qsizetype size = sizeof(StoredNumber<Value>);
            sound_ &= rest_.size() >= size;
            if (sound_) {
                value = static_cast<Value>(qFromLittleEndian<StoredNumber<Value>>(rest_.data()));
                rest_ = rest_.sliced(size);
            }
        } else if constexpr (std::is_same_v<Value, Time>) {
            value = Time(next<qint64>());
        } else if constexpr (std::is_same_v<Value, QString>) {
            value = QString::fromUtf8(next<QByteArray>());
        } else if constexpr (StoredAsJson<Value>) {
            const QJsonDocument json = QJsonDocument::fromJson(next<QByteArray>());
            sound_ &= json.isObject();
            value = sound_ ? Value::fromJson(json.object()) : value;
        } else if constexpr (std::is_same_v<Value, decltype(GoldStandard::Vote::ruled)>) {
            const auto items = next<std::vector<std::pair<std::size_t, Window>>>();
            value.insert(items.begin(), items.end());
        } else if constexpr (std::ranges::range<Value>) {
            // Item by item, so that a wild length runs out of bytes before it runs out of memory.
            for (auto left = next<qint64>(); left > 0 && sound_; --left) {
                value.push_back(next<std::ranges::range_value_t<Value>>());
            }
        } else {
            std::apply([&](auto&... fields) { (read(fields), ...); }, storedFields(value));
        }
    }

    QByteArrayView rest_;
    bool sound_ = true;
};

/// Whether every index and size in it is one that its users may rely on.
bool hangsTogether(const GoldStandard& gold) {
    using std::ranges::all_of;
    const Panel& panel = gold.panel;
    const auto raters = static_cast<std::size_t>(panel.raters.size());
    const std::size_t dimensions = gold.scheme.dimensions.size();
    const auto isTable = [](const auto& rows, std::size_t height, std::size_t width) {
        return rows.size() == height && all_of(rows, [&](const auto& row) { return row.size() == width; });
    };
    const auto inPanel = [&](const auto& part) {
        return part.columns.first <= panel.width && part.columns.count <= panel.width - part.columns.first;
    };
    const auto isVote = [&](const GoldStandard::Vote& vote) {
        return all_of(vote.voters, [&](std::size_t voter) { return voter < raters; }) &&
               all_of(vote.windows, inPanel) && all_of(vote.ruled, [&](const auto& ruled) {
                   return ruled.first < vote.windows.size() && inPanel(ruled.second);
               });
    };
    const bool aligns = gold.recipe.aligns();
    const bool votes = gold.recipe.votes();
    return panel.values.size() == dimensions &&
           all_of(panel.values, [&](const auto& rows) { return isTable(rows, raters, panel.width); }) &&
           isTable(panel.presence, raters, panel.width) && isTable(gold.fused, dimensions, panel.width) &&
           all_of(panel.subjects, inPanel) &&
           all_of(panel.videos,
                  [&](const Panel::Video& video) { return inPanel(video) && all_of(video.clips, inPanel); }) &&
           all_of(gold.weights, [&](const auto& group) { return isTable(group.byDimension, dimensions, raters); }) &&
           panel.lags.size() == (aligns ? raters : 0) && gold.rates.size() == (aligns && votes ? raters : 0) &&
           gold.votes.size() == (votes ? panel.videos.size() : 0) && all_of(gold.votes, isVote);
}

} // namespace

QByteArray encodeGold(const GoldStandard& gold) {
    QByteArray fields;
    putField(fields, gold);
    QByteArray bytes(sizeof goldFormat, 0);
    qToBigEndian(goldFormat, bytes.data());
    return bytes + qCompress(fields, goldCompression);
}

std::optional<GoldStandard> decodeGold(const QByteArray& bytes) {
    constexpr qsizetype versionSize = sizeof goldFormat;
    if (bytes.size() <= versionSize) {
        return std::nullopt;
    }
    if (qFromBigEndian<quint32>(bytes.data()) > goldFormat) {
        throw Error(Tr::tr("This snapshot was made by a newer version of Droll."), Tr::tr("Update Droll to use it."));
    }
    const QByteArray fields = qUncompress(bytes.sliced(versionSize));
    FieldReader reader(fields);
    auto gold = reader.next<GoldStandard>();
    return reader.soundAndDone() && hangsTogether(gold) ? std::optional(std::move(gold)) : std::nullopt;
}

} // namespace droll
