#pragma once

#include "ui/input/PhysicalKey.h"
#include "ui/platform/SystemLayouts.h"

#include <QObject>

namespace gridfire {

/// Names keys as the user's layout prints them, and follows a change of layout.
class KeyboardLayout final : public QObject {
    Q_OBJECT

public:
    KeyboardLayout();

    QString labelOf(PhysicalKey key) const;

Q_SIGNALS:
    void changed();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    void notePress(const QKeyEvent& event);
    void use(const KeyCharacters& characters);

    KeyCharacters m_characters;
};

/// Makes shortcuts work on a layout without Latin letters, such as Russian. It sends a press of such a letter again, as
/// the key that a US keyboard has in its place but with the same text, and returns whether it did. Qt does this only if
/// a Latin layout is installed too, and only for a QShortcut or a QAction.
bool resendAsLatin(QObject& receiver, const QKeyEvent& press);

} // namespace gridfire
