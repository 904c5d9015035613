#pragma once

#include "core/model/scheme.h"

#include <optional>

namespace droll {

/// The researcher's decision about a span. It is kept apart from ratings and never enters agreement.
struct Ruling {
    bool humor = false;
    Style style = Style::Unclear; ///< For humor; Unclear leaves the raters' own.

    bool operator==(const Ruling&) const = default;
};

/// The researcher's remark on a span, perhaps with a ruling.
struct Note {
    QString uid;
    QString video;
    TimeRange span;
    QString text;
    std::optional<Ruling> ruling = {};

    bool operator==(const Note&) const = default;
};

} // namespace droll
