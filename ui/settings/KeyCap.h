#pragma once

#include "ui/input/PadControl.h"

#include <QPushButton>

namespace gridfire {

/// A button that is drawn as a key of the keyboard, or as a control of a gamepad.
class KeyCap final : public QPushButton {
    Q_OBJECT

public:
    KeyCap();

    /// An empty label leaves an empty socket.
    void showKey(const QString& label);
    void showPadControl(PadControl control);
    /// Shows that it waits for a key or a button to be pressed.
    void showListening();

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {40, 32}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showFace(const QString& label, const QColor& colour, bool isRound);
    void paintLabel(QPainter& painter, const QRectF& area) const;

    QString m_label;
    QColor m_colour;
    bool m_isRound = false;
};

} // namespace gridfire
