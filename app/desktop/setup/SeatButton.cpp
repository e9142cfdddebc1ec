#include "app/desktop/setup/SeatButton.h"

#include "ui/style/Style.h"

#include <QPainter>

namespace gridfire {
namespace {

constexpr int seatTitleHeight = 26;
constexpr int seatNoteHeight = 17;

/// `line` is the place of the first.
void paintSeatNotes(QPainter& painter, const QStringList& lines, const QString& key, QRect line) {
    for (const QString& note : lines) {
        // On a key cap, since a lone "/" is easily missed.
        if (note == key) {
            QRect cap(0, 0, std::max(painter.fontMetrics().horizontalAdvance(note) + 12, 24), line.height());
            cap.moveCenter(line.center());
            drawBox(painter, cap, 4, colour::line);
            painter.setPen(colour::text);
        }
        painter.drawText(line, Qt::AlignCenter, painter.fontMetrics().elidedText(note, Qt::ElideRight, line.width()));
        line.translate(0, line.height());
    }
}

} // namespace

void paintSeatPlate(QPainter& painter, const QRect& area, const QColor& team, SeatFace::Kind kind, bool hasFocus,
                    bool isHovered) {
    const bool isTaken = kind != SeatFace::Kind::Empty;
    const bool isPerson = kind == SeatFace::Kind::Person;
    const QColor edge = isPerson ? team : colour::line;
    const QColor calm = isTaken ? colour::panel : colour::window;
    const QColor ground = isHovered ? colour::raised : calm;
    const float tint = isPerson ? 0.55F : 0.2F;
    QLinearGradient light(0, area.top(), 0, area.top() + (area.height() * 0.75));
    light.setStops({{0, mixed(ground, team, isTaken ? tint : 0)}, {1, ground}});
    drawBox(painter, area.adjusted(2, 2, -2, -2), 16, light,
            QPen(hasFocus ? colour::text : edge, 3, isTaken || hasFocus ? Qt::SolidLine : Qt::DashLine));
}

SeatButton::SeatButton(Seat seat) : m_seat(seat) {
    setObjectName("seat" + QString::number(numberOf(seat)));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setMaximumSize(280, 330);
}

bool SeatButton::isLow() const {
    constexpr int minUprightHeight = 150;
    return height() < minUprightHeight;
}

void SeatButton::paintEvent(QPaintEvent* /*event*/) {
    const SeatFace shown = face();
    const QColor team = shown.theme->teamColour(shown.team);
    const bool isTaken = shown.kind != SeatFace::Kind::Empty;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSeatPlate(painter, rect(), team, shown.kind, hasFocus(), underMouse());

    // On a low card the delay takes the place of a note.
    const int delayRows = isLow() && shown.delay ? 1 : 0;
    const int maxNotes = isLow() ? std::clamp(((height() - seatTitleHeight - 6) / seatNoteHeight) - delayRows, 0, 2)
                                 : std::clamp(shown.roomForNotes, 2, std::max(height() / 3 / seatNoteHeight, 3));
    const int roomForPicture = height() - seatTitleHeight - (maxNotes * seatNoteHeight) - 20;
    const int side = isLow() ? std::min(height() - 12, width() / 3) : std::min(roomForPicture, (width() * 3 / 4) + 24);
    const QStringList lines = shown.notes.mid(0, maxNotes);
    // A narrow card is higher than its picture and its words need.
    const int top = 8 + std::max((roomForPicture - side) / 2, 0);
    painter.setOpacity(isTaken && !shown.isAbsent ? 1 : 0.18);
    painter.drawPixmap(isLow() ? QPoint(6, (height() - side) / 2) : QPoint((width() - side) / 2, top),
                       shown.theme->picture(look::player, "idle", side, devicePixelRatio(), shown.team));
    painter.setOpacity(1);

    QRect line(6, top + side + 2, width() - 12, seatTitleHeight);
    if (isLow()) {
        const int rows = static_cast<int>(lines.size()) + delayRows;
        line = {side + 6, (height() - seatTitleHeight - (rows * seatNoteHeight) - 4) / 2, width() - side - 14,
                seatTitleHeight};
    } else {
        paintCorners(painter, shown);
    }
    drawLine(painter, line, shown.title, fontOf(isLow() ? 15 : 17), isTaken ? team : colour::dim, Qt::AlignHCenter);
    line = {line.left(), line.bottom(), line.width(), seatNoteHeight};
    painter.setFont(fontOf(13, QFont::Normal));
    painter.setPen(shown.kind == SeatFace::Kind::Person ? colour::text : colour::dim);
    paintSeatNotes(painter, lines, shown.key, line);
    if (delayRows > 0) {
        line.translate(0, static_cast<int>(lines.size()) * seatNoteHeight);
        paintDelay(painter, line.adjusted(0, 0, (widthOfDelay(*shown.delay) - line.width()) / 2, 0), *shown.delay);
    }
}

void SeatButton::paintCorners(QPainter& painter, const SeatFace& shown) const {
    drawText(painter, rect().adjusted(14, 12, 0, 0), shown.teamName, fontOf(14), colour::text, Qt::AlignTop);
    if (shown.delay) {
        const QRect pill(9, 9, widthOfDelay(*shown.delay) + 14, 20);
        drawBox(painter, pill, 10, withAlpha(colour::shadow, 215));
        paintDelay(painter, pill.adjusted(0, 0, -7, 0), *shown.delay);
    }
    if (!shown.badge.isEmpty()) {
        gridfire::icon(shown.badge).paint(&painter, {width() - 38, 12, 24, 24});
    }
}

} // namespace gridfire
