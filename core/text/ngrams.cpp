#include "core/text/ngrams.h"

#include "core/text/text_folds.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <mutex>

#include <linear.h>

namespace droll {
namespace {

constexpr qsizetype mostNgramCharacters = 2000;
/// Each kind of n-gram has its own columns, whose values are scaled to this length.
enum NgramKind : std::uint8_t { Characters, Words, Shapes, NgramKinds };
constexpr std::array<float, NgramKinds> kindLengths{1, 1, 0.6F};
constexpr std::uint32_t kindColumns = ngramColumns / NgramKinds;

/// FNV-1a. Saved models depend on it, which rules out Qt's hash.
std::uint64_t hashOn(std::uint64_t hash, QStringView text) {
    for (const QChar unit : text) {
        hash = (hash ^ unit.unicode()) * 0x100000001B3U;
    }
    return hash;
}

/// A string between marks for its start and end, with the place in the text of each of its characters.
struct PlacedCharacters {
    QString characters = "\2";
    std::vector<qsizetype> places{0};

    void append(QChar character, qsizetype place) {
        characters += character;
        places.push_back(place);
    }
};

/// The layout of a text: "- Why? 42 or so" becomes "- Aa? 0 a". Jokes have their own.
PlacedCharacters shapeOf(const QString& text) {
    PlacedCharacters shape;
    for (qsizetype place = 0; place < text.size(); ++place) {
        const QChar own = text[place];
        const QChar kind = own.isUpper() ? u'A' : own.isLetter() ? u'a' : own.isDigit() ? u'0' : own;
        if (kind == 'a' && shape.characters.endsWith("a ")) {
            shape.characters.chop(1);
            shape.places.pop_back();
        } else if (!kind.isLetterOrNumber() || kind != shape.characters.back()) {
            shape.append(kind, place);
        }
    }
    return shape;
}

/// Calls visit(column, place in the text).
template <class Visit>
void visitNgrams(const QString& whole, Visit visit) {
    static const QRegularExpression token(R"([\p{L}\p{M}\p{N}]+|\S)");
    constexpr std::uint64_t empty = 0xCBF29CE484222325U;
    const auto columnOf = [](NgramKind kind, std::uint64_t hash) {
        return kind * kindColumns + static_cast<std::uint32_t>(hash * 0x9E3779B97F4A7C15U >> 32U) % kindColumns;
    };
    const bool cutsPair = whole.size() > mostNgramCharacters && whole[mostNgramCharacters].isLowSurrogate();
    const QString text = whole.left(mostNgramCharacters - (cutsPair ? 1 : 0));
    const auto visitRuns = [&](NgramKind kind, PlacedCharacters string, qsizetype longest) {
        string.append(u'\3', text.size());
        for (qsizetype first = 0; first < string.characters.size(); ++first) {
            std::uint64_t hash = empty;
            for (qsizetype last = first; last < std::min(first + longest, string.characters.size()); ++last) {
                hash = hashOn(hash, QStringView(string.characters).sliced(last, 1));
                visit(columnOf(kind, hash), string.places[(first + last) / 2]);
            }
        }
    };
    PlacedCharacters typed;
    for (qsizetype place = 0; place < text.size(); ++place) {
        typed.append(text[place], place);
    }
    visitRuns(Characters, std::move(typed), 4);
    visitRuns(Shapes, shapeOf(text), 6);
    std::optional<std::uint64_t> before;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const QString word = match.captured().toLower() + ' ';
        if (before) {
            visit(columnOf(Words, hashOn(*before, word)), match.capturedStart());
        }
        before = hashOn(empty, word);
        visit(columnOf(Words, *before), match.capturedStart());
    }
}

std::vector<float> textsByColumn(const std::vector<Ngrams>& texts, const Indices& rows) {
    std::vector<float> counts(ngramColumns);
    for (const std::size_t row : rows) {
        for (const NgramCount& ngram : texts[row]) {
            ++counts[ngram.column];
        }
    }
    return counts;
}

/// The inverse document frequency of each column, or 0 if under two of the rows have it.
std::vector<float> raritiesIn(const std::vector<Ngrams>& texts, const Indices& rows) {
    std::vector<float> rarities = textsByColumn(texts, rows);
    for (float& count : rarities) {
        count = count < 2 ? 0 : 1 + std::log(static_cast<float>(1 + rows.size()) / (1 + count));
    }
    return rarities;
}

/// With the counts replaced by TF-IDF values, and without the columns that the model never saw.
Ngrams weighted(const Ngrams& ngrams, const std::vector<float>& rarities) {
    Ngrams values;
    std::array<float, NgramKinds> squares{};
    for (const NgramCount& ngram : ngrams) {
        if (const float value = (1 + std::log(ngram.count)) * rarities[ngram.column]; value > 0) {
            values.push_back({ngram.column, value});
            squares[ngram.column / kindColumns] += value * value;
        }
    }
    for (NgramCount& value : values) {
        value.count *= kindLengths[value.column / kindColumns] / std::sqrt(squares[value.column / kindColumns]);
    }
    return values;
}

/// The training rows as LIBLINEAR takes them, with only the columns that occur.
class LinearProblem {
public:
    LinearProblem(const std::vector<Ngrams>& texts, const Indices& rows, const std::vector<float>& rarities)
        : rows_(rows) {
        std::vector<int> numbers(ngramColumns);
        for (std::size_t column = 0; column < ngramColumns; ++column) {
            if (rarities[column] > 0) {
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
    constexpr double cost = 3;
    std::vector<float> rarities = raritiesIn(texts, rows);
    // N-grams that part the classes get more room, after Wang and Manning (2012).
    std::array<std::vector<float>, 2> counts;
    std::array<float, 2> totals{};
    for (const int label : {0, 1}) {
        counts[label] = textsByColumn(texts, rowsWhere(rows, [&](std::size_t row) { return labels[row] == label; }));
        for (std::size_t column = 0; column < ngramColumns; ++column) {
            counts[label][column] += 2;
            totals[label] += rarities[column] > 0 ? counts[label][column] : 0;
        }
    }
    for (std::size_t column = 0; column < ngramColumns; ++column) {
        if (rarities[column] > 0) {
            rarities[column] *=
                std::sqrt(std::abs(std::log(counts[1][column] / totals[1] / (counts[0][column] / totals[0]))));
        }
    }
    return {rarities, {LinearProblem(texts, rows, rarities).solve(L2R_LR, cost, labels, 0)}};
}

NgramModel fitNgramRidge(const std::vector<Ngrams>& texts, const Indices& rows, const std::vector<Series>& targets) {
    // A ridge penalty of 6, which is 1 / (2 · cost).
    constexpr double cost = 1.0 / 12;
    NgramModel model{raritiesIn(texts, rows), {}};
    LinearProblem problem(texts, rows, model.rarities);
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
