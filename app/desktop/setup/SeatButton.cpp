#include "app/desktop/setup/SeatButton.h"

#include "app/desktop/setup/teams/BoardLayout.h"
#include "gamecore/match/HousePresets.h"
#include "gamecore/present/Heroes.h"
#include "gamecore/store/text/Translate.h"
#include "ui/input/PadControl.h"
#include "ui/style/Style.h"
#include "ui/view/Thumbnail.h"

#include <QKeyEvent>
#include <QPainter>

namespace gridfire {
namespace {

constexpr int seatTitleHeight = 24;
constexpr int seatNoteHeight = 17;
constexpr int seatHandleSide = 26;
/// A shorter card needs its foot for its words.
constexpr int minHeightForArrows = 150;

/// A small round button on a card. It is for the mouse, since the card's menu offers the same.
class SeatHandle final : public QAbstractButton {
public:
    SeatHandle(const QString& name, const QString& iconName, const QString& label, QWidget* card)
        : QAbstractButton(card) {
        setObjectName(name);
        setIcon(gridfire::icon(iconName));
        setToolTip(label);
        setAccessibleName(label);
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_Hover);
        setFixedSize(seatHandleSide, seatHandleSide);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawBox(painter, rect(), seatHandleSide / 2.0, underMouse() ? colour::line : withAlpha(colour::shadow, 130));
        icon().paint(&painter, rect() - QMargins(5, 5, 5, 5));
    }
};

bool asksForMenu(QEvent* event) {
    if (const PadEvent* pad = PadEvent::from(event)) {
        return pad->isDown && (pad->control == PadControl::X || pad->control == PadControl::Y);
    }
    if (event->type() == QEvent::KeyPress) {
        const QKeyCombination keys = static_cast<QKeyEvent*>(event)->keyCombination();
        return keys.key() == Qt::Key_Menu || keys == (Qt::SHIFT | Qt::Key_F10);
    }
    return event->type() == QEvent::ContextMenu &&
           static_cast<QContextMenuEvent*>(event)->reason() == QContextMenuEvent::Mouse;
}

/// A long word shrinks before it is cut short.
QFont fontToFit(const QString& text, int width, int pixels, QFont::Weight weight) {
    QFont font = fontOf(pixels, weight);
    while (QFontMetrics(font).horizontalAdvance(text) >= width - 1 && font.pixelSize() > pixels * 3 / 4) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    return font;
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
    drawBox(painter, area.adjusted(2, 2, -2, -2), 14, light,
            QPen(hasFocus ? colour::text : edge, 3, isTaken || hasFocus ? Qt::SolidLine : Qt::DashLine));
}

SeatButton::SeatButton(Seat seat)
    : m_seat(seat), m_left(new SeatHandle("toLeft", "chevron-left", tr("Move to the left"), this)),
      m_menu(new SeatHandle("cardMenu", "more", tr("More about this seat"), this)),
      m_right(new SeatHandle("toRight", "chevron-right", tr("Move to the right"), this)) {
    setObjectName("seat" + QString::number(numberOf(seat)));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    connect(m_left, &QAbstractButton::clicked, this, [this] { Q_EMIT stepRequested(-1); });
    connect(m_right, &QAbstractButton::clicked, this, [this] { Q_EMIT stepRequested(1); });
    connect(m_menu, &QAbstractButton::clicked, this, &SeatButton::menuRequested);
}

void SeatButton::showFace(SeatFace face) {
    m_face = std::move(face);
    QStringList lines = m_face.notes;
    if (m_face.delay) {
        lines.push_back(m_face.delay->text());
    }
    QString tip;
    if (const auto* handicap = findHandicap(m_face.game->info(), m_face.handicap)) {
        tip = tr("%1: %2").arg(translate(handicap->label), translate(handicap->hint));
        lines.push_back(tip);
    }
    if (const Keyword* shown = hero()) {
        tip = translate(shown->hint);
        lines << translate(shown->label) << tip;
    }
    m_left->setToolTip(hero() != nullptr ? tr("The hero before") : tr("Move to the left"));
    m_right->setToolTip(hero() != nullptr ? tr("The next hero") : tr("Move to the right"));
    for (QAbstractButton* handle : {m_left, m_right}) {
        handle->setAccessibleName(handle->toolTip());
    }
    // A button reads & as the mark of a shortcut.
    setText(QString(m_face.title).replace('&', "&&"));
    setAccessibleDescription(lines.join('\n'));
    setToolTip(tip);
    update();
}

const Keyword* SeatButton::hero() const {
    return m_face.kind != SeatFace::Kind::Empty ? heroInSeat(m_face.game->info(), m_seat, m_face.character) : nullptr;
}

void SeatButton::offerSteps(bool toLeft, bool toRight) {
    m_offersLeft = toLeft;
    m_offersRight = toRight;
    placeHandles();
}

void SeatButton::placeHandles() {
    const bool isLow = isLowCard(size());
    const bool isShort = height() < minHeightForArrows;
    const int top = isLow ? (height() - seatHandleSide) / 2 : height() - seatHandleSide - 9;
    m_left->move(8, top);
    m_right->move(width() - seatHandleSide - 8, top);
    m_menu->move(isLow ? m_right->x() : (width() - seatHandleSide) / 2, top);
    if (isShort && !isLow) {
        // It takes the place of the badge.
        m_menu->move(width() - seatHandleSide - 5, 5);
    }
    const bool hasRoom = !isLow && !isShort && width() >= (3 * seatHandleSide) + 18;
    m_left->setVisible(m_offersLeft && hasRoom);
    m_right->setVisible(m_offersRight && hasRoom);
    m_menu->setVisible(isLow ? width() > 6 * seatHandleSide : !isShort || width() > 4 * seatHandleSide);
}

void SeatButton::resizeEvent(QResizeEvent* /*event*/) {
    placeHandles();
}

bool SeatButton::event(QEvent* event) {
    if (!asksForMenu(event)) {
        return QAbstractButton::event(event);
    }
    event->accept();
    Q_EMIT menuRequested();
    return true;
}

void SeatButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSeatPlate(painter, rect(), Theme::of(*m_face.game).teamColour(m_face.team), m_face.kind, hasFocus(),
                   underMouse());
    if (hero() != nullptr && height() >= minHeightForArrows) {
        paintHeroCard(painter);
    } else {
        paintWords(painter, isLowCard(size()) ? paintLowPicture(painter) : paintUprightPicture(painter));
    }
}

