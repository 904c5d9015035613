#include "core/formats/decode.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <magic.h>
#include <unicode/ucnv.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <mutex>

namespace droll {
namespace {

QByteArray encodingOf(QByteArrayView sample) {
    // One handle behind a lock: loading libmagic is not safe on two threads at once.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static const std::unique_ptr<magic_set, decltype(&magic_close)> magic(
        magic_open(MAGIC_MIME_ENCODING | (MAGIC_NO_CHECK_BUILTIN & ~MAGIC_NO_CHECK_ENCODING) | MAGIC_NO_CHECK_SOFT),
        &magic_close);
    static const bool loaded = magic && magic_load(magic.get(), nullptr) == 0;
    if (!loaded) {
        throw Error(Tr::tr("The libmagic library cannot load its database."), Tr::tr("Install libmagic again."));
    }
    const QByteArray name = magic_buffer(magic.get(), sample.data(), static_cast<std::size_t>(sample.size()));
    // libmagic has three names for parts of Windows-1252 and none for the whole.
    return name == "us-ascii" || name == "iso-8859-1" || name == "unknown-8bit" ? "windows-1252" : name;
}

} // namespace

QByteArray decodeText(QByteArray bytes, const QString& path) {
    if (bytes.size() < 2) {
        return {};
    }
    // Plain ASCII is UTF-8 already, so the libraries get what follows it. On a whole file, libmagic would take longer
    // than the rest of an import, and eight bytes of memory for each.
    constexpr qsizetype sampleBytes = 2048;
    constexpr qsizetype leadIn = 16;
    const qsizetype plain =
        std::find_if(bytes.cbegin(), bytes.cend(), [](unsigned char byte) { return byte >= 0x80; }) - bytes.cbegin();
    const QByteArray encoding = encodingOf(bytes.mid(std::max<qsizetype>(0, plain - leadIn), sampleBytes));

    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.constData(), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    const auto restBytes = static_cast<int32_t>(bytes.size() - plain);
    QByteArray rest(std::min<qsizetype>(qsizetype{3} * restBytes + 1, std::numeric_limits<int32_t>::max()),
                    Qt::Uninitialized);
    const int32_t written =
        ucnv_toAlgorithmic(UCNV_UTF8, converter.getAlias(), rest.data(), static_cast<int32_t>(rest.size()),
                           bytes.constData() + plain, restBytes, &status);
    if (U_FAILURE(status)) {
        throw Error(Tr::tr("The file is not text, or it is damaged or mixes encodings."),
                    Tr::tr("Choose another file, or save this one again as plain text or CSV in UTF-8."), path);
    }
    rest.truncate(written);
    if (plain == 0) {
        return rest.startsWith("\xEF\xBB\xBF") ? std::move(rest.remove(0, 3)) : std::move(rest);
    }
    bytes.truncate(plain);
    return std::move(bytes.append(rest));
}

} // namespace droll
