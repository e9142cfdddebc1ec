#pragma once

#include "ui/theme/Theme.h"

#include <QVariantAnimation>
#include <QWidget>

namespace gridfire {

/// A winner in the limelight; for a whole match, with a cup and confetti.
class Podium final : public QWidget {
public:
    Podium(const Theme& theme, std::string look, int team, bool isForMatch);

    /// For a few seconds.
    void celebrate();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRays(QPainter& painter, QPointF centre) const;
    void paintConfetti(QPainter& painter) const;

    const Theme& m_theme;
    std::string m_look;
    int m_team;
    bool m_isForMatch;
    QVariantAnimation m_animation;
    int m_tick = 0;
};

} // namespace gridfire
