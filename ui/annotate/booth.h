#pragma once

#include "core/capture/input_hub.h"
#include "core/capture/sitting.h"
#include "ui/document/document.h"
#include "ui/player/player.h"

namespace droll {

/// What lies behind the Annotate page: who rates, their playlist, and the player, writer and Sitting of the open video.
/// It has no widgets. Use it on the GUI thread, and call tick() at every livePeriod.
class Booth : public QObject, private Transport {
    Q_OBJECT

public:
    /// The hub must outlive it. Only pauseSitting() and the destructor may be called once the document is gone.
    Booth(Document& document, InputHub& input);
    ~Booth() override;

    /// Nobody if it is empty. A rater begins at their first unfinished video.
    void setRater(const QString& rater);
    void openVideo(const QString& name);
    /// Takes up what changed while another page was in front: the selection, the media, the ratings.
    void catchUp();
    void tick();
    /// Any action that does not move the rating.
    void perform(Action action);
    void goTo(Time time);
    void pauseSitting();
    void storeReaction(Time reaction);

    /// Pauses, tries to write what is unsaved, and returns whether all is saved.
    bool saveNow();
    /// Of this study or an earlier one.
    [[nodiscard]] bool hasUnsaved() const;
    /// Whether tick() has nothing left to save or to tell the document.
    [[nodiscard]] bool settled() const { return !hasUnsaved() && !documentIsBehind_; }
    [[nodiscard]] std::optional<Problem> saveProblem() const;
    /// Why the open video cannot be rated.
    [[nodiscard]] const std::optional<Problem>& videoProblem() const { return videoProblem_; }

    /// Null if none is open.
    [[nodiscard]] const Study* study() const { return study_.get(); }
    [[nodiscard]] const QString& rater() const { return rater_; }
    [[nodiscard]] const QStringList& playlist() const { return playlist_; }
    /// Its name is empty if none is open.
    [[nodiscard]] const Video& video() const { return video_; }
    /// How much of a video this rater has rated, 0..1, as of the last pause.
    [[nodiscard]] double progress(const QString& video) const;
    /// This rater's marks in the open video.
    [[nodiscard]] const std::vector<Time>& marks() const { return marks_; }
    /// Null until the video is open and its take is read.
    [[nodiscard]] const Sitting* sitting() const { return sitting_.get(); }
    [[nodiscard]] Player& player() { return player_; }
    [[nodiscard]] InputHub& input() { return input_; }

signals:
    /// The rater, the playlist, the open video, its Sitting or the study is another.
    void changed();

private:
    void play() override { player_.play(); }
    void pause() override { player_.pause(); }
    void seek(Time time) override { player_.seek(time); }
    [[nodiscard]] bool isPlaying() const override { return player_.isPlaying(); }
    [[nodiscard]] const MediaClock& clock() const override { return player_.clock(); }

    void takeStudy();
    void closeStudy();
    void closeVideo();
    void failVideo(const Problem& problem);
    void beginSittingWhenReady();
    void tellDocument();
    [[nodiscard]] QString firstUnfinished() const;
    [[nodiscard]] bool takeChangedElsewhere() const;

    Document& document_;
    InputHub& input_;
    std::shared_ptr<const Study> study_;
    QString rater_;
    QStringList playlist_;
    Video video_;
    std::vector<Time> marks_;
    std::optional<Problem> videoProblem_;
    bool documentIsBehind_ = false;
    int revisionTold_ = 0;
    Time positionTold_{};

    Player player_;
    Worker mediaCheck_;
    std::unique_ptr<StudyWriter> writer_;
    /// Of studies that were closed with something unsaved. They go on trying.
    std::vector<std::unique_ptr<StudyWriter>> earlierWriters_;
    std::future<Trace> take_;
    std::unique_ptr<Sitting> sitting_;
    InputHub::Subscription samples_;
};

} // namespace droll
