#pragma once

#include <QPlainTextEdit>

namespace gridfire {

/// A few lines to read. It is as high as they are, scrolls if they are many, and hides if there are none.
class NoteBox final : public QPlainTextEdit {
public:
    /// It scrolls if it has more lines than this.
    static constexpr int usualLines = 4;

    /// `role` picks a rule of resources/style.qss.
    NoteBox(const QString& name, const QString& accessibleName, const char* role);

    void setLines(const QStringList& lines, int maxLines = usualLines);

private:
    void fitHeight();

    int m_maxLines = usualLines;
};

} // namespace gridfire
