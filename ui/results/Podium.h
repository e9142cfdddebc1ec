#pragma once

#include "ui/theme/Theme.h"

#include <QVariantAnimation>
#include <QWidget>

namespace gridfire {

/// Shows a winner, a team or a whole party in the limelight. A whole match, or all of a mission's stars, earns a cup
/// and confetti too.
class Podium final : public QWidget {
public:
    struct Dancer {
        std::string look;
        int team = 0;
    };

    /// There is at least one dancer. The caption may be empty.
    Podium(const Theme& theme, std::vector<Dancer> dancers, QString caption, bool isGrand);

    void celebrate() { m_animation.start(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int tick() const { return m_animation.currentValue().toInt(); }
    void paintDancers(QPainter& painter, QPointF feet) const;
    void paintRays(QPainter& painter, QPointF centre) const;
    void paintConfetti(QPainter& painter) const;

    std::shared_ptr<const Theme> m_theme;
    std::vector<Dancer> m_dancers;
    QString m_caption;
    bool m_isGrand;
    QVariantAnimation m_animation;
};

} // namespace gridfire
