#include "ui/settings/WindowPreferences.h"

#include <QEvent>
#include <QPointer>
#include <QShortcut>
#include <QWidget>

namespace gridfire {
namespace {

using Values = Preferences::Values;

class Follower final : public QObject {
public:
    Follower(QWidget& page, Preferences& preferences)
        : QObject(&page), m_preferences(preferences), m_window(page.window()), m_isLent(m_window != &page),
          m_wasFullScreen(m_window->isFullScreen()) {
        for (const auto& [key, field] :
             {std::pair{Qt::Key_F8, &Values::isMuted}, std::pair{Qt::Key_F11, &Values::isFullScreen}}) {
            const auto toggle = [this, member = field] {
                m_preferences.setQuietly(member, !(m_preferences.values().*member));
            };
            (new QShortcut(key, &page, this, toggle))->setAutoRepeat(false);
        }
        const auto follow = [this] { setFullScreen(m_preferences.values().isFullScreen); };
        connect(&preferences, &Preferences::changed, this, follow);
        follow();
        m_window->installEventFilter(this);
    }
    Q_DISABLE_COPY_MOVE(Follower)

    ~Follower() override {
        if (m_isLent && m_window && m_window->isVisible()) {
            m_window->removeEventFilter(this);
            setFullScreen(m_wasFullScreen);
        }
    }

protected:
    // The window manager has keys of its own for this.
    bool eventFilter(QObject* /*window*/, QEvent* event) override {
        if (event->type() == QEvent::WindowStateChange && event->spontaneous() && !m_window->isMinimized()) {
            m_preferences.setQuietly(&Values::isFullScreen, m_window->isFullScreen());
        }
        return false;
    }

private:
    void setFullScreen(bool isFullScreen) {
        if (isFullScreen != m_window->isFullScreen()) {
            m_window->setWindowState(m_window->windowState() ^ Qt::WindowFullScreen);
        }
    }

    Preferences& m_preferences;
    QPointer<QWidget> m_window;
    bool m_isLent;
    bool m_wasFullScreen;
};

} // namespace

void followWindowPreferences(QWidget& page, Preferences& preferences) {
    new Follower(page, preferences);
}

} // namespace gridfire
