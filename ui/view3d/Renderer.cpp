#include "ui/view3d/Renderer.h"

#include "gamecore/store/Files.h"
#include "ui/view3d/MeshStore.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QRegularExpression>
#include <QtMath>

namespace gridfire {
namespace {

constexpr std::pair neededVersion{3, 3};
/// Towards the sun, which is at the top left of the first view.
constexpr QVector3D sunward{-0.52F, 0.8F, 0.3F};
constexpr float outlineCells = 0.016F;

struct Quality {
    int samples = 0;
    int shadowSide = 0;
    qreal mostPixels = 0;
};
constexpr Quality onGraphicsCard{4, 2048, 3840.0 * 2160};
constexpr Quality inSoftware{0, 1024, 1280.0 * 800};

/// Each is the same shader source with its name defined.
enum class Shading : std::uint8_t { Depth, Outline, Plain, Pictured };
constexpr std::array shadingNames{"DEPTH", "OUTLINE", "PLAIN", "PICTURED"};

enum TextureUnit : std::uint8_t { PicturesUnit, ShadowUnit, GlowUnit };

QMatrix4x4 worldToSun(const QRectF& cells) {
    const QVector3D centre(static_cast<float>(cells.center().x()), 0, static_cast<float>(cells.center().y()));
    QMatrix4x4 view;
    view.lookAt(centre + sunward, centre, {0, 0, -1});
    QPolygonF outline;
    for (const QPointF corner : QPolygonF(cells)) {
        outline.push_back(
            view.map(QVector3D(static_cast<float>(corner.x()), 0, static_cast<float>(corner.y()))).toPointF());
    }
    const QRectF bounds = outline.boundingRect().adjusted(-1, -1, 1, 1);
    const auto depth = static_cast<float>(cells.width() + cells.height() + 8);
    QMatrix4x4 projection;
    projection.ortho(static_cast<float>(bounds.left()), static_cast<float>(bounds.right()),
                     static_cast<float>(bounds.top()), static_cast<float>(bounds.bottom()), -depth, depth);
    return projection * view;
}

class GlRenderer final : public Renderer, public QOpenGLExtraFunctions {
public:
    GlRenderer() = default;
    Q_DISABLE_COPY_MOVE(GlRenderer)

    // The members free what they hold in the context that is current.
    ~GlRenderer() override {
        if (m_meshes) {
            m_context.makeCurrent(&m_surface);
        }
    }

    Result<> start() {
        QSurfaceFormat format;
        format.setVersion(neededVersion.first, neededVersion.second);
        format.setProfile(QSurfaceFormat::CoreProfile);
        m_context.setFormat(format);
        if (!m_context.create()) {
            return failure(phrase("Renderer", "this computer has no OpenGL"));
        }
        // Qt gives whatever version there is, without a word.
        if (const auto [major, minor] = m_context.format().version();
            m_context.isOpenGLES() || std::pair{major, minor} < neededVersion) {
            return failure(
                phrase("Renderer", "it needs OpenGL 3.3, and this computer has %1.%2").arg(major).arg(minor));
        }
        m_surface.setFormat(m_context.format());
        m_surface.create();
        if (!m_context.makeCurrent(&m_surface)) {
            return failure(phrase("Renderer", "OpenGL does not start"));
        }
        initializeOpenGLFunctions();
        m_meshes.emplace(*this);
        const QString driver = QString::fromUtf8(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
        m_quality = driver.contains(QRegularExpression("llvmpipe|softpipe|SwiftShader|Software|Basic Render"))
                        ? inSoftware
                        : onGraphicsCard;
        makeShadowMap();
        return compileShaders() ? Result<>() : failure(phrase("Renderer", "the graphics driver refuses its shaders"));
    }

    const QImage& draw(const Shot& shot, QSize pixels) override {
        m_context.makeCurrent(&m_surface);
        const qreal area = static_cast<qreal>(pixels.width()) * pixels.height();
        resizeTo((pixels * std::min(qSqrt(m_quality.mostPixels / area), 1.0)).expandedTo({1, 1}));
        loadPictures(shot.shelf.pictures());
        loadGlow(shot.glow);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        drawShadows(shot);
        drawColours(shot);
        if (m_resolved) {
            QOpenGLFramebufferObject::blitFramebuffer(m_resolved.get(), m_target.get());
            m_resolved->bind();
        }
        glReadPixels(0, 0, m_image.width(), m_image.height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, m_image.bits());
        return m_image;
    }

    void forget(const Mesh& mesh) override {
        m_context.makeCurrent(&m_surface);
        m_meshes->forget(mesh);
    }

    void forgetAll() override {
        m_context.makeCurrent(&m_surface);
        m_meshes.emplace(*this);
        m_pictures.destroy();
    }

private:
    bool compileShaders() {
        for (std::size_t index = 0; index < m_programs.size(); ++index) {
            const auto source = [&](const char* path) {
                return QByteArray("#version 330 core\n#define ") + shadingNames[index] + '\n' +
                       readFile(path, 1).value_or(QByteArray());
            };
            QOpenGLShaderProgram& program = m_programs[index];
            if (!program.addShaderFromSourceCode(QOpenGLShader::Vertex, source(":/resources/shaders/toy.vert")) ||
                !program.addShaderFromSourceCode(QOpenGLShader::Fragment, source(":/resources/shaders/toy.frag")) ||
                !program.link()) {
                return false;
            }
        }
        return true;
    }

    void makeShadowMap() {
        m_shadowMap.setFormat(QOpenGLTexture::D32F);
        m_shadowMap.setSize(m_quality.shadowSide, m_quality.shadowSide);
        m_shadowMap.allocateStorage(QOpenGLTexture::Depth, QOpenGLTexture::Float32);
        m_shadowMap.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
        m_shadowMap.setWrapMode(QOpenGLTexture::ClampToEdge);
        m_shadowMap.setComparisonMode(QOpenGLTexture::CompareRefToTexture);
        m_shadowMap.setComparisonFunction(QOpenGLTexture::CompareLessEqual);
        glGenFramebuffers(1, &m_shadowTarget);
        glBindFramebuffer(GL_FRAMEBUFFER, m_shadowTarget);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, m_shadowMap.textureId(), 0);
        constexpr GLenum none = GL_NONE;
        glDrawBuffers(1, &none);
        glReadBuffer(none);
    }

