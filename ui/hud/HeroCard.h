#pragma once

#include "gamecore/present/HudModel.h"
#include "ui/hud/Delay.h"
#include "ui/input/Devices.h"
#include "ui/theme/Theme.h"

#include <QWidget>

namespace gridfire {

/// The HUD's card of a seat whose character has a build. In a fight something on it changes with nearly every tick,
/// so it paints again only the zones that have.
class HeroCard final : public QWidget {
    Q_OBJECT

public:
    /// It is laid out this wide, and scaled to its real width. With more height it also has skills and keys.
    static constexpr int usualWidth = 212;
    static constexpr int minHeight = 110;

    /// Without `devices` it shows nobody's keys.
    HeroCard(const Game& game, const Devices* devices, QWidget* parent);

    /// The card has a build.
    void setCard(const HudModel::Card& card, std::optional<Delay> delay);
    const HudModel::Card& card() const { return m_card; }
    /// Returns the height at which it shows everything.
    int fullHeight() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void updateZone(const QRect& area);
    qreal scale() const { return static_cast<qreal>(width()) / usualWidth; }
    QString keyOf(Action action) const;
    QStringList keyLines() const;
    void paintGround(QPainter& painter);
    void paintPortrait(QPainter& painter) const;
    void paintName(QPainter& painter) const;
    void paintGauge(QPainter& painter, const ShownStat& stat, const QRect& area) const;
    void paintWeapon(QPainter& painter) const;
    void paintSlot(QPainter& painter, const QRect& slot, Belonging::Place place, Action action) const;
    void paintAbility(QPainter& painter) const;
    void paintBelongings(QPainter& painter) const;
    void paintFoot(QPainter& painter) const;
    void paintPicture(QPainter& painter, const QRect& area, const std::string& look, const std::string& pose) const;

    const GameInfo& m_game;
    const Theme& m_theme;
    const Devices* m_devices;
    HudModel::Card m_card;
    std::optional<Delay> m_delay;
    /// It is null when it has to be drawn again.
    QPixmap m_ground;
};

} // namespace gridfire
