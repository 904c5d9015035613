#include "core/hub/model_files.h"
#include "tests/hub/mock_hub.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QScopeGuard>

#include <future>

namespace droll {

using testing::errorOf;
using testing::MockHub;

class ModelFilesTest : public QObject {
    Q_OBJECT

    struct Fixture {
        Fixture() {
            for (int number = 0; weights.size() < 300'000; ++number) {
                weights += QByteArray::number(number);
            }
            hub.files = {{"config.json", R"({"limit": Infinity, "size": 3})"}, {"model.safetensors", weights}};
        }

        [[nodiscard]] ModelFiles open(const QString& name = "lab/tiny") const { return ModelFiles(name, settings); }
        [[nodiscard]] QByteArray download(const Job& job = {}) const {
            return testing::readFile(open().path("model.safetensors", job));
        }
        [[nodiscard]] QString downloadError() const {
            return errorOf([&] { (void)download(); });
        }
        [[nodiscard]] QString cached(const QString& part) const { return cache.filePath("models--lab--tiny/" + part); }

        QByteArray weights;
        MockHub hub;
        QTemporaryDir cache;
        HubSettings settings{hub.url(), cache.path()};
    };

private slots:
    void initTestCase() {
        for (const char* variable : {"http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY", "no_proxy", "NO_PROXY",
                                     "HF_HOME", "HF_HUB_CACHE"}) {
            qunsetenv(variable);
        }
    }

    void filesGoIntoTheLayoutOfPythonsTools() {
        const Fixture given;
        double done = 0;
        QCOMPARE(given.download({.onProgress = [&](const QString&, double share) { done = share; }}), given.weights);
        QCOMPARE(done, 1.0);
        QCOMPARE(testing::readFile(given.cached("refs/main")), given.hub.commit);
        const QFileInfo link(given.cached("snapshots/" + given.hub.commit + "/model.safetensors"));
        QCOMPARE(link.symLinkTarget(), given.cached("blobs/" + MockHub::sha256(given.weights)));
        QCOMPARE(QDir(given.cached("blobs")).entryList(QDir::Files).size(), 1);
        QCOMPARE(given.open().json("config.json")["size"], 3);
        QCOMPARE(given.open().pinnedName(), "lab/tiny@" + given.hub.commit);
    }

    void whatIsCachedOrKnownToBeAbsentNeedsNoRequest() {
        Fixture given;
        const auto use = [&](const QString& name) {
            const ModelFiles files = given.open(name);
            return files.json("config.json").contains("size") && files.optionalJson("other.json").isEmpty() &&
                   files.firstOf({"first.bin", "model.safetensors"}) == "model.safetensors";
        };
        QVERIFY(use("lab/tiny"));
        given.hub.requests.clear();
        QVERIFY(use("lab/tiny"));
        QVERIFY(use("lab/tiny@" + given.hub.commit));
        QVERIFY(given.hub.requests.empty());
    }

    void offlineAnUnknownSettingsFileIsAbsentOnlyOnceTheWeightsAreThere() {
        Fixture given;
        (void)given.open().path("config.json");
        HubSettings offline = given.settings;
        offline.offline = true;
        given.hub.requests.clear();
        DROLL_CONTAINS(errorOf([&] { (void)ModelFiles("lab/tiny", offline).optionalJson("other.json"); }),
                       "HF_HUB_OFFLINE");
        QVERIFY(given.hub.requests.empty());
        (void)given.download();
        QVERIFY(ModelFiles("lab/tiny", offline).optionalJson("other.json").isEmpty());
    }

    void theTokenStaysWithTheEndpoint() {
        Fixture given;
        MockHub store;
        store.files = given.hub.files;
        given.hub.store = &store;
        given.settings.token = "made-up";
        QCOMPARE(testing::readFile(given.open("lab/renamed").path("model.safetensors")), given.weights);
        for (MockHub::Request& request : given.hub.requests) {
            QCOMPARE(request.headers["authorization"], "Bearer made-up");
        }
        QCOMPARE(store.requests.size(), 1U);
        QVERIFY(!store.requests[0].headers.contains("authorization"));
    }

    void aProxyIsUsed() {
        Fixture given;
        MockHub proxy;
        proxy.files = given.hub.files;
        qputenv("http_proxy", proxy.url().toEncoded());
        const auto restore = qScopeGuard([] { qunsetenv("http_proxy"); });
        QCOMPARE(given.download(), given.weights);
        QVERIFY(given.hub.requests.empty());
        QVERIFY(proxy.requests.at(0).target.startsWith(given.hub.url().toEncoded()));
    }

    void aTruncatedDownloadIsNeverUsedAndResumes_data() {
        QTest::addColumn<bool>("ignoresRange");
        QTest::newRow("with ranges") << false;
        QTest::newRow("without") << true;
    }

