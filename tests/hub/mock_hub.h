#pragma once

#include <QCryptographicHash>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>

#include <map>
#include <memory>
#include <vector>

namespace droll::testing {

/// A model hub on loopback, with the one model "lab/tiny". It answers while its thread waits in an event loop.
class MockHub {
public:
    struct Request {
        QByteArray method;
        QByteArray target;
        std::map<QByteArray, QByteArray> headers; ///< With names in lower case.
    };

    MockHub() {
        server_.listen(QHostAddress::LocalHost);
        QObject::connect(&server_, &QTcpServer::newConnection, [this] {
            QTcpSocket* socket = server_.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] {
                if (socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n")) {
                    requests.push_back(parse(socket->readAll()));
                    socket->write(silent ? QByteArray() : answer(requests.back()));
                    socket->disconnectFromHost();
                }
            });
        });
    }

    [[nodiscard]] QUrl url() const { return {QString("http://127.0.0.1:%1").arg(server_.serverPort())}; }

    [[nodiscard]] static QByteArray sha256(const QByteArray& bytes) {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
    }

    std::map<QByteArray, QByteArray> files;
    QByteArray commit = QByteArray(40, 'c');
    std::vector<Request> requests;
    const MockHub* store = nullptr; ///< Where weights are redirected to.
    QByteArray refusal;             ///< A status line and headers for every request.
    bool silent = false;
    bool ignoresRange = false;
    bool garbles = false;
    qsizetype breaksAt = -1; ///< No byte of a file from this one on is sent.

private:
    static Request parse(const QByteArray& text) {
        const QByteArrayList lines = text.split('\n');
        Request request{lines[0].split(' ')[0], lines[0].split(' ')[1], {}};
        for (const QByteArray& line : lines.mid(1)) {
            request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
        }
        return request;
    }

    static QByteArray response(const QByteArray& head, qsizetype size = 0) {
        return "HTTP/1.1 " + head + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(size) + "\r\n\r\n";
    }

    [[nodiscard]] QByteArray answer(Request& request) const {
        const QByteArray path = QUrl::fromEncoded(request.target).path().toUtf8();
        if (!refusal.isEmpty()) {
            return response(refusal);
        }
        if (path.startsWith("/lab/renamed/")) {
            return response("307 Moved\r\nLocation: " + QByteArray(path).replace("renamed", "tiny"));
        }
        if (!path.startsWith("/lab/tiny/resolve/")) {
            return response("401 Unauthorized\r\nX-Error-Code: RepoNotFound");
        }
        const QByteArrayList parts = path.split('/');
        if (parts[4] != "main" && parts[4] != commit) {
            return response("404 Not Found\r\nX-Error-Code: RevisionNotFound");
        }
        const QByteArray known = "\r\nX-Repo-Commit: " + commit;
        const auto file = files.find(parts.mid(5).join('/'));
        if (file == files.end()) {
            return response("404 Not Found\r\nX-Error-Code: EntryNotFound" + known);
        }
        QByteArray body = file->second;
        const QByteArray size = QByteArray::number(body.size());
        const bool large = path.endsWith(".safetensors");
        const QByteArray hash =
            large ? sha256(body)
                  : QCryptographicHash::hash("blob " + size + '\0' + body, QCryptographicHash::Sha1).toHex();
        if (large && store != nullptr) {
            return response("302 Found\r\nLocation: " + store->url().toEncoded() + path + known +
                            "\r\nX-Linked-Size: " + size + "\r\nX-Linked-Etag: \"" + hash + '"');
        }
        const qsizetype from = ignoresRange ? 0 : request.headers["range"].mid(6).replace('-', "").toLongLong();
        const QByteArray head = response(
            (from > 0 ? "206 Partial Content" : "200 OK") + known + "\r\nETag: \"" + hash + '"', body.size() - from);
        if (garbles) {
            body[0] = '?';
        }
        return request.method == "HEAD" ? head : head + body.left(breaksAt < 0 ? body.size() : breaksAt).mid(from);
    }

    QTcpServer server_;
};

} // namespace droll::testing
