#include "ui/style/Retranslation.h"

#include <QEvent>

namespace gridfire {

void followLanguage(QWidget& widget, const std::function<void()>& setTexts) {
    filterEvents(widget, [setTexts](QObject* /*widget*/, QEvent* event) {
        if (event->type() == QEvent::LanguageChange) {
            setTexts();
        }
        return false;
    });
    setTexts();
}

QLabel* makeLastingLabel(const Phrase& text, const char* role) {
    QLabel* label = makeLabel({}, role);
    setLastingText(*label, text);
    return label;
}

QPushButton* makeLastingButton(const QString& name, const Phrase& text, const std::function<void()>& onClick,
                               const char* role) {
    QPushButton* button = makeButton(name, {}, onClick, role);
    setLastingText(*button, text);
    return button;
}

void setLastingText(QLabel& label, const Phrase& text) {
    followLanguage(label, [&label, text] { label.setText(translate(text)); });
}

void setLastingText(QAbstractButton& button, const Phrase& text) {
    followLanguage(button, [&button, text] {
        // A new text takes the shortcut away.
        const QKeySequence shortcut = button.shortcut();
        button.setText(translate(text));
        button.setShortcut(shortcut);
    });
}

void setLastingToolTip(QWidget& widget, const Phrase& text) {
    followLanguage(widget, [&widget, text] { widget.setToolTip(plainToolTip(translate(text))); });
}

} // namespace gridfire
