#include "ui/play/MenuPanel.h"

#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QGraphicsOpacityEffect>
#include <QGridLayout>
#include <QVBoxLayout>

namespace gridfire {

MenuPanel::MenuPanel(QWidget* parent, const QString& title, QWidget* content, const std::vector<Answer>& answers,
                     Place place)
    : QWidget(parent), m_place(place), m_title(makeLabel(title, "title")), m_note(makeWrappedLabel({}, "dim")),
      m_row(new QHBoxLayout) {
    const bool isAtSide = place == Place::Side;
    QFrame* card = makePanel("card");
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(isAtSide ? QMargins(10, 8, 10, 10) : QMargins(26, 18, 26, 22));
    column->setSpacing(isAtSide ? 5 : 9);
    m_title->setAlignment(Qt::AlignCenter);
    column->addWidget(m_title);
    if (content != nullptr) {
        column->addWidget(content);
    }
    column->addLayout(makeButtons(answers, content != nullptr ? content->minimumSizeHint().height() : 0));
    m_note->setAlignment(Qt::AlignCenter);
    m_note->hide();
    column->addWidget(m_note);
    if (isAtSide) {
        column->insertStretch(0);
        column->addStretch();
    } else {
        m_row->addStretch(1);
    }
    m_row->addWidget(card);
    m_row->addStretch(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(QMargins() + 4);
    layout->addStretch(isAtSide ? 0 : 1);
    layout->addLayout(m_row, isAtSide ? 1 : 0);
    layout->addStretch(isAtSide ? 0 : 1);
}

/// Many buttons under a result would not fit a small screen, so all but the main one then stand in pairs.
QLayout* MenuPanel::makeButtons(const std::vector<Answer>& answers, int contentHeight) {
    constexpr int tallContent = 280;
    const std::size_t maxInOneColumn = contentHeight > tallContent ? 3 : 5;
    constexpr int usualWidth = 320;
    constexpr int pairedWidth = 250;
    const bool isAtSide = m_place == Place::Side;
    const bool arePaired = !isAtSide && answers.size() > maxInOneColumn;
    auto* grid = new QGridLayout;
    grid->setSpacing(isAtSide ? 5 : 9);
    for (int index = 0; const Answer& answer : answers) {
        const char* role = index == 0 ? "primary" : (isAtSide ? "narrow" : nullptr);
        QPushButton* button = makeButton(answer.name, answer.label, answer.action, answer.action ? role : "waiting");
        if (arePaired && index > 0) {
            button->setMinimumWidth(pairedWidth);
            grid->addWidget(button, (index + 1) / 2, (index + 1) % 2);
        } else {
            button->setMinimumWidth(isAtSide ? sideWidth : usualWidth);
            grid->addWidget(button, index, 0, 1, arePaired ? 2 : 1, isAtSide ? Qt::Alignment() : Qt::AlignHCenter);
        }
        m_buttons.push_back(button);
        ++index;
    }
    if (!m_buttons.empty()) {
        setFocusProxy(m_buttons.front());
    }
    return grid;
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
    if (m_place == Place::Side) {
        // It takes the place of the empty stretch.
        m_row->setStretch(m_row->count() - 1, 0);
        m_row->addWidget(widget, 1, Qt::AlignBottom);
    } else {
        m_row->insertWidget(m_row->count() - 1, widget);
    }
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
    QPainter(this).fillRect(rect(), withAlpha(colour::shadow, m_place == Place::Side ? 50 : 150));
}

} // namespace gridfire
