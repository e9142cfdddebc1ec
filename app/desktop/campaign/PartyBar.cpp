#include "app/desktop/campaign/PartyBar.h"

#include "app/desktop/WindowSize.h"
#include "app/desktop/campaign/ProfileDialog.h"
#include "app/desktop/setup/Players.h"
#include "app/desktop/setup/SeatCard.h"
#include "gamecore/store/io/Settings.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/view/Thumbnail.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace gridfire {

/// One seat of the bar. It remembers who had it.
class PartySeat final : public QPushButton {
public:
    PartySeat(Seat seat, const Game& game, const Devices& devices) : m_seat(seat), m_game(game), m_devices(devices) {
        setObjectName("seat" + QString::number(numberOf(seat)));
        setAutoDefault(true);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        const int stored = UserSettings().value(setting()).toInt();
        m_occupant = static_cast<Occupant>(std::clamp(stored, 0, static_cast<int>(Occupant::HardBot)));
        refresh();
    }

    Seat seat() const { return m_seat; }
    Occupant occupant() const { return m_occupant; }

    void take(Occupant occupant) {
        m_occupant = occupant;
        UserSettings().setValue(setting(), static_cast<int>(occupant));
    }

    void showCharacter(const std::string& character) { m_character = character; }

    void refresh() {
        if (m_seat == seatAt(0)) {
            m_occupant = Occupant::Person;
        } else if (m_occupant == Occupant::Person && !m_devices.canControl(m_seat)) {
            m_occupant = Occupant::Nobody;
        }
        const Profiles profiles;
        const std::optional<ProfileId> id = m_occupant == Occupant::Person ? profiles.at(m_seat) : std::nullopt;
        m_title = id ? profiles.describe(*id).name : PartyBar::tr("Player %1").arg(numberOf(m_seat));
        m_note = m_devices.describe(m_seat, m_game.info()).value(0);
        if (m_occupant == Occupant::Nobody) {
            m_title = PartyBar::tr("Join in");
            m_note = m_devices.canControl(m_seat) ? PartyBar::tr("Press %1").arg(joinLabelOf(m_seat, m_devices))
                                                  : PartyBar::tr("Gamepad or bot");
        } else if (m_occupant != Occupant::Person) {
            m_title = PartyBar::tr("Bot");
            m_note = PartyBar::tr("Your partner");
        }
        setAccessibleName(m_title);
        setAccessibleDescription(m_note);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Theme& theme = Theme::of(m_game);
        const qreal zoom = zoomOf(*this);
        const bool isEmpty = m_occupant == Occupant::Nobody;
        const QRect face = rect() - (QMargins() + 2);
        const QColor tone = isEmpty ? colour::line : theme.teamColour(numberOf(m_seat));
        const QColor fill = mixed(colour::shadow, tone, (isEmpty ? 0.1F : 0.25F) + (underMouse() ? 0.15F : 0));
        drawBox(painter, face, 14 * zoom, withAlpha(fill, isEmpty ? 205 : 240),
                QPen(hasFocus() ? QColor(Qt::white) : tone, (hasFocus() ? 3 : 2) * zoom));
        const int side = face.height() - qRound(6 * zoom);
        const QRect figure(face.topLeft() + (QPoint(3, 3) * zoom), QSize(side, side));
        if (isEmpty) {
            gridfire::icon("plus").paint(&painter, figure - (QMargins() + (side / 4)));
        } else {
            painter.drawPixmap(figure.topLeft(),
                               pictureOfCharacter(m_game, m_character, numberOf(m_seat), side, devicePixelRatio()));
        }
        const QRect line(figure.right() + 2, face.top() + qRound(6 * zoom), face.right() - figure.right() - 8,
                         qRound(20 * zoom));
        drawLine(painter, line, m_title, fontOf(qRound(14 * zoom), QFont::ExtraBold),
                 isEmpty ? colour::dim : colour::text);
        drawLine(painter, line.translated(0, qRound(17 * zoom)), m_note, fontOf(qRound(11 * zoom), QFont::Normal),
                 colour::dim);
    }

private:
    QString setting() const { return "campaign/" + objectName(); }