    void resizeTo(QSize size) {
        if (size == m_image.size()) {
            return;
        }
        m_image = QImage(size, QImage::Format_RGB32);
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
        format.setSamples(m_quality.samples);
        m_target = std::make_unique<QOpenGLFramebufferObject>(size, format);
        m_resolved = m_quality.samples > 0 ? std::make_unique<QOpenGLFramebufferObject>(size) : nullptr;
    }

    void loadPictures(const std::vector<QImage>& pictures) {
        const int count = static_cast<int>(pictures.size());
        if (!m_pictures.isCreated() || m_pictures.layers() != count) {
            m_pictures.destroy();
            m_pictures.setFormat(QOpenGLTexture::RGBA8_UNorm);
            m_pictures.setSize(ModelShelf::pictureSide, ModelShelf::pictureSide);
            m_pictures.setLayers(count);
            m_pictures.setMipLevels(m_pictures.maximumMipLevels());
            m_pictures.allocateStorage(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8);
            m_pictures.setAutoMipMapGenerationEnabled(false);
            for (int layer = 0; layer < count; ++layer) {
                m_pictures.setData(0, layer, QOpenGLTexture::RGBA, QOpenGLTexture::UInt8, pictures[layer].constBits());
            }
            m_pictures.generateMipMaps();
            m_pictures.setMinMagFilters(QOpenGLTexture::LinearMipMapNearest, QOpenGLTexture::Linear);
            m_pictures.setWrapMode(QOpenGLTexture::ClampToEdge);
        }
        m_pictures.bind(PicturesUnit);
    }

    void loadGlow(const QImage& glow) {
        if (!m_glow.isCreated() || QSize(m_glow.width(), m_glow.height()) != glow.size()) {
            m_glow.destroy();
            m_glow.setFormat(QOpenGLTexture::RGBA8_UNorm);
            m_glow.setSize(glow.width(), glow.height());
            m_glow.allocateStorage(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8);
            m_glow.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
            m_glow.setWrapMode(QOpenGLTexture::ClampToEdge);
        }
        m_glow.setData(QOpenGLTexture::BGRA, QOpenGLTexture::UInt32_RGBA8_Rev, glow.constBits());
        m_glow.bind(GlowUnit);
    }

    QOpenGLShaderProgram& program(Shading shading) { return m_programs[static_cast<std::size_t>(shading)]; }

    void drawPiece(Shading shading, const Piece& piece, std::span<const QVector2D> copies = {}) {
        QOpenGLShaderProgram& shaders = program(shading);
        shaders.bind();
        shaders.setUniformValue("place", piece.place);
        shaders.setUniformValue("turn", piece.place.normalMatrix());
        shaders.setUniformValue("opacity", piece.opacity);
        // The picture is drawn upside down, as QImage wants it. That turns triangles over, and so does a mirror.
        glFrontFace((piece.place.determinant() < 0) == (shading == Shading::Depth) ? GL_CW : GL_CCW);
        glCullFace(shading == Shading::Outline ? GL_FRONT : GL_BACK);
        m_meshes->draw(*piece.mesh, copies);
    }

