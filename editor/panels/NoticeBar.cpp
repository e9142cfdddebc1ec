#include "editor/panels/NoticeBar.h"

#include "ui/style/Widgets.h"

#include <QHBoxLayout>

namespace gridfire {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), m_text(makeWrappedLabel()) {
    setProperty("role", "notice");
    m_text->setObjectName("notice");
    (new QHBoxLayout(this))->addWidget(m_text, 1);
    hide();
}

void NoticeBar::say(const QString& text, const std::vector<Answer>& answers) {
    for (QWidget* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->deleteLater();
    }
    m_text->setText(text);
    for (const Answer& answer : answers) {
        m_buttons.push_back(makeButton(answer.name, answer.label, [this, action = answer.action] {
            hide();
            action();
        }));
        layout()->addWidget(m_buttons.back());
    }
    show();
}

} // namespace gridfire
