#include "ui/style/Fade.h"

#include <QPainter>
#include <QVariantAnimation>
#include <QWidget>

namespace gridfire {
namespace {

constexpr int fadeMilliseconds = 140;

class Veil final : public QWidget {
public:
    Veil(QPixmap picture, QWidget& parent) : QWidget(&parent), m_picture(std::move(picture)) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(parent.rect());
        m_opacity.setStartValue(1.0);
        m_opacity.setEndValue(0.0);
        m_opacity.setDuration(fadeMilliseconds);
        m_opacity.setEasingCurve(QEasingCurve::OutQuad);
        connect(&m_opacity, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
        connect(&m_opacity, &QVariantAnimation::finished, this, &QObject::deleteLater);
        m_opacity.start();
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setOpacity(m_opacity.currentValue().toReal());
        painter.drawPixmap(0, 0, m_picture);
    }

private:
    QPixmap m_picture;
    QVariantAnimation m_opacity;
};

} // namespace

void fadeFrom(const QPixmap& before, QWidget& widget) {
    if (!before.isNull()) {
        new Veil(before, widget);
    }
}

} // namespace gridfire
