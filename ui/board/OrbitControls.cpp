#include "ui/board/OrbitControls.h"

#include "gamecore/store/text/Translate.h"

namespace gridfire {

std::optional<Orbit> steered(const Orbit& orbit, int key) {
    // No number of these comes to half of a quarter turn, where "up" could mean either of two ways.
    constexpr qreal yawStepDegrees = 18;
    constexpr qreal pitchStepDegrees = 8;
    switch (key) {
    case Qt::Key_Comma:
        return orbit.turned(-yawStepDegrees, 0);
    case Qt::Key_Period:
        return orbit.turned(yawStepDegrees, 0);
    case Qt::Key_PageUp:
        return orbit.turned(0, pitchStepDegrees);
    case Qt::Key_PageDown:
        return orbit.turned(0, -pitchStepDegrees);
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return orbit.zoomed(1);
    case Qt::Key_Minus:
        return orbit.zoomed(-1);
    case Qt::Key_Home:
        return Orbit();
    default:
        return std::nullopt;
    }
}

std::optional<Orbit> steered(const Orbit& orbit, PadControl control) {
    using enum PadControl;
    constexpr auto keys = std::to_array<std::pair<PadControl, Qt::Key>>({{RightStickLeft, Qt::Key_Comma},
                                                                         {RightStickRight, Qt::Key_Period},
                                                                         {RightStickUp, Qt::Key_PageUp},
                                                                         {RightStickDown, Qt::Key_PageDown},
                                                                         {RightTrigger, Qt::Key_Plus},
                                                                         {LeftTrigger, Qt::Key_Minus},
                                                                         {RightStickClick, Qt::Key_Home}});
    const auto* found = std::ranges::find(keys, control, &std::pair<PadControl, Qt::Key>::first);
    return found != keys.end() ? steered(orbit, found->second) : std::nullopt;
}

QString orbitHint(const Devices& devices) {
    QString hint =
        translate(
            phrase("OrbitControls",
                   "Turn: drag or [ %1 ] [ %2 ]     Tilt: [PgUp] [PgDn]     Zoom: wheel or [+] [−]     Reset: [Home]"))
            .arg(devices.keyLabel(PhysicalKey::usual(Qt::Key_Comma)),
                 devices.keyLabel(PhysicalKey::usual(Qt::Key_Period)));
    // It may wrap only between its parts.
    return hint.replace(' ', QChar::Nbsp).replace(QString(2, QChar::Nbsp), "  ");
}

} // namespace gridfire
