#pragma once

#include <QObject>

#include <functional>

class QWidget;

namespace droll {

/// Calls a widget's refresh once for any number of requests, and only while the widget is visible: a hidden page
/// catches up just before it is shown. The first showing counts as a request.
class LazyRefresh : public QObject {
    Q_OBJECT

public:
    /// The widget owns it.
    LazyRefresh(QWidget* widget, std::function<void()> refresh);

    void request();

    /// Each of the sender's signals is a request.
    template <class Sender, class... Signal>
    LazyRefresh* on(Sender& sender, Signal... signal) {
        (connect(&sender, signal, this, &LazyRefresh::request), ...);
        return this;
    }

    /// For what can change without a signal, such as files on disk.
    void alsoOnEachShow() { onEachShow_ = true; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void catchUp();

    QWidget* widget_;
    std::function<void()> refresh_;
    bool stale_ = true;
    bool onEachShow_ = false;
};

} // namespace droll
