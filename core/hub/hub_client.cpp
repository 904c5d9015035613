#include "core/hub/hub_client.h"

#include "core/model/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QFile>
#include <QLocale>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTimer>

#include <memory>

namespace droll {
namespace {

constexpr int mostRedirects = 10;
constexpr int downloadAttempts = 3;
constexpr int silenceLimitMs = 60'000;
constexpr qsizetype sha1Digits = 40;
constexpr qsizetype sha256Digits = 64;

bool isHex(const QString& text, qsizetype digits) {
    static const QRegularExpression hex(QRegularExpression::anchoredPattern("[0-9a-f]*"));
    return text.size() == digits && hex.match(text).hasMatch();
}

bool sameOrigin(const QUrl& a, const QUrl& b) {
    const int usualPort = a.scheme() == "https" ? 443 : 80;
    return a.scheme() == b.scheme() && a.host() == b.host() && a.port(usualPort) == b.port(usualPort);
}

int statusOf(const QNetworkReply& reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

bool isRedirect(const QNetworkReply& reply) {
    return statusOf(reply) / 100 == 3 && reply.hasRawHeader("Location");
}

QUrl redirectTarget(const QNetworkReply& reply) {
    return reply.url().resolved(QUrl::fromEncoded(reply.rawHeader("Location")));
}

/// The requests for one file.
class FileRequests {
public:
    using Receiver = std::function<void(QNetworkReply&)>;

    FileRequests(const HubSettings& hub, const HubAddress& address, const Job& job)
        : hub_(hub), address_(address), job_(job) {
        if (hub.offline) {
            throw HubUnreachable(
                Tr::tr("%1 is not in the cache, and HF_HUB_OFFLINE forbids a download.").arg(address.file),
                Tr::tr("Unset HF_HUB_OFFLINE for the first use, or name a folder that holds the model."),
                address.model);
        }
    }

    /// The headers. A large file's size and hash come with the redirect to its store, which is not followed.
    std::unique_ptr<QNetworkReply> head() { return follow(0, {}); }
    /// `receive` gets the reply whenever it holds more of the file.
    std::unique_ptr<QNetworkReply> get(qint64 from, const Receiver& receive) { return follow(from, receive); }

    [[noreturn]] void refuse(const QNetworkReply& reply) const {
        const int status = statusOf(reply);
        const QByteArray code = reply.rawHeader("X-Error-Code");
        const QString host = reply.url().host();
        if (status == 0 || status == 407) {
            // Qt's text may hold the address, which for a large file is long and signed.
            throw HubUnreachable(
                Tr::tr("%1 is not in the cache, and %2 cannot be reached (%3).")
                    .arg(address_.file, host, reply.errorString().replace(reply.url().toString(), host)),
                Tr::tr("Check the network and the proxy settings, or name a folder that holds the model."),
                address_.model);
        }
        if (code == "GatedRepo") {
            throw Error(Tr::tr("This model is gated: its authors ask you to accept their terms."),
                        Tr::tr("Accept them on the model's page, and set HF_TOKEN to your access token."),
                        address_.model);
        }
        if (code == "RevisionNotFound") {
            throw Error(Tr::tr("The model has no revision \"%1\".").arg(address_.revision),
                        Tr::tr("Check what follows the @, or leave it out."), address_.model);
        }
        if (status == 401 || status == 404) {
            throw Error(Tr::tr("There is no such folder, and %1 knows no public model of this name.").arg(host),
                        Tr::tr("Check the spelling. For a private model, set HF_TOKEN to a valid access token."),
                        address_.model);
        }
        if (status == 403) {
            throw Error(Tr::tr("%1 refuses access to this model.").arg(host),
                        Tr::tr("Check HF_TOKEN and HF_ENDPOINT, or name a folder that holds the model."),
                        address_.model);
        }
        throw HubUnreachable(
            Tr::tr("%1 answered the request for %2 with status %3.").arg(host, address_.file, QString::number(status)),
            Tr::tr("Try again later, or check HF_ENDPOINT."), address_.model);
    }

private:
    std::unique_ptr<QNetworkReply> follow(qint64 from, const Receiver& receive) {
        QUrl url = QUrl::fromEncoded(hub_.endpoint.toEncoded(QUrl::StripTrailingSlash) + '/' +
                                     QUrl::toPercentEncoding(address_.model, "/") + "/resolve/" +
                                     QUrl::toPercentEncoding(address_.revision) + '/' +
                                     QUrl::toPercentEncoding(address_.file, "/"));
        bool atEndpoint = true;
        for (int redirects = 0;; ++redirects) {
            QNetworkRequest request(url);
            request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
            // Qt's HTTP/2 ignores the size of the read buffer, and one stream gains nothing from it.
            request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
            request.setRawHeader("Accept-Encoding", "identity");
            request.setRawHeader("User-Agent", "droll");
            if (atEndpoint && !hub_.token.isEmpty()) {
                request.setRawHeader("Authorization", "Bearer " + hub_.token);
            }
            if (from > 0) {
                request.setRawHeader("Range", "bytes=" + QByteArray::number(from) + '-');
            }
            network_.setProxy(QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url)).value(0));
            std::unique_ptr<QNetworkReply> reply(receive ? network_.get(request) : network_.head(request));
            await(*reply, receive);
            if (!isRedirect(*reply) || redirects == mostRedirects) {
                return reply;
            }
            url = redirectTarget(*reply);
            atEndpoint = atEndpoint && sameOrigin(url, hub_.endpoint);
            const bool secureEnough = url.scheme() == "https" || url.scheme() == reply->url().scheme();
            if (!secureEnough || (!receive && reply->hasRawHeader("X-Linked-Etag"))) {
                return reply;
            }
        }
    }

