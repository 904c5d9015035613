#include "ui/features/set_details.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace droll {
namespace {

/// Empty where the video's rows are in order.
QString lackOf(const StudyFeatures::Set& set, const Video& video) {
    if (set.outdated.contains(video.name)) {
        return Tr::tr("Its transcript or its subject's face has changed since.");
    }
    if (set.stale.contains(video.name)) {
        return Tr::tr("Its rows are damaged, or were made from other media or with other settings.");
    }
    if (!set.lacking.contains(video.name)) {
        return {};
    }
    return set.kind.extraction.isEmpty() ? Tr::tr("It has no rows.")
           : video.hasMedia()            ? Tr::tr("Not extracted yet.")
                                         : Tr::tr("It has no media file to extract from.");
}

} // namespace

SetDetails::SetDetails(Document& document, StudyFeatures& features, QWidget* parent)
    : QWidget(parent), document_(document), features_(features), heading_(makeLabel({}, TextRole::Heading)),
      update_(makePrimaryButton(Tr::tr("Bring up to date"))), videos_(new DataTable(Tr::tr("Features by video"))),
      search_(new QLineEdit), columns_(new QListWidget) {
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    videos_->horizontalHeader()->setStretchLastSection(true);
    search_->setPlaceholderText(Tr::tr("Find a column"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    columns_->setAccessibleName(Tr::tr("Tracks in Review"));
    columns_->setUniformItemSizes(true);
    columns_->setSpacing(2);
    columns_->setTextElideMode(Qt::ElideLeft);
    columns_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* above = new QHBoxLayout;
    above->addWidget(heading_, 1);
    above->addWidget(update_);
    auto* aboveColumns = new QHBoxLayout;
    aboveColumns->addWidget(makeLabel(columns_->accessibleName(), TextRole::Heading), 1);
    aboveColumns->addWidget(makeButton(Tr::tr("Show in Review"), [this] {
        const Video* video = document_.selectedVideo();
        const bool hasRows = video != nullptr && set_.videos.contains(video->name);
        showInReview(hasRows ? video->name : set_.videos.value(0));
    }));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(14);
    layout->addLayout(above, 0, 0);
    layout->addWidget(videos_, 1, 0, 2, 1);
    layout->addLayout(aboveColumns, 0, 1);
    layout->addWidget(search_, 1, 1);
    layout->addWidget(columns_, 2, 1);
    layout->setColumnStretch(0, 7);
    layout->setColumnStretch(1, 3);

    connect(update_, &QPushButton::clicked, this, [this] { features_.extract(*FeatureRecipe::of(set_.kind)); });
    connect(videos_, &DataTable::rowActivated, this,
            [this](int row) { showInReview(videos_->table().rows[row].front().text); });
    connect(search_, &QLineEdit::textChanged, this, &SetDetails::showColumns);
    connect(&features, &StudyFeatures::shownChanged, this, &SetDetails::showColumns);
    connect(columns_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        features_.setShown({set_.kind.name, item->data(Qt::UserRole).toString()}, item->checkState() == Qt::Checked);
    });
}

void SetDetails::showSet(const StudyFeatures::Set& set) {
    const bool another = std::exchange(set_, set).kind != set.kind;
    heading_->setText(Tr::tr("“%1” by video").arg(set.kind.name));
    const bool incomplete = std::ranges::any_of(document_.study()->videos, [&](const Video& video) {
        return video.hasMedia() && !lackOf(set, video).isEmpty();
    });
    update_->setVisible(incomplete && FeatureRecipe::of(set.kind) && learnIsInstalled());
    if (another) {
        const QSignalBlocker quiet(columns_);
        columns_->clear();
        for (const QString& column : QStringList{QString()} + set.kind.columns) {
            auto* item = new QListWidgetItem(column.isEmpty() ? Tr::tr("The whole set") : column, columns_);
            item->setData(Qt::UserRole, column);
            item->setToolTip(plainToolTip(item->text()));
        }
        search_->clear();
        search_->setVisible(!set.kind.columns.isEmpty());
        showVideos({});
    }
    showColumns();
    worker_.runInstead(
        [this, kind = set.kind, store = FeatureStore(document_.path()),
         study = document_.study()](const Job& job) -> Worker::Delivery {
            std::map<QString, double> shares;
            for (const Video& video : study->videos) {
                job.checkCancelled();
                if (const auto stored = store.read(kind, featureSourceOf(*study, video))) {
                    const std::size_t frames = std::max(
                        stored->matrix.rows(), study->scheme.rate.firstFrameCentredFrom(study->lengthOf(video)));
                    double present = 0;
                    for (std::size_t frame = 0; frame < frames; ++frame) {
                        present += stored->matrix.has(frame) ? 1 : 0;
                    }
                    shares[video.name] = present / static_cast<double>(frames);
                }
            }
            return [this, shares] { showVideos(shares); };
        },
        [this](const Problem& problem) { emit document_.failed(problem); });
}

void SetDetails::showVideos(const std::map<QString, double>& shares) {
    TableData table{{Tr::tr("Video"), Tr::tr("Frames with values"), Tr::tr("Problem")}, {}};
    for (const Video& video : document_.study()->videos) {
        const auto share = shares.find(video.name);
        QString problem = features_.problemOf(set_.kind.name, video.name);
        problem = problem.isEmpty() ? lackOf(set_, video) : problem;
        table.rows.push_back({{video.name},
                              TableData::Cell::percent(share == shares.end() ? missing : share->second),
                              {.text = problem,
                               .background = problem.isEmpty() ? QColor() : withAlpha(Theme::current().warning, 0.16),
                               .toolTip = problem}});
    }
    videos_->setTable(std::move(table));
    // A long problem would widen the last column past the view.
    videos_->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
}

void SetDetails::showColumns() {
    const QSignalBlocker quiet(columns_);
    for (int row = 0; row < columns_->count(); ++row) {
        QListWidgetItem* item = columns_->item(row);
        item->setCheckState(features_.isShown({set_.kind.name, item->data(Qt::UserRole).toString()}) ? Qt::Checked
                                                                                                     : Qt::Unchecked);
        item->setHidden(!item->text().contains(search_->text().trimmed(), Qt::CaseInsensitive));
    }
}

void SetDetails::showInReview(const QString& video) {
    if (std::ranges::count(features_.shown(), set_.kind.name, &StudyFeatures::Shown::set) == 0) {
        features_.setShown({set_.kind.name}, true);
    }
    document_.reveal(video, {});
}

} // namespace droll
