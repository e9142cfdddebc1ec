#include "ui/view3d/ShotRenderer.h"

#include "gamecore/store/io/Files.h"
#include "ui/view3d/MeshStore.h"
#include "ui/view3d/ShadowMap.h"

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
constexpr float outlineCells = 0.016F;
constexpr float seatOutlineCells = 0.055F;

constexpr ShotRenderer::Quality inSoftware{0, 1024, 1280.0 * 800};

/// Each is the same shader source with its name defined.
enum class Shading : std::uint8_t { Depth, Outline, Plain, Pictured };
constexpr std::array shadingNames{"DEPTH", "OUTLINE", "PLAIN", "PICTURED"};

enum TextureUnit : std::uint8_t { PicturesUnit, ShadowUnit, GlowUnit };

class GlRenderer final : public ShotRenderer, public QOpenGLExtraFunctions {
public:
    GlRenderer() = default;
    Q_DISABLE_COPY_MOVE(GlRenderer)

    // The members free what they hold in the context that is current.
    ~GlRenderer() override {
        if (m_meshes) {
            m_context.makeCurrent(&m_surface);
        }
    }

    Result<> start(const Quality* quality) {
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
        const bool isSoftware =
            driver.contains(QRegularExpression("llvmpipe|softpipe|SwiftShader|Software|Basic Render"));
        m_quality = quality != nullptr ? *quality : (isSoftware ? inSoftware : onGraphicsCard);
        return compileShaders() ? Result<>() : failure(phrase("Renderer", "the graphics driver refuses its shaders"));
    }

