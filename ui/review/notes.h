#pragma once

#include "core/model/study.h"
#include "ui/document/document.h"
#include "ui/widgets/data_table.h"

namespace droll {

/// "no humor: too quiet to hear"
[[nodiscard]] QString noteText(const Note& note, const Scheme& scheme);

/// Shows a window, which is not modal, for a note's text and ruling. A note without a uid is new.
void editNote(Document& document, Note note, QWidget* parent);

/// The study's notes and rulings, then the raters' marks. Choosing one shows it, and activating a note edits it.
class NoteList : public DataTable {
    Q_OBJECT

public:
    explicit NoteList(Document& document, QWidget* parent = nullptr);

private:
    void refresh();

    Document& document_;
    std::vector<Note> listed_; ///< Marks have no uid.
    std::vector<Mark> marks_;  ///< Those at the end of `listed_`.
};

} // namespace droll
