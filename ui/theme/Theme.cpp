#include "ui/theme/Theme.h"

#include "gamecore/store/Files.h"
#include "gamecore/store/Translate.h"
#include "ui/style/Style.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QSvgRenderer>

namespace gridfire {
namespace {

QByteArray resource(const QString& path) {
    return readFile(path, 1).value_or(QByteArray());
}

/// A pose's own settings go before its look's.
Clip::Style styleOf(const QJsonObject& look, const QString& pose) {
    const QJsonObject own = look["poses"][pose].toObject();
    const auto setting = [&](const char* key) { return (own.contains(key) ? own : look)[key]; };
    Clip::Style style;
    style.layer = setting("layer").toInt();
    style.ticksPerFrame = setting("ticksPerFrame").toInt(style.ticksPerFrame);
    style.leastSide = setting("leastSide").toInt();
    style.hostOpacity = setting("hostOpacity").toDouble(style.hostOpacity);
    for (const auto& frame : setting("sequence").toArray()) {
        style.sequence.push_back(frame.toInt());
    }
    return style;
}

} // namespace

const Theme& Theme::of(const Game& game, const std::string& id) {
    static std::map<std::pair<std::string, std::string>, Theme> themes;
    if (themes.empty()) {
        // Pixmaps must not outlive the application.
        qAddPostRoutine([] { themes.clear(); });
    }
    const std::vector<Keyword>& known = game.info().schema.themes;
    const std::string& chosen = std::ranges::find(known, id, &Keyword::id) != known.end() ? id : known.front().id;
    return themes.try_emplace({game.info().id, chosen}, game.info(), chosen).first->second;
}

Theme::Theme(const GameInfo& game, const std::string& id)
    : m_game(game), m_id(toQString(id)), m_folder(":/resources/themes/" + toQString(game.id) + '/'),
      m_spec(QJsonDocument::fromJson(resource(m_folder + "theme.json")).object()),
      m_teams(QJsonDocument::fromJson(resource(m_folder + "teams.json")).array()),
      m_backdrop(std::as_const(m_spec)["backdrops"][m_id].toString(colour::window.name())) {}

QJsonObject Theme::teamSpec(int team) const {
    return team > 0 && !m_teams.isEmpty() ? m_teams[(team - 1) % m_teams.size()].toObject() : QJsonObject();
}

QColor Theme::teamColour(int team) const {
    return teamSpec(team).value("colour").toString(colour::dim.name());
}

std::shared_ptr<QSvgRenderer> Theme::sheet(const QString& fileName, int team) const {
    // The themes of a game share most of their sheets.
    static QHash<std::pair<QString, int>, std::weak_ptr<QSvgRenderer>> parsed;
    const QString path = m_folder + QString(fileName).replace("{theme}", m_id);
    std::shared_ptr<QSvgRenderer> renderer = parsed.value({path, team}).lock();
    if (!renderer) {
        QByteArray svg = resource(path);
        const QJsonObject replacements = teamSpec(team).value("replace").toObject();
        for (auto replacement = replacements.begin(); replacement != replacements.end(); ++replacement) {
            svg.replace(replacement.key().toUtf8(), replacement.value().toString().toUtf8());
        }
        renderer = svg.isEmpty() ? nullptr : std::make_shared<QSvgRenderer>(svg);
        parsed.insert({path, team}, renderer);
    }
    return renderer;
}

const Clip* Theme::terrainClip(const QString& id) const {
    const QJsonValue spec = m_spec["terrain"][id];
    if (!spec.isObject()) {
        return nullptr;
    }
    return &m_terrainClips.try_emplace(id, sheet(spec["sheet"].toString(), 0), id, Clip::Style()).first->second;
}

const Theme::Terrain& Theme::terrain(char symbol) const {
    const auto [entry, isNew] = m_terrain.try_emplace(symbol);
    if (const TerrainKind* kind = isNew ? m_game.schema.findTerrain(symbol) : nullptr) {
        const QJsonValue spec = m_spec["terrain"][toQString(kind->id)];
        entry->second = {terrainClip(toQString(kind->id)), terrainClip(spec["on"].toString()),
                         spec["chequered"].toBool(), spec["shades"].toBool()};
    }
    return entry->second;
}

const Clip& Theme::clip(const std::string& look, const std::string& pose, std::optional<Direction> facing,
                        int team) const {
    if (const auto found = m_clips.find(std::tie(look, pose, facing, team)); found != m_clips.end()) {
        return found->second;
    }
    const QJsonValue spec = m_spec["looks"][toQString(look)];
    const auto renderer =
        spec.isObject() ? sheet(spec["sheet"].toString(toQString(look) + ".svg"), spec["team"].toBool() ? team : 0)
                        : nullptr;
    const QString bare = toQString(pose);
    QString prefix = facing ? bare + '-' + toQString(compassName(*facing)) : bare;
    for (const QString& fallback : {bare, QString(bare + "-s")}) {
        prefix = renderer && !renderer->elementExists(prefix + "-0") ? fallback : prefix;
    }
    return m_clips.try_emplace({look, pose, facing, team}, renderer, prefix, styleOf(spec.toObject(), bare))
        .first->second;
}

QPixmap Theme::picture(const std::string& look, const std::string& pose, int size, qreal pixelRatio, int team) const {
    return clip(look, pose, {}, team).pixmap(0, qRound(size * pixelRatio), pixelRatio);
}

} // namespace gridfire
