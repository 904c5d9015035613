#include "core/hub/pickle.h"

namespace droll {
namespace {

/// The instructions of protocols 2 to 4, named as in Python's pickletools.
enum class PickleCode : unsigned char {
    Mark = '(',
    EmptyTuple = ')',
    Stop = '.',
    ShortBinBytes = 'C',
    BinBytes = 'B',
    BinFloat = 'G',
    BinInt = 'J',
    BinInt1 = 'K',
    BinInt2 = 'M',
    None = 'N',
    BinPersId = 'Q',
    Reduce = 'R',
    BinString = 'T',
    ShortBinString = 'U',
    BinUnicode = 'X',
    EmptyList = ']',
    Append = 'a',
    Build = 'b',
    Global = 'c',
    Appends = 'e',
    BinGet = 'h',
    LongBinGet = 'j',
    BinPut = 'q',
    LongBinPut = 'r',
    SetItem = 's',
    Tuple = 't',
    SetItems = 'u',
    EmptyDict = '}',
    Proto = 0x80,
    NewObj = 0x81,
    Tuple1 = 0x85,
    Tuple2 = 0x86,
    Tuple3 = 0x87,
    NewTrue = 0x88,
    NewFalse = 0x89,
    Long1 = 0x8a,
    ShortBinUnicode = 0x8c,
    EmptySet = 0x8f,
    AddItems = 0x90,
    StackGlobal = 0x93,
    Memoize = 0x94,
    Frame = 0x95,
};

} // namespace

const Pickled& PickleReader::next() {
    memo_.clear();
    for (unsigned char code = 0; static_cast<PickleCode>(code = take(1).front()) != PickleCode::Stop;) {
        step(code);
    }
    return pop();
}

QByteArrayView PickleReader::take(qint64 count) {
    const QByteArrayView bytes = file_.bytes(position_, count);
    position_ += count;
    return bytes;
}

std::int64_t PickleReader::takeUnsigned(qint64 count) {
    const QByteArrayView bytes = take(count);
    std::uint64_t value = 0;
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte) {
        value = value << 8U | static_cast<unsigned char>(*byte);
    }
    return static_cast<std::int64_t>(value);
}

QByteArray PickleReader::takeLine() {
    return take(file_.bytes().indexOf('\n', position_) - position_ + 1).toByteArray().trimmed();
}

void PickleReader::push(Pickled value) {
    stack_.push_back(&values_.emplace_back(std::move(value)));
}

Pickled& PickleReader::top() {
    if (stack_.empty()) {
        failAsDamaged(file_.path());
    }
    return *stack_.back();
}

Pickled& PickleReader::pop() {
    Pickled& value = top();
    stack_.pop_back();
    return value;
}

std::vector<const Pickled*> PickleReader::popLast(std::size_t count) {
    if (count > stack_.size()) {
        failAsDamaged(file_.path());
    }
    std::vector<const Pickled*> items(stack_.end() - static_cast<std::ptrdiff_t>(count), stack_.end());
    stack_.resize(stack_.size() - count);
    return items;
}

std::vector<const Pickled*> PickleReader::popMarked() {
    if (marks_.empty()) {
        failAsDamaged(file_.path());
    }
    const std::size_t mark = marks_.back();
    marks_.pop_back();
    return popLast(stack_.size() - mark);
}

void PickleReader::append(const std::vector<const Pickled*>& items) {
    std::vector<const Pickled*>& target = top().items;
    target.insert(target.end(), items.begin(), items.end());
}

void PickleReader::step(unsigned char code) {
    using enum PickleCode;
    using Kind = Pickled::Kind;
    const auto instruction = static_cast<PickleCode>(code);
    switch (instruction) {
    case Proto:
    case Frame:
        take(instruction == Proto ? 1 : 8);
        return;
    case Mark:
        return marks_.push_back(stack_.size());
    case BinFloat:
        take(8);
        [[fallthrough]];
    case None:
        return push({});
    case NewTrue:
    case NewFalse:
        return push({Kind::Integer, instruction == NewTrue ? 1 : 0});
    case BinInt1:
    case BinInt2:
        return push({Kind::Integer, takeUnsigned(instruction == BinInt1 ? 1 : 2)});
    case BinInt:
        return push({Kind::Integer, static_cast<std::int32_t>(takeUnsigned(4))});
    case Long1:
        return push({Kind::Integer, takeUnsigned(takeUnsigned(1))});
    case ShortBinBytes:
    case ShortBinString:
    case ShortBinUnicode:
        return push({Kind::Text, 0, take(takeUnsigned(1)).toByteArray()});
    case BinBytes:
    case BinString:
    case BinUnicode:
        return push({Kind::Text, 0, take(takeUnsigned(4)).toByteArray()});
    case EmptyTuple:
    case EmptyList:
    case EmptyDict:
    case EmptySet:
        return push({Kind::Items});
    case Tuple:
        return push({.kind = Kind::Items, .items = popMarked()});
    case Tuple1:
    case Tuple2:
    case Tuple3:
        return push({.kind = Kind::Items, .items = popLast(code - static_cast<unsigned char>(Tuple1) + 1)});
    case Append:
    case SetItem:
        return append(popLast(instruction == Append ? 1 : 2));
    case Appends:
    case SetItems:
    case AddItems:
        return append(popMarked());
    case Global: {
        const QByteArray module = takeLine();
        return push({Kind::Name, 0, module + '.' + takeLine()});
    }
    case StackGlobal: {
        const auto parts = popLast(2);
        return push({Kind::Name, 0, parts[0]->text + '.' + parts[1]->text});
    }
    case Reduce:
    case NewObj: {
        const auto parts = popLast(2);
        return push({Kind::Call, 0, parts[0]->text, parts[1]});
    }
    case BinPersId:
        return push({.kind = Kind::Reference, .arguments = &pop()});
    case Build:
        pop();
        return;
    case BinPut:
    case LongBinPut:
        memo_[takeUnsigned(instruction == BinPut ? 1 : 4)] = &top();
        return;
    case Memoize:
        memo_.emplace(static_cast<std::int64_t>(memo_.size()), &top());
        return;
    case BinGet:
    case LongBinGet:
        if (const auto found = memo_.find(takeUnsigned(instruction == BinGet ? 1 : 4)); found != memo_.end()) {
            return stack_.push_back(found->second);
        }
        break;
    case Stop:
        break;
    }
    failAsDamaged(file_.path());
}

} // namespace droll
