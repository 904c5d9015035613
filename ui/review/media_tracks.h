#pragma once

#include "ui/document/worker.h"
#include "ui/timeline/track.h"

#include <QImage>

#include <map>

namespace droll {

/// One media file's thumbnails and waveform, read in the background as they are needed.
class MediaPreview : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// An empty path stops all reading.
    void setMedia(const QString& path, bool hasPicture, bool hasSound);
    /// A track for each of the two that the file has. They refer to this object.
    [[nodiscard]] Tracks tracks();

    [[nodiscard]] const Trace& waveform() const { return waveform_; }
    /// The nearest one that is there; null if none is.
    [[nodiscard]] const QImage* thumbnailNear(Time time) const;
    /// Reads those of the times that are not there yet, in place of any that were wanted before.
    void wantThumbnails(std::vector<Time> times);

signals:
    void changed();

private:
    /// Runs the action on the GUI thread, unless the media has changed by then.
    void deliver(const QString& path, std::function<void()> action);

    QString path_;
    bool hasPicture_ = false;
    bool hasSound_ = false;
    Trace waveform_;
    std::map<Time, QImage> thumbnails_;
    std::vector<Time> wanted_;
    Worker waveformWorker_;
    Worker thumbnailWorker_;
};

} // namespace droll
