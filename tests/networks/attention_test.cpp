#include "core/networks/attention.h"
#include "core/networks/layers.h"
#include "core/networks/sequences.h"
#include "tests/support/testing.h"

#include <cmath>
#include <utility>

namespace droll {

class AttentionTest : public QObject {
    Q_OBJECT

    static Tensor drawn(at::IntArrayRef shape) { return at::randn(shape, threadGenerator()).requires_grad_(); }
    static double distance(const Tensor& a, const Tensor& b) { return (a - b).abs().max().item<double>(); }

    /// Every query against every key, with a mask.
    static Tensor dense(const Tensor& queries, const Tensor& memory, const Tensor& allowed, int heads) {
        const auto byHead = [&](const Tensor& rows) {
            return rows.reshape({rows.size(0), -1, heads}).permute({2, 0, 1});
        };
        const std::vector<Tensor> halves = memory.chunk(2, 1);
        const Tensor scores = at::bmm(byHead(queries), byHead(halves[0]).transpose(1, 2)) /
                              std::sqrt(static_cast<double>(queries.size(1)) / heads);
        return at::bmm(scores.masked_fill(~allowed, -1e30).softmax(2), byHead(halves[1])).permute({1, 2, 0}).flatten(1);
    }

    static void compareWithDense(std::span<const Stretch> seen, const Tensor& allowed, std::int64_t width, int heads) {
        const Tensor queries = drawn({allowed.size(0), width});
        const Tensor memory = drawn({allowed.size(1), 2 * width});
        const Tensor weights = drawn(queries.sizes());
        const auto withGradients = [&](const Tensor& result) {
            (result * weights).sum().backward();
            const auto take = [](const Tensor& input) { return std::exchange(input.mutable_grad(), {}).flatten(); };
            return at::cat({result.flatten(), take(queries), take(memory)});
        };
        const Tensor expected = withGradients(dense(queries, memory, allowed, heads));
        DROLL_NEAR(distance(withGradients(attend(queries, memory, seen, heads)), expected), 0, 1e-4);
        DROLL_NEAR(distance(withGradients(attendOnAnyDevice(queries, memory, seen, heads)), expected), 0, 1e-4);
    }

private slots:
    void init() { seedThread(1); }

    void aBandIsDenseAttentionWithAMask() {
        const std::vector<Stretch> clips{{0, 30}, {30, 1}, {31, 9}, {40, 17}};
        const Tensor rows = at::arange(57);
        const Tensor clip = rows.ge(30).to(at::kLong) + rows.ge(31) + rows.ge(40);
        const Tensor allowed = (rows - rows.unsqueeze(1)).abs().le(8) & clip.eq(clip.unsqueeze(1));
        for (const auto& [width, heads] : {std::pair(32, 8), {64, 8}, {16, 4}, {24, 2}, {16, 1}, {30, 5}, {7, 1}}) {
            compareWithDense(bandsOf(clips, 8), allowed, width, heads);
        }
    }

    void windowsMayShareKeysAndLeaveSomeOut() {
        const std::vector<Stretch> windows{{2, 3}, {0, 4}, {6, 1}};
        const Tensor allowed = at::zeros({8, 8}, at::kBool);
        allowed.slice(0, 0, 3).slice(1, 2, 5).fill_(true);
        allowed.slice(0, 3, 7).slice(1, 0, 4).fill_(true);
        allowed[7][6].fill_(true);
        compareWithDense(wholeSequences(windows), allowed, 12, 2);
    }

    void aClipOfADayNeedsOnlyItsBand() {
        // Dense scores would be 950 GB.
        constexpr std::int64_t frames = 24 * 3600 * 2;
        const Tensor memory = at::arange(frames, at::kFloat).unsqueeze(1).expand({frames, 16});
        const Tensor means = attend(at::zeros({frames, 8}), memory, bandsOf(std::vector<Stretch>{{0, frames}}, 8), 8);
        DROLL_NEAR(means[0][0].item<double>(), 4, 1e-4);
        DROLL_NEAR(means[frames - 1][7].item<double>(), frames - 5, 0.1);
    }

    void positionsAreSinesAndCosinesFromEachClipsStart() {
        const Tensor positions = sinusoidalPositions(std::vector<Stretch>{{0, 2}, {2, 100'001}}, 4);
        const Tensor atOne = at::tensor({0.8414710F, 0.5403023F, 0.0099998F, 0.9999500F});
        DROLL_NEAR(distance(positions[0], at::tensor({0.F, 1.F, 0.F, 1.F})), 0, 1e-6);
        DROLL_NEAR(distance(positions[1], atOne), 0, 1e-6);
        DROLL_NEAR(distance(positions[3], atOne), 0, 1e-6);
        DROLL_NEAR(distance(positions[-1], at::tensor({0.0357488F, -0.9993608F, 0.8268795F, 0.5623791F})), 0, 1e-6);
    }

    void theConvolutionIsLibTorchsOnEachClip() {
        Parameters parameters;
        const ClipConvolution convolution(parameters, "convolution", 5, 4);
        const Tensor kernel = parameters.learned()[0].view({3, 4, 5}).permute({1, 2, 0});
        const std::vector<Stretch> clips{{0, 6}, {6, 1}, {7, 2}};
        const Tensor frames = drawn({9, 5});
        const Tensor result = convolution(frames, clips);
        for (const Stretch& clip : clips) {
            const Tensor alone = frames.narrow(0, clip.first, clip.count).t().unsqueeze(0);
            const Tensor expected = at::conv1d(alone, kernel, {}, 1, 1)[0].t();
            DROLL_NEAR(distance(result.narrow(0, clip.first, clip.count), expected), 0, 2e-3);
        }
    }

    void poolingSeesAWindowsOwnRows() {
        const Tensor rows = at::tensor({-1.F, 8.F, -3.F, 2.F, -2.F, 5.F, 9.F, 9.F}).view({4, 2}).requires_grad_();
        const std::vector<Stretch> windows{{0, 3}, {1, 1}};
        QVERIFY(meansOf(rows, windows).allclose(at::tensor({-2.F, 5.F, -3.F, 2.F}).view({2, 2})));
        const Tensor maxima = maximaOf(rows, windows);
        QVERIFY(maxima.equal(at::tensor({-1.F, 8.F, -3.F, 2.F}).view({2, 2})));
        maxima.sum().backward();
        QVERIFY(rows.grad().flatten().equal(at::tensor({1.F, 1.F, 1.F, 1.F, 0.F, 0.F, 0.F, 0.F})));
    }
};

DROLL_TEST(AttentionTest);

} // namespace droll

#include "attention_test.moc"
