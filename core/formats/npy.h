#pragma once

#include <QByteArray>
#include <QString>

#include <span>
#include <vector>

// NumPy's .npy, as numpy.lib.format describes it.
namespace droll {

/// An array of numbers, seen as rows along its first axis.
struct NpyArray {
    std::size_t rows = 0;
    std::size_t width = 0;
    QByteArray type;          ///< Such as "<f4".
    bool byColumn = false;    ///< Fortran's order.
    QByteArrayView data = {}; ///< Within the file's bytes, which may go on after it.
};

/// Throws Error, placed at `path`, unless the bytes hold a whole array of numbers with two axes at most, not counting
/// later ones of length 1.
[[nodiscard]] NpyArray npyArrayIn(QByteArrayView file, const QString& path);

/// Row after row. Throws Error for an infinite value.
[[nodiscard]] std::vector<float> npyValues(const NpyArray& array, const QString& path);

/// The type of this machine's float.
[[nodiscard]] QByteArray npyFloatType();
/// What comes before rows of that type. Its length is always the same, so it can be written again when they are known.
[[nodiscard]] QByteArray npyHeader(std::size_t rows, std::size_t width);

} // namespace droll
