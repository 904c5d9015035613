#include "core/model/error.h"

#include "core/model/text.h"

namespace droll {

QString Problem::text() const {
    const QString sentences = remedy.isEmpty() ? cause : cause + ' ' + remedy;
    return place.isEmpty() ? sentences : place + ": " + sentences;
}

Error::Error(Problem problem) : problem_(std::move(problem)), text_(problem_.text().toUtf8()) {}

Error::Error(QString cause, QString remedy, QString place)
    : Error(Problem{std::move(cause), std::move(remedy), std::move(place)}) {}

QString atLine(const QString& path, qint64 line) {
    return Tr::tr("%1, line %2").arg(path, QString::number(line));
}

Problem problemOf(const std::exception& failure) {
    if (const auto* error = dynamic_cast<const Error*>(&failure)) {
        return error->problem();
    }
    if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr) {
        return {Tr::tr("There is not enough memory."), Tr::tr("Close other programs, or split the study.")};
    }
    return {Tr::tr("Droll met a fault of its own: %1.").arg(QString::fromUtf8(failure.what())),
            Tr::tr("Please report it with the steps that led here.")};
}

} // namespace droll
