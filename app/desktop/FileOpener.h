#pragma once

#include <QObject>

namespace gridfire {

class Launcher;

/// macOS starts no program with a double-clicked file as its argument: it sends the running one an event. This passes
/// the file to the launcher, which owns it.
class FileOpener final : public QObject {
public:
    explicit FileOpener(Launcher& launcher);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Launcher& m_launcher;
};

} // namespace gridfire
