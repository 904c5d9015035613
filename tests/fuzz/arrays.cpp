#include "core/formats/npy.h"
#include "core/hub/checkpoint.h"
#include "tests/fuzz/feature_checks.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"

#include <QtEndian>

namespace droll::fuzz {
namespace {

/// AddressSanitizer does not watch a mapped file, so this works out where the last value lies.
void requireInsideFile(const StoredTensors& tensors) {
    for (const auto& [name, tensor] : tensors) {
        const QByteArrayView file = tensor.file->bytes();
        require(tensor.bytes.begin() >= file.begin() && tensor.bytes.end() <= file.end(), "A tensor is in its file.");
        require(tensor.shape.size() == tensor.strides.size(), "Each axis has a stride.");
        if (std::ranges::count(tensor.shape, 0) > 0) {
            continue;
        }
        std::int64_t last = 0;
        for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis) {
            require(tensor.shape[axis] > 0 && tensor.strides[axis] >= 0, "No size or stride is negative.");
            last += (tensor.shape[axis] - 1) * tensor.strides[axis];
        }
        require((last + 1) * tensor.valueSize() <= tensor.bytes.size(), "A tensor's values are in its bytes.");
    }
}

} // namespace

bool safetensors(const QByteArray& input) {
    // A header that starts the input gets its length put before it, so that it can grow and shrink. It ends at "\n".
    QByteArray file = input;
    if (input.startsWith('{')) {
        file.prepend(8, '\0');
        qToLittleEndian<qint64>(input.indexOf('\n') + 1, file.data());
    }
    Scratch scratch;
    return accepts([&] { requireInsideFile(readSafetensors(scratch.write("model.safetensors", file))); });
}

bool checkpoint(const QByteArray& input) {
    const Parts parts = partsOf(input, "model.bin");
    Scratch scratch;
    const QString path =
        parts.contains("model.bin") ? scratch.write("model.bin", input) : scratch.writeZip("model.bin", parts);
    return accepts([&] {
        (void)torchFileKind(path);
        requireInsideFile(readCheckpoint(path));
    });
}

bool npy(const QByteArray& input) {
    return accepts([&] {
        const NpyArray array = npyArrayIn(input, {});
        const std::vector<float> values = npyValues(array, {});
        const QByteArray bytes(reinterpret_cast<const char*>(values.data()),
                               static_cast<qsizetype>(values.size() * sizeof(float)));
        const QByteArray written = npyHeader(array.rows, array.width) + bytes;
        require(accepts([&] {
                    const NpyArray back = npyArrayIn(written, {});
                    require(back.rows == array.rows && back.width == array.width && back.data == bytes,
                            "An array is read as it was written.");
                }),
                "A written array can be read.");
        Scratch scratch;
        requireFeatures(readFeatureFile(scratch.write("video01.npy", input), {.hertz = 25}));
    });
}

} // namespace droll::fuzz
