#include "editor/look/ColourField.h"

#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QColorDialog>

namespace gridfire {

ColourField::ColourField(const QString& name, QString title, QString unsetLabel)
    : m_title(std::move(title)), m_unsetLabel(std::move(unsetLabel)),
      m_swatch(makeButton(
          name, {}, [this] { askForColour(); }, "small")),
      m_clear(makeButton(name + ".clear", {}, {}, "small")) {
    m_swatch->setAccessibleName(m_title);
    m_clear->setIcon(icon("close"));
    m_clear->setToolTip(plainToolTip(m_unsetLabel));
    m_clear->setAccessibleName(m_unsetLabel);
    connect(m_clear, &QPushButton::clicked, this, [this] {
        m_swatch->setFocus();
        Q_EMIT chosen({});
    });
    makeRow({{m_swatch, 1}, m_clear}, {.owner = this, .margins = QMargins(), .spacing = 4});
}

void ColourField::showColour(const QColor& colour, const QColor& suggestion) {
    m_initial = colour.isValid() ? colour : suggestion;
    QPixmap swatch(m_swatch->iconSize());
    swatch.fill(m_initial);
    m_swatch->setIcon(colour.isValid() ? QIcon(swatch) : QIcon());
    m_swatch->setText(colour.isValid() ? colour.name() : m_unsetLabel);
    m_clear->setVisible(colour.isValid());
}

void ColourField::askForColour() {
    auto* dialog = new QColorDialog(m_initial, this);
    // A system's own dialog does not report the colours that are being tried.
    dialog->setOption(QColorDialog::DontUseNativeDialog);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(m_title);
    connect(dialog, &QColorDialog::currentColorChanged, this, &ColourField::tried);
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        Q_EMIT trialEnded();
        if (result == QDialog::Accepted) {
            Q_EMIT chosen(dialog->currentColor());
        }
    });
    // In the middle of the window it would hide the level, which shows the colour.
    dialog->adjustSize();
    const QRect room = window()->geometry();
    const bool isOnRight = mapToGlobal(rect().center()).x() > room.center().x();
    dialog->move(isOnRight ? room.right() - dialog->width() : room.left(), room.center().y() - (dialog->height() / 2));
    dialog->open();
}

} // namespace gridfire
