#pragma once

#include <QLabel>
#include <QTimer>

namespace gridfire {

/// A line of news at the top of its parent, which goes away by itself.
class Toast final : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    /// A longer text stays for longer.
    void say(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QTimer m_timer;
};

/// Shows a line over a widget that keeps no toast of its own.
void sayOver(QWidget& parent, const QString& text);

} // namespace gridfire
