#pragma once

#include "core/datasets/feature_catalogue.h"
#include "core/datasets/import_features.h"
#include "ui/document/learner.h"

namespace droll {

/// The open study's feature sets, what can be done with them, and which of them Review shows, as all pages share it.
/// Use it from the GUI thread. What changes the sets waits in the learner's queue, so no run sees them change.
class StudyFeatures : public QObject {
    Q_OBJECT

public:
    struct Set : FeatureSetState {
        QStringList outdated = {}; ///< Those of `videos` whose transcript or subject's face has changed since.
    };
    /// A track in Review.
    struct Shown {
        QString set;
        QString column = {}; ///< Empty for the whole set.

        bool operator==(const Shown&) const = default;
    };
    using ClipsByVideo = std::map<QString, std::vector<TimeRange>>;

    /// Both outlive it.
    StudyFeatures(Document& document, Learner& learner, QObject* parent = nullptr);

    /// Sorted bytewise by name.
    [[nodiscard]] const std::vector<Set>& sets() const { return sets_; }
    /// Null if there is none. Valid until changed().
    [[nodiscard]] const Set* find(const QString& name) const;
    /// What the set's latest extraction said of the video; empty if nothing.
    [[nodiscard]] QString problemOf(const QString& set, const QString& video) const;
    [[nodiscard]] bool busy() const { return worker_.busy(); }

    /// For the videos that lack it. `then` runs once it has ended well.
    void extract(const FeatureRecipe& recipe, std::function<void()> then = {});
    void import(const FeatureImport& request);
    void exportTo(const QString& set, const QString& folder);
    void remove(const QString& set);

    void proposeClips();
    /// Not stored until they are accepted.
    [[nodiscard]] const ClipsByVideo& proposedClips() const { return proposedClips_; }
    /// One step of undo. Without `replace`, videos that have clips keep them.
    void acceptClips(bool replace);
    void discardClips();

    /// Remembered for each study. It may name what the study no longer has.
    [[nodiscard]] const std::vector<Shown>& shown() const { return shown_; }
    [[nodiscard]] bool isShown(const Shown& track) const;
    void setShown(const Shown& track, bool shown);

signals:
    /// The sets, or the study that they were listed for.
    void changed();
    /// Rows of this set have just been extracted or imported.
    void filled(const QString& set);
    void shownChanged();
    void proposalChanged();

private:
    void refresh();
    void takeStudy();
    [[nodiscard]] QString settingsKey() const;

    Document& document_;
    Learner& learner_;
    std::vector<Set> sets_;
    std::map<QString, Warnings> problems_;
    ClipsByVideo proposedClips_;
    std::vector<Shown> shown_;
    Worker worker_;
};

} // namespace droll
