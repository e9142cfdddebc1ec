#include "ui/play/MenuPanel.h"

#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QGraphicsOpacityEffect>
#include <QVBoxLayout>

namespace gridfire {

MenuPanel::MenuPanel(QWidget* parent, const QString& title, QWidget* content, const std::vector<Answer>& answers)
    : QWidget(parent), m_title(makeLabel(title, "title")), m_note(makeWrappedLabel({}, "dim")), m_row(new QHBoxLayout) {
    QFrame* card = makePanel("card");
    constexpr int buttonWidth = 320;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(26, 18, 26, 22);
    column->setSpacing(9);
    m_title->setAlignment(Qt::AlignCenter);
    column->addWidget(m_title);
    if (content != nullptr) {
        column->addWidget(content);
    }
    for (const Answer& answer : answers) {
        const bool isMain = &answer == &answers.front();
        const char* role = isMain ? "primary" : nullptr;
        QPushButton* button = makeButton(answer.name, answer.label, answer.action, answer.action ? role : "waiting");
        button->setMinimumWidth(buttonWidth);
        column->addWidget(button, 0, Qt::AlignHCenter);
        m_buttons.push_back(button);
        if (isMain) {
            setFocusProxy(button);
        }
    }
    m_note->setAlignment(Qt::AlignCenter);
    m_note->hide();
    column->addWidget(m_note);
    m_row->addStretch(1);
    m_row->addWidget(card);
    m_row->addStretch(1);
    auto* layout = new QVBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(m_row);
    layout->addStretch(1);
}

void MenuPanel::setButtonsDimmed(bool areDimmed) {
    for (QWidget* button : m_buttons) {
        auto* effect = areDimmed ? new QGraphicsOpacityEffect(button) : nullptr;
        if (effect != nullptr) {
            effect->setOpacity(0.4);
        }
        button->setGraphicsEffect(effect);
    }
}

void MenuPanel::addAside(QWidget* widget) {
    m_row->insertWidget(m_row->count() - 1, widget);
    widget->show();
}

QString MenuPanel::title() const {
    return m_title->text();
}

void MenuPanel::setNote(const QString& note) {
    m_note->setText(note);
    m_note->show();
}

void MenuPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), withAlpha(colour::shadow, 150));
}

} // namespace gridfire