/// From the top, it has the picture, the player's name and first note, and the hero's name and what it does.
void SeatButton::paintHeroCard(QPainter& painter) const {
    constexpr int heroNameHeight = 20;
    constexpr int heroLineHeight = 15;
    constexpr int minPictureSide = 56;
    constexpr int maxHeroLines = 5;
    const QRect room = rect() - QMargins(10, 8, 10, seatHandleSide + 11);
    const int words = seatTitleHeight + seatNoteHeight;
    const int lines =
        std::clamp((room.height() - words - heroNameHeight - minPictureSide) / heroLineHeight, 0, maxHeroLines);
    const int side = std::min(room.height() - words - heroNameHeight - (lines * heroLineHeight), room.width());
    paintPicture(painter, {(width() - side) / 2, room.top(), side, side});
    paintCorners(painter);
    paintWords(painter, {room.left(), room.top() + side, room.width(), words});
    const QRect name(room.left(), room.top() + side + words, room.width(), heroNameHeight);
    drawLine(painter, name, translate(hero()->label), fontOf(15), colour::accent, Qt::AlignHCenter);
    const QRect text(room.left(), name.bottom() + 1, room.width(), (lines * heroLineHeight) + 1);
    painter.setPen(colour::text);
    constexpr int flags = Qt::AlignHCenter | static_cast<int>(Qt::TextWordWrap);
    // What has no room even in small letters is left to the tool tip.
    for (const int pixels : {12, 11, 10}) {
        painter.setFont(fontOf(pixels, QFont::Normal));
        if (const QString hint = translate(hero()->hint);
            painter.boundingRect(text, flags, hint).height() <= text.height()) {
            painter.drawText(text, flags, hint);
            break;
        }
    }
}

QRect SeatButton::paintUprightPicture(QPainter& painter) const {
    const QRect room = rect() - QMargins(6, 8, 6, height() < minHeightForArrows ? 7 : seatHandleSide + 11);
    const int notes =
        std::min(std::max(m_face.roomForNotes, 2), std::max((room.height() - 60) / 2 / seatNoteHeight, 1));
    const int words = seatTitleHeight + (notes * seatNoteHeight);
    const int side = std::min(room.height() - words, room.width());
    // A narrow card is higher than its picture and its words need.
    const int top = room.top() + ((room.height() - words - side) * 2 / 3);
    paintPicture(painter, {(width() - side) / 2, top, side, side});
    paintCorners(painter);
    return {room.left(), top + side, room.width(), words};
}