    /// Nothing runs inside the event loop, so `receive` may throw.
    void await(QNetworkReply& reply, const Receiver& receive) const {
        reply.setReadBufferSize(qint64{8} << 20);
        QEventLoop loop;
        QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
        QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
        const std::stop_callback wake(job_.stop,
                                      [&] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
        QTimer silence;
        QObject::connect(&silence, &QTimer::timeout, &reply, &QNetworkReply::abort);
        while (!reply.isFinished()) {
            silence.start(silenceLimitMs);
            loop.exec();
            job_.checkCancelled();
            if (reply.bytesAvailable() > 0 && receive && statusOf(reply) / 100 == 2) {
                receive(reply);
            } else {
                reply.skip(reply.bytesAvailable());
            }
        }
    }

    const HubSettings& hub_;
    const HubAddress& address_;
    const Job& job_;
    QNetworkAccessManager network_;
};

/// Copies the file, and says whether it has the hash.
bool copyWithHash(QFile& file, QSaveFile& copy, const QString& expected, const Job& job) {
    QCryptographicHash hash(expected.size() == sha1Digits ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256);
    if (expected.size() == sha1Digits) {
        hash.addData("blob " + QByteArray::number(file.size()) + '\0');
    }
    file.seek(0);
    for (QByteArray piece; !(piece = file.read(qint64{1} << 20)).isEmpty();) {
        job.checkCancelled();
        hash.addData(piece);
        copy.write(piece);
    }
    return hash.result().toHex() == expected.toLatin1();
}

/// Appends what one request gives, and says whether that ended well.
bool fetchRest(FileRequests& requests, QFile& file, const HubAddress& address, qint64 size, const Job& job) {
    const QString step = Tr::tr("Downloading %1 of %2").arg(address.file, address.model);
    bool first = true;
    const auto reply = requests.get(file.size(), [&](QNetworkReply& arriving) {
        if (std::exchange(first, false) && statusOf(arriving) != 206) {
            file.resize(0); // A server may ignore the range.
        }
        const QByteArray bytes = arriving.readAll();
        if (!file.seek(file.size()) || file.write(bytes) != bytes.size()) {
            failToCache(file.errorString(), file.fileName());
        }
        if (size >= 0 && file.size() > size) {
            arriving.abort();
        } else {
            job.progress(step, size > 0 ? static_cast<double>(file.size()) / static_cast<double>(size) : 0);
        }
    });
    const int status = statusOf(*reply);
    if (status == 416) {
        file.resize(0);
    } else if (status / 100 != 2 && (status != 0 || file.size() == 0)) {
        requests.refuse(*reply);
    }
    return reply->error() == QNetworkReply::NoError;
}

} // namespace

HubSettings HubSettings::fromEnvironment() {
    const auto folder = [](const char* variable, const QString& otherwise) {
        const QString value = qEnvironmentVariable(variable);
        return value.isEmpty() ? otherwise : value.startsWith("~/") ? QDir::homePath() + value.mid(1) : value;
    };
    const QString home = folder("HF_HOME", folder("XDG_CACHE_HOME", QDir::homePath() + "/.cache") + "/huggingface");
    const QString endpoint = qEnvironmentVariable("HF_ENDPOINT").trimmed();
    return {QUrl(endpoint.isEmpty() ? "https://huggingface.co" : endpoint),
            QDir(folder("HF_HUB_CACHE", home + "/hub")).absolutePath(), qgetenv("HF_TOKEN").trimmed(),
            QStringList{"1", "ON", "YES", "TRUE"}.contains(qEnvironmentVariable("HF_HUB_OFFLINE").toUpper())};
}

void failToCache(const QString& reason, const QString& path) {
    throw Error(Tr::tr("The download cannot be stored (%1).").arg(reason),
                Tr::tr("Free some space, or set HF_HOME to a folder that you may write to."), path);
}

bool isCommit(const QString& text) {
    return isHex(text, sha1Digits);
}

HubFile askHub(const HubSettings& hub, const HubAddress& address, const Job& job) {
    FileRequests requests(hub, address, job);
    const auto reply = requests.head();
    const QString commit = isCommit(address.revision) ? address.revision : QString(reply->rawHeader("X-Repo-Commit"));
    const QByteArray code = reply->rawHeader("X-Error-Code");
    // Mirrors give no code, and a commit that is known shows that the model exists.
    if (statusOf(*reply) == 404 && (code == "EntryNotFound" || (code.isEmpty() && isCommit(commit)))) {
        return {false, isCommit(commit) ? commit : QString()};
    }
    const bool linked = reply->hasRawHeader("X-Linked-Etag");
    if (statusOf(*reply) != 200 && !(linked && isRedirect(*reply))) {
        requests.refuse(*reply);
    }
    const QString hash = QString(reply->rawHeader(linked ? "X-Linked-Etag" : "ETag")).remove("W/").remove('"');
    if (!isCommit(commit) || !(isHex(hash, sha1Digits) || isHex(hash, sha256Digits))) {
        throw HubUnreachable(Tr::tr("%1 does not answer as a model hub does.").arg(hub.endpoint.host()),
                             Tr::tr("Check HF_ENDPOINT, and whether this network asks you to log in."), address.model);
    }
    bool known = false;
    const qint64 size = reply->rawHeader(isRedirect(*reply) ? "X-Linked-Size" : "Content-Length").toLongLong(&known);
    return {true, commit, hash, known ? size : -1};
}

void downloadFromHub(const HubSettings& hub, const HubAddress& address, const HubFile& expected, const QString& partial,
                     const QString& target, const Job& job) {
    QFile file(partial);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        failToCache(file.errorString(), partial);
    }
    FileRequests requests(hub, address, job);
    const bool sized = expected.size >= 0;
    bool whole = sized && file.size() >= expected.size;
    // A connection that breaks off is taken up again for as long as that gets further.
    for (int failures = 0; !whole && failures < downloadAttempts;) {
        const qint64 before = file.size();
        const bool ended = fetchRest(requests, file, address, expected.size, job);
        whole = sized ? file.size() >= expected.size : ended;
        failures += file.size() > before ? 0 : 1;
    }
    if (!whole) {
        throw Error(Tr::tr("The download of %1 broke off after %2.")
                        .arg(address.file, QLocale().formattedDataSize(file.size(), 1, QLocale::DataSizeSIFormat)),
                    Tr::tr("Check the network and try again; it continues where it stopped."), address.model);
    }
    // Unlike a rename, QSaveFile waits for the disk, so a power cut cannot leave a damaged file under the final name.
    QSaveFile finished(target);
    if (!finished.open(QIODevice::WriteOnly)) {
        failToCache(finished.errorString(), target);
    }
    if ((sized && file.size() != expected.size) || !copyWithHash(file, finished, expected.hash, job)) {
        file.remove();
        throw Error(Tr::tr("%1 arrived damaged: its checksum is not the published one.").arg(address.file),
                    Tr::tr("Try again; it is downloaded afresh."), address.model);
    }
    if (!finished.commit()) {
        failToCache(finished.errorString(), target);
    }
    file.remove();
}

} // namespace droll
