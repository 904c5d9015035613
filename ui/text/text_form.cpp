#include "ui/text/text_form.h"

#include "core/model/text.h"
#include "ui/actions/path_field.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace droll {
namespace {

struct OfferedDesign {
    QString name;
    QString about;
    bool takesEncoder = true;
    bool takesLexicon = false;
};

std::vector<OfferedDesign> offeredDesigns() {
    return {{"ensemble", Tr::tr("BERT and n-grams, in any language. It explains by words.")},
            {"ngrams",
             Tr::tr("Runs of letters and words, in any language. It is quick, needs no download, and "
                    "explains by words."),
             false},
            {"trees",
             Tr::tr("XGBoost on linguistic features of English. It explains by features, and has a decision "
                    "tree."),
             true, true},
            {"colbert", Tr::tr("A network on BERT, in any language. It gives no reasons.")},
            {"lolgorithm", Tr::tr("ColBERT with linguistic features of English. It gives no reasons."), true, true}};
}

} // namespace

TextForm::TextForm()
    : form_(new QFormLayout(this)), source_(new QComboBox), design_(new QComboBox),
      about_(makeLabel({}, TextRole::Muted)), encoder_(new QLineEdit), lexicon_(PathField::forLexicon()),
      name_(new QLineEdit) {
    source_->addItems({Tr::tr("This study's sentences"), Tr::tr("A table of texts")});
    for (const OfferedDesign& design : offeredDesigns()) {
        design_->addItem(design.name);
    }
    source_->setObjectName("textSource");
    design_->setObjectName("textDesign");
    encoder_->setObjectName("textEncoder");
    encoder_->setPlaceholderText(Tr::tr("By the language"));
    encoder_->setToolTip(plainToolTip(Tr::tr("A Hugging Face id or a folder. Without one, BERT for the language is "
                                             "downloaded on first use: 440 to 710 MB.")));
    form_->setContentsMargins({});
    form_->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form_->addRow(Tr::tr("Learn from"), source_);
    form_->addRow(Tr::tr("Model"), design_);
    form_->addRow(about_);
    form_->addRow(Tr::tr("Encoder (downloaded on first use)"), encoder_);
    form_->addRow(Tr::tr("Emotion lexicon (optional)"), lexicon_);
    form_->addRow(Tr::tr("Name"), name_);
    connect(design_, &QComboBox::currentIndexChanged, this, &TextForm::showDesign);
    showDesign();
}

bool TextForm::fromTable() const {
    return source_->currentIndex() == 1;
}

QString TextForm::name() const {
    const QString typed = canonicalName(name_->text());
    return typed.isEmpty() ? name_->placeholderText() : typed;
}

QStringList TextForm::arguments() const {
    const OfferedDesign design = offeredDesigns()[design_->currentIndex()];
    QStringList words{"--model=" + design.name};
    if (const QString encoder = encoder_->text().trimmed(); design.takesEncoder && !encoder.isEmpty()) {
        words.append("--encoder=" + encoder);
    }
    if (design.takesLexicon && !lexicon_->path().isEmpty()) {
        words.append("--lexicon=" + lexicon_->path());
    }
    return words;
}

void TextForm::showDesign() {
    const OfferedDesign design = offeredDesigns()[design_->currentIndex()];
    about_->setText(design.about);
    form_->setRowVisible(encoder_, design.takesEncoder);
    form_->setRowVisible(lexicon_, design.takesLexicon);
    name_->setPlaceholderText("text-" + design.name);
}

} // namespace droll
