#pragma once

#include "ui/document/document.h"

class QWidget;

// Dialogs that do not block. They call back if the user accepts, and close with the study.
namespace droll {

void askTiers(Document& document, QWidget* parent, const QStringList& tiers, const QStringList& proposed,
              std::function<void(const QStringList&)> then);

/// Asks for the speech model. It is remembered.
void askSpeechModel(Document& document, QWidget* parent, const QString& video, bool replaces,
                    std::function<void(const QString& model)> then);

/// Lets the user edit the text while the video plays. The editor's undo leads back to `stored`. `keep` gets the text at
/// each change.
void askCorrectedText(Document& document, QWidget* parent, const QString& video, const QString& stored,
                      const QString& text, std::function<void(const QString& text)> keep,
                      std::function<void(const QString& model, const QString& text)> then);

} // namespace droll
