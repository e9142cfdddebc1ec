#include "app/desktop/setup/SeatCard.h"

#include "gamecore/model/parts/Teams.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"

#include <QPainter>

namespace gridfire {

SeatCard::SeatCard(Seat seat, int team, const Game& game, const Devices& devices)
    : m_seat(seat), m_team(team), m_game(game), m_devices(devices) {
    setObjectName("seat" + QString::number(numberOf(seat)));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setMaximumSize(280, 330);
    connect(this, &QAbstractButton::clicked, this, [this] {
        constexpr int kinds = static_cast<int>(Occupant::HardBot) + 1;
        Occupant next = m_occupant;
        do {
            next = static_cast<Occupant>((static_cast<int>(next) + 1) % kinds);
        } while (!admits(next));
        setOccupant(next);
    });
    connect(&devices, &Devices::changed, this, [this] { setOccupant(m_occupant); });
}

bool SeatCard::admits(Occupant occupant) const {
    if (const SeatRange range = m_game.info().seats; occupant == Occupant::Nobody) {
        // Where every seat is needed, a click passes from the last bot to the person.
        return range.min < range.max || m_game.bots() == nullptr;
    }
    return occupant == Occupant::Person ? m_devices.canControl(m_seat) : !skillOf(occupant) || m_game.bots() != nullptr;
}

void SeatCard::setOccupant(Occupant occupant) {
    m_occupant = admits(occupant) ? occupant : Occupant::Nobody;
    setText(title());
    update();
    Q_EMIT occupantChanged();
}

QString SeatCard::title() const {
    if (const auto skill = skillOf(m_occupant)) {
        return tr("Bot · %1").arg(translate(labelOf(*skill)));
    }
    return m_occupant == Occupant::Person ? tr("Player %1").arg(numberOf(m_seat)) : tr("Empty");
}

QStringList SeatCard::notes() const {
    if (m_occupant == Occupant::Person) {
        return m_devices.describe(m_seat, m_game.info());
    }
    if (indexOf(m_seat) >= localSeats) {
        return {};
    }
    if (!m_devices.canControl(m_seat)) {
        return {tr("Plug in a gamepad"), tr("to play this seat")};
    }
    const QString control = joinLabel();
    return control.isEmpty() ? QStringList() : QStringList{tr("To join, press"), control};
}

QString joinLabelOf(Seat seat, const Devices& devices) {
    const bool isForButtons = !devices.gamepads().seats().contains(seat) &&
                              worksButtons(devices.bindings().key({seat, Action::Primary}).symbol);
    return devices.controlLabel({seat, isForButtons ? Action::Secondary : Action::Primary});
}

void SeatCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(m_game);
    const QColor team = theme.teamColour(m_team);
    const bool isTaken = m_occupant != Occupant::Nobody;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor edge = m_occupant == Occupant::Person ? team : colour::line;
    painter.setPen(QPen(hasFocus() ? colour::text : edge, 3, isTaken || hasFocus() ? Qt::SolidLine : Qt::DashLine));
    const QColor ground = underMouse() ? colour::raised : (isTaken ? colour::panel : colour::window);
    QLinearGradient light(0, 0, 0, height() * 0.75);
    light.setStops(
        {{0, mixed(ground, team, m_occupant == Occupant::Person ? 0.55F : (isTaken ? 0.2F : 0))}, {1, ground}});
    painter.setBrush(light);
    painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), 16, 16);

    constexpr int titleHeight = 26;
    constexpr int noteHeight = 17;
    // A low card has its picture beside the text, and not over it.
    constexpr int minUprightHeight = 150;
    const bool isLow = height() < minUprightHeight;
    // Every card leaves room for a person's keys, so that the pictures are of one size.
    const int keyLines = static_cast<int>(m_devices.describe(seatAt(0), m_game.info()).size());
    const int maxNotes = isLow ? std::min((height() - titleHeight - 6) / noteHeight, 2)
                               : std::clamp(keyLines, 3, std::max(height() / 3 / noteHeight, 3));
    const int side = isLow ? std::min(height() - 12, width() / 3)
                           : std::min(height() - titleHeight - (maxNotes * noteHeight) - 20, width() - 40);
    painter.setOpacity(isTaken ? 1 : 0.18);
    painter.drawPixmap(isLow ? QPoint(6, (height() - side) / 2) : QPoint((width() - side) / 2, 8),
                       theme.picture(look::player, "idle", side, devicePixelRatio(), m_team));
    painter.setOpacity(1);
    if (!teamNamesOf(m_game.info()).empty() && !isLow) {
        painter.setFont(fontOf(14));
        painter.setPen(colour::text);
        painter.drawText(rect().adjusted(14, 12, 0, 0), Qt::AlignTop,
                         translate(teamNamesOf(m_game.info()).at(m_team - 1)));
    }
    const bool hasPad = m_devices.gamepads().seats().contains(m_seat);
    if ((isTaken || hasPad) && !isLow) {
        gridfire::icon(skillOf(m_occupant) ? "bot" : (hasPad ? "gamepad" : "keyboard"))
            .paint(&painter, {width() - 38, 12, 24, 24});
    }

    const QStringList lines = notes().mid(0, maxNotes);
    QRect line(6, side + 10, width() - 12, titleHeight);
    if (isLow) {
        line = {side + 6, (height() - titleHeight - (static_cast<int>(lines.size()) * noteHeight) - 4) / 2,
                width() - side - 14, titleHeight};
    }
    painter.setFont(fontOf(isLow ? 15 : 17));
    painter.setPen(isTaken ? team : colour::dim);
    painter.drawText(line, Qt::AlignCenter, title());
    line = {line.left(), line.bottom(), line.width(), noteHeight};
    painter.setFont(fontOf(13, QFont::Normal));
    painter.setPen(m_occupant == Occupant::Person ? colour::text : colour::dim);
    paintNotes(painter, lines, line);
}

/// `line` is the place of the first.
void SeatCard::paintNotes(QPainter& painter, const QStringList& lines, QRect line) const {
    for (const QString& note : lines) {
        // On a key cap, since a lone "/" is easily missed.
        if (m_occupant != Occupant::Person && note == joinLabel()) {
            QRect cap(0, 0, std::max(painter.fontMetrics().horizontalAdvance(note) + 12, 24), line.height());
            cap.moveCenter(line.center());
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour::line);
            painter.drawRoundedRect(cap, 4, 4);
            painter.setPen(colour::text);
        }
        painter.drawText(line, Qt::AlignCenter, painter.fontMetrics().elidedText(note, Qt::ElideRight, line.width()));
        line.translate(0, line.height());
    }
}

} // namespace gridfire
