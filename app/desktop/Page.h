#pragma once

#include "gamecore/base/Phrase.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"

#include <QPointer>

namespace gridfire {

/// A page that the launcher shows in place of its front page.
class Page : public QWidget {
    Q_OBJECT

Q_SIGNALS:
    void closed();

protected:
    /// Puts the items in a column, beneath the title and a button that closes the page. Returns the row of those.
    QLayout* layOut(const QString& title, std::vector<BoxItem> items, int spacing = -1) {
        QLayout* header = makePageHeader(this, makeLabel(title, "title"), [this] { Q_EMIT closed(); });
        items.insert(items.begin(), header);
        makeColumn(items, {this, QMargins(20, 14, 20, 16), spacing});
        return header;
    }

    /// The widget gets the focus whenever the page does. A focus proxy would keep Tab from all that comes before it.
    void focusFirst(QWidget* widget) { m_firstFocus = widget; }
    void focusInEvent(QFocusEvent* /*event*/) override {
        if (m_firstFocus) {
            m_firstFocus->setFocus();
        }
    }

private:
    QPointer<QWidget> m_firstFocus;
};

/// A page that may have a match on it, and so is not simply closed.
class PlayPage : public Page {
    Q_OBJECT

public:
    /// Keeps what can be kept of the match, and then calls `then`. Where something would be lost, it asks first.
    virtual void leave(const std::function<void()>& then) = 0;
    /// Keeps what can be kept of the match now, and asks nothing.
    virtual Result<> keepWork() = 0;
};

} // namespace gridfire
