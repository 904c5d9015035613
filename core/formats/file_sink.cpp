#include "core/formats/file_sink.h"

#include <QBuffer>

namespace droll {

QByteArray tableBytes(const std::function<void(TableWriter&)>& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    TableWriter table(buffer);
    write(table);
    table.finish();
    return buffer.data();
}

} // namespace droll
