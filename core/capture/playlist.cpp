#include "core/capture/playlist.h"

#include <QCryptographicHash>

#include <algorithm>

namespace droll {

QStringList playlistOf(const Study& study, const QString& rater) {
    const Protocol& protocol = study.protocol;
    std::vector<std::pair<QByteArray, QString>> places;
    for (const Video& video : study.videos) {
        if (video.name == protocol.practiceVideo || !study.isAssigned(video.name, rater)) {
            continue;
        }
        const QString lot = QString::number(protocol.seed) + '\n' + rater + '\n' + video.name;
        places.emplace_back(QCryptographicHash::hash(lot.toUtf8(), QCryptographicHash::Sha256), video.name);
    }
    if (protocol.randomOrder) {
        std::ranges::sort(places);
    }
    QStringList playlist;
    if (study.video(protocol.practiceVideo) != nullptr) {
        playlist << protocol.practiceVideo;
    }
    for (const auto& [lot, name] : places) {
        playlist << name;
    }
    return playlist;
}

} // namespace droll
