#include "ui/view3d/ShadowMap.h"

#include "ui/view3d/Orbit.h"

#include <QPolygonF>

namespace gridfire {

QMatrix4x4 worldToSun(const QRectF& cells) {
    QMatrix4x4 view;
    view.lookAt(inWorld(cells.center()) + sunward, inWorld(cells.center()), {0, 0, -1});
    QPolygonF outline;
    for (const QPointF corner : QPolygonF(cells)) {
        outline.push_back(view.map(inWorld(corner)).toPointF());
    }
    const QRectF bounds = outline.boundingRect().adjusted(-1, -1, 1, 1);
    const auto depth = static_cast<float>(cells.width() + cells.height() + 8);
    QMatrix4x4 projection;
    projection.ortho(static_cast<float>(bounds.left()), static_cast<float>(bounds.right()),
                     static_cast<float>(bounds.top()), static_cast<float>(bounds.bottom()), -depth, depth);
    return projection * view;
}

ShadowMap::ShadowMap(QOpenGLExtraFunctions& gl, int side) : m_gl(gl), m_side(side) {
    for (Target* target : {&m_still, &m_all}) {
        QOpenGLTexture& depths = target->depths;
        depths.setFormat(QOpenGLTexture::D32F);
        depths.setSize(side, side);
        depths.allocateStorage(QOpenGLTexture::Depth, QOpenGLTexture::Float32);
        depths.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
        depths.setWrapMode(QOpenGLTexture::ClampToEdge);
        depths.setComparisonMode(QOpenGLTexture::CompareRefToTexture);
        depths.setComparisonFunction(QOpenGLTexture::CompareLessEqual);
        gl.glGenFramebuffers(1, &target->framebuffer);
        gl.glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        gl.glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths.textureId(), 0);
        constexpr GLenum none = GL_NONE;
        gl.glDrawBuffers(1, &none);
        gl.glReadBuffer(none);
    }
}

void ShadowMap::draw(const std::function<void()>& drawStill, const std::function<void()>& drawMoving) {
    m_gl.glViewport(0, 0, m_side, m_side);
    m_gl.glBindFramebuffer(GL_FRAMEBUFFER, m_still.framebuffer);
    if (!std::exchange(m_knowsStill, true)) {
        m_gl.glClear(GL_DEPTH_BUFFER_BIT);
        drawStill();
    }
    m_gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_all.framebuffer);
    m_gl.glBlitFramebuffer(0, 0, m_side, m_side, 0, 0, m_side, m_side, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    drawMoving();
}

} // namespace gridfire
