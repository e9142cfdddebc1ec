#include "ui/theme/BuiltInTheme.h"

#include "gamecore/model/parts/Characters.h"
#include "gamecore/store/io/Files.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/theme/Sheets.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QJsonDocument>
#include <QSet>
#include <QSvgRenderer>

namespace gridfire {
namespace {

constexpr int blockHeightUnits = 156;

/// These two split a name such as `player:owl` before its sign. The second part may be empty.
QString withoutCharacter(const QString& name) {
    return name.section(look::characterSign, 0, 0);
}

QString characterSuffixOf(const QString& name) {
    return name.mid(withoutCharacter(name).size());
}

QString fileOfSheet(const QString& sheet, const char* extension) {
    return withoutCharacter(sheet) + extension + characterSuffixOf(sheet);
}

QString modelFileOf(const QString& sheet) {
    return "models/" + fileOfSheet(sheet, ".json");
}

QString keyOfSheet(const GameInfo& game, const QString& path, const Clip::Style& style) {
    return QString("%1 %2 %3 %4").arg(toQString(game.id), path).arg(style.dye.value_or(-1)).arg(style.team);
}

/// A pose's own settings go before its look's.
QJsonObject settingsOf(QJsonObject look, const QString& pose) {
    const QJsonObject own = look.value("poses")[pose].toObject();
    for (auto setting = own.begin(); setting != own.end(); ++setting) {
        look.insert(setting.key(), setting.value());
    }
    return look;
}

Clip::Anchor anchorOf(const QJsonValue& settings) {
    const QJsonValue picture = settings["picture"];
    const QJsonValue model = settings["model"];
    const auto number = [&](int index) { return static_cast<float>(model[index].toDouble()); };
    Clip::Anchor anchor;
    if (picture.isArray()) {
        anchor.middle = QPointF(picture[0].toDouble(), picture[1].toDouble()) / Clip::frameUnits;
        anchor.scale = picture[2].toDouble() / Clip::frameUnits;
    }
    if (model.isArray()) {
        anchor.modelAt = {number(0), number(1), number(2)};
        anchor.modelScale = number(3);
    }
    return anchor;
}

void readStyling(Clip::Style& style, const QJsonObject& settings, std::optional<int> tint) {
    const QJsonObject anchors = settings["anchors"].toObject();
    for (auto anchor = anchors.begin(); anchor != anchors.end(); ++anchor) {
        style.anchors[anchor.key().toStdString()] = anchorOf(anchor.value());
    }
    if (settings.contains("carries")) {
        style.saddle = anchorOf(settings["carries"]);
    }
    style.dyedTones = settings["dyed"].toVariant().toStringList();
    if (const QColor unowned(settings["unowned"].toString()); unowned.isValid() && style.team == 0 && !tint) {
        tint = static_cast<int>(unowned.rgb() & RGB_MASK);
    }
    style.dye = style.dyedTones.isEmpty() ? std::nullopt : tint;
}

Clip::Style styleOf(const QJsonObject& settings) {
    Clip::Style style;
    style.layer = settings["layer"].toInt();
    style.ticksPerFrame = settings["ticksPerFrame"].toInt(style.ticksPerFrame);
    style.minSide = settings["leastSide"].toInt();
    style.hostOpacity = settings["hostOpacity"].toDouble(style.hostOpacity);
    for (const auto& frame : settings["sequence"].toArray()) {
        style.sequence.push_back(frame.toInt());
    }
    style.flashes = settings["flashes"].toBool();
    style.fades = settings["fades"].toBool();
    style.isOnTop = settings["onTop"].toBool();
    style.isSteady = settings["steady"].toBool();
    style.hasStates = settings["hasStates"].toBool();
    style.standsBack = settings["standsBack"].toBool();
    style.standsOnBlocks = settings["standsOnBlocks"].toBool();
    style.shake = settings["shake"].toDouble();
    style.spread = settings["spread"].toDouble(style.spread);
    style.standing = settings["standing"].toDouble();
    style.lift = settings["lift"].toDouble();
    style.modelScale = settings["modelScale"].toDouble(style.modelScale);
    style.facesCamera = settings["facesCamera"].toBool();
    style.light = QColor(settings["light"].toString());
    style.blip = QColor(settings["blip"].toString());
    style.isGoal = settings["goal"].toBool();
    const QJsonValue sounds = settings["sounds"];
    style.sounds = {sounds["begins"].toString(), sounds["moves"].toString(), sounds["steps"].toString(),
                    sounds["leaps"].toString(),  sounds["lands"].toString(), sounds["taken"].toString()};
    style.takes = settings["takes"].toBool();
    return style;
}

} // namespace

BuiltInTheme::BuiltInTheme(const GameInfo& game, const std::string& id) : m_game(game), m_id(toQString(id)) {
    static std::map<std::string, std::weak_ptr<Clips>> commonByGame;
    m_commonClips = commonByGame[game.id].lock();
    if (!m_commonClips) {
        commonByGame[game.id] = m_commonClips = std::make_shared<Clips>();
    }
    m_spec = QJsonDocument::fromJson(file("theme.json", 0)).object();
    QJsonObject looks = m_spec.value("looks").toObject();
    for (const QFileInfo& list : QDir(":/resources/themes/" + toQString(game.id) + "/looks").entryInfoList()) {
        const QJsonObject more = QJsonDocument::fromJson(file("looks/" + list.fileName(), 0)).object();
        for (auto look = more.begin(); look != more.end(); ++look) {
            looks.insert(look.key(), look.value());
        }
    }
    m_spec.insert("looks", looks);
    m_teams = QJsonDocument::fromJson(file("teams.json", 0)).array();
    const QJsonValue own = m_spec.value("themes")[m_id];
    m_backdrop = own["backdrop"].toString(colour::window.name());
    m_earth = own["earth"].toString(colour::panel.name());
}

QString BuiltInTheme::tune() const {
    return m_spec["themes"][m_id]["tune"].toString();
}

QJsonObject BuiltInTheme::teamSpec(int team) const {
    return team > 0 && !m_teams.isEmpty() ? m_teams[(team - 1) % m_teams.size()].toObject() : QJsonObject();
}

QColor BuiltInTheme::teamColour(int team) const {
    return teamSpec(team).value("colour").toString(colour::dim.name());
}

QString BuiltInTheme::pathOf(const QString& fileName) const {
    const auto pathIn = [&](const QString& folder) {
        return ":/resources/themes/" + folder + '/' + QString(fileName).replace("{theme}", m_id);
    };
    const QString own = pathIn(toQString(m_game.id));
    return m_spec.contains("borrows") && !QFile::exists(own) ? pathIn(m_spec["borrows"].toString()) : own;
}

QByteArray BuiltInTheme::file(const QString& name, int team) const {
    QByteArray text = readFile(pathOf(withoutCharacter(name)), 1).value_or(QByteArray());
    const std::vector<Keyword>& characters = m_game.parts.get<part::Characters>().all;
    if (const Keyword* character = findById(characters, characterSuffixOf(name).mid(1).toStdString())) {
        text.replace('#' + characters.front().id + '.', '#' + character->id + '.');
    }
    const QJsonObject replacements = teamSpec(team).value("replace").toObject();
    for (auto replacement = replacements.begin(); replacement != replacements.end(); ++replacement) {
        text.replace(replacement.key().toUtf8(), replacement.value().toString().toUtf8());
    }
    return text;
}

std::shared_ptr<QSvgRenderer> BuiltInTheme::sheet(const QString& fileName, const Clip::Style& style) const {
    return sheets::get(keyOfSheet(m_game, pathOf(fileOfSheet(fileName, ".svg")), style), [&] {
        const QByteArray svg = file(fileOfSheet(fileName, ".svg"), style.team);
        return style.dye && !svg.isEmpty() ? dyed(svg, style.dyedTones, *style.dye) : svg;
    });
}

// A sheet in a team's colours is left out, since there would be one for each team.
void BuiltInTheme::readAhead() const {
    QSet<QString> ofTeams;
    const QJsonObject looks = m_spec["looks"].toObject();
    for (auto look = looks.begin(); look != looks.end(); ++look) {
        if (const QJsonValue settings = look.value(); settings["team"].toBool()) {
            ofTeams.insert(pathOf(settings["sheet"].toString(look.key()) + ".svg"));
        }
    }
    QDirIterator files(":/resources/themes/" + toQString(m_game.id), {"*.svg"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        if (const QString path = files.next(); !ofTeams.contains(path)) {
            sheets::readAhead(keyOfSheet(m_game, path, {}), path);
        }
    }
}

const Clip* BuiltInTheme::terrainClip(const QString& id, const QString& suffix, int heightUnits) const {
    const QJsonValue spec = m_spec["terrain"][id];
    if (!spec.isObject()) {
        return nullptr;
    }
    const QString name = spec["sheet"].toString();
    Clip::Style style{.heightUnits = heightUnits, .modelFile = modelFileOf(name), .model = id};
    style.blip = styleOf(spec.toObject()).blip;
    const Clip& clip =
        m_terrainClips.try_emplace({id, heightUnits}, sheet(name, style), id + suffix, style).first->second;
    return clip.frameCount() > 0 ? &clip : nullptr;
}

const Theme::Terrain& BuiltInTheme::terrain(char symbol) const {
    std::optional<Terrain>& terrain = m_terrain[static_cast<unsigned char>(symbol)];
    if (!terrain) {
        const TerrainKind* kind = m_game.schema.findTerrain(symbol);
        const QString id = kind != nullptr ? toQString(kind->id) : QString();
        const QJsonValue spec = m_spec["terrain"][id];
        terrain = Terrain{.clip = terrainClip(id),
                          .under = terrainClip(spec["on"].toString()),
                          .block = terrainClip(id, "-tilted", blockHeightUnits),
                          .bank = terrainClip(spec["bank"].toString()),
                          .isChequered = spec["chequered"].toBool(),
                          .shades = spec["shades"].toBool(),
                          .moves = spec["moves"].toBool(),
                          .depth = spec["depth"].toDouble()};
    }
    return *terrain;
}

const Clip& BuiltInTheme::clipFor(const ClipKeyView& key) const {
    for (const Clips* clips : {m_commonClips.get(), &m_clips}) {
        if (const auto found = clips->find(key); found != clips->end()) {
            return found->second;
        }
    }
    const auto& [look, pose, facing, team, veers, tint] = key;
    const QString plainLook = withoutCharacter(toQString(look));
    const QJsonValue spec = m_spec["looks"][plainLook];
    const QJsonObject settings = settingsOf(spec.toObject(), toQString(pose));
    const QJsonArray byTeam = settings["sheets"].toArray();
    const QString sheetName = (byTeam.isEmpty() ? settings["sheet"].toString(plainLook)
                                                : byTeam[std::max(team - 1, 0) % byTeam.size()].toString()) +
                              characterSuffixOf(toQString(look));
    Clip::Style style = styleOf(settings);
    style.team = settings["team"].toBool() ? team : 0;
    readStyling(style, settings, tint);
    style.gesture = settings["gesture"].toString(toQString(pose)).toStdString();
    style.modelFile = modelFileOf(sheetName);
    style.model = settings["frames"].toString(toQString(pose));

    const auto renderer = spec.isObject() ? sheet(sheetName, style) : nullptr;
    QString prefix = facing ? style.model + '-' + toQString(compassName(*facing, veers)) : style.model;
    for (const QString& fallback : {style.model, QString(style.model + "-s")}) {
        prefix = renderer && !renderer->elementExists(prefix + "-0") ? fallback : prefix;
    }
    Clips& clips = sheetName.contains("{theme}") ? m_clips : *m_commonClips;
    return clips.try_emplace(key, renderer, prefix, std::move(style)).first->second;
}

} // namespace gridfire
