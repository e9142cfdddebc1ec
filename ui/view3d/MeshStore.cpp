#include "ui/view3d/MeshStore.h"

namespace gridfire {
namespace {

/// The locations of resources/shaders/toy.vert: Vertex's members in order, and then the copy's place.
constexpr std::array floatsOfAttribute{3, 3, 3, 4, 3};
constexpr GLuint copyAttribute = floatsOfAttribute.size();

template <typename T>
void fill(QOpenGLBuffer& buffer, std::span<const T> values) {
    buffer.create();
    buffer.bind();
    buffer.allocate(values.data(), static_cast<int>(values.size_bytes()));
}

} // namespace

MeshStore::MeshStore(QOpenGLExtraFunctions& gl) : m_gl(gl) {
    m_copies.setUsagePattern(QOpenGLBuffer::StreamDraw);
}

void MeshStore::send(const Mesh& mesh, Stored& stored) {
    stored.layout.create();
    stored.layout.bind();
    fill(stored.indices, std::span(mesh.indices));
    fill(stored.vertices, std::span(mesh.vertices));
    std::uintptr_t offset = 0;
    for (GLuint attribute = 0; attribute < floatsOfAttribute.size(); ++attribute) {
        m_gl.glEnableVertexAttribArray(attribute);
        m_gl.glVertexAttribPointer(attribute, floatsOfAttribute[attribute], GL_FLOAT, GL_FALSE, sizeof(Vertex),
                                   reinterpret_cast<void*>(offset)); // NOLINT(performance-no-int-to-ptr): GL's way
        offset += floatsOfAttribute[attribute] * sizeof(float);
    }
}

void MeshStore::draw(const Mesh& mesh, std::span<const QVector2D> copies) {
    if (mesh.indices.empty()) {
        return;
    }
    const auto [entry, isNew] = m_stored.try_emplace(&mesh);
    if (isNew) {
        send(mesh, entry->second);
    }
    entry->second.layout.bind();
    if (copies.empty()) {
        m_gl.glVertexAttrib2f(copyAttribute, 0, 0);
        m_gl.glDisableVertexAttribArray(copyAttribute);
    } else {
        fill(m_copies, copies);
        m_gl.glEnableVertexAttribArray(copyAttribute);
        m_gl.glVertexAttribPointer(copyAttribute, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
        m_gl.glVertexAttribDivisor(copyAttribute, 1);
    }
    m_gl.glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(mesh.indices.size()), GL_UNSIGNED_INT, nullptr,
                                 std::max(static_cast<GLsizei>(copies.size()), 1));
}

} // namespace gridfire