    Seat m_seat;
    const Game& m_game;
    const Devices& m_devices;
    Occupant m_occupant = Occupant::Nobody;
    std::string m_character;
    QString m_title;
    QString m_note;
};

PartyBar::PartyBar(const Game& game, const PackEntry& pack, const Devices& devices)
    : m_game(game), m_pack(pack), m_devices(devices) {
    constexpr int seatsInParty = 4;
    QHBoxLayout* row = makeRow({}, {this, QMargins(), 4});
    for (const Seat each : firstSeats(seatsInParty)) {
        PartySeat* seat = m_seats.emplace_back(new PartySeat(each, game, devices));
        connect(seat, &QPushButton::clicked, this, [this, seat] { askAbout(*seat); });
        row->addWidget(seat, 1);
    }
    connect(&devices, &Devices::changed, this, &PartyBar::noteChange);
    noteChange();
}

MatchSetup PartyBar::table() const {
    MatchSetup table;
    for (const PartySeat* seat : m_seats) {
        if (seat->occupant() != Occupant::Nobody) {
            table.seats.insert(seat->seat());
            table.bots[seat->seat()] = skillOf(seat->occupant());
        }
    }
    return table;
}

void PartyBar::fillUpTo(int players) {
    for (PartySeat* seat : m_seats) {
        if (seat->occupant() == Occupant::Nobody && table().seats.size() < players) {
            seat->take(Occupant::NormalBot);
        }
    }
    noteChange();
}

void PartyBar::noteChange() {
    std::ranges::for_each(m_seats, &PartySeat::refresh);
    MatchSetup players = table();
    applyProfiles(players, m_game.info());
    for (PartySeat* seat : m_seats) {
        seat->showCharacter(players.characters[seat->seat()]);
    }
    Q_EMIT changed();
}

void PartyBar::askAbout(PartySeat& seat) {
    std::vector<Answer> others;
    if (seat.seat() != seatAt(0)) {
        others = {{"bot", tr("A bot partner"), [&seat] { seat.take(Occupant::NormalBot); }},
                  {"close", tr("Nobody"), [&seat] { seat.take(Occupant::Nobody); }}};
    }
    auto* dialog = new ProfileDialog(window(), seat.seat(), m_game, &m_pack, others);
    connect(dialog, &QDialog::finished, this, [this, &seat](int result) {
        if (result == QDialog::Accepted && !m_devices.canControl(seat.seat()) && seat.seat() != seatAt(0)) {
            showError(window(), tr("The seat has no controls"),
                      phrase("Profiles", "plug in a gamepad, or give seat %1 keys in the settings")
                          .arg(numberOf(seat.seat())));
        } else if (result == QDialog::Accepted) {
            seat.take(Occupant::Person);
        }
        noteChange();
    });
    dialog->open();
}

bool PartyBar::useKey(const QKeyEvent& event) {
    const std::optional<Slot> slot = m_devices.bindings().slotOf(PhysicalKey::of(event));
    if (!slot || event.isAutoRepeat() || worksButtons(event.key()) || slot->seat == seatAt(0) ||
        indexOf(slot->seat) >= std::ssize(m_seats)) {
        return false;
    }
    PartySeat& seat = *m_seats[indexOf(slot->seat)];
    const bool hasJoined = seat.occupant() == Occupant::Person;
    if (slot->action != Action::Secondary && (hasJoined || slot->action != Action::Primary)) {
        return false;
    }
    seat.take(hasJoined ? Occupant::Nobody : Occupant::Person);
    noteChange();
    return true;
}

bool PartyBar::usePad(const PadEvent& event) {
    const std::optional<Slot> slot = m_devices.slotOf(event);
    if (!slot || !event.isDown || slot->seat == seatAt(0) || indexOf(slot->seat) >= std::ssize(m_seats)) {
        return false;
    }
    PartySeat& seat = *m_seats[indexOf(slot->seat)];
    const bool hasJoined = seat.occupant() == Occupant::Person;
    if (slot->action != (hasJoined ? Action::Secondary : Action::Primary)) {
        return false;
    }
    seat.take(hasJoined ? Occupant::Nobody : Occupant::Person);
    noteChange();
    return true;
}

} // namespace gridfire
