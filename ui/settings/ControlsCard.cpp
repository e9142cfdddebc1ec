#include "ui/settings/ControlsCard.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QGridLayout>

namespace gridfire {

ControlsCard::ControlsCard(Seat seat, const Game& game)
    : m_seat(seat), m_game(game), m_team(1 + (indexOf(seat) % game.info().seats.max)), m_portrait(new QWidget),
      m_device(makeLabel({}, "dim")) {
    setMaximumSize(400, 800);
    for (const Action action : allActions) {
        auto* cap = new KeyCap;
        cap->setObjectName(QString("bind.%1.%2").arg(numberOf(seat)).arg(static_cast<int>(action)));
        m_caps[static_cast<std::size_t>(action)] = cap;
    }
    QLabel* name = makeLabel(tr("Player %1").arg(numberOf(seat)), "heading");
    for (QLabel* label : {name, m_device}) {
        label->setAlignment(Qt::AlignCenter);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    auto* ways = new QGridLayout;
    ways->setSpacing(2);
    ways->setContentsMargins(10, 4, 10, 6);
    ways->addWidget(&capFor(Action::Up), 0, 1);
    ways->addWidget(&capFor(Action::Left), 1, 0);
    ways->addWidget(&capFor(Action::Down), 1, 1);
    ways->addWidget(&capFor(Action::Right), 1, 2);
    QVBoxLayout* column =
        makeColumn({{m_portrait, 34}, name, m_device, {ways, 25}}, {this, QMargins(14, 10, 14, 14), 2});
    for (const Action action :
         {Action::Primary, Action::Secondary, Action::Use, Action::Swap, Action::Pocket, Action::Ability}) {
        column->addLayout(makeRow({{makeWrappedLabel(translate(labelOf(action))), 1}, {&capFor(action), 1}}), 10);
    }
}

void ControlsCard::showDevice(const QString& device, bool isReady) {
    m_device->setText(device);
    m_isReady = isReady;
    update();
}

void ControlsCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(m_game);
    const QColor team = theme.teamColour(m_team);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient light(0, 0, 0, height() * 0.55);
    light.setStops({{0, mixed(colour::panel, team, m_isReady ? 0.55F : 0.15F)}, {1, colour::panel}});
    drawBox(painter, rect().adjusted(2, 2, -2, -2), 16, light, QPen(m_isReady ? team : colour::line, 3));
    if (const int side = std::min(m_portrait->height(), m_portrait->width()); side > 0) {
        painter.setOpacity(m_isReady ? 1 : 0.4);
        painter.drawPixmap((width() - side) / 2, m_portrait->geometry().bottom() - side,
                           theme.picture(look::player, "idle", side, devicePixelRatio(), m_team));
    }
}

} // namespace gridfire
