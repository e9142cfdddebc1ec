#pragma once

#include "ui/view/Sprites.h"
#include "ui/view3d/ShotRenderer.h"

#include <unordered_map>

namespace gridfire {

/// The 3D view of any game's scene: the theme's models in the places of its sprites, on its terrain.
class Diorama {
public:
    explicit Diorama(std::unique_ptr<ShotRenderer> renderer) : m_renderer(std::move(renderer)) {}
    /// Makes one for a pane, which has a landscape of its own and shares all else with `whole`.
    Diorama(const Diorama& whole, ScreenPart part)
        : m_renderer(whole.m_renderer), m_sharedShelf(whole.m_sharedShelf), m_part(part) {}
    Q_DISABLE_COPY_MOVE(Diorama)
    ~Diorama() { m_renderer->forget(m_landscape); }

    /// `clock` is Moment::clock, by which characters turn. The image may have fewer pixels than were asked for.
    Result<QImage> draw(const Grid<char>& terrain, std::span<const Sprite> sprites, const Theme& theme,
                        const Lens& lens, QSize pixels, int clock);

private:
    void survey(const Grid<char>& terrain, const Theme& theme, const QRectF& inSight);
    std::vector<Piece> pose(std::span<const Sprite> sprites, const Lens& lens, int clock);
    void poseFigure(std::vector<Piece>& pieces, const Sprite& sprite, const Lens& lens);
    QMatrix4x4 placeOf(const Sprite& sprite, const Lens& lens, qreal heading) const;
    QImage glowOf(std::span<const Sprite> sprites) const;

    using Shelf = std::shared_ptr<ModelShelf>;

    std::shared_ptr<ShotRenderer> m_renderer;
    /// The shelf of the theme that the renderer last drew, and the one that the landscape was made from.
    std::shared_ptr<Shelf> m_sharedShelf = std::make_shared<Shelf>();
    Shelf m_shelf;
    ScreenPart m_part;
    /// What the landscape was made from.
    Grid<char> m_terrain;
    QRect m_surveyed;
    /// The part of that which is on the level.
    QRect m_cells;
    Landscape m_landscape;

    /// The headings are in degrees, by Sprite::key.
    std::unordered_map<std::uint64_t, qreal> m_headings;
    int m_clock = 0;
};

} // namespace gridfire
