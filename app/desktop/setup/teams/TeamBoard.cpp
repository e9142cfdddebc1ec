#include "app/desktop/setup/teams/TeamBoard.h"

#include "gamecore/model/parts/Teams.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPropertyAnimation>

namespace gridfire {
namespace {

void sendCardTo(QWidget& card, const QRect& place, bool slides) {
    constexpr int slideMilliseconds = 140;
    delete card.findChild<QPropertyAnimation*>();
    if (!slides || !card.isVisible() || card.geometry() == place) {
        card.setGeometry(place);
        return;
    }
    // Its size changes at once, since its picture is drawn anew for each size.
    card.resize(place.size());
    auto* slide = new QPropertyAnimation(&card, "pos", &card);
    slide->setDuration(slideMilliseconds);
    slide->setEasingCurve(QEasingCurve::OutCubic);
    slide->setEndValue(place.topLeft());
    slide->start();
}

} // namespace

TeamBoard::TeamBoard(bool slides) : m_slides(slides) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TeamBoard::add(SeatButton* card) {
    m_cards[card->seat()] = card;
    card->setParent(this);
    card->installEventFilter(this);
    connect(card, &SeatButton::stepRequested, this, [this, card](int way) { step(card->seat(), way); });
}

void TeamBoard::showTeams(const Game& game, const TeamSheet& sheet, SeatSet movable, std::map<int, QString> names) {
    const bool isSame = m_game == &game && m_sheet == sheet;
    m_game = &game;
    m_sheet = sheet;
    m_movable = movable;
    m_names = std::move(names);
    if (!isSame) {
        placeCards(m_slides);
    }
    for (const Seat seat : firstSeats(maxSeats)) {
        if (SeatButton* card = m_cards[seat]) {
            card->setVisible(sheet.seats.contains(seat));
            card->offerSteps(canStep(seat, -1), canStep(seat, 1));
        }
    }
    update();
}

bool TeamBoard::canStep(Seat seat, int way) const {
    return m_heroChoices[seat] ? m_heroChoices[seat]->canStep(way)
                               : m_movable.contains(seat) && m_sheet.nextTeam(seat, way);
}

bool TeamBoard::step(Seat seat, int way) {
    // It is a copy, since choosing brings the board new choices.
    if (const std::optional<HeroChoice> choice = m_heroChoices[seat]) {
        return choice->step(way);
    }
    const std::optional<int> team = m_movable.contains(seat) ? m_sheet.nextTeam(seat, way) : std::nullopt;
    if (team) {
        Q_EMIT moveRequested(seat, *team);
    }
    return team.has_value();
}

bool TeamBoard::hasFrames() const {
    const auto isNotOneCard = [](const auto& team) { return team.second.size() != 1; };
    return !teamNamesOf(m_game->info()).empty() || std::ranges::any_of(m_sheet.byTeam(), isNotOneCard);
}

void TeamBoard::placeCards(bool slides) {
    const std::map<int, std::vector<Seat>> teams = m_sheet.byTeam();
    std::vector<int> counts;
    counts.reserve(teams.size());
    for (const auto& [team, seats] : teams) {
        counts.push_back(static_cast<int>(seats.size()));
    }
    const std::vector<TeamPlace> places = layOutTeams(counts, size(), hasFrames());
    m_frames.clear();
    for (auto place = places.begin(); const auto& [team, seats] : teams) {
        m_frames[team] = place->frame;
        for (std::size_t index = 0; index < seats.size(); ++index) {
            if (!m_drag || !m_drag->hasBegun || m_drag->seat != seats[index]) {
                sendCardTo(*m_cards[seats[index]], place->cards[index], slides);
            }
        }
        ++place;
    }
}

void TeamBoard::resizeEvent(QResizeEvent* /*event*/) {
    if (m_game != nullptr) {
        placeCards(false);
    }
}

bool TeamBoard::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease) {
        return false;
    }
    auto& card = *static_cast<SeatButton*>(watched);
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    if (type == QEvent::MouseMove) {
        return m_drag && m_drag->seat == card.seat() && drag(card, mouse.position().toPoint());
    }
    drop();
    if (type == QEvent::MouseButtonPress && mouse.button() == Qt::LeftButton && m_movable.contains(card.seat())) {
        m_drag = Drag{card.seat(), mouse.position().toPoint()};
    }
    return false;
}

bool TeamBoard::drag(SeatButton& card, QPoint place) {
    if (!m_drag->hasBegun && (place - m_drag->grip).manhattanLength() < QApplication::startDragDistance()) {
        return false;
    }
    m_drag->hasBegun = true;
    const QPoint pointer = card.mapToParent(place);
    // The release is then no click.
    card.setDown(false);
    card.raise();
    sendCardTo(card, {pointer - m_drag->grip, card.size()}, false);
    const auto under = std::ranges::find_if(
        m_frames, [&](const auto& team) { return (team.second + QMargins(3, 3, 3, 3)).contains(pointer); });
    m_drag->target = under != m_frames.end() ? std::optional(under->first) : std::nullopt;
    update();
    return true;
}

void TeamBoard::drop() {
    const std::optional<Drag> done = std::exchange(m_drag, std::nullopt);
    if (!done || !done->hasBegun) {
        return;
    }
    placeCards(m_slides);
    update();
    if (done->target && done->target != m_sheet.teams[done->seat]) {
        Q_EMIT moveRequested(done->seat, *done->target);
    }
}

void TeamBoard::paintTeam(QPainter& painter, int team, const QRect& frame) const {
    const QColor tone = Theme::of(*m_game).teamColour(team);
    const bool isTarget = m_drag && m_drag->target == team;
    if (!hasFrames()) {
        drawBox(painter, frame + QMargins(3, 3, 3, 3), 19, isTarget ? QBrush(colour::text) : QBrush());
        return;
    }
    const bool isManned = !(m_sheet.membersOf(team) & m_sheet.taken).empty();
    const qreal radius = std::min(16, frame.width() / 2);
    drawBox(painter, frame - QMargins(1, 1, 1, 1), radius, mixed(colour::shadow, tone, isManned ? 0.42F : 0.1F),
            isTarget ? QPen(colour::text, 3) : QPen(withAlpha(tone, isManned ? 255 : 70), 2));
    const QString name = m_names.contains(team) ? m_names.at(team) : translate(nameOfTeam(team, m_game->info()));
    drawLine(painter, {frame.left() + 2, frame.top() + 2, frame.width() - 4, teamBannerHeight - 2},
             m_sheet.membersOf(team).empty() ? QString::number(team) : name, fontOf(15, QFont::ExtraBold),
             isManned ? colour::text : withAlpha(tone, 170), Qt::AlignHCenter);
}

void TeamBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [team, frame] : m_frames) {
        paintTeam(painter, team, frame);
    }
}

} // namespace gridfire
