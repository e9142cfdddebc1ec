#include "ui/style/Widgets.h"

#include "ui/style/Retranslation.h"
#include "ui/style/ScreenFit.h"
#include "ui/style/Style.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QStyle>

namespace gridfire {
namespace {

class FunctionFilter final : public QObject {
public:
    FunctionFilter(QObject* parent, std::function<bool(QObject*, QEvent*)> filter)
        : QObject(parent), m_filter(std::move(filter)) {}

    bool eventFilter(QObject* receiver, QEvent* event) override { return m_filter(receiver, event); }

private:
    std::function<bool(QObject*, QEvent*)> m_filter;
};

} // namespace

void filterEvents(QObject& watched, std::function<bool(QObject*, QEvent*)> filter) {
    watched.installEventFilter(new FunctionFilter(&watched, std::move(filter)));
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* makeWrappedLabel(const QString& text, const char* role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // or one long word would widen the window
    return label;
}

QPushButton* makeButton(const QString& name, const QString& text, const std::function<void()>& onClick,
                        const char* role) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("role", role);
    button->setAutoDefault(true); // so that Enter works it
    button->setCursor(Qt::PointingHandCursor);
    if (role == nullptr) {
        button->setIcon(iconIfAny(name));
        button->setIconSize({20, 20});
    }
    if (onClick) {
        QObject::connect(button, &QPushButton::clicked, button, onClick);
    }
    return button;
}

QFrame* makePanel(const char* role) {
    auto* panel = new QFrame;
    panel->setProperty("role", role);
    return panel;
}

QLayout* makePageHeader(QWidget* page, QLabel* title, const std::function<void()>& onBack) {
    // Esc is not a shortcut, so that a child that has a use for it gets it first.
    filterEvents(*page, [onBack](QObject* /*page*/, QEvent* event) {
        if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
            return false;
        }
        event->accept();
        onBack();
        return true;
    });
    auto* header = new QHBoxLayout;
    header->setSpacing(16);
    header->addWidget(makeLastingButton("back", phrase("Widgets", "Back"), onBack));
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    header->addWidget(title, 1);
    return header;
}

QSize usualWindowSize(const QWidget& window) {
    return QSize(1280, 780).boundedTo(roomOnScreen(window));
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainTitle(const QString& text) {
    return shortened(text).replace("[*]", "[*][*]");
}

QString shortened(const QString& text, int maxLetters) {
    const QString line = text.left(qsizetype{4} * maxLetters).simplified();
    return line.size() > maxLetters ? line.left(maxLetters) + u'…' : line;
}

Slider::Slider() : QSlider(Qt::Horizontal) {
    setPageStep(0);
}

void Slider::mousePressEvent(QMouseEvent* event) {
    setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x(), width()));
    QSlider::mousePressEvent(event);
}

void Slider::keyPressEvent(QKeyEvent* event) {
    if (QList<int>{Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End}.contains(event->key())) {
        QSlider::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

Stepper::Stepper(int min, int max) : m_min(min), m_max(max), m_value(min), m_label(makeLabel({}, "title")) {
    m_label->setAlignment(Qt::AlignCenter);
    m_label->setMinimumWidth(44);
    QPushButton* fewer = makeButton("minus", {}, [this] { setValue(m_value - 1); });
    QPushButton* more = makeButton("plus", {}, [this] { setValue(m_value + 1); });
    fewer->setAccessibleName(tr("Fewer"));
    more->setAccessibleName(tr("More"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(fewer);
    layout->addWidget(m_label);
    layout->addWidget(more);
    setValue(min);
}

void Stepper::setValue(int value) {
    m_value = std::clamp(value, m_min, m_max);
    m_label->setNum(m_value);
}

} // namespace gridfire
