#include "core/formats/clip_files.h"
#include "core/formats/path_pattern.h"
#include "core/formats/timed_text.h"
#include "core/formats/xml.h"
#include "core/model/text.h"

#include <QHash>
#include <QUrl>

namespace droll {
namespace {

class ElanReader {
public:
    void read(QXmlStreamReader& xml) {
        const auto value = [&](const char* name) { return xml.attributes().value(name).toString(); };
        bool isNumber = false;
        if (xml.name() == u"MEDIA_DESCRIPTOR" && media_.isEmpty()) {
            media_ = fileNameOf(QUrl::fromPercentEncoding(value("MEDIA_URL").toUtf8()));
            origin_ = std::chrono::milliseconds(value("TIME_ORIGIN").toInt());
        } else if (xml.name() == u"PROPERTY" && value("NAME") == elanVideoProperty) {
            video_ = xml.readElementText();
        } else if (xml.name() == u"TIME_SLOT") {
            if (const uint time = value("TIME_VALUE").toUInt(&isNumber); isNumber) {
                slots_[value("TIME_SLOT_ID")] = std::chrono::milliseconds(time) + origin_;
            }
        } else if (xml.name() == u"TIER") {
            tiers_.push_back({value("TIER_ID"), {}, false});
        } else if ((xml.name() == u"ALIGNABLE_ANNOTATION" || xml.name() == u"REF_ANNOTATION") && !tiers_.empty()) {
            tiers_.back().ownTimes = xml.name() == u"ALIGNABLE_ANNOTATION";
            byId_[value("ANNOTATION_ID")] = annotations_.size();
            annotations_.push_back({tiers_.size() - 1, value("TIME_SLOT_REF1"), value("TIME_SLOT_REF2"),
                                    value("ANNOTATION_REF"), xml.lineNumber()});
        } else if (xml.name() == u"ANNOTATION_VALUE" && !annotations_.empty()) {
            annotations_.back().text = xml.readElementText();
        }
    }

    TimedTextFile finish(const QString& path) {
        // The words of a subdivided annotation are chained by slots that need not have times.
        QHash<QString, Time> earliest = slots_;
        QHash<QString, Time> latest = slots_;
        for (const Annotation& one : annotations_) {
            if (!earliest.contains(one.endSlot) && earliest.contains(one.startSlot)) {
                earliest.insert(one.endSlot, earliest.value(one.startSlot));
            }
        }
        for (auto one = annotations_.rbegin(); one != annotations_.rend(); ++one) {
            if (!latest.contains(one->startSlot) && latest.contains(one->endSlot)) {
                latest.insert(one->startSlot, latest.value(one->endSlot));
            }
        }
        for (const Annotation& one : annotations_) {
            const Annotation& timed = timedAncestorOf(one);
            tiers_[one.tier].entries.push_back(
                {{earliest.value(timed.startSlot, Time(-1)), latest.value(timed.endSlot, Time(-1))},
                 one.text,
                 one.line,
                 slots_.contains(one.startSlot) && slots_.contains(one.endSlot)});
        }
        return {canonicalName(!video_.isEmpty()   ? video_
                              : !media_.isEmpty() ? media_
                                                  : stemOf(path)),
                std::move(tiers_)};
    }

private:
    struct Annotation {
        std::size_t tier;
        QString startSlot;
        QString endSlot;
        QString parent; ///< In place of slots.
        qint64 line;
        QString text = {};
    };

    [[nodiscard]] const Annotation& timedAncestorOf(const Annotation& annotation) const {
        const Annotation* found = &annotation;
        // A parent is on another tier, so the bound stops only a circle.
        for (std::size_t depth = 0; depth < tiers_.size() && !found->parent.isEmpty() && byId_.contains(found->parent);
             ++depth) {
            found = &annotations_[byId_.value(found->parent)];
        }
        return *found;
    }

    QString video_;
    QString media_;
    Time origin_{}; ///< The media's time at ELAN's time 0.
    QHash<QString, Time> slots_;
    QHash<QString, std::size_t> byId_;
    std::vector<Annotation> annotations_;
    std::vector<TextTier> tiers_;
};

} // namespace

TimedTextFile readElan(const QString& path) {
    requireTimedTextSize(path);
    ElanReader reader;
    readXml(path, [&](QXmlStreamReader& xml) { reader.read(xml); });
    return reader.finish(path);
}

} // namespace droll
