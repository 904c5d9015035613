#include "ui/features/face_boxes.h"

#include "core/datasets/face_files.h"
#include "ui/player/video_view.h"
#include "ui/widgets/lazy_refresh.h"
#include "ui/widgets/theme.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QSettings>

namespace droll {
namespace {

QRectF placeOf(const SeenFace& face, const QRectF& picture) {
    return {picture.left() + face.box.left() * picture.width(), picture.top() + face.box.top() * picture.height(),
            face.box.width() * picture.width(), face.box.height() * picture.height()};
}

} // namespace

FaceBoxes::FaceBoxes(Document& document, VideoView& view)
    : QObject(&view), document_(document), view_(view), shown_(QSettings().value("faceBoxes", true).toBool()) {
    view.installEventFilter(this);
    view.setMouseTracking(true);
    (new LazyRefresh(&view, [this] { load(); }))->on(document, &Document::studyChanged, &Document::selectionChanged);
    connect(&document, &Document::aboutToClose, this, [this] {
        worker_.abandon();
        faces_.reset();
    });
    connect(this, &FaceBoxes::changed, &view, qOverload<>(&QWidget::update));
}

void FaceBoxes::setShown(bool shown) {
    shown_ = shown;
    QSettings().setValue("faceBoxes", shown);
    emit changed();
}

void FaceBoxes::load() {
    const Video* video = document_.selectedVideo();
    if (video == nullptr) {
        return;
    }
    worker_.runInstead(
        [this, path = document_.path(),
         source = featureSourceOf(*document_.study(), *video)](const Job&) -> Worker::Delivery {
            std::shared_ptr<Faces> faces;
            if (std::optional<FaceTracks> tracks = readFaceTracks(FeatureStore(path), source)) {
                faces = std::make_shared<Faces>(Faces{source.video, std::move(*tracks), {}});
                const FaceChoice choice = loadFaceChoice(StudyFile::open(path, Access::Read), source.video);
                faces->subject = subjectFaces(faces->tracks, choice.corrections);
            }
            return [this, faces] {
                faces_ = faces;
                emit changed();
            };
        },
        [this](const Problem& problem) { emit document_.failed(problem); });
}

std::span<const SeenFace> FaceBoxes::facesNow() const {
    const Video* video = document_.selectedVideo();
    if (!shown_ || !faces_ || video == nullptr || video->name != faces_->video || !view_.shownMessage().isEmpty()) {
        return {};
    }
    return faces_->tracks.in(faces_->tracks.rate.frameAt(document_.playhead()));
}

const SeenFace* FaceBoxes::faceAt(QPointF position) const {
    const std::span<const SeenFace> faces = facesNow();
    const auto found = std::ranges::find_if(
        faces, [&](const SeenFace& face) { return placeOf(face, view_.pictureRect()).contains(position); });
    return found == faces.end() ? nullptr : &*found;
}

std::function<void()> FaceBoxes::correction(const SeenFace& face, FaceCorrection::Verdict verdict) {
    return [this, video = faces_->video, click = FaceCorrection::on(face, faces_->tracks.rate, verdict)] {
        document_.edit(Tr::tr("Choose the subject's face"), [this, video, click](StudyFile& file, const Job&) {
            correctFace(file, video, click);
            return [this] {
                document_.notice({Tr::tr("The choice is stored, and Ctrl+Z takes it back. When you are done, bring the "
                                         "face's features up to date on the Models page.")});
            };
        });
    };
}

void FaceBoxes::chooseNextFace() {
    const std::span<const SeenFace> faces = facesNow();
    const SeenFace* subject = faces.empty() ? nullptr : faces_->subject[faces.front().frame];
    const double from = subject != nullptr ? subject->box.center().x() : -1;
    const auto next = std::ranges::min_element(faces, {}, [from](const SeenFace& face) {
        return std::pair(face.box.center().x() <= from, face.box.center().x());
    });
    if (next != faces.end() && !isSubject(*next)) {
        correction(*next, FaceCorrection::Verdict::Subject)();
    }
}

void FaceBoxes::paint(QPainter& painter, const QRect& picture) const {
    // The boxes lie on video, so their colours are the same in both themes.
    const QColor accent = Theme::of(true).accent;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(picture);
    for (const SeenFace& face : facesNow()) {
        const QRectF box = placeOf(face, picture);
        const bool subject = isSubject(face);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(withAlpha(Qt::black, 0.45), 4));
        painter.drawRoundedRect(box, 5, 5);
        painter.setPen(subject ? QPen(accent, 2) : QPen(Qt::white, 1.5, Qt::DashLine));
        painter.drawRoundedRect(box, 5, 5);
        if (subject) {
            const QString name = painter.fontMetrics().elidedText(document_.selectedVideo()->subject, Qt::ElideMiddle,
                                                                  picture.width() / 3);
            QRectF tag(QPointF(), painter.fontMetrics().size(Qt::TextSingleLine, name) + QSize(12, 2));
            tag.moveTopLeft({box.left(), std::min(box.bottom() + 3, picture.bottom() - tag.height())});
            painter.setBrush(accent);
            painter.drawRoundedRect(tag, 3, 3);
            painter.setPen(textOn(accent));
            painter.drawText(tag, Qt::AlignCenter, name);
        }
    }
    painter.restore();
}

bool FaceBoxes::eventFilter(QObject* /*watched*/, QEvent* event) {
    using enum FaceCorrection::Verdict;
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        const SeenFace* face = faceAt(mouse->position());
        const bool other = face != nullptr && !isSubject(*face);
        other ? view_.setCursor(Qt::PointingHandCursor) : view_.unsetCursor();
        if (other && mouse->button() == Qt::LeftButton) {
            correction(*face, Subject)();
        }
    } else if (event->type() == QEvent::ContextMenu) {
        const auto* request = static_cast<QContextMenuEvent*>(event);
        // The keyboard points at no face, so it is offered all.
        std::vector<const SeenFace*> faces;
        for (const SeenFace& face : facesNow()) {
            if (request->reason() == QContextMenuEvent::Keyboard || &face == faceAt(request->pos())) {
                faces.push_back(&face);
            }
        }
        std::ranges::sort(faces, {}, [](const SeenFace* face) { return face->box.center().x(); });
        if (!faces.empty()) {
            auto* menu = new QMenu(&view_);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            for (int number = 0; const SeenFace* face : faces) {
                QMenu* own = faces.size() == 1 ? menu : menu->addMenu(Tr::tr("Face %1 from the left").arg(++number));
                own->addAction(Tr::tr("This is the subject"), this, correction(*face, Subject));
                own->addAction(Tr::tr("This is the subject too"), this, correction(*face, AlsoSubject));
                own->addAction(Tr::tr("This is not the subject"), this, correction(*face, NotSubject));
            }
            menu->popup(request->globalPos());
            return true;
        }
    }
    return false;
}

} // namespace droll
