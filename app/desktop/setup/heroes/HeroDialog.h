#pragma once

#include "app/desktop/setup/heroes/HeroChoice.h"

#include <QDialog>

class QLabel;

namespace gridfire {

/// Shows all of a game's heroes, and says what the one under the mouse or with the focus does. A click chooses it, or
/// tells how to unlock it. The dialog deletes itself when it is closed.
class HeroDialog final : public QDialog {
    Q_OBJECT

public:
    HeroDialog(HeroChoice choice, QWidget& parent);

private:
    bool isLocked(const Keyword& hero) const;
    QWidget* makeHeroButton(const Keyword& hero);
    void describe(const Keyword& hero);

    HeroChoice m_choice;
    QLabel* m_name;
    QLabel* m_text;
    QLabel* m_lock;
};

} // namespace gridfire
