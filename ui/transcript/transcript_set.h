#pragma once

#include "core/model/text.h"
#include "core/transcripts/captions.h"
#include "core/transcripts/search.h"
#include "ui/document/document.h"

#include <map>

namespace droll {

/// A video's transcript, ready to be shown and searched. It never changes.
struct ShownTranscript {
    QByteArray revision;
    Transcript transcript;
    std::vector<Caption> captions;
    TranscriptIndex index;
    std::optional<Problem> problem = {}; ///< Why it could not be read; it is empty then.
};

/// The open study's transcripts, read on a worker. Use it from the GUI thread.
class TranscriptSet : public QObject {
    Q_OBJECT

public:
    using ByVideo = std::map<QString, std::shared_ptr<const ShownTranscript>, Bytewise>;

    /// It follows the study only while `page` is visible.
    TranscriptSet(Document& document, QWidget* page);

    [[nodiscard]] const ByVideo& all() const { return all_; }
    /// The selected video's. Null if it has none.
    [[nodiscard]] std::shared_ptr<const ShownTranscript> current() const;

    /// What is said at the playhead, a line for each speaker. Empty while captions are switched off.
    [[nodiscard]] QString caption() const;
    [[nodiscard]] bool showsCaptions() const { return showsCaptions_; }
    /// It is remembered for all studies.
    void setShowsCaptions(bool shown);

signals:
    void changed();

private:
    void refresh();

    Document& document_;
    ByVideo all_;
    bool showsCaptions_;
    Worker worker_;
};

} // namespace droll
