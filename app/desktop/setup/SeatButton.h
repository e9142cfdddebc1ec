#pragma once

#include "ui/hud/Delay.h"
#include "ui/theme/Theme.h"

#include <QAbstractButton>

namespace gridfire {

/// What a seat's card shows.
struct SeatFace {
    enum class Kind : std::uint8_t { Empty, Bot, Person };

    const Theme* theme = nullptr;
    int team = 0;
    Kind kind = Kind::Empty;
    /// The picture is faint, as an empty seat's is.
    bool isAbsent = false;
    QString title;
    QStringList notes;
    /// A note with this text is drawn on a key cap.
    QString key;
    /// Cards that stand side by side leave room for equally many notes, so that their pictures are of one size.
    int roomForNotes = 0;
    /// These two stand in the top corners, if the card is high enough.
    QString teamName;
    QString badge;
    std::optional<Delay> delay;
};

/// Paints the ground of a seat's card.
void paintSeatPlate(QPainter& painter, const QRect& area, const QColor& team, SeatFace::Kind kind,
                    bool hasFocus = false, bool isHovered = false);

/// A seat as a large card with its character, in the match set-up and in the lobby.
class SeatButton : public QAbstractButton {
public:
    Seat seat() const { return m_seat; }

    QSize sizeHint() const override { return {200, 210}; }
    QSize minimumSizeHint() const override { return {130, 58}; }

protected:
    explicit SeatButton(Seat seat);

    virtual SeatFace face() const = 0;
    void paintEvent(QPaintEvent* event) override;

private:
    /// A low card has its picture beside the text, and not over it.
    bool isLow() const;
    void paintCorners(QPainter& painter, const SeatFace& shown) const;

    Seat m_seat;
};

} // namespace gridfire
