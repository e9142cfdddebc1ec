#include "ui/style/Retranslation.h"

#include <QEvent>

namespace gridfire {
namespace {

class LanguageFilter final : public QObject {
public:
    LanguageFilter(QWidget& widget, std::function<void()> onChange)
        : QObject(&widget), m_onChange(std::move(onChange)) {
        widget.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange) {
            m_onChange();
        }
        return false;
    }

private:
    std::function<void()> m_onChange;
};

} // namespace

void followLanguage(QWidget& widget, const std::function<void()>& setTexts) {
    new LanguageFilter(widget, setTexts);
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
