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

} // namespace gridfire
