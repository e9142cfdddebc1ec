#include "ui/input/PadControl.h"

#include "gamecore/store/text/Translate.h"

namespace gridfire {

QString labelOf(PadControl control) {
    const std::array<Phrase, static_cast<std::size_t>(lastPadControl) + 1> labels{Phrase(),
                                                                                  Phrase::literal("A"),
                                                                                  Phrase::literal("B"),
                                                                                  Phrase::literal("X"),
                                                                                  Phrase::literal("Y"),
                                                                                  phrase("Pad", "Back"),
                                                                                  phrase("Pad", "Start"),
                                                                                  phrase("Pad", "L stick"),
                                                                                  phrase("Pad", "R stick"),
                                                                                  phrase("Pad", "LB"),
                                                                                  phrase("Pad", "RB"),
                                                                                  phrase("Pad", "Pad ↑"),
                                                                                  phrase("Pad", "Pad ↓"),
                                                                                  phrase("Pad", "Pad ←"),
                                                                                  phrase("Pad", "Pad →"),
                                                                                  phrase("Pad", "LT"),
                                                                                  phrase("Pad", "RT"),
                                                                                  phrase("Pad", "L stick ↑"),
                                                                                  phrase("Pad", "L stick ↓"),
                                                                                  phrase("Pad", "L stick ←"),
                                                                                  phrase("Pad", "L stick →"),
                                                                                  phrase("Pad", "R stick ↑"),
                                                                                  phrase("Pad", "R stick ↓"),
                                                                                  phrase("Pad", "R stick ←"),
                                                                                  phrase("Pad", "R stick →")};
    return translate(labels[static_cast<std::size_t>(control)]);
}

QEvent::Type PadEvent::eventType() {
    static const auto type = static_cast<Type>(registerEventType());
    return type;
}

} // namespace gridfire
