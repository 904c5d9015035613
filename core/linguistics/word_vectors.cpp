#include "core/linguistics/word_vectors.h"

#include "core/model/error.h"
#include "core/model/series.h"

#include <QFile>
#include <QHash>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace droll {
namespace {

Error notWord2vec(const QString& path) {
    return {Tr::tr("The file is no whole word2vec file."),
            Tr::tr("Its first line must give the number of words and their width. Unpack it if it is compressed."),
            path};
}

std::optional<std::vector<float>> numbersIn(const QByteArray& line, std::size_t width) {
    std::vector<float> values;
    for (const QByteArray& cell : line.simplified().split(' ')) {
        bool isNumber = false;
        values.push_back(cell.toFloat(&isNumber));
        if (!isNumber) {
            return std::nullopt;
        }
    }
    return values.size() == width ? std::optional(values) : std::nullopt;
}

FeatureMatrix readWord2vec(const QString& path, const QStringList& words) {
    constexpr qint64 widest = 16'384;
    constexpr qint64 longestWord = 1024;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Tr::tr("The word vectors could not be read: %1").arg(file.errorString()), Tr::tr("Check the path."),
                    path);
    }
    const QByteArrayList sizes = file.readLine(longestWord).simplified().split(' ');
    const qint64 count = sizes.value(0).toLongLong();
    const qint64 width = sizes.value(1).toLongLong();
    if (sizes.size() != 2 || count < 1 || width < 1 || width > widest) {
        throw notWord2vec(path);
    }
    QHash<QString, qsizetype> wanted;
    for (qsizetype row = 0; row < words.size(); ++row) {
        wanted.insert(words[row], row);
    }
    const qint64 longestLine = longestWord + 32 * width;
    const QByteArray firstLine = file.peek(longestLine).split('\n').front();
    const bool isText = numbersIn(firstLine.mid(firstLine.indexOf(' ')), width).has_value();
    std::vector<float> values(words.size() * width, NAN);
    for (qint64 entry = 0; entry < count && !words.isEmpty(); ++entry) {
        const QString word = QString::fromUtf8(file.read(file.peek(longestWord).indexOf(' ') + 1).trimmed());
        const QByteArray bytes = isText ? file.readLine(longestLine) : file.read(width * 4);
        if (bytes.size() < (isText ? width : width * 4)) {
            throw notWord2vec(path);
        }
        const auto found = wanted.constFind(word.toLower());
        if (found == wanted.constEnd() || (word != found.key() && !std::isnan(values[*found * width]))) {
            continue;
        }
        if (!isText) {
            qFromLittleEndian<float>(bytes.constData(), width, &values[*found * width]);
        } else if (const auto numbers = numbersIn(bytes, width)) {
            std::ranges::copy(*numbers, &values[*found * width]);
        } else {
            throw notWord2vec(path);
        }
    }
    return {std::move(values), static_cast<std::size_t>(width)};
}

double dotOf(std::span<const float> a, std::span<const float> b) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t index = 0; index < a.size(); ++index) {
        sum += a[index] * b[index];
    }
    return sum;
}

} // namespace

WordVectors word2vecFile(const QString& path) {
    std::ignore = readWord2vec(path, {});
    return [path](const QStringList& words) { return readWord2vec(path, words); };
}

std::array<double, incongruityNames.size()> incongruityOf(const std::vector<std::span<const float>>& vectors) {
    std::vector<double> lengths;
    lengths.reserve(vectors.size());
    double largest = missing;
    double smallest = missing;
    for (std::size_t first = 0; first < vectors.size(); ++first) {
        lengths.push_back(std::sqrt(dotOf(vectors[first], vectors[first])));
        for (std::size_t second = 0; second < first; ++second) {
            // A missing or empty vector gives NaN, which fmax and fmin pass over.
            const double cosine = dotOf(vectors[first], vectors[second]) / (lengths[first] * lengths[second]);
            const double distance = 1 - std::clamp(cosine, -1.0, 1.0);
            largest = std::fmax(largest, distance);
            smallest = std::fmin(smallest, distance);
        }
    }
    return {largest, smallest};
}

} // namespace droll
