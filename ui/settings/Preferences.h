#pragma once

#include "ui/view/ViewKind.h"

#include <QObject>

namespace gridfire {

/// How the user wants games to look and sound. There is one for the whole program.
class Preferences final : public QObject {
    Q_OBJECT

public:
    struct Values {
        ViewKind view = ViewKind::Tilted;
        bool shakes = true;
        bool flashes = true;
        /// The view splits when people at this computer are far apart.
        bool splits = true;
        /// A board game shows where beams would go.
        bool previews = true;
        bool isFullScreen = false;
        int effectsPercent = 80;
        int musicPercent = 80;
        bool isMuted = false;

        bool operator==(const Values&) const = default;
    };

    /// Loads the stored preferences. What is missing or makes no sense has its default.
    Preferences();

    const Values& values() const { return m_values; }

    /// It holds for this run even if it cannot be stored.
    template <typename T>
    Result<> set(T Values::* field, T value) {
        m_values.*field = value;
        Values changed = m_stored;
        changed.*field = value;
        return store(changed);
    }

    /// This is for a key during play, where a choice that cannot be stored is not worth an interruption.
    template <typename T>
    void setQuietly(T Values::* field, T value) {
        [[maybe_unused]] const Result<> stored = set(field, value);
    }

    /// The view holds for this run only, or until the user chooses another.
    void overrideView(ViewKind view) { m_values.view = view; }

Q_SIGNALS:
    void changed();

private:
    Result<> store(const Values& values);

    Values m_values;
    /// These are the values without the override.
    Values m_stored;
};

} // namespace gridfire
