#pragma once

#include "ui/hud/Delay.h"
#include "ui/theme/Theme.h"

#include <QAbstractButton>

namespace gridfire {

/// What a seat's card shows.
struct SeatFace {
    enum class Kind : std::uint8_t { Empty, Bot, Person };

    const Game* game = nullptr;
    std::string character;
    int team = 0;
    int handicap = 0;
    Kind kind = Kind::Empty;
    /// The picture is faint, as an empty seat's is.
    bool isAbsent = false;
    QString title;
    QStringList notes;
    /// A note with this text is drawn on a key cap.
    QString key;
    /// Cards that stand side by side leave room for equally many notes, so that their pictures are of one size.
    int roomForNotes = 0;
    /// The name of an icon, for a top corner of a card that is high enough.
    QString badge;
    std::optional<Delay> delay;
};

/// Paints the ground of a seat's card.
void paintSeatPlate(QPainter& painter, const QRect& area, const QColor& team, SeatFace::Kind kind,
                    bool hasFocus = false, bool isHovered = false);

/// A seat as a large card with its character, in the match set-up and in the lobby.
class SeatButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit SeatButton(Seat seat);

    Seat seat() const { return m_seat; }
    const SeatFace& face() const { return m_face; }
    void showFace(SeatFace face);
    /// Shows an arrow for each side on which there is a team to go to, or another hero.
    void offerSteps(bool toLeft, bool toRight);

Q_SIGNALS:
    /// `way` is -1 or 1.
    void stepRequested(int way);
    /// Its small button was clicked, or a key or a gamepad's button that opens a card's menu was pressed.
    void menuRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Returns null unless the seat is taken, in a game with heroes.
    const Keyword* hero() const;
    void placeHandles();
    void paintHeroCard(QPainter& painter) const;
    /// Both return the room that is left for the words.
    QRect paintUprightPicture(QPainter& painter) const;
    QRect paintLowPicture(QPainter& painter) const;
    void paintCorners(QPainter& painter) const;
    void paintPicture(QPainter& painter, const QRect& area) const;
    void paintWords(QPainter& painter, const QRect& room) const;

    Seat m_seat;
    SeatFace m_face;
    QAbstractButton* m_left;
    QAbstractButton* m_menu;
    QAbstractButton* m_right;
    bool m_offersLeft = false;
    bool m_offersRight = false;
};

} // namespace gridfire
