#pragma once

#include <QColor>
#include <QImage>

#include <array>

namespace gridfire {

/// Draws colours towards one hue, and keeps their light and shade. The stronger its colour is, the more it does, and a
/// dark one darkens as well. White changes nothing.
class Tint {
public:
    Tint() = default;
    /// An invalid colour changes nothing either.
    explicit Tint(const QColor& colour);

    bool isNeutral() const { return m_kept == 1; }
    QColor of(const QColor& colour) const;
    QImage of(QImage image) const;

private:
    QRgb ofPremultiplied(QRgb pixel) const;

    /// A channel becomes this share of itself, plus its share of the pixel's brightness.
    float m_kept = 1;
    std::array<float, 3> m_added{};
};

} // namespace gridfire
