#include "core/storage/blocks.h"

#include <QtEndian>

namespace droll {
namespace {

template <class Sample, class Value>
QByteArray encodeAs(std::span<const Sample> samples, Time Sample::*time, std::array<Value, 2> Sample::*values) {
    QByteArray bytes(std::ssize(samples) * qsizetype{8 + 2 * sizeof(Value)}, Qt::Uninitialized);
    char* out = bytes.data();
    for (const Sample& sample : samples) {
        qToLittleEndian<qint64>((sample.*time).count(), out);
        qToLittleEndian<Value>((sample.*values).data(), 2, out + 8);
        out += 8 + 2 * sizeof(Value);
    }
    return bytes;
}

template <class Sample, class Value>
std::vector<Sample> decodeAs(const QByteArray& bytes) {
    constexpr qsizetype size = 8 + 2 * sizeof(Value);
    std::vector<Sample> samples;
    samples.reserve(bytes.size() / size);
    for (const char* in = bytes.begin(); bytes.end() - in >= size; in += size) {
        samples.push_back({Time(qFromLittleEndian<qint64>(in)),
                           {qFromLittleEndian<Value>(in + 8), qFromLittleEndian<Value>(in + 8 + sizeof(Value))}});
    }
    return samples;
}

} // namespace

QByteArray encodeSamples(std::span<const StickChange> changes) {
    return encodeAs(changes, &StickChange::time, &StickChange::axes);
}

QByteArray encodeSamples(std::span<const Trace::Step> steps) {
    return encodeAs(steps, &Trace::Step::start, &Trace::Step::value);
}

std::vector<StickChange> decodeChanges(const QByteArray& bytes) {
    return decodeAs<StickChange, std::int16_t>(bytes);
}

std::vector<Trace::Step> decodeSteps(const QByteArray& bytes) {
    return decodeAs<Trace::Step, double>(bytes);
}

qint64 blockChecksum(const QByteArray& bytes) {
    quint64 hash = 0xCBF29CE484222325;
    for (const char* in = bytes.begin(); bytes.end() - in >= 4; in += 4) {
        hash = (hash ^ qFromLittleEndian<quint32>(in)) * 0x100000001B3;
    }
    return static_cast<qint64>(hash);
}

} // namespace droll
