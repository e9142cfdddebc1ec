#include "editor/history/ReviewDialog.h"

#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {

ReviewDialog::ReviewDialog(QWidget* parent, const QString& title)
    : QDialog(parent), m_icon(makeLabel()), m_name(makeLabel({}, "title")), m_badge(makeLabel({}, "revision")),
      m_facts(makeWrappedLabel({}, "dim")) {
    constexpr QSize usualSize{1080, 680};
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    giveWallpaper(*this);
    m_name->setObjectName("heading");
    m_name->setMinimumWidth(1);
    m_badge->setObjectName("revision");
    m_facts->setObjectName("facts");
    resize(usualSize);
}

void ReviewDialog::setHeading(const QString& iconName, const QString& name, const QString& badge,
                              const QString& facts) {
    m_icon->setPixmap(icon(iconName).pixmap({44, 44}, devicePixelRatio()));
    m_name->setText(shortened(name, 50));
    m_badge->setText(badge);
    m_badge->setHidden(badge.isEmpty());
    m_facts->setText(shortened(facts, 280));
    m_facts->setHidden(facts.isEmpty());
}

void ReviewDialog::layOut(QLayout* body, QWidget* extras, QPushButton* dismiss, QPushButton* primary) {
    QLayout* name = makeRow({m_name, {m_badge, 0, Qt::AlignVCenter}, stretch(1)}, {.spacing = 12});
    QLayout* heading = makeRow({m_icon, {makeColumn({name, m_facts}, {.spacing = 0}), 1}}, {.spacing = 12});
    QLayout* buttons = makeRow({extras, stretch(1), dismiss, primary}, {.spacing = 10});
    makeColumn({heading, {body, 1}, buttons}, {.owner = this, .margins = QMargins(16, 10, 16, 12), .spacing = 8});
    primary->setDefault(true);
}

} // namespace gridfire
