#include "core/tensors/adam.h"
#include "core/tensors/linear.h"
#include "core/tensors/recurrent.h"
#include "core/tensors/shared_products.h"
#include "tests/support/testing.h"

#include <hwy/targets.h>

#include <random>

namespace droll {

/// Holds our own kernels against LibTorch's in double precision, on every instruction set that this processor has.
class LayersTest : public QObject {
    Q_OBJECT

    static Tensor noise(at::IntArrayRef shape) { return at::randn(shape, threadGenerator()); }

    static double relativeError(const Tensor& ours, const Tensor& exact) {
        return ((ours.to(at::kDouble) - exact).norm() / exact.norm().clamp_min(1e-30)).item<double>();
    }

    static Tensor precise(const Tensor& tensor) { return tensor.detach().to(at::kDouble).requires_grad_(); }

private slots:
    void initTestCase_data() {
        QTest::addColumn<qint64>("target");
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            QTest::newRow(hwy::TargetName(target)) << qint64{target};
        }
    }

    void init() {
        QFETCH_GLOBAL(qint64, target);
        hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
        at::set_num_threads(1);
        seedThread(1);
    }

    void sharingAProductAmongThreadsChangesNoDigit() {
        const Tensor x = noise({401, 650});
        const Tensor start = noise({610, 650});
        const auto results = [&](std::size_t threads) {
            const SharedProducts shared(threads);
            const Tensor weight = start.clone().requires_grad_();
            const Tensor y = droll::linear(x, weight);
            y.square().sum().backward();
            return at::cat({y.flatten(), weight.grad().flatten()});
        };
        QVERIFY(results(3).equal(results(1)));
    }

    void aLinearLayerAndItsGradientsAreRightAtAnySize() {
        std::mt19937 random(2);
        for (int round = 0; round < 12; ++round) {
            const auto size = [&](int least, int most) {
                return std::uniform_int_distribution<std::int64_t>(least, most)(random);
            };
            const Tensor x = noise({size(1, 3), size(1, 110), size(16, 131)}).requires_grad_();
            const Tensor weight = noise({size(16, 170), x.size(2)}).requires_grad_();
            const Tensor bias = noise({weight.size(0)}).requires_grad_();
            const std::array exactInputs{precise(x), precise(weight), precise(bias)};
            const Tensor ours = linear(x, weight, bias);
            const Tensor exact = at::linear(exactInputs[0], exactInputs[1], exactInputs[2]);
            const Tensor pull = noise(ours.sizes()) * 1e-7;
            ours.backward(pull);
            exact.backward(pull.to(at::kDouble));
            QVERIFY(relativeError(ours, exact) < 5e-4);
            QVERIFY(relativeError(x.grad(), exactInputs[0].grad()) < 5e-4);
            QVERIFY(relativeError(weight.grad(), exactInputs[1].grad()) < 5e-4);
            QVERIFY(relativeError(bias.grad(), exactInputs[2].grad()) < 5e-4);
        }
    }

    void sumsDoNotOverflowWhereTheyAreLargest() {
        Tensor vectors =
            at::cat({at::ones({1, 9001}), -at::ones({1, 9001}), at::eye(2, 9001) * 1e9, at::zeros({1, 9001})});
        const Tensor ours = FrozenLinear(vectors, {}, Precision::Int16)(vectors);
        vectors = vectors.to(at::kDouble);
        QVERIFY(ours.to(at::kDouble).allclose(vectors.mm(vectors.t()), 5e-3, 0));
    }

    void aRowDependsOnNoOtherRowAndOnNoThreadCount() {
        const FrozenLinear layer(noise({40, 33}), noise({40}), Precision::Int16);
        const Tensor x = noise({200, 33});
        const Tensor all = layer(x);
        QVERIFY(layer(x.slice(0, 7, 8)).equal(all.slice(0, 7, 8)));
        at::set_num_threads(2);
        QVERIFY(layer(x).equal(all));
        x[3][5] = std::nanf("");
        QVERIFY(layer(x)[3].isnan().all().item<bool>());
        QVERIFY(layer(x)[4].equal(all[4]));
    }

    void aFrozenLayerTakesOverlappingRowsResidualsAndActivations() {
        const Tensor weight = noise({37, 30});
        const Tensor bias = noise({37});
        const Tensor x = noise({500}).unfold(0, 30, 10);
        const Tensor residual = noise({x.size(0), 37});
        for (const Activation activation :
             {Activation::None, Activation::Relu, Activation::Gelu, Activation::QuickGelu}) {
            const Tensor exact = FrozenLinear(weight, bias, Precision::Float32)(x, activation, residual);
            QVERIFY(relativeError(FrozenLinear(weight, bias, Precision::Int16)(x, activation, residual), exact) < 2e-4);
        }
    }

