#pragma once

#include "gamecore/store/themes/PackTheme.h"
#include "ui/theme/Theme.h"

namespace gridfire {

/// A pack's own theme (docs/pack-themes.md): a built-in one, with the designer's pictures, colours and tune in the
/// place of its own. A picture is decoded when it is first needed. If it cannot be, the base's is used.
class CustomTheme final : public Theme {
public:
    /// The schema and the base outlive the theme.
    CustomTheme(const Schema& schema, const Theme& base, SharedTheme design);

    QColor backdrop() const override { return m_backdrop; }
    QColor earth() const override { return m_tint.of(m_base.earth()); }
    QString tune() const override;
    const Clip* scenery() const override { return tinted(m_base.scenery()); }
    QColor teamColour(int team) const override { return m_base.teamColour(team); }
    const Terrain& terrain(char symbol) const override;
    const Clip& clipOf(const Entity& entity) const override;
    QByteArray file(const QString& name, int team) const override { return m_base.file(name, team); }

private:
    const Clip& clipFor(const ClipKeyView& key) const override;
    const Clip& makeClip(const ClipKeyView& key) const;
    Terrain makeTerrain(char symbol) const;
    /// Returns a null image if the theme has no picture with this key that can be used.
    QImage decode(const std::string& key) const;
    const Clip* portrait(const std::string& key) const;
    const Clip* tinted(const Clip* clip) const;
    const Clip* keep(Clip clip) const { return &m_ownClips.emplace_back(std::move(clip)); }

    const Schema& m_schema;
    const Theme& m_base;
    SharedTheme m_design;
    Tint m_tint;
    QColor m_backdrop;

    mutable std::deque<Clip> m_ownClips;
    mutable std::array<std::optional<Terrain>, 256> m_terrain;
    // These lead to the theme's own clips, or to those of the base.
    mutable std::map<ClipKey, const Clip*, std::less<>> m_clips;
    mutable std::map<std::string, const Clip*> m_portraits;
    mutable std::map<const Clip*, const Clip*> m_tinted;
    /// The key is a species' portrait, and the base's clip that it stands in for.
    mutable std::map<std::pair<const Clip*, const Clip*>, const Clip*> m_speciesClips;
};

} // namespace gridfire
