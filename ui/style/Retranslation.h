#pragma once

#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

/// For the widgets that outlast a change of language: the launcher's first page, and the settings.
namespace gridfire {

/// Calls `setTexts` now, and whenever the language has changed.
void followLanguage(QWidget& widget, const std::function<void()>& setTexts);

/// Like makeLabel and makeButton, with texts that follow the language.
QLabel* makeLastingLabel(const Phrase& text, const char* role = nullptr);
QPushButton* makeLastingButton(const QString& name, const Phrase& text, const std::function<void()>& onClick,
                               const char* role = nullptr);

void setLastingText(QLabel& label, const Phrase& text);
void setLastingText(QAbstractButton& button, const Phrase& text);
void setLastingToolTip(QWidget& widget, const Phrase& text);

} // namespace gridfire
