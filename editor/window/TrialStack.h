#pragma once

#include "editor/Trial.h"
#include "ui/settings/WindowPreferences.h"

#include <QDialog>
#include <QLayout>
#include <QMainWindow>
#include <QStackedWidget>

namespace gridfire {

/// An editor's central widget. It shows the editing page, or a trial, for which it hides the editor's bars and docks.
class TrialStack final : public QStackedWidget {
    Q_OBJECT

public:
    TrialStack(QMainWindow& window, QWidget* editingPage) : m_window(window) { addWidget(editingPage); }

    bool hasTrial() const { return m_trial != nullptr; }

    /// Takes ownership of the trial.
    void beginTrial(Trial* trial, Preferences& preferences) {
        m_trial = trial;
        m_editingLayout = m_window.saveState();
        connect(trial, &Trial::ended, this, &TrialStack::endTrial);
        for (QWidget* widget : m_window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (widget != this && widget->isVisible() && qobject_cast<QDialog*>(widget) == nullptr) {
                m_hiddenWidgets.push_back(widget);
                widget->hide();
            }
        }
        setCurrentIndex(addWidget(trial));
        Q_EMIT trialBegan();
        followWindowPreferences(*trial, preferences);
        trial->setFocus();
    }

    /// Does nothing if there is no trial.
    void endTrial() {
        if (!hasTrial()) {
            return;
        }
        removeWidget(m_trial);
        std::exchange(m_trial, nullptr)->deleteLater();
        std::ranges::for_each(std::exchange(m_hiddenWidgets, {}), &QWidget::show);
        // The bars around the editor come back first, since the docks' sizes fit only the room that those leave.
        Q_EMIT trialEnded();
        for (const QWidget* widget = &m_window; widget != nullptr; widget = widget->parentWidget()) {
            if (widget->layout() != nullptr) {
                widget->layout()->activate();
            }
        }
        // Showing the docks has brought the last of each tabbed group to the front.
        m_window.restoreState(m_editingLayout);
    }

Q_SIGNALS:
    void trialBegan();
    void trialEnded();

private:
    QMainWindow& m_window;
    Trial* m_trial = nullptr;
    QList<QWidget*> m_hiddenWidgets;
    QByteArray m_editingLayout;
};

} // namespace gridfire
