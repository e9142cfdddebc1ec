#pragma once

#include <QObject>

namespace gridfire {

/// Passes on what any window of the editor asks of the launcher. The windows open one another, so the launcher does
/// not know them all, and may not exist yet.
class EditorRequests final : public QObject {
    Q_OBJECT

public:
    static EditorRequests& instance() {
        static EditorRequests requests;
        return requests;
    }

Q_SIGNALS:
    void playRequested(const QString& packPath);
};

} // namespace gridfire
