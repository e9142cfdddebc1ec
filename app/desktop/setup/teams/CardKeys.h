#pragma once

#include "ui/input/Devices.h"

#include <QObject>

#include <functional>

class QKeyEvent;

namespace gridfire {

/// Lets each person work their own card with their own keys or gamepad: left and right move it, and Swap opens its
/// menu.
///
/// The arrow keys and the first person's gamepad also move the focus. They move a card only while the page's main
/// button has the focus, and only if the card can go that way.
class CardKeys final : public QObject {
public:
    struct Actions {
        /// Returns the controls of the people who have a card.
        std::function<SeatSet()> people;
        /// Returns whether the card has moved.
        std::function<bool(Seat controls, int way)> step;
        std::function<void(Seat controls)> openMenu;
    };

    /// It is a child of the page.
    CardKeys(QWidget& page, const QWidget& mainButton, const Devices& devices, Actions actions);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    bool isForPage(const QObject* receiver) const;
    bool useKey(const QKeyEvent& event) const;
    bool usePad(const PadEvent& event) const;
    bool use(Slot slot, bool worksMenus) const;

    const QWidget& m_page;
    const QWidget& m_mainButton;
    const Devices& m_devices;
    Actions m_actions;
};

} // namespace gridfire
