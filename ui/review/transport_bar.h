#pragma once

#include "core/model/time.h"

#include <QWidget>

namespace droll {

class Document;
class Playback;
class Timeline;

/// Replaces the video's clips, as one step of undo.
void storeClips(Document& document, const QString& video, const std::vector<TimeRange>& clips);

/// The controls between the video and the timeline: playing, zooming, and what can be done with a selection.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    /// Its keys work while `page` is visible.
    TransportBar(Document& document, Playback& playback, Timeline& timeline, QWidget* page);

signals:
    void cleanedValuesChosen(bool cleaned);
    void fullScreenRequested();

private:
    [[nodiscard]] QWidget* makeSelectionButtons();
    [[nodiscard]] QWidget* makeViewMenuButton();
    void addKeys();
    void addKey(const QKeySequence& key, std::function<void()> action);
    void editClips(bool add);

    Document& document_;
    Playback& playback_;
    Timeline& timeline_;
    QWidget* page_;
};

} // namespace droll
