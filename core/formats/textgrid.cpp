#include "core/formats/decode.h"
#include "core/formats/path_pattern.h"
#include "core/formats/table.h"
#include "core/formats/timed_text.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <cmath>

namespace droll {
namespace {

/// Praat's text files are a sequence of quoted texts, numbers and <flags>. All else, such as "xmin =", "[1]:" and
/// what follows "!", is a comment, so one reader serves the long and the short format.
class PraatValues {
public:
    PraatValues(QString text, QString path) : text_(std::move(text)), path_(std::move(path)) {}

    [[nodiscard]] qint64 line() const { return line_; }

    QString quoted() {
        if (!seekValue() || text_[at_] != '"') {
            throw fault();
        }
        QString value;
        while (true) {
            const qsizetype end = text_.indexOf('"', at_ + 1);
            if (end < 0) {
                throw fault();
            }
            value += QStringView(text_).mid(at_ + 1, end - at_ - 1);
            advanceTo(end + 1);
            if (at_ == text_.size() || text_[at_] != '"') {
                return value;
            }
            value += '"';
        }
    }

    QStringView word() {
        if (!seekValue()) {
            throw fault();
        }
        return takeWord();
    }

    double number() {
        bool isNumber = false;
        const double value = word().toDouble(&isNumber);
        constexpr double largest = 1e9;
        if (!isNumber || !(std::abs(value) <= largest)) {
            throw fault();
        }
        return value;
    }

    qint64 count() { return std::llround(number()); }

    void requireEnd() {
        if (seekValue()) {
            throw fault();
        }
    }

    [[nodiscard]] Error fault() const {
        return {at_ == text_.size() ? Tr::tr("The TextGrid ends too early.")
                                    : Tr::tr("This does not belong here in a TextGrid."),
                Tr::tr("Save it again from Praat, as a text file."), atLine(path_, line_)};
    }

private:
    void advanceTo(qsizetype end) {
        for (; at_ < end; ++at_) {
            line_ += text_[at_] == '\n' ? 1 : 0;
        }
    }

    QStringView takeWord() {
        const qsizetype start = at_;
        while (at_ < text_.size() && !text_[at_].isSpace() && text_[at_] != '=') {
            ++at_;
        }
        return QStringView(text_).mid(start, at_ - start);
    }

    bool seekValue() {
        while (at_ < text_.size()) {
            const QChar first = text_[at_];
            if (first.isDigit() || QStringView(u"\"<-+.").contains(first)) {
                return true;
            }
            if (first == '!' || first == '[') {
                const qsizetype end = text_.indexOf(first == '!' ? '\n' : ']', at_);
                advanceTo(end < 0 ? text_.size() : end);
            } else if (takeWord().isEmpty()) {
                advanceTo(at_ + 1);
            }
        }
        return false;
    }

    QString text_;
    QString path_;
    qsizetype at_ = 0;
    qint64 line_ = 1;
};

void appendPraatTier(PraatValues& values, std::vector<TextTier>& tiers) {
    const QString kind = values.quoted();
    const bool intervals = kind == "IntervalTier";
    if (!intervals && kind != "TextTier") {
        throw values.fault();
    }
    TextTier tier{values.quoted()};
    values.number();
    values.number();
    for (qint64 left = values.count(); left > 0; --left) {
        const Time start = fromSeconds(values.number());
        const qint64 line = values.line();
        const Time end = intervals ? fromSeconds(values.number()) : start;
        tier.entries.push_back({{start, end}, values.quoted(), line});
    }
    if (intervals) {
        tiers.push_back(std::move(tier));
    }
}

} // namespace

TimedTextFile readTextGrid(const QString& path) {
    requireTimedTextSize(path);
    const QByteArray bytes = readFileBytes(path);
    QString text = bytes.startsWith("ooBinaryFile") ? QString() : QString::fromUtf8(decodeText(bytes, path));
    text.replace("\r\n", "\n").replace('\r', '\n');
    constexpr qsizetype longestHead = 200;
    if (const QString head = text.left(longestHead); !head.contains("\"ooTextFile") || !head.contains("\"TextGrid\"")) {
        throw Error(Tr::tr("This is not a TextGrid in Praat's long or short text format."),
                    Tr::tr("Save it again from Praat, as a text file."), path);
    }
    PraatValues values(text, path);
    values.quoted();
    values.quoted();
    values.number();
    values.number();
    TimedTextFile file{stemOf(path), {}};
    for (qint64 left = values.word() == u"<exists>" ? values.count() : 0; left > 0; --left) {
        appendPraatTier(values, file.tiers);
    }
    values.requireEnd();
    return file;
}

} // namespace droll
