#pragma once

#include <QWidget>

class QLineEdit;

namespace droll {

/// A path that can be typed, with a button to choose it.
class PathField : public QWidget {
    Q_OBJECT

public:
    /// `choose` asks the user, and calls setPath.
    PathField(const QString& name, const std::function<void(PathField&)>& choose, QWidget* parent = nullptr);

    /// For the place of a new study; the extension is added where it is not typed.
    [[nodiscard]] static PathField* forNewStudy();
    [[nodiscard]] static PathField* forLexicon();

    [[nodiscard]] QString path() const;
    void setPath(const QString& path);
    /// Sets the path unless the user has chosen one.
    void propose(const QString& path);

signals:
    void changed();

private:
    QLineEdit* edit_;
    QString proposal_;
    QString extension_;
};

/// "FOLDER/NAME.droll", or with a number after the name if that exists.
[[nodiscard]] QString freeStudyPath(const QString& folder, const QString& name);

} // namespace droll
