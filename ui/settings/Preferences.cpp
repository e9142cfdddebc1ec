#include "ui/settings/Preferences.h"

#include "gamecore/store/io/Settings.h"

namespace gridfire {
namespace {

using Values = Preferences::Values;

constexpr const char* viewKey = "look/view";
constexpr std::array switches{std::pair{"look/shake", &Values::shakes},
                              std::pair{"look/flash", &Values::flashes},
                              std::pair{"look/split", &Values::splits},
                              std::pair{"look/preview", &Values::previews},
                              std::pair{"look/fullScreen", &Values::isFullScreen},
                              std::pair{"sound/mute", &Values::isMuted}};
constexpr std::array volumes{std::pair{"sound/effects", &Values::effectsPercent},
                             std::pair{"sound/music", &Values::musicPercent}};

} // namespace

Preferences::Preferences() {
    const UserSettings settings;
    const auto text = [&](const char* key) { return settings.value(key).toString().trimmed().toLower(); };
    m_values.view = viewKindNamed(text(viewKey).toStdString()).value_or(m_values.view);
    for (const auto& [key, field] : switches) {
        m_values.*field = text(key) == "true" || (m_values.*field && text(key) != "false");
    }
    for (const auto& [key, field] : volumes) {
        bool isNumber = false;
        const double percent = std::clamp(text(key).toDouble(&isNumber), 0.0, 100.0);
        m_values.*field = isNumber && !qIsNaN(percent) ? qRound(percent) : m_values.*field;
    }
    m_stored = m_values;
}

// Only what changed is written, so that two copies of the program do not undo each other's choices.
Result<> Preferences::store(const Values& values) {
    const Values before = std::exchange(m_stored, values);
    Q_EMIT changed();
    if (before == values) {
        return {};
    }
    UserSettings settings;
    if (values.view != before.view) {
        settings.setValue(viewKey, nameOf(values.view));
    }
    const auto write = [&](const auto& fields) {
        for (const auto& [key, field] : fields) {
            if (values.*field != before.*field) {
                settings.setValue(key, values.*field);
            }
        }
    };
    write(switches);
    write(volumes);
    return settings.store();
}

} // namespace gridfire
