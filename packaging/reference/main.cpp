// write_reference FRAMES_FOLDER OUTPUT_FOLDER PROGRAM...

#include "core/model/error.h"
#include "packaging/reference/completions.h"
#include "packaging/reference/man_page.h"

#include <QCoreApplication>
#include <QFile>
#include <QSaveFile>

#include <cstdio>

namespace droll::reference {
namespace {

QString readFrame(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(file.errorString(), {}, path);
    }
    return QString::fromUtf8(file.readAll());
}

void writeText(const QString& path, const QString& text) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.commit()) {
        throw Error(file.errorString(), {}, path);
    }
}

void writeReference(const QString& frames, const QString& output, const Node& droll) {
    writeText(output + "/droll.1", manPage(droll, readFrame(frames + "/droll.1.in")));
    writeText(output + "/droll.bash", bashCompletion(droll, readFrame(frames + "/droll.bash.in")));
    writeText(output + "/droll.zsh", zshCompletion(droll));
    writeText(output + "/droll.fish", fishCompletion(droll));
}

} // namespace
} // namespace droll::reference

int main(int argc, char** argv) {
    using namespace droll::reference;
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    try {
        writeReference(words.value(1), words.value(2), readCommandTree(words.mid(3)));
        return 0;
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(droll::problemOf(failure).text()));
        return 1;
    }
}
