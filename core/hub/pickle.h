#pragma once

#include "core/hub/mapped_file.h"

#include <cstdint>
#include <deque>
#include <map>
#include <vector>

namespace droll {

/// A value of Python's pickle format, as plain data.
struct Pickled {
    enum class Kind : std::uint8_t {
        Other,     ///< None, or a number that is not whole.
        Integer,   ///< `number`
        Text,      ///< `text`
        Items,     ///< A tuple or list; or a dictionary, whose keys and values alternate.
        Name,      ///< `text` is "module.name".
        Call,      ///< Of the Name in `text` with `arguments`. It is never made. `items` is what was then put into it.
        Reference, ///< To something outside the pickle, which `arguments` describes.
    };

    Kind kind = Kind::Other;
    std::int64_t number = 0;
    QByteArray text = {};
    const Pickled* arguments = nullptr;
    std::vector<const Pickled*> items = {}; ///< A value may contain itself.
};

/// Reads pickles as torch.save writes them, and runs none of their code. It owns the values that it gives.
class PickleReader {
public:
    PickleReader(const MappedFile& file, qint64 position) : file_(file), position_(position) {}

    /// Throws Error.
    const Pickled& next();
    /// Of the first byte that has not been read.
    [[nodiscard]] qint64 position() const { return position_; }
    /// All that have been read, at any depth.
    [[nodiscard]] const std::deque<Pickled>& values() const { return values_; }

private:
    QByteArrayView take(qint64 count);
    std::int64_t takeUnsigned(qint64 count);
    QByteArray takeLine();
    void push(Pickled value);
    Pickled& top();
    Pickled& pop();
    std::vector<const Pickled*> popLast(std::size_t count);
    std::vector<const Pickled*> popMarked();
    void append(const std::vector<const Pickled*>& items);
    void step(unsigned char code);

    const MappedFile& file_;
    qint64 position_;
    std::deque<Pickled> values_;
    std::vector<Pickled*> stack_;
    std::vector<std::size_t> marks_;
    std::map<std::int64_t, Pickled*> memo_;
};

} // namespace droll
