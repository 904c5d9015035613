#pragma once

#include "core/analysis/human_mark.h"

#include <QWidget>

class QLabel;

namespace droll {

/// A model's main numbers, set large.
class Headline : public QWidget {
    Q_OBJECT

public:
    explicit Headline(QWidget* parent = nullptr);

    /// Shows the coverage, and leaves the scores open.
    void showMatching(const Matching& matching);
    void showScores(const Scores& scores);
    void showHumanMark(const HumanMark& human);

private:
    struct Tile {
        QLabel* name;
        QLabel* value;
        QLabel* detail;

        void set(const QString& valueText, const QString& detailText) const;
        void set(const Score& score) const;
    };

    Tile addTile(const QString& explanation);

    Tile mean_{};
    Tile pooled_{};
    Tile human_{};
    Tile coverage_{};
};

} // namespace droll
