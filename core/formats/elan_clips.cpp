#include "core/formats/clip_files.h"
#include "core/formats/path_pattern.h"
#include "core/formats/xml.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <QUrl>

namespace droll {
namespace {

/// What clips need of an ELAN file.
struct ElanSpans {
    struct Span {
        QString startSlot;
        QString endSlot;
        qint64 line;
    };

    QString video;
    QString media;
    qint64 originMs = 0; ///< The media's time at ELAN's time 0.
    std::map<QString, qint64> slotMs;
    std::map<QString, std::vector<Span>> tiers; ///< Those with times of their own, and an empty tier of clips.
    QString openTier;

    void read(QXmlStreamReader& xml) {
        const auto value = [&](const char* name) { return xml.attributes().value(name).toString(); };
        bool isNumber = false;
        if (xml.name() == u"MEDIA_DESCRIPTOR" && media.isEmpty()) {
            media = fileNameOf(QUrl::fromPercentEncoding(value("MEDIA_URL").toUtf8()));
            originMs = value("TIME_ORIGIN").toInt();
        } else if (xml.name() == u"PROPERTY" && value("NAME") == elanVideoProperty) {
            video = xml.readElementText();
        } else if (xml.name() == u"TIME_SLOT") {
            if (const uint time = value("TIME_VALUE").toUInt(&isNumber); isNumber) {
                slotMs[value("TIME_SLOT_ID")] = time;
            }
        } else if (xml.name() == u"TIER") {
            openTier = value("TIER_ID");
            if (openTier == elanClipsTier) {
                tiers.try_emplace(openTier);
            }
        } else if (xml.name() == u"ALIGNABLE_ANNOTATION") {
            tiers[openTier].push_back({value("TIME_SLOT_REF1"), value("TIME_SLOT_REF2"), xml.lineNumber()});
        }
    }

    /// Negative for a slot without a time.
    [[nodiscard]] Time timeOf(const QString& slot) const {
        return std::chrono::milliseconds(slotMs.contains(slot) ? slotMs.at(slot) + originMs : -1);
    }
};

QString chooseTier(const ElanSpans& spans, const QString& given, const QString& path) {
    const QString wanted = given.isEmpty() ? elanClipsTier : given;
    QStringList names;
    for (const auto& [name, annotations] : spans.tiers) {
        names.append(name);
    }
    const auto found = std::ranges::find_if(
        names, [&](const QString& name) { return canonicalName(name).compare(wanted, Qt::CaseInsensitive) == 0; });
    if (names.contains(wanted) || found != names.end()) {
        return names.contains(wanted) ? wanted : *found;
    }
    if (given.isEmpty() && names.size() <= 1) {
        return names.value(0);
    }
    throw Error(Tr::tr("The file has no tier “%1” with times of its own. It has: %2.").arg(wanted, listSome(names, 12)),
                Tr::tr("Name the tier “clips” in ELAN, or add #TIER to the path."), path);
}

} // namespace

std::vector<ClipRow> readElanClips(const QString& path, const QString& tier) {
    ElanSpans spans;
    readXml(path, [&](QXmlStreamReader& xml) { spans.read(xml); });
    const QString video = !spans.video.isEmpty() ? spans.video : !spans.media.isEmpty() ? spans.media : stemOf(path);
    std::vector<ClipRow> clips;
    for (const ElanSpans::Span& span : spans.tiers[chooseTier(spans, tier, path)]) {
        const TimeRange range{spans.timeOf(span.startSlot), spans.timeOf(span.endSlot)};
        if (range.start < Time::zero() || range.empty() || range.end > longestVideo) {
            throw Error(Tr::tr("This annotation has no start and later end within the video."),
                        Tr::tr("Align it in ELAN, or choose another tier."), atLine(path, span.line));
        }
        clips.push_back({canonicalName(video), range, {}, span.line});
    }
    return clips;
}

} // namespace droll
