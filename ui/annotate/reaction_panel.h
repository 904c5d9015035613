#pragma once

#include "core/capture/input_hub.h"
#include "core/capture/reaction_meter.h"
#include "core/model/scheme.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace droll {

class DeviceChooser;

/// The short reaction test, on the device that the rater is going to use.
class ReactionPanel : public QWidget {
    Q_OBJECT

public:
    /// The hub must outlive it.
    explicit ReactionPanel(InputHub& input, QWidget* parent = nullptr);

    /// Drops a test that is under way.
    void reset(const Scheme& scheme);
    /// Does nothing while a test is under way.
    void start();
    /// Call it at every livePeriod.
    void refresh();
    /// The pole that the rater is to move to, if one is on show.
    [[nodiscard]] std::optional<Point> target() const;

signals:
    void measured(droll::Time reaction);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    class TargetPad;
    void stop();

    InputHub& input_;
    std::size_t dimensions_ = mostDimensions;
    TargetPad* pad_;
    DeviceChooser* device_;
    QLabel* howTo_;
    QProgressBar* progress_;
    QPushButton* start_;
    std::optional<ReactionMeter> meter_;
    InputHub::Subscription samples_;
};

} // namespace droll
