#include "editor/history/NoteBox.h"

#include "ui/style/Widgets.h"

namespace gridfire {

NoteBox::NoteBox(const QString& name, const QString& accessibleName, const char* role) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setProperty("role", role);
    setReadOnly(true);
    setTabChangesFocus(true);
    document()->setDocumentMargin(0);
    // It is queued because a new height lays the text out again.
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, &NoteBox::fitHeight,
            Qt::QueuedConnection);
    hide();
}

void NoteBox::setLines(const QStringList& lines, int maxLines) {
    constexpr int maxLetters = 2000;
    m_maxLines = maxLines;
    QStringList shown;
    for (const QString& line : lines) {
        shown.push_back(shortened(line, maxLetters));
    }
    setPlainText(shown.join('\n'));
    setHidden(lines.isEmpty());
    fitHeight();
}

void NoteBox::fitHeight() {
    // The layout of plain text gives its height in lines.
    const int lines = std::clamp(qRound(document()->size().height()), 1, m_maxLines);
    ensurePolished();
    const QMargins frame = contentsMargins();
    setFixedHeight((lines * (fontMetrics().lineSpacing() + 1)) + frame.top() + frame.bottom() + 2);
}

} // namespace gridfire
