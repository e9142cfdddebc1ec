#pragma once

#include <QHash>

namespace gridfire {

/// The character that each key types without a modifier, by its scan code. Keys that type none are left out.
using KeyCharacters = QHash<quint32, char32_t>;

/// The keyboard layouts that the user has set up, which Qt does not tell. The active one comes first where the system
/// says which that is. The list is empty where the system cannot be asked.
QList<KeyCharacters> readSystemLayouts();

} // namespace gridfire