    void aLargeFrozenLayerIsRightWithDominantValuesAndAnyNumberOfRows() {
        const Tensor weight = noise({640, 516});
        weight.select(1, 3).fill_(100);
        weight.select(1, 3 + 258).narrow(0, 16, 16).fill_(-1000);
        const FrozenLinear layer(weight, {}, Precision::Int16);
        for (const std::int64_t rows : {1, 7, 12, 217}) {
            const Tensor x = noise({rows, 516});
            x.slice(0, 0, 6).select(1, 3).fill_(1000);
            x.slice(0, 6, 12).select(1, 3 + 258).fill_(1000);
            const Tensor residual = noise({rows, 640});
            const Tensor ours = layer(x, Activation::None, residual);
            const Tensor exact = at::linear(precise(x), precise(weight)) + residual;
            const Tensor lengths = at::outer(x.norm(2, 1), weight.norm(2, 1));
            QVERIFY(((ours - exact) / lengths).abs().max().item<double>() < 2e-4);
        }
    }

    void recurrentLayersAgreeWithLibTorch() {
        for (const Recurrent::Cell cell : {Recurrent::Cell::Gru, Recurrent::Cell::Lstm}) {
            for (const auto& sequences : {std::vector<Stretch>{{0, 4}, {2, 1}, {2, 9}, {5, 4}, {10, 2}}, {{3, 1}}}) {
                const Recurrent::Shape shape{cell, 21, 19, 2, sequences.size() > 1};
                Parameters ours;
                Parameters exact;
                const Recurrent ourLayers(ours, "rnn", shape);
                const Recurrent exactLayers(exact, "rnn", shape);
                for (std::size_t index = 0; index < ours.entries().size(); ++index) {
                    exact.entries()[index].value.set_data(precise(ours.entries()[index].value));
                }
                const Tensor frames = noise({12, 21});
                const Recurrent::Output ourOutput = ourLayers(frames, sequences, true);
                const Recurrent::Output exactOutput = exactLayers(frames.to(at::kDouble), sequences, true);
                QVERIFY(relativeError(ourOutput.steps, exactOutput.steps) < 5e-4);
                for (const Recurrent::Output& output : {ourOutput, exactOutput}) {
                    (output.steps.sin().sum() + output.finals.square().sum()).backward();
                }
                for (std::size_t index = 0; index < ours.entries().size(); ++index) {
                    QVERIFY(relativeError(ours.learned()[index].grad(), exact.learned()[index].grad()) < 1e-3);
                }
            }
        }
    }

    void finalStatesAreTheLastForwardAndTheFirstBackward() {
        Parameters parameters;
        const Recurrent layers(parameters, "rnn", {Recurrent::Cell::Gru, 5, 3, 1, true});
        const Tensor frames = noise({9, 5});
        const Recurrent::Output both = layers(frames, std::array{Stretch{0, 2}, Stretch{1, 8}}, false);
        QVERIFY(both.steps.slice(0, 2).allclose(layers(frames, std::array{Stretch{1, 8}}, false).steps, 1e-3, 1e-4));
        QVERIFY(both.finals[0].equal(at::cat({both.steps[1].slice(0, 0, 3), both.steps[0].slice(0, 3)})));
        QVERIFY(both.finals[1].equal(at::cat({both.steps[9].slice(0, 0, 3), both.steps[2].slice(0, 3)})));
    }

    void adamFollowsItsDefinition() {
        const Tensor ours = noise({37}).requires_grad_();
        const Tensor unfused = precise(ours);
        Tensor exact = precise(ours).detach();
        Tensor mean = at::zeros_like(exact);
        Tensor square = at::zeros_like(exact);
        Adam adam({ours, unfused}, 0.01, 0.5);
        for (int step = 1; step <= 20; ++step) {
            ours.pow(4).sum().backward();
            unfused.pow(4).sum().backward();
            adam.step();
            const Tensor gradient = 4 * exact.pow(3);
            mean = 0.9 * mean + 0.1 * gradient;
            square = 0.999 * square + 0.001 * gradient.square();
            exact = exact * (1 - 0.01 * 0.5) -
                    0.01 * mean / (1 - std::pow(0.9, step)) / ((square / (1 - std::pow(0.999, step))).sqrt() + 1e-8);
        }
        QVERIFY(relativeError(ours, exact) < 1e-5);
        QVERIFY(relativeError(unfused, exact) < 1e-5);
    }
};

DROLL_TEST(LayersTest);

} // namespace droll

#include "layers_test.moc"
