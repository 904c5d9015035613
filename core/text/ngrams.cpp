#include "core/text/ngrams.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

#include <linear.h>

namespace droll {
namespace {

constexpr qsizetype mostNgramCharacters = 2000;
/// Characters take the lower half of the columns and words the upper, and each half is scaled to length 1.
constexpr std::uint32_t halfColumns = ngramColumns / 2;

/// FNV-1a. Saved models depend on it, which rules out Qt's hash.
std::uint64_t hashOn(std::uint64_t hash, QStringView text) {
    for (const QChar unit : text) {
        hash = (hash ^ unit.unicode()) * 0x100000001B3U;
    }
    return hash;
}

/// Calls visit(column, position in the text).
template <class Visit>
void visitNgrams(const QString& whole, Visit visit) {
    static const QRegularExpression token(R"([\p{L}\p{M}\p{N}]+|\S)");
    constexpr std::uint64_t empty = 0xCBF29CE484222325U;
    const auto columnOf = [](std::uint64_t hash) {
        return static_cast<std::uint32_t>(hash * 0x9E3779B97F4A7C15U >> 32U) % halfColumns;
    };
    const QString text =
        whole.left(mostNgramCharacters -
                   (whole.size() > mostNgramCharacters && whole[mostNgramCharacters].isLowSurrogate() ? 1 : 0));
    for (qsizetype first = 0; first < text.size(); ++first) {
        std::uint64_t hash = empty;
        for (qsizetype last = first; last < std::min(first + 4, text.size()); ++last) {
            hash = hashOn(hash, QStringView(text).sliced(last, 1));
            visit(columnOf(hash), (first + last) / 2);
        }
    }
    std::optional<std::uint64_t> before;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const QString word = match.captured().toLower() + ' ';
        if (before) {
            visit(halfColumns + columnOf(hashOn(*before, word)), match.capturedStart());
        }
        before = hashOn(empty, word);
        visit(halfColumns + columnOf(*before), match.capturedStart());
    }
}

/// With the counts replaced by TF-IDF values, and without the columns that the model never saw.
Ngrams weighted(const Ngrams& ngrams, const std::vector<float>& rarities) {
    Ngrams values;
    std::array<float, 2> squares{};
    for (const NgramCount& ngram : ngrams) {
        if (const float value = (1 + std::log(ngram.count)) * rarities[ngram.column]; value > 0) {
            values.push_back({ngram.column, value});
            squares[ngram.column / halfColumns] += value * value;
        }
    }
    for (NgramCount& value : values) {
        value.count /= std::sqrt(squares[value.column / halfColumns]);
    }
    return values;
}

/// The training rows as LIBLINEAR takes them, with only the columns that occur.
class LinearProblem {
public:
    LinearProblem(const std::vector<Ngrams>& texts, const Indices& rows) : rarities(ngramColumns), rows_(rows) {
        for (const std::size_t row : rows) {
            for (const NgramCount& ngram : texts[row]) {
                ++rarities[ngram.column];
            }
        }
        std::vector<int> numbers(ngramColumns);
        for (std::size_t column = 0; column < ngramColumns; ++column) {
            const float count = std::exchange(rarities[column], 0.0F);
            if (count >= 2) {
                rarities[column] = 1 + std::log(static_cast<float>(1 + rows.size()) / (1 + count));
                columns_.push_back(column);
                numbers[column] = static_cast<int>(columns_.size());
            }
        }
        columns_.push_back(ngramColumns);
        for (const std::size_t row : rows) {
            std::vector<feature_node>& nodes = nodes_.emplace_back();
            nodes.reserve(texts[row].size() + 2);
            for (const NgramCount& value : weighted(texts[row], rarities)) {
                nodes.push_back({numbers[value.column], value.count});
            }
            nodes.insert(nodes.end(), {{static_cast<int>(columns_.size()), 1}, {-1, 0}});
        }
    }

