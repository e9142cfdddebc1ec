#pragma once

#include <QtMath>

#include <string_view>

namespace gridfire {

/// How a designer's one picture acts out a pose, for which a built-in theme has frames. It is the same in every view.
class Gesture {
public:
    /// The picture is scaled and tilted about the middle of its lower edge.
    struct Stance {
        qreal scale = 1;
        qreal tiltDegrees = 0;
        qreal opacity = 1;
    };

    Gesture() = default;
    explicit Gesture(std::string_view pose) {
        if (pose == "walk" || pose == "stunned") {
            m_kind = Kind::Rock;
        } else if (pose.ends_with("windup") || pose == "aim" || pose == "dive") {
            m_kind = Kind::Threaten;
        } else if (pose == "death") {
            m_kind = Kind::Vanish;
        } else if (pose == "open") {
            m_kind = Kind::Spent;
        }
    }

    bool moves() const { return m_kind != Kind::Stand && m_kind != Kind::Spent; }

    /// `progress` runs from 0 to 1 through the pose.
    Stance at(qreal progress) const {
        switch (m_kind) {
        case Kind::Rock:
            return {.tiltDegrees = 6 * qSin(2 * M_PI * progress)};
        case Kind::Threaten:
            return {.scale = 1.1 + (0.12 * progress), .tiltDegrees = 5 * qSin(6 * M_PI * progress)};
        case Kind::Vanish:
            return {.scale = 1 - (0.7 * progress), .tiltDegrees = 30 * progress, .opacity = 1 - (0.8 * progress)};
        case Kind::Spent:
            return {.scale = 0.8, .opacity = 0.45};
        case Kind::Stand:
            break;
        }
        return {};
    }

private:
    enum class Kind : std::uint8_t { Stand, Rock, Threaten, Vanish, Spent };

    Kind m_kind = Kind::Stand;
};

} // namespace gridfire
