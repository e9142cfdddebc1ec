#pragma once

#include "ui/theme/Theme.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridfire {

/// One of a game's own themes, as the files in resources/themes/GAME describe it (docs/themes.md).
class BuiltInTheme final : public Theme {
public:
    BuiltInTheme(const GameInfo& game, const std::string& id);

    QColor backdrop() const override { return m_backdrop; }
    QColor earth() const override { return m_earth; }
    QString tune() const override;
    const Clip* scenery() const override { return terrainClip("scenery"); }
    QColor teamColour(int team) const override;
    const Terrain& terrain(char symbol) const override;
    void readAhead() const override;
    QByteArray file(const QString& name, int team) const override;

private:
    using Clips = std::map<ClipKey, Clip, std::less<>>;

    const Clip& clipFor(const ClipKeyView& key) const override;
    QString pathOf(const QString& fileName) const;
    std::shared_ptr<QSvgRenderer> sheet(const QString& fileName, const Clip::Style& style) const;
    QJsonObject teamSpec(int team) const;
    const Clip* terrainClip(const QString& id, const QString& suffix = {}, int heightUnits = Clip::frameUnits) const;

    const GameInfo& m_game;
    QString m_id;
    QJsonObject m_spec;
    QJsonArray m_teams;
    QColor m_backdrop;
    QColor m_earth;
    mutable std::array<std::optional<Terrain>, 256> m_terrain;
    mutable std::map<std::pair<QString, int>, Clip> m_terrainClips;
    mutable Clips m_clips;
    /// What looks the same in all of a game's themes is shared, so that a change of theme draws none of it anew.
    std::shared_ptr<Clips> m_commonClips;
};

} // namespace gridfire
