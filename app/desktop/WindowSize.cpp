#include "app/desktop/WindowSize.h"

#include "gamecore/store/io/Settings.h"
#include "ui/style/ScreenFit.h"
#include "ui/style/Widgets.h"

#include <QEvent>

namespace gridfire {

void rememberSize(QWidget& window, const QString& settingsGroup) {
    const QString sizeKey = settingsGroup + "/size";
    const QString maximisedKey = settingsGroup + "/maximised";
    const UserSettings stored;
    const QSize size = stored.value(sizeKey).toSize();
    window.resize(size.isValid() ? size.boundedTo(roomOnScreen(window)) : usualWindowSize(window));
    if (stored.value(maximisedKey).toBool()) {
        window.setWindowState(Qt::WindowMaximized);
    }
    filterEvents(window, [&window, sizeKey, maximisedKey](QObject* /*window*/, QEvent* event) {
        if (event->type() == QEvent::Hide && !event->spontaneous()) {
            UserSettings settings;
            if (const QSize normal = window.normalGeometry().size(); !normal.isEmpty()) {
                settings.setValue(sizeKey, normal);
            }
            settings.setValue(maximisedKey, window.isMaximized());
        }
        return false;
    });
}

qreal zoomOf(const QWidget& widget) {
    constexpr QSizeF usual(1280, 760);
    constexpr qreal maxZoom = 2.5;
    const QSize size = widget.window()->size();
    return std::clamp(std::min(size.width() / usual.width(), size.height() / usual.height()), 1.0, maxZoom);
}

} // namespace gridfire
