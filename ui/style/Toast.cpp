#include "ui/style/Toast.h"

#include <QEvent>

namespace gridfire {

Toast::Toast(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setProperty("role", "toast");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    parent->installEventFilter(this);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::say(const QString& text) {
    constexpr int minMilliseconds = 1200;
    constexpr int millisecondsPerLetter = 55;
    setText(text);
    place();
    show();
    raise();
    m_timer.start(minMilliseconds + (millisecondsPerLetter * static_cast<int>(text.size())));
}

void Toast::place() {
    constexpr int margin = 8;
    const int room = parentWidget()->width() - (2 * margin);
    setWordWrap(false);
    const int wanted = sizeHint().width();
    setWordWrap(wanted > room);
    resize(std::min(wanted, room), wanted > room ? heightForWidth(room) : sizeHint().height());
    move((parentWidget()->width() - width()) / 2, margin);
}

bool Toast::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void sayOver(QWidget& parent, const QString& text) {
    auto* toast = parent.findChild<Toast*>("news", Qt::FindDirectChildrenOnly);
    if (toast == nullptr) {
        toast = new Toast(&parent);
        toast->setObjectName("news");
    }
    toast->say(text);
}

} // namespace gridfire
