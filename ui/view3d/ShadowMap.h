#pragma once

#include <QMatrix4x4>
#include <QOpenGLExtraFunctions>
#include <QOpenGLTexture>

#include <functional>

namespace gridfire {

/// This points towards the sun, which is at the top left of the first view.
inline constexpr QVector3D sunward{-0.52F, 0.8F, 0.3F};

/// How the sun sees these cells.
QMatrix4x4 worldToSun(const QRectF& cells);

/// How far the sun's light gets. Its context must be current for every call.
class ShadowMap {
public:
    ShadowMap(QOpenGLExtraFunctions& gl, int side);

    int side() const { return m_side; }

    /// What stands still is most of the work, so `drawStill` is called only after a call of forgetStill().
    void draw(const std::function<void()>& drawStill, const std::function<void()>& drawMoving);
    void forgetStill() { m_knowsStill = false; }
    void bind(unsigned textureUnit) { m_all.depths.bind(textureUnit); }

private:
    struct Target {
        QOpenGLTexture depths{QOpenGLTexture::Target2D};
        /// The framebuffer is freed with the context.
        GLuint framebuffer = 0;
    };

    QOpenGLExtraFunctions& m_gl;
    int m_side;
    Target m_still;
    Target m_all;
    bool m_knowsStill = false;
};

} // namespace gridfire
