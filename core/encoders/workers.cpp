#include "core/encoders/workers.h"

#include "core/model/error.h"

#include <QScopeGuard>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>

namespace droll {
namespace {

float finiteOrMissing(float value) {
    return std::isfinite(value) ? value : NAN;
}

} // namespace

Workers::Workers(const EncoderOptions& options)
    : precision_(options.precision),
      threads_(static_cast<std::size_t>(options.threads > 0 ? options.threads : QThread::idealThreadCount())) {
    try {
        device_ = at::zeros({1}, at::Device(options.device.toStdString())).device();
    } catch (const c10::Error&) {
        throw Error(Tr::tr("This LibTorch has no device \"%1\".").arg(options.device),
                    Tr::tr("Use the device cpu, or build Droll with a LibTorch for your graphics card."));
    }
    threads_ = device_.is_cpu() ? threads_ : std::min<std::size_t>(threads_, 2);
}

void Workers::run(std::size_t count, const Job& job, const QString& step,
                  const std::function<void(std::size_t)>& work) const {
    const int libraryThreads = at::get_num_threads();
    const auto restore = qScopeGuard([&] { at::set_num_threads(libraryThreads); });
    at::set_num_threads(1);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    parallelFor(std::min(threads_, count), [&](std::size_t) {
        at::init_num_threads();
        const at::NoGradGuard noGradients;
        const auto stopOthers = qScopeGuard([&] { next = count; });
        for (std::size_t index = next++; index < count; index = next++) {
            job.checkCancelled();
            work(index);
            job.progress(step, static_cast<double>(++done) / static_cast<double>(count));
        }
    });
}

void Workers::runPacks(std::span<const std::int64_t> rows, std::int64_t packRows, const Job& job,
                       const std::function<void(Pack)>& work) const {
    constexpr std::int64_t largerOnGraphicsCards = 16;
    const auto threads = static_cast<std::int64_t>(threads_);
    const std::int64_t total = std::accumulate(rows.begin(), rows.end(), std::int64_t{0});
    const std::int64_t round = threads * packRows * (device_.is_cpu() ? 1 : largerOnGraphicsCards);
    // As many packs for each thread, so that they end together.
    const std::int64_t packs = (total + round - 1) / round * threads;
    std::vector<std::vector<std::size_t>> members(packs);
    std::int64_t before = 0;
    for (std::size_t input = 0; input < rows.size(); before += rows[input++]) {
        if (rows[input] > 0) {
            members[(before + rows[input] / 2) * packs / total].push_back(input);
        }
    }
    std::erase_if(members, [](const auto& pack) { return pack.empty(); });
    run(members.size(), job, Tr::tr("Encoding"), [&](std::size_t pack) { work(members[pack]); });
}

FeatureMatrix Workers::encode(std::span<const std::int64_t> rows, std::int64_t packRows, std::size_t width,
                              const Job& job, const std::function<Tensor(Pack)>& work) const {
    std::vector<float> values(rows.size() * width, NAN);
    runPacks(rows, packRows, job, [&](Pack pack) {
        const Tensor vectors = work(pack).cpu().contiguous().view({std::ssize(pack), static_cast<std::int64_t>(width)});
        const float* value = vectors.data_ptr<float>();
        for (const std::size_t input : pack) {
            std::transform(value, value + width, &values[input * width], finiteOrMissing);
            value += width;
        }
    });
    return {std::move(values), width};
}

std::vector<FeatureMatrix> Workers::encodeRows(std::span<const std::int64_t> rows, std::int64_t packRows,
                                               std::size_t width, const Job& job,
                                               const std::function<Tensor(Pack)>& work) const {
    std::vector<FeatureMatrix> results(rows.size(), FeatureMatrix(std::vector<float>(), width));
    runPacks(rows, packRows, job, [&](Pack pack) {
        const std::vector<Tensor> parts = work(pack).cpu().contiguous().split_with_sizes(rowsInPack(rows, pack));
        for (std::size_t place = 0; place < pack.size(); ++place) {
            std::vector<float> values(parts[place].numel());
            std::transform(parts[place].data_ptr<float>(), parts[place].data_ptr<float>() + values.size(),
                           values.begin(), finiteOrMissing);
            results[pack[place]] = FeatureMatrix(std::move(values), width);
        }
    });
    return results;
}

std::vector<std::int64_t> rowsInPack(std::span<const std::int64_t> rows, Workers::Pack pack) {
    std::vector<std::int64_t> lengths(pack.size());
    std::ranges::transform(pack, lengths.begin(), [&](std::size_t input) { return rows[input]; });
    return lengths;
}

} // namespace droll
