#include "ui/models/model_list.h"

#include "core/model/scheme_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QStyledItemDelegate>

namespace droll {
namespace {

enum ModelRole : std::uint16_t { TaskRole = Qt::UserRole, DetailRole, ColourRole };

class ModelDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, 2 * option.fontMetrics.height() + 22};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setBrush(blend(theme.surface, theme.accent, 0.18));
            painter->drawRoundedRect(option.rect.adjusted(4, 4, -4, 0), 6, 6);
        }
        const int height = option.fontMetrics.height();
        QRect line(option.rect.left() + 32, option.rect.top() + 12, option.rect.width() - 40, height);
        painter->setBrush(index.data(ColourRole).value<QColor>());
        painter->drawEllipse(QPointF(line.left() - 13, line.center().y() + 1), 5, 5);
        const auto drawLine = [&](int role, const QColor& colour, QFont::Weight weight) {
            QFont font = option.font;
            font.setWeight(weight);
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(
                line, Qt::AlignVCenter,
                QFontMetrics(font).elidedText(index.data(role).toString(), Qt::ElideMiddle, line.width()));
            line.translate(0, height + 2);
        };
        drawLine(Qt::DisplayRole, theme.text, QFont::DemiBold);
        drawLine(DetailRole, theme.muted, QFont::Normal);
        painter->restore();
    }
};

} // namespace

ModelList::ModelList(const ModelSet& models, QWidget* parent) : QListWidget(parent), models_(models) {
    setAccessibleName(Tr::tr("Models"));
    setItemDelegate(new ModelDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            choose(item->text(), item->data(TaskRole).toString());
            emit chosenChanged();
        }
    });
}

void ModelList::refill() {
    const QSignalBlocker quiet(this);
    clear();
    for (const ModelSet::Model& model : models_.models()) {
        const QString detail =
            model.matching ? Tr::tr("%1 · covers %2").arg(shownName(model.task), percentText(model.matching->share()))
                           : Tr::tr("%1 · not scored").arg(shownName(model.task));
        auto* item = new QListWidgetItem(model.name, this);
        item->setData(TaskRole, model.task);
        item->setData(DetailRole, detail);
        item->setData(Qt::AccessibleDescriptionRole, detail);
        item->setData(ColourRole, seriesColour(model.colour));
        item->setToolTip(plainToolTip(model.name));
        if (&model == chosen()) {
            setCurrentItem(item);
        }
    }
}

void ModelList::choose(const QString& name, const QString& task) {
    name_ = name;
    task_ = task;
}

const ModelSet::Model* ModelList::chosen() const {
    if (const ModelSet::Model* model = models_.find(name_, task_)) {
        return model;
    }
    const std::vector<ModelSet::Model>& all = models_.models();
    const auto humor = std::ranges::find_if(all, [](const ModelSet::Model& model) {
        return model.matching && model.matching->targets->kind == Targets::Kind::Humor;
    });
    return all.empty() ? nullptr : humor == all.end() ? &all.front() : &*humor;
}

} // namespace droll
