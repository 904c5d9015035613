#pragma once

#include "core/capture/practice.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace droll {

/// Feedback on the practice video: the moments where the rater and the reference agree and differ.
class PracticeCard : public QWidget {
    Q_OBJECT

public:
    explicit PracticeCard(QWidget* parent = nullptr);

    void setFeedback(const PracticeFeedback& feedback);

signals:
    void momentChosen(droll::Time start);

private:
    QLabel* summary_;
    QListWidget* moments_;
};

} // namespace droll
