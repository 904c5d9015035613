#include "core/text/embedding_cache.h"

#include "core/datasets/matrix_file.h"
#include "core/datasets/package_features.h"
#include "core/model/error.h"

#include <cmath>

namespace droll {
namespace {

QString embeddingPath(const QString& cacheKey, const QStringList& texts, int layer, std::size_t mostTokens) {
    Digest digest;
    digest.text(cacheKey).number(layer).number(static_cast<qint64>(mostTokens));
    for (const QString& text : texts) {
        digest.number(text.size()).text(text);
    }
    return featureCacheFolder() + "/text-" + digest.hex() + ".npy";
}

void keepEmbedding(const QString& path, const FeatureMatrix& matrix) {
    try {
        MatrixWriter writer(path, matrix.width());
        writer.append(matrix.values());
        writer.finish({});
        writer.commit();
        trimFeatureCache(path);
    } catch (const Error&) {
        // A cache that cannot be written only costs time.
    }
}

std::vector<FeatureMatrix> embedChunk(const TextEncoder& encoder, const QStringList& texts,
                                      const std::vector<int>& layers, std::size_t mostTokens, const QString& cacheKey,
                                      const Job& job) {
    std::vector<FeatureMatrix> byLayer;
    for (std::size_t index = 0; index < layers.size() && !cacheKey.isEmpty(); ++index) {
        if (const auto file = openMatrixFile(embeddingPath(cacheKey, texts, layers[index], mostTokens))) {
            byLayer.push_back(file->matrix);
        }
    }
    if (byLayer.size() == layers.size()) {
        return byLayer;
    }
    byLayer.clear();
    const FeatureMatrix all = encoder.encodeLayers(texts, layers, mostTokens, job);
    for (const int layer : layers) {
        std::vector<float> values;
        for (std::size_t row = 0; row < all.rows(); ++row) {
            std::ranges::copy(all.row(row).subspan(byLayer.size() * encoder.width(), encoder.width()),
                              std::back_inserter(values));
        }
        byLayer.emplace_back(std::move(values), encoder.width());
        if (!cacheKey.isEmpty()) {
            keepEmbedding(embeddingPath(cacheKey, texts, layer, mostTokens), byLayer.back());
        }
    }
    return byLayer;
}

} // namespace

std::vector<FeatureMatrix> embedInChunks(const TextEncoder& encoder, const QStringList& texts,
                                         const std::vector<int>& layers, std::size_t mostTokens,
                                         const QString& cacheKey, const Job& job) {
    constexpr qsizetype chunkTexts = 1000;
    QStringList present;
    std::vector<std::size_t> rows;
    for (qsizetype row = 0; row < texts.size(); ++row) {
        if (!texts[row].isEmpty()) {
            present.append(texts[row]);
            rows.push_back(static_cast<std::size_t>(row));
        }
    }
    std::vector<std::vector<float>> values(layers.size(), std::vector<float>(texts.size() * encoder.width(), NAN));
    for (qsizetype first = 0; first < present.size(); first += chunkTexts) {
        const QStringList chunk = present.mid(first, chunkTexts);
        const Job part{job.stop, [&](const QString&, double done) {
                           job.progress(Tr::tr("Encoding the texts"),
                                        (static_cast<double>(first) + done * chunk.size()) / present.size());
                       }};
        const std::vector<FeatureMatrix> byLayer = embedChunk(encoder, chunk, layers, mostTokens, cacheKey, part);
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            for (std::size_t row = 0; row < byLayer[layer].rows(); ++row) {
                std::ranges::copy(byLayer[layer].row(row), &values[layer][rows[first + row] * encoder.width()]);
            }
        }
    }
    std::vector<FeatureMatrix> matrices;
    matrices.reserve(values.size());
    for (std::vector<float>& layer : values) {
        matrices.emplace_back(std::move(layer), encoder.width());
    }
    return matrices;
}

} // namespace droll
