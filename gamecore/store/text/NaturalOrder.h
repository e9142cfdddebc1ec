#pragma once

#include <QCollator>

namespace gridfire {

/// Compares names as people sort them: "Level 2" comes before "level 10". One object serves one thread.
inline QCollator naturalOrder() {
    // The language is fixed, so that a zip imports in the same order on every computer.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    return collator;
}

} // namespace gridfire
