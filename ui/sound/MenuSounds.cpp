#include "ui/sound/MenuSounds.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFocusEvent>

namespace gridfire {

MenuSounds::MenuSounds(Speaker& speaker, QWidget* window) : QObject(window), m_speaker(speaker), m_window(window) {
    speaker.accompany(*window, sound::menuTune);
    qApp->installEventFilter(this);
}

bool MenuSounds::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() != QEvent::Polish && event->type() != QEvent::FocusIn) || !watched->isWidgetType() ||
        !m_window->isAncestorOf(static_cast<QWidget*>(watched))) {
        return false;
    }
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) {
            m_speaker.play(sound::menuMove);
        }
    } else if (const auto* button = qobject_cast<QAbstractButton*>(watched)) {
        connect(button, &QAbstractButton::pressed, this, [this] { m_speaker.play(sound::menuChoose); });
    } else if (const auto* list = qobject_cast<QAbstractItemView*>(watched);
               list != nullptr && list->model() != nullptr) {
        // With none current before, it is the list that is being filled, and not the user who moves.
        connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this, list](const QModelIndex& /*now*/, const QModelIndex& before) {
                    if (before.isValid() && list->hasFocus()) {
                        m_speaker.play(sound::menuMove);
                    }
                });
    }
    return false;
}

} // namespace gridfire
