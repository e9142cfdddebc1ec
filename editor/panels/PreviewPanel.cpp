#include "editor/panels/PreviewPanel.h"

#include "ui/board/OrbitControls.h"
#include "ui/board/PlayView.h"
#include "ui/style/Toast.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace gridfire {

PreviewPanel::PreviewPanel(const LevelDocument& document)
    : m_document(document), m_view(new PlayView(*Theme::ofLevel(document.game(), document.level()), this)),
      m_toast(new Toast(this)) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 120);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    connect(m_view, &PlayView::fellBack, m_toast, &Toast::say);
    connect(&document, &LevelDocument::changed, this, &PreviewPanel::refresh);
}

ViewKind PreviewPanel::setKind(ViewKind kind) {
    m_toast->hide();
    m_view->setKind(kind);
    if (m_view->kind() == ViewKind::View3D) {
        m_toast->say(tr("Drag to turn · the wheel zooms"));
    }
    return m_view->kind();
}

void PreviewPanel::watch(const QRectF& cells) {
    m_view->framing().watch(cells);
    refresh();
}

void PreviewPanel::refresh() {
    if (isVisible()) {
        m_view->setTheme(*Theme::ofLevel(m_document.game(), m_document.level()));
        m_view->cutTo(m_document.game().preview(m_document.level()));
    }
}

// While it has the focus, the camera's keys go before the editor's.
bool PreviewPanel::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        event->setAccepted(!key->modifiers().testFlag(Qt::ControlModifier) && steered(m_view->orbit(), key->key()));
        return true;
    }
    return QWidget::event(event);
}

void PreviewPanel::keyPressEvent(QKeyEvent* event) {
    const std::optional<Orbit> orbit = steered(m_view->orbit(), event->key());
    m_view->setOrbit(orbit.value_or(m_view->orbit()));
    event->setAccepted(orbit.has_value());
}

} // namespace gridfire