void SeatButton::paintCorners(QPainter& painter) const {
    if (m_face.delay) {
        const QRect pill(8, 8, widthOfDelay(*m_face.delay) + 14, 20);
        drawBox(painter, pill, 10, withAlpha(colour::shadow, 215));
        paintDelay(painter, pill.adjusted(0, 0, -7, 0), *m_face.delay);
    }
    const bool isCornerFree =
        height() >= minHeightForArrows && (!m_face.delay || widthOfDelay(*m_face.delay) + 54 < width());
    if (!m_face.badge.isEmpty() && isCornerFree) {
        gridfire::icon(m_face.badge).paint(&painter, {width() - 31, 9, 21, 21});
    }
}

QRect SeatButton::paintLowPicture(QPainter& painter) const {
    const int side = std::min(height() - 10, width() / 3);
    paintPicture(painter, {5, (height() - side) / 2, side, side});
    const int delayRows = m_face.delay && height() > seatTitleHeight + (2 * seatNoteHeight) + 6 ? 1 : 0;
    const int rows = std::clamp((height() - seatTitleHeight - 6) / seatNoteHeight, 0,
                                static_cast<int>(m_face.notes.size()) + delayRows);
    const int words = seatTitleHeight + (rows * seatNoteHeight);
    const QRect room(side + 4, ((height() - words) / 2) - 1,
                     (m_menu->isHidden() ? width() - 6 : m_menu->x()) - side - 4, words - (delayRows * seatNoteHeight));
    if (delayRows > 0) {
        const int width = (room.width() + widthOfDelay(*m_face.delay)) / 2;
        paintDelay(painter, {room.left(), room.bottom(), width, seatNoteHeight}, *m_face.delay);
    }
    return room;
}

void SeatButton::paintPicture(QPainter& painter, const QRect& area) const {
    painter.setOpacity(m_face.kind != SeatFace::Kind::Empty && !m_face.isAbsent ? 1 : 0.18);
    painter.drawPixmap(area.topLeft(),
                       pictureOfCharacter(*m_face.game, hero() != nullptr ? hero()->id : m_face.character, m_face.team,
                                          std::max(area.width(), 1), devicePixelRatio()));
    painter.setOpacity(1);
    if (m_face.handicap != 0) {
        const QRect pill(area.left() + 2, area.bottom() - 20, 30, 19);
        drawBox(painter, pill, 9, m_face.handicap > 0 ? colour::success : colour::danger, QPen(colour::shadow, 2));
        drawText(painter, pill, QString::asprintf("%+d", m_face.handicap), fontOf(12, QFont::ExtraBold),
                 colour::shadow);
    }
}

void SeatButton::paintWords(QPainter& painter, const QRect& room) const {
    const bool isTaken = m_face.kind != SeatFace::Kind::Empty;
    QRect line(room.topLeft(), QSize(room.width(), seatTitleHeight));
    drawLine(painter, line, m_face.title,
             fontToFit(m_face.title, line.width(), isLowCard(size()) ? 15 : 17, QFont::Bold),
             isTaken ? mixed(Theme::of(*m_face.game).teamColour(m_face.team), Qt::white, 0.3F) : colour::dim,
             Qt::AlignHCenter);
    line = {line.left(), line.bottom(), line.width(), seatNoteHeight};
    const int rows = (room.height() - seatTitleHeight) / seatNoteHeight;
    // With room for one note, that is the key and not the words before it.
    for (const QString& note :
         rows == 1 && !m_face.key.isEmpty() ? QStringList(m_face.key) : m_face.notes.mid(0, rows)) {
        const QFont font = fontToFit(note, line.width(), 13, QFont::Normal);
        // On a key cap, since a lone "/" is easily missed.
        if (note == m_face.key) {
            QRect cap(0, 0, std::max(QFontMetrics(font).horizontalAdvance(note) + 12, 24), line.height());
            cap.moveCenter(line.center());
            drawBox(painter, cap, 4, colour::line);
        }
        drawLine(painter, line, note, font,
                 m_face.kind == SeatFace::Kind::Person || note == m_face.key ? colour::text : colour::dim,
                 Qt::AlignHCenter);
        line.translate(0, line.height());
    }
}

} // namespace gridfire
