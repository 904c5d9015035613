#pragma once

#include "ui/document/learner.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace droll {

class Banner;

/// Below every page: what droll-learn is doing, with the time left and Cancel, and why it stopped, with Resume.
class LearnStrip : public QWidget {
    Q_OBJECT

public:
    LearnStrip(Document& document, Learner& learner, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showQueue();
    void showProgress(const QString& step, double done, std::optional<Time> left);
    void showInterruption(const Learner::Work& work, const std::optional<Problem>& problem);

    Learner& learner_;
    Banner* banner_;
    QWidget* running_;
    QLabel* title_;
    QLabel* step_;
    QProgressBar* bar_;
    QLabel* left_;
    QLabel* waiting_;
    QString interruptedTitle_;
};

} // namespace droll