    void aTruncatedDownloadIsNeverUsedAndResumes() {
        QFETCH(bool, ignoresRange);
        Fixture given;
        given.hub.ignoresRange = ignoresRange;
        given.hub.breaksAt = 100'000;
        DROLL_CONTAINS(given.downloadError(), "broke off after 100.0 kB");
        QVERIFY(!QFileInfo::exists(given.cached("snapshots/" + given.hub.commit + "/model.safetensors")));
        given.hub.breaksAt = -1;
        QCOMPARE(given.download(), given.weights);
        QCOMPARE(given.hub.requests.back().headers["range"], "bytes=100000-");
    }

    void aDamagedDownloadIsDiscarded() {
        Fixture given;
        given.hub.garbles = true;
        DROLL_CONTAINS(given.downloadError(), "checksum");
        DROLL_CONTAINS(errorOf([&] { (void)given.open().path("config.json"); }), "checksum");
        given.hub.garbles = false;
        QCOMPARE(given.download(), given.weights);
    }

    void aDownloadCanBeCancelled() {
        const Fixture given;
        std::stop_source source;
        const Job job{source.get_token(), [&](const QString&, double) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)given.download(job));
        QCOMPARE(given.download(), given.weights);
    }

    void twoAtOnceDownloadOnce() {
        const Fixture given;
        auto both = std::async(std::launch::async, [&] {
            auto other = std::async(std::launch::async, [&] { return given.download(); });
            return given.download() + other.get();
        });
        QTRY_VERIFY_WITH_TIMEOUT(both.wait_for(std::chrono::seconds(0)) == std::future_status::ready, 120'000);
        QCOMPARE(both.get(), given.weights + given.weights);
        QCOMPARE(std::ranges::count(given.hub.requests, "GET", &MockHub::Request::method), 1);
    }

    void eachFailureSaysWhatItIs() {
        Fixture given;
        const auto errorFor = [&](const QString& name) {
            return errorOf([&] { (void)given.open(name).path("config.json"); });
        };
        DROLL_CONTAINS(errorFor("lab/other"), "knows no public model");
        DROLL_CONTAINS(errorFor("lab/tiny@old"), "no revision \"old\"");
        for (const char* name : {"", "/absent/folder", "../absent", "a/b/c", "models/net.pt", "lab/tiny@../x"}) {
            DROLL_CONTAINS(errorFor(name), "not a Hugging Face id");
        }
        DROLL_CONTAINS(errorOf([&] { (void)given.open().path("../config.json"); }), "not the name of a file");
        for (const auto& [refusal, message] :
             std::map<QByteArray, QString>{{"403 No\r\nX-Error-Code: GatedRepo", "gated"},
                                           {"403 No", "refuses access"},
                                           {"503 Busy", "status 503"},
                                           {"200 Please log in", "does not answer as a model hub"},
                                           {"302 Again\r\nLocation: /again", "status 302"}}) {
            given.hub.refusal = refusal;
            DROLL_CONTAINS(errorFor("lab/tiny"), message);
        }
        given.hub.silent = true;
        DROLL_CONTAINS(errorFor("lab/tiny"), "127.0.0.1 cannot be reached");
        QVERIFY(QDir(given.cache.path()).isEmpty());
    }

    void aCacheThatCannotBeWrittenIsNamed() {
        Fixture given;
        given.settings.cache = testing::writeFile(given.cache.filePath("a file"), "");
        DROLL_CONTAINS(given.downloadError(), "cannot be stored");
    }

    void aFoldersRevisionFollowsItsContent() {
        const QTemporaryDir folder;
        testing::writeFile(folder.filePath("model.safetensors"), "one");
        const QString first = ModelFiles(folder.path()).revision();
        testing::writeFile(folder.filePath("README.md"), "notes");
        QCOMPARE(ModelFiles(folder.path()).revision(), first);
        testing::writeFile(folder.filePath("model.safetensors"), "two");
        QVERIFY(ModelFiles(folder.path()).revision() != first);
        DROLL_CONTAINS(errorOf([&] { (void)ModelFiles(folder.path()).path("config.json"); }), "no file config.json");
    }

    void theEnvironmentIsReadAsPythonReadsIt() {
        qputenv("XDG_CACHE_HOME", "/xdg");
        QCOMPARE(HubSettings::fromEnvironment().cache, "/xdg/huggingface/hub");
        qputenv("HF_HOME", "~/models");
        QCOMPARE(HubSettings::fromEnvironment().cache, QDir::home().filePath("models/hub"));
        qputenv("HF_HUB_CACHE", "/shared");
        qputenv("HF_HUB_OFFLINE", "true");
        qputenv("HF_TOKEN", "made-up\n");
        qputenv("HF_ENDPOINT", "http://127.0.0.1/mirror");
        const HubSettings settings = HubSettings::fromEnvironment();
        QCOMPARE(settings.cache, "/shared");
        QCOMPARE(settings.token, "made-up");
        QCOMPARE(settings.endpoint.path(), "/mirror");
        QVERIFY(settings.offline);
    }
};

DROLL_TEST(ModelFilesTest);

} // namespace droll

#include "model_files_test.moc"
