#include "ui/turns/Clocks.h"

#include "gamecore/present/HudModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"

#include <QPainter>

namespace gridfire {

Clocks::Clocks(const GameInfo& game) : m_game(game) {
    setObjectName("clocks");
    setAccessibleName(tr("Clocks"));
    setFixedHeight(54);
    hide();
}

void Clocks::setClocks(std::vector<SideClock> clocks, const Theme& theme) {
    if (clocks == m_clocks) {
        return;
    }
    m_clocks = std::move(clocks);
    m_colours.clear();
    QStringList readings;
    for (const SideClock& clock : m_clocks) {
        m_colours.push_back(theme.teamColour(clock.team));
        readings << translate(
            phrase("Match", "%1: %2").arg(nameOfTeam(clock.team, m_game)).arg(clockText(clock.seconds)));
    }
    setAccessibleDescription(readings.join(" · "));
    setVisible(!m_clocks.empty());
    update();
}

void Clocks::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto count = static_cast<int>(m_clocks.size());
    for (int index = 0; index < count; ++index) {
        const SideClock& clock = m_clocks[index];
        const QColor& tint = m_colours[index];
        const QRect face = QRect(index * width() / count, 0, width() / count, height()).adjusted(2, 2, -2, -2);
        drawBox(painter, face, 8, clock.isRunning ? mixed(colour::window, tint, 0.2F) : colour::shadow,
                QPen(clock.isRunning ? tint : colour::line, clock.isRunning ? 2.5 : 1));
        drawLine(painter, {face.left(), face.top() + 3, face.width(), 15}, translate(nameOfTeam(clock.team, m_game)),
                 fontOf(11), tint, Qt::AlignHCenter);
        const QColor ink = clock.isRunning ? colour::text : colour::dim;
        drawLine(painter, face.adjusted(0, 16, 0, -2), translate(clockText(clock.seconds)), fontOf(23),
                 clock.isUrgent() ? colour::danger : ink, Qt::AlignHCenter);
    }
}

} // namespace gridfire
