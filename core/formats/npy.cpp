#include "core/formats/npy.h"

#include "core/formats/table_limits.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QtEndian>

#include <cmath>
#include <map>

namespace droll {
namespace {

constexpr QByteArrayView npyMagic("\x93NUMPY");
constexpr qsizetype npyHeaderBytes = 128;

using NpyReader = float (*)(const char* at, bool bigEndian);

template <class Number>
float npyNumber(const char* at, bool bigEndian) {
    return static_cast<float>(bigEndian ? qFromBigEndian<Number>(at) : qFromLittleEndian<Number>(at));
}

/// Null for a type that is no plain number.
NpyReader npyReaderOf(const QByteArray& type) {
    static const std::map<QByteArray, NpyReader> readers{
        {"f2", npyNumber<qfloat16>}, {"f4", npyNumber<float>},   {"f8", npyNumber<double>},
        {"b1", npyNumber<quint8>},   {"i1", npyNumber<qint8>},   {"i2", npyNumber<qint16>},
        {"i4", npyNumber<qint32>},   {"i8", npyNumber<qint64>},  {"u1", npyNumber<quint8>},
        {"u2", npyNumber<quint16>},  {"u4", npyNumber<quint32>}, {"u8", npyNumber<quint64>}};
    const auto found = readers.find(type.mid(1));
    return found == readers.end() ? nullptr : found->second;
}

std::size_t npyItemBytes(const NpyArray& array) {
    return static_cast<std::size_t>(array.type.back() - '0');
}

} // namespace

NpyArray npyArrayIn(QByteArrayView file, const QString& path) {
    const auto damaged = [&] {
        return Error(Tr::tr("This is not a whole .npy file."),
                     Tr::tr("Copy it again from its source, or save the array with numpy.save."), path);
    };
    if (file.size() < 12 || !file.startsWith(npyMagic)) {
        throw damaged();
    }
    const bool first = file[6] == 1;
    const qsizetype start = first ? 10 : 12;
    const qsizetype length =
        first ? qFromLittleEndian<quint16>(file.data() + 8) : qFromLittleEndian<quint32>(file.data() + 8);
    if (length > file.size() - start) {
        throw damaged();
    }
    static const QRegularExpression type(R"('descr':\s*'([<>|]\w+)')");
    static const QRegularExpression shape(
        R"('shape':\s*\((\d{1,12})L?(?:,\s*1L?)*?(?:,\s*(\d{1,12})L?)?(?:,\s*1L?)*,?\s*\))");
    static const QRegularExpression byColumn(R"('fortran_order':\s*True)");
    const QString header = QString::fromLatin1(file.sliced(start, length));
    const QRegularExpressionMatch axes = shape.match(header);
    NpyArray array{axes.captured(1).toULongLong(), axes.captured(2).isEmpty() ? 1 : axes.captured(2).toULongLong(),
                   type.match(header).captured(1).toLatin1(), header.contains(byColumn)};
    if (npyReaderOf(array.type) == nullptr) {
        throw Error(Tr::tr("The array does not hold plain numbers."), Tr::tr("Save it as float32."), path);
    }
    if (!axes.hasMatch() || array.width == 0 || array.width > mostColumns) {
        throw Error(Tr::tr("The array is not a table of 1 to %1 columns.").arg(mostColumns),
                    Tr::tr("Give it one row per time step and one column per feature."), path);
    }
    const qsizetype bytes = static_cast<qsizetype>(array.rows) * static_cast<qsizetype>(array.width) *
                            static_cast<qsizetype>(npyItemBytes(array));
    if (bytes > file.size() - start - length) {
        throw damaged();
    }
    array.data = file.sliced(start + length, bytes);
    return array;
}

std::vector<float> npyValues(const NpyArray& array, const QString& path) {
    const NpyReader read = npyReaderOf(array.type);
    const std::size_t bytes = npyItemBytes(array);
    const bool bigEndian = array.type.startsWith('>');
    std::vector<float> values(array.rows * array.width);
    for (std::size_t row = 0; row < array.rows; ++row) {
        for (std::size_t column = 0; column < array.width; ++column) {
            const std::size_t index = array.byColumn ? column * array.rows + row : row * array.width + column;
            const float value = read(array.data.data() + index * bytes, bigEndian);
            if (std::isinf(value)) {
                throw Error(
                    Tr::tr("The value in row %1, column %2 is infinite or too large.").arg(row + 1).arg(column + 1),
                    Tr::tr("Make the features again, or write NaN where a value is missing."), path);
            }
            values[row * array.width + column] = value;
        }
    }
    return values;
}

QByteArray npyFloatType() {
    return QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "<f4" : ">f4";
}

QByteArray npyHeader(std::size_t rows, std::size_t width) {
    QByteArray header = npyMagic.toByteArray();
    header.append('\1').append('\0').append(static_cast<char>(npyHeaderBytes - 10)).append('\0');
    header += "{'descr': '" + npyFloatType() + "', 'fortran_order': False, 'shape': (" +
              QByteArray::number(quint64{rows}) + ", " + QByteArray::number(quint64{width}) + "), }";
    return header.leftJustified(npyHeaderBytes - 1, ' ') + '\n';
}

} // namespace droll
