#pragma once

#include <QObject>

namespace droll {

/// Underlines a letter of its own in each entry of every menu while it is open. Letters that are chosen then cannot
/// clash, whatever the language and whatever names a menu lists.
class Mnemonics : public QObject {
public:
    explicit Mnemonics(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace droll
