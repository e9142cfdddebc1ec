#pragma once

#include "ui/view3d/Mesh.h"

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLVertexArrayObject>

#include <map>

namespace gridfire {

/// Meshes in OpenGL's memory, each sent when it is first drawn. Its context must be current for every call.
class MeshStore {
public:
    explicit MeshStore(QOpenGLExtraFunctions& gl);

    /// Once for each of `copies`, moved that far in x and z; with none, once where it is.
    void draw(const Mesh& mesh, std::span<const QVector2D> copies);
    void forget(const Mesh& mesh) { m_stored.erase(&mesh); }

private:
    struct Stored {
        QOpenGLVertexArrayObject layout;
        QOpenGLBuffer vertices{QOpenGLBuffer::VertexBuffer};
        QOpenGLBuffer indices{QOpenGLBuffer::IndexBuffer};
    };

    void send(const Mesh& mesh, Stored& stored);

    QOpenGLExtraFunctions& m_gl;
    QOpenGLBuffer m_copies{QOpenGLBuffer::VertexBuffer};
    std::map<const Mesh*, Stored> m_stored;
};

} // namespace gridfire