    /// The primal solvers use no chance, unlike the dual ones, which share rand() among threads.
    std::vector<float> solve(int solver, double cost, const Series& targets, double centre) {
        static std::once_flag silenced;
        std::call_once(silenced, set_print_string_function, [](const char*) {});
        Series values;
        std::vector<feature_node*> inputs;
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            if (!isMissing(targets[rows_[index]])) {
                values.push_back(targets[rows_[index]] - centre);
                inputs.push_back(nodes_[index].data());
            }
        }
        std::vector<float> weights(ngramColumns + 1);
        if (!values.empty()) {
            const problem data{static_cast<int>(values.size()), static_cast<int>(columns_.size()), values.data(),
                               inputs.data(), 1};
            parameter settings{};
            settings.solver_type = solver;
            settings.eps = 0.01;
            settings.C = cost;
            model* fitted = train(&data, &settings);
            // A classifier's weights speak for whichever label it saw first.
            const double sign = solver == L2R_LR && fitted->label[0] == 0 ? -1 : 1;
            for (std::size_t index = 0; index < columns_.size(); ++index) {
                weights[columns_[index]] = static_cast<float>(sign * fitted->w[index]);
            }
            free_and_destroy_model(&fitted);
        }
        weights.back() += static_cast<float>(centre);
        return weights;
    }

    std::vector<float> rarities;

private:
    const Indices& rows_;
    Indices columns_;
    std::vector<std::vector<feature_node>> nodes_;
};

} // namespace

Ngrams ngramsOf(const QString& text) {
    std::vector<std::uint32_t> columns;
    visitNgrams(text, [&](std::uint32_t column, qsizetype) { columns.push_back(column); });
    std::ranges::sort(columns);
    Ngrams ngrams;
    for (const std::uint32_t column : columns) {
        if (ngrams.empty() || ngrams.back().column != column) {
            ngrams.push_back({column, 0});
        }
        ++ngrams.back().count;
    }
    return ngrams;
}

double NgramModel::predict(const Ngrams& ngrams, std::size_t target) const {
    double sum = weights[target].back();
    for (const NgramCount& value : weighted(ngrams, rarities)) {
        sum += static_cast<double>(value.count) * weights[target][value.column];
    }
    return sum;
}

std::vector<std::pair<QString, double>> NgramModel::pushesByWord(const QString& text) const {
    static const QRegularExpression spaced(R"(\S+)");
    const Ngrams ngrams = ngramsOf(text);
    std::map<std::uint32_t, double> pushOfEach;
    for (const NgramCount& value : weighted(ngrams, rarities)) {
        const float count = std::ranges::lower_bound(ngrams, value.column, {}, &NgramCount::column)->count;
        pushOfEach[value.column] = static_cast<double>(value.count) * weights.front()[value.column] / count;
    }
    std::vector<std::pair<QString, double>> words;
    std::vector<qsizetype> starts;
    for (const QRegularExpressionMatch& match : spaced.globalMatch(text)) {
        if (words.empty() || match.capturedStart() < mostNgramCharacters) {
            starts.push_back(words.empty() ? 0 : match.capturedStart());
            words.emplace_back(match.captured(), 0);
        }
    }
    visitNgrams(words.empty() ? QString() : text, [&](std::uint32_t column, qsizetype position) {
        words[std::ranges::upper_bound(starts, position) - starts.begin() - 1].second += pushOfEach[column];
    });
    return words;
}

NgramModel fitNgramClassifier(const std::vector<Ngrams>& texts, const Indices& rows, const Series& labels) {
    constexpr double cost = 6;
    LinearProblem problem(texts, rows);
    return {problem.rarities, {problem.solve(L2R_LR, cost, labels, 0)}};
}

NgramModel fitNgramRidge(const std::vector<Ngrams>& texts, const Indices& rows, const std::vector<Series>& targets) {
    // A ridge penalty of 6, which is 1 / (2 · cost).
    constexpr double cost = 1.0 / 12;
    LinearProblem problem(texts, rows);
    NgramModel model{problem.rarities, {}};
    for (const Series& target : targets) {
        double sum = 0;
        double count = 0;
        for (const std::size_t row : rows) {
            sum += isMissing(target[row]) ? 0 : target[row];
            count += isMissing(target[row]) ? 0 : 1;
        }
        model.weights.push_back(problem.solve(L2R_L2LOSS_SVR, cost, target, count > 0 ? sum / count : 0));
    }
    return model;
}

} // namespace droll