    void drawBlocks(const Landscape& landscape, bool isForShadows) {
        for (const auto& [model, places] : landscape.blocks) {
            std::vector<Piece> pieces;
            model->pose(pieces, {}, 0, 1);
            for (const Piece& piece : pieces) {
                drawPiece(isForShadows ? Shading::Depth : shadingOf(piece), piece, places);
            }
        }
    }

    static Shading shadingOf(const Piece& piece) { return piece.hasPictures ? Shading::Pictured : Shading::Plain; }
    static bool isSolid(const Piece& piece) { return piece.opacity >= 1 && !piece.hasPictures; }

    void drawShadows(const Shot& shot) {
        glBindFramebuffer(GL_FRAMEBUFFER, m_shadowTarget);
        glViewport(0, 0, m_quality.shadowSide, m_quality.shadowSide);
        glClear(GL_DEPTH_BUFFER_BIT);
        program(Shading::Depth).bind();
        program(Shading::Depth).setUniformValue("worldToClip", worldToSun(shot.cells));
        drawBlocks(shot.landscape, true);
        for (const Piece& piece : shot.pieces) {
            if (isSolid(piece) && !piece.shines) {
                drawPiece(Shading::Depth, piece);
            }
        }
        m_shadowMap.bind(ShadowUnit);
    }

    void describe(const Shot& shot, QOpenGLShaderProgram& shaders) const {
        QMatrix4x4 flip;
        flip.scale(1, -1, 1);
        const QRectF& cells = shot.cells;
        shaders.bind();
        shaders.setUniformValue("worldToClip", flip * shot.lens.worldToClip());
        shaders.setUniformValue("worldToSun", worldToSun(cells));
        shaders.setUniformValue("eye", shot.lens.eye());
        shaders.setUniformValue("sunward", sunward.normalized());
        shaders.setUniformValue("shadowGrain",
                                static_cast<float>((cells.width() + cells.height()) / m_quality.shadowSide));
        shaders.setUniformValue("outlineWidth", outlineCells);
        shaders.setUniformValue("glowCorner", cells.topLeft());
        shaders.setUniformValue("glowSize", cells.size());
        shaders.setUniformValue("pictures", PicturesUnit);
        shaders.setUniformValue("shadowMap", ShadowUnit);
        shaders.setUniformValue("glow", GlowUnit);
    }

    void drawColours(const Shot& shot) {
        for (const Shading shading : {Shading::Outline, Shading::Plain, Shading::Pictured}) {
            describe(shot, program(shading));
        }
        m_target->bind();
        glViewport(0, 0, m_image.width(), m_image.height());
        const QColor backdrop = shot.shelf.theme().backdrop();
        glClearColor(backdrop.redF(), backdrop.greenF(), backdrop.blueF(), 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        // From the top down, so that what is hidden is not shaded.
        for (const Piece& piece : shot.pieces | std::views::filter(isSolid)) {
            drawPiece(Shading::Plain, piece);
        }
        for (const Piece& piece : shot.pieces | std::views::filter(isSolid)) {
            if (!piece.shines) {
                drawPiece(Shading::Outline, piece);
            }
        }
        drawBlocks(shot.landscape, false);
        drawPiece(Shading::Pictured, {&shot.landscape.ground});

        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDepthMask(GL_FALSE);
        for (const Piece& piece : shot.pieces | std::views::filter(std::not_fn(isSolid))) {
            drawPiece(shadingOf(piece), piece);
        }
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }

    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    Quality m_quality;
    std::array<QOpenGLShaderProgram, shadingNames.size()> m_programs;
    std::optional<MeshStore> m_meshes;
    QOpenGLTexture m_pictures{QOpenGLTexture::Target2DArray};
    QOpenGLTexture m_glow{QOpenGLTexture::Target2D};
    QOpenGLTexture m_shadowMap{QOpenGLTexture::Target2D};
    /// Goes with the context.
    GLuint m_shadowTarget = 0;
    std::unique_ptr<QOpenGLFramebufferObject> m_target;
    std::unique_ptr<QOpenGLFramebufferObject> m_resolved;
    QImage m_image;
};

} // namespace

Result<std::unique_ptr<Renderer>> Renderer::create() {
    auto renderer = std::make_unique<GlRenderer>();
    if (const Result<> started = renderer->start(); !started) {
        return failure(started.error());
    }
    return renderer;
}

} // namespace gridfire
