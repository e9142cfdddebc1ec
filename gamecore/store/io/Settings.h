#pragma once

#include "gamecore/store/text/Translate.h"

#include <QSettings>

namespace gridfire {

/// The settings that all programs of the suite share, in one INI file on every system.
class UserSettings final : public QSettings {
public:
    UserSettings() : QSettings(IniFormat, UserScope, "gridfire", "gridfire") {}

    /// Writes now what would be written later, to learn whether it can be.
    Result<> store() {
        sync();
        return status() == NoError ? Result<>()
                                   : failure(inFile(fileName(), phrase("Store", "the settings cannot be saved")));
    }
};

} // namespace gridfire
