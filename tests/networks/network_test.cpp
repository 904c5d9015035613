#include "core/networks/network.h"
#include "tests/support/testing.h"

namespace droll {

class NetworkTest : public QObject {
    Q_OBJECT

    static QStringList names() {
        return {"gru", "muse-gru", "lmf", "misa", "mult", "vfmm", "mult-clips", "hmf-md-lstm", "hmf-md-1", "hmf-md-2"};
    }
    static NetworkShape small(const QString& name) { return {name, {5, 6, 7}, 16, 2, 2, 3, true, 0.2}; }

    /// Clips of these lengths, with windows of up to four frames at every second one.
    static Batch batchOf(const std::vector<std::size_t>& lengths) {
        Batch batch;
        std::size_t rows = 0;
        for (const std::size_t length : lengths) {
            batch.clips.push_back({rows, length});
            for (std::size_t first = 0; first < length; first += 2) {
                batch.windows.push_back({rows + first, std::min<std::size_t>(4, length - first)});
            }
            rows += length;
        }
        for (const std::int64_t width : small({}).widths) {
            batch.frames.push_back(at::randn({static_cast<std::int64_t>(rows), width}, threadGenerator()));
        }
        batch.scores = at::rand({static_cast<std::int64_t>(batch.windows.size()), 3}, threadGenerator());
        return batch;
    }

    /// These rows as a batch of one clip, with one of the windows.
    static Batch partOf(const Batch& batch, Stretch rows, std::size_t window) {
        Batch part{{}, {{batch.windows[window].first - rows.first, batch.windows[window].count}}, {{0, rows.count}}};
        for (const Tensor& frames : batch.frames) {
            part.frames.push_back(frames.narrow(0, rows.first, rows.count));
        }
        part.scores = batch.scores.narrow(0, window, 1);
        return part;
    }

    static void learnFrom(Network& network, const Batch& batch) {
        const Network::Output output = network.forward(batch, true);
        const Tensor loss = (output.scores - at::randn(output.scores.sizes(), threadGenerator())).square().mean();
        (output.penalty.defined() ? loss + output.penalty : loss).backward();
    }

private slots:
    void init() { seedThread(1); }

    void clipNetworksHaveThePapersSizes() {
        const auto count = [](const QString& name, const std::vector<std::int64_t>& widths, std::int64_t width) {
            return makeNetwork({.name = name, .widths = widths, .hidden = width, .heads = 8})->parameters.count();
        };
        QCOMPARE(count("mult-clips", {1024, 768, 512}, 64), 643'585);
        QCOMPARE(count("mult-clips", {88, 768, 20}, 64), 369'409);
        QCOMPARE(count("vfmm", {1024, 768, 512}, 32), 242'593);
    }

    void everyParameterGetsAGradient() {
        for (const QString& name : names()) {
            const auto network = makeNetwork(small(name));
            learnFrom(*network, batchOf({21, 1, 30, 2}));
            for (const Parameters::Entry& entry : network->parameters.entries()) {
                const Tensor& gradient = entry.value.grad();
                QVERIFY2(!entry.value.requires_grad() ||
                             (gradient.defined() && gradient.isfinite().all().item<bool>() &&
                              gradient.abs().max().item<double>() > 1e-7),
                         qPrintable(name + ' ' + entry.name));
            }
        }
    }

    void aScoreDependsOnItsOwnClipOrWindowAlone() {
        for (const QString& name : names()) {
            const auto network = makeNetwork(small(name));
            const Batch batch = batchOf({3, 1, 21, 2});
            learnFrom(*network, batch);
            const Tensor together = network->forward(batch, false).scores;
            QCOMPARE(together.dim(), 1);
            QVERIFY2(together.std().item<double>() > 1e-3, qPrintable(name));
            for (std::size_t window = 0; window < batch.windows.size(); ++window) {
                const Stretch own = batch.windows[window];
                const Stretch clip = *std::ranges::find_if(batch.clips, [&](Stretch s) { return own.first < s.end(); });
                const Batch alone = partOf(batch, name == "vfmm" || name == "mult-clips" ? clip : own, window);
                const Tensor difference = network->forward(alone, false).scores - together[window];
                QVERIFY2(std::abs(difference.item<double>()) < 2e-4, qPrintable(name));
            }
        }
    }

    void clipNetworksReachNineFramesBeyondAWindow() {
        // One through the convolution, and eight through attention.
        for (const char* name : {"vfmm", "mult-clips"}) {
            Batch batch = batchOf({40});
            batch.windows = {{15, 4}};
            batch.frames[2].requires_grad_();
            makeNetwork(small(name))->forward(batch, false).scores.sum().backward();
            QVERIFY(batch.frames[2].grad().ne(0).any(1).nonzero().flatten().equal(at::arange(6, 28)));
        }
    }

    void aBatchOfOneFrameTrains() {
        for (const QString& name : names()) {
            const auto network = makeNetwork(small(name));
            learnFrom(*network, batchOf({1}));
            for (const Parameters::Entry& entry : network->parameters.entries()) {
                const Tensor& values = entry.value.grad().defined() ? entry.value.grad() : entry.value;
                QVERIFY2(values.isfinite().all().item<bool>(), qPrintable(name + ' ' + entry.name));
            }
        }
    }

    void theThreadsSeedDecidesAllChance() {
        for (const QString& name : names()) {
            const auto scores = [&](std::uint64_t seed) {
                seedThread(seed);
                const auto network = makeNetwork(small(name));
                return network->forward(batchOf({9, 4}), true).scores;
            };
            QVERIFY2(scores(1).equal(scores(1)) && !scores(1).equal(scores(2)), qPrintable(name));
        }
    }

    void theSecondStageReadsTheFirstOnesScores() {
        const auto network = makeNetwork(small("hmf-md-2"));
        Batch batch = batchOf({8});
        const Tensor before = network->forward(batch, false).scores;
        batch.scores[2][0].add_(0.5);
        const Tensor changed = (network->forward(batch, false).scores - before).abs().gt(1e-5);
        QCOMPARE(changed.nonzero().item<std::int64_t>(), 2);
    }

    void impossibleShapesAreRefused() {
        const auto refusal = [](const NetworkShape& shape) {
            return testing::errorOf([&] { std::ignore = makeNetwork(shape); });
        };
        DROLL_CONTAINS(refusal(small("cnn")), "no network named cnn");
        DROLL_CONTAINS(refusal({"vfmm", {4, 4}, 32, 1, 8}), "number of feature sets: 2");
        DROLL_CONTAINS(refusal({"vfmm", {4, 4, 4}, 30, 1, 8}), "30 cannot be divided among 8");
        DROLL_CONTAINS(refusal({"mult", {4, 4, 4}, 30, 0, 5}), "size below 1");
        DROLL_CONTAINS(refusal({"gru", {4}, 8, 1, 0, 0, false, 1}), "dropout of 1");
    }
};

DROLL_TEST(NetworkTest);

} // namespace droll

#include "network_test.moc"
