#include "core/formats/video_names.h"

#include "core/model/text.h"

#include <algorithm>

namespace droll {
namespace {

QStringView withoutMediaExtension(QStringView name) {
    return hasMediaExtension(name) ? name.first(name.lastIndexOf(u'.')) : name;
}

} // namespace

bool hasMediaExtension(QStringView name) {
    static const QStringList extensions =
        QString("3gp aac aif aiff asf avi dv flac flv m2ts m4a m4v mkv mov mp3 mp4 mpeg mpg mts mxf oga ogg ogv opus "
                "ts vob wav webm wma wmv")
            .split(' ');
    const qsizetype point = name.lastIndexOf(u'.');
    return point > 0 && extensions.contains(name.sliced(point + 1), Qt::CaseInsensitive);
}

std::optional<QString> matchVideo(const QString& name, const QStringList& knownVideos) {
    const QString whole = canonicalName(name);
    if (knownVideos.contains(whole)) {
        return whole;
    }
    const QStringView stem = withoutMediaExtension(whole);
    const auto found = std::ranges::find_if(knownVideos, [&](const QString& known) {
        return known.startsWith(stem) && withoutMediaExtension(known) == stem;
    });
    return found == knownVideos.end() ? std::nullopt : std::optional(*found);
}

QString videoNameFor(const QString& name, const QStringList& knownVideos) {
    return matchVideo(name, knownVideos).value_or(withoutMediaExtension(canonicalName(name)).toString());
}

Problem twoSubjects(const QString& video, const QString& one, const QString& other, const QString& place) {
    return {Tr::tr("The video “%1” has two subjects, “%2” and “%3”.").arg(video, one, other),
            Tr::tr("Give each video one subject, and different videos different names."), place};
}

} // namespace droll
