#include "ui/gold/saved_view.h"

#include "core/model/text.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/snapshots.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/lazy_refresh.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QHeaderView>
#include <QJsonObject>
#include <QPushButton>

namespace droll {
namespace {

/// The method, and the fields that differ from its standard values.
QString recipeText(const Recipe& recipe, const Scheme& scheme) {
    const QJsonObject own = recipe.toJson();
    const QJsonObject standard = Recipe::standard(recipe.method, scheme).toJson();
    QStringList parts{recipe.methodName()};
    for (const QString& key : own.keys()) {
        if (own[key] != standard[key]) {
            parts.append(
                key + ' ' +
                (own[key].isArray() ? QString::number(own[key].toArray().size()) : own[key].toVariant().toString()));
        }
    }
    return parts.join(", ");
}

using RowAction = std::pair<QString, std::function<void(const QString& name)>>;

void addSection(QVBoxLayout& layout, DataTable* table, QPushButton* add, const std::vector<RowAction>& actions) {
    auto* bar = new QHBoxLayout;
    bar->addWidget(makeLabel(table->accessibleName(), TextRole::Heading), 1);
    bar->addWidget(add);
    for (const auto& [text, action] : actions) {
        QPushButton* button =
            makeButton(text, [table, run = action] { run(table->table().rows[table->currentRow()][0].text); });
        const auto enable = [=] { button->setEnabled(table->currentRow() >= 0); };
        QObject::connect(table->selectionModel(), &QItemSelectionModel::currentChanged, button, enable);
        QObject::connect(table->model(), &QAbstractItemModel::modelReset, button, enable);
        enable();
        bar->addWidget(button);
    }
    table->horizontalHeader()->setStretchLastSection(true);
    layout.addLayout(bar);
    layout.addWidget(table, 1);
}

} // namespace

SavedView::SavedView(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), recipes_(new DataTable(Tr::tr("Named recipes"))),
      snapshots_(new DataTable(Tr::tr("Snapshots"))) {
    snapshots_->setObjectName("snapshots");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    QPushButton* keep = makeButton(Tr::tr("Keep this recipe…"), [this] {
        askText(this, Tr::tr("Keep this recipe"), Tr::tr("Its name:"), {},
                [this](const QString& name) { saveRecipe(canonicalName(name)); });
    });
    addSection(*layout, recipes_, keep,
               {{Tr::tr("Use"),
                 [this](const QString& name) { document_.setRecipe(document_.study()->namedRecipes.at(name)); }},
                {Tr::tr("Remove"), [this](const QString& name) {
                     document_.change(Tr::tr("Remove a recipe"),
                                      [name](StudyFile& file) { removeNamedRecipe(file, name); });
                 }}});
    QPushButton* freezeButton = makeButton(Tr::tr("Freeze this gold standard…"), [this] {
        askText(this, Tr::tr("Freeze this gold standard"),
                Tr::tr("A snapshot stays as it is when ratings are added. Its name:"),
                QDate::currentDate().toString(Qt::ISODate),
                [this](const QString& name) { freeze(canonicalName(name)); });
    });
    freezeButton->setObjectName("freezeButton");
    addSection(*layout, snapshots_, freezeButton,
               {{Tr::tr("Export…"), [this](const QString& name) { emit exportRequested(name); }},
                {Tr::tr("Remove"), [this](const QString& name) {
                     document_.change(Tr::tr("Remove a snapshot"),
                                      [name](StudyFile& file) { removeSnapshot(file, name); });
                 }}});
    (new LazyRefresh(this, [this] { refresh(); }))->on(document, &Document::studyChanged);
}

void SavedView::refresh() {
    const std::shared_ptr<const Study> study = document_.study();
    TableData recipes{{Tr::tr("Name"), Tr::tr("Recipe")}, {}};
    for (const auto& [name, recipe] : study->namedRecipes) {
        recipes.rows.push_back({{name}, {recipeText(recipe, study->scheme)}});
    }
    recipes_->setTable(std::move(recipes));
    worker_.runInstead(
        [this, study, path = document_.path()](const Job&) {
            TableData table{{Tr::tr("Name"), Tr::tr("Frozen"), Tr::tr("Recipe"), Tr::tr("Since then")}, {}};
            for (const Snapshot& snapshot : listSnapshots(StudyFile::open(path, Access::Read), *study)) {
                const QString since =
                    snapshot.movedOn() ? snapshot.changeLines().join(' ') : Tr::tr("The study is unchanged.");
                table.rows.push_back({{snapshot.name},
                                      {snapshot.made.toLocalTime().toString("yyyy-MM-dd HH:mm")},
                                      {recipeText(snapshot.recipe, study->scheme)},
                                      {.text = since, .toolTip = since, .muted = !snapshot.movedOn()}});
            }
            return [this, table] { snapshots_->setTable(table); };
        },
        [this](const Problem& problem) { emit document_.failed(problem); });
}

void SavedView::saveRecipe(const QString& name) {
    document_.change(Tr::tr("Keep this recipe"),
                     [name, recipe = document_.recipe()](StudyFile& file) { putNamedRecipe(file, name, recipe); });
}

void SavedView::freeze(const QString& name) {
    document_.edit(Tr::tr("Freeze this gold standard"),
                   [name, recipe = document_.recipe(), known = document_.study()](StudyFile& file, const Job& job) {
                       const Study study = loadStudy(file, job, known.get());
                       freezeGold(file, name, computeGoldStandard(study, recipe, job), study);
                       return Worker::Delivery();
                   });
}

} // namespace droll