    Result<QImage> draw(const Shot& shot, QSize pixels) override {
        const qreal area = static_cast<qreal>(pixels.width()) * pixels.height();
        if (!m_context.makeCurrent(&m_surface) ||
            !resizeTo(
                (pixels * std::min(qSqrt(m_quality.maxPixels * shot.part.share / area), 1.0)).expandedTo({1, 1}))) {
            return failure(phrase("Renderer", "the graphics driver has failed"));
        }
        // A new shadow map binds its textures, which must not displace those of the frame.
        shadowsOf(shot);
        loadPictures(shot.shelf.pictures());
        loadGlow(shot.glow);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glEnable(GL_CULL_FACE);
        drawShadows(shot);
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, m_image.width(), m_image.height());
        drawColours(shot);
        glDisable(GL_SCISSOR_TEST);
        if (m_resolved) {
            QOpenGLFramebufferObject::blitFramebuffer(m_resolved.get(), m_image.rect(), m_target.get(), m_image.rect());
            m_resolved->bind();
        }
        glReadPixels(0, 0, m_image.width(), m_image.height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, m_image.bits());
        return m_image;
    }

    void forget(const Landscape& landscape) override {
        m_context.makeCurrent(&m_surface);
        m_meshes->forget(landscape.ground);
        m_meshes->forget(landscape.scenery);
        for (const Mesh& frame : landscape.moving | std::views::values | std::views::join) {
            m_meshes->forget(frame);
        }
        std::erase_if(m_shadowCasters, [&](const auto& entry) { return entry.second == &landscape; });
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

    /// Returns whether there was the memory.
    bool resizeTo(QSize size) {
        if (size == m_image.size()) {
            return true;
        }
        m_image = QImage(size, QImage::Format_RGB32);
        // Panes of several sizes take turns, so a framebuffer that is too large is kept.
        if (m_target && m_target->size().expandedTo(size) == m_target->size()) {
            return true;
        }
        size = m_target ? size.expandedTo(m_target->size()) : size;
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
        format.setSamples(m_quality.samples);
        m_target = std::make_unique<QOpenGLFramebufferObject>(size, format);
        m_resolved = m_quality.samples > 0 ? std::make_unique<QOpenGLFramebufferObject>(size) : nullptr;
        return m_target->isValid() && (!m_resolved || m_resolved->isValid());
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
    static bool isSolid(const Piece& piece) { return piece.opacity >= 1 && !piece.hasPictures && !piece.showsThrough; }
    static bool hasOutline(const Piece& piece) { return isSolid(piece) && !piece.shines; }
    static bool isFaded(const Piece& piece) {
        return piece.opacity < 1 && !piece.hasPictures && !piece.shines && !piece.showsThrough;
    }
    static bool isBlended(const Piece& piece) { return !isSolid(piece) && !piece.showsThrough; }
    static bool showsThrough(const Piece& piece) {
        return piece.showsThrough && !piece.hasPictures && !piece.outline.isValid();
    }
    static bool isPin(const Piece& piece) { return piece.showsThrough && piece.hasPictures; }

    void drawPieces(const Shot& shot, Shading shading, bool (*isWanted)(const Piece&)) {
        for (const Piece& piece : shot.pieces | std::views::filter(isWanted)) {
            drawPiece(shading, piece);
        }
    }

    ShadowMap& shadowsOf(const Shot& shot) {
        const int side = m_quality.shadowSide / (shot.part.number > 0 ? 2 : 1);
        return m_shadows.try_emplace(shot.part.number, *this, side).first->second;
    }

    void drawShadows(const Shot& shot) {
        ShadowMap& shadows = shadowsOf(shot);
        if (std::exchange(m_shadowCasters[shot.part.number], &shot.landscape) != &shot.landscape) {
            shadows.forgetStill();
        }
        program(Shading::Depth).bind();
        program(Shading::Depth).setUniformValue("worldToClip", worldToSun(shot.cells));
        shadows.draw([&] { drawBlocks(shot.landscape, true); }, [&] { drawPieces(shot, Shading::Depth, hasOutline); });
        shadows.bind(ShadowUnit);
    }

    void setFrameUniforms(const Shot& shot, QOpenGLShaderProgram& shaders) {
        QMatrix4x4 flip;
        flip.scale(1, -1, 1);
        const QRectF& cells = shot.cells;
        shaders.bind();
        shaders.setUniformValue("worldToClip", flip * shot.lens.worldToClip());
        shaders.setUniformValue("worldToSun", worldToSun(cells));
        shaders.setUniformValue("eye", shot.lens.eye());
        shaders.setUniformValue("sunward", sunward.normalized());
        shaders.setUniformValue("shadowGrain",
                                static_cast<float>((cells.width() + cells.height()) / shadowsOf(shot).side()));
        shaders.setUniformValue("outlineWidth", outlineCells);
        shaders.setUniformValue("outlineColour", QVector4D());
        shaders.setUniformValue("glowCorner", cells.topLeft());
        shaders.setUniformValue("glowSize", cells.size());
        shaders.setUniformValue("pictures", PicturesUnit);
        shaders.setUniformValue("shadowMap", ShadowUnit);
        shaders.setUniformValue("glow", GlowUnit);
    }

    void drawColours(const Shot& shot) {
        for (const Shading shading : {Shading::Outline, Shading::Plain, Shading::Pictured}) {
            setFrameUniforms(shot, program(shading));
        }
        m_target->bind();
        glViewport(0, 0, m_image.width(), m_image.height());
        const QColor backdrop = shot.shelf.theme().backdrop();
        glClearColor(backdrop.redF(), backdrop.greenF(), backdrop.blueF(), 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        // From the top down, so that what is hidden is not shaded.
        drawPieces(shot, Shading::Plain, isSolid);
        drawPieces(shot, Shading::Outline, hasOutline);
        drawBlocks(shot.landscape, false);
        drawPiece(Shading::Pictured, {&shot.landscape.ground});
        for (const auto& [clip, frames] : shot.landscape.moving) {
            drawPiece(Shading::Pictured, {&frames[shot.terrainStep % clip->frameCount()]});
        }

        // Depth first, so that a ghost shows its skin and not its insides.
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        drawPieces(shot, Shading::Plain, isFaded);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDepthMask(GL_FALSE);
        drawPiece(Shading::Pictured, {&shot.landscape.scenery});
        for (const Piece& piece : shot.pieces | std::views::filter(isBlended)) {
            drawPiece(shadingOf(piece), piece);
        }
        glDepthMask(GL_TRUE);
        drawShowingThrough(shot);
        glDisable(GL_DEPTH_TEST);
        drawSeatOutlines(shot);
        drawPieces(shot, Shading::Pictured, isPin);
        glDisable(GL_BLEND);
    }

    void drawShowingThrough(const Shot& shot) {
        if (std::ranges::any_of(shot.pieces, showsThrough)) {
            glClear(GL_DEPTH_BUFFER_BIT);
            glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
            drawPieces(shot, Shading::Plain, showsThrough);
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
            drawPieces(shot, Shading::Plain, showsThrough);
        }
    }

    /// Each is a swollen copy of its figure, less a copy that is not so swollen.
    void drawSeatOutlines(const Shot& shot) {
        glEnable(GL_STENCIL_TEST);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        int mark = 0;
        for (auto first = shot.pieces.begin(); first != shot.pieces.end();) {
            const auto end = std::find_if(first, shot.pieces.end(),
                                          [&](const Piece& piece) { return piece.outline != first->outline; });
            if (first->outline.isValid()) {
                ++mark;
                glStencilFunc(GL_ALWAYS, mark, ~0U);
                glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
                drawSwollen({first, end}, first->outlineRank);
                glStencilFunc(GL_NOTEQUAL, mark, ~0U);
                glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
                drawSwollen({first, end}, first->outlineRank + 1);
            }
            first = end;
        }
        glDisable(GL_STENCIL_TEST);
    }

    void drawSwollen(std::span<const Piece> pieces, int bands) {
        QOpenGLShaderProgram& shaders = program(Shading::Outline);
        shaders.bind();
        shaders.setUniformValue("outlineWidth", outlineCells + (seatOutlineCells * static_cast<float>(bands)));
        shaders.setUniformValue("outlineColour", pieces.front().outline);
        for (const Piece& piece : pieces) {
            drawPiece(Shading::Outline, piece);
        }
    }

    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    Quality m_quality;
    std::array<QOpenGLShaderProgram, shadingNames.size()> m_programs;
    std::optional<MeshStore> m_meshes;
    QOpenGLTexture m_pictures{QOpenGLTexture::Target2DArray};
    QOpenGLTexture m_glow{QOpenGLTexture::Target2D};
    /// The keys of both are the numbers of the screen's parts.
    std::map<int, ShadowMap> m_shadows;
    std::map<int, const Landscape*> m_shadowCasters;
    std::unique_ptr<QOpenGLFramebufferObject> m_target;
    std::unique_ptr<QOpenGLFramebufferObject> m_resolved;
    QImage m_image;
};

} // namespace

const ShotRenderer::Quality ShotRenderer::onGraphicsCard{4, 2048, 2560.0 * 1440};

Phrase withoutView3D(const Phrase& cause) {
    return phrase("Renderer", "There is no 3D view, since %1. The tilted one is used instead.").arg(cause);
}

Result<std::unique_ptr<ShotRenderer>> ShotRenderer::create(const Quality* quality) {
    auto renderer = std::make_unique<GlRenderer>();
    if (const Result<> started = renderer->start(quality); !started) {
        return failure(started.error());
    }
    return renderer;
}

} // namespace gridfire
