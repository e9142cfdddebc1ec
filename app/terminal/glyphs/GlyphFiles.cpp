#include "app/terminal/glyphs/GlyphFiles.h"

#include "gamecore/store/json/JsonValue.h"

#include <QFile>

namespace gridfire::terminal {
namespace {

constexpr int maxLayer = 9;
constexpr int maxColour = 255;

/// Returns the place of the value among `names`.
template <std::size_t Count>
int placeAmong(const JsonValue& value, const std::array<const char*, Count>& names) {
    return static_cast<int>(&value.keyword(names, [](const char* name) { return std::string(name); }) - names.data());
}

/// Returns the elements of a list. A single value counts as a list of one.
std::vector<JsonValue> listIn(const std::optional<JsonValue>& value) {
    if (!value) {
        return {};
    }
    return value->type() == JsonTape::Type::Array ? value->elements() : std::vector{*value};
}

std::vector<JsonObject::Member> membersIn(const std::optional<JsonValue>& value) {
    return value ? value->object().leftOver() : std::vector<JsonObject::Member>();
}

void refuseUnknownKeys(const JsonObject& object) {
    if (!object.leftOver().empty()) {
        object.leftOver().front().value.fail(phrase("Terminal", "this key is unknown"));
    }
}

Attributes attributesIn(const std::optional<JsonValue>& value, Attributes otherwise = {}) {
    Attributes attributes;
    for (const JsonValue& name : listIn(value)) {
        attributes.insert(static_cast<Attribute>(placeAmong(name, std::array{"bold", "dim", "underline", "reverse"})));
    }
    return value ? attributes : otherwise;
}

class Reader {
public:
    Reader(Glyphs& glyphs, Charset charset) : m_glyphs(glyphs), m_charset(charset) {}

    void readFile(JsonObject file, const Schema& schema) {
        for (const auto& [name, value] : membersIn(file.take("colours"))) {
            m_glyphs.colours[name] = definedColour(value);
        }
        for (const JsonValue& value : listIn(file.take("teams"))) {
            JsonObject team = value.object();
            m_glyphs.teams.push_back(
                {colourIn(team.require("colour")), colourIn(team.require("on")), attributesIn(team.take("plain"))});
        }
        if (const std::optional<JsonValue> terrain = file.take("terrain")) {
            JsonObject kinds = terrain->object();
            for (const TerrainKind& kind : schema.terrain) {
                m_glyphs.terrain[kind.symbol] = glyphIn(kinds.require(kind.id), kind.id, {});
            }
            refuseUnknownKeys(kinds);
        }
        for (const auto& [name, value] : membersIn(file.take("looks"))) {
            m_glyphs.looks[name] = glyphIn(value, name, {});
        }
        m_glyphs.floor = schema.floor;
        m_glyphs.badge = file.takeText("badge");
        for (const auto& [key, isAlways] : {std::pair{"legend", true}, {"legendIfSeen", false}}) {
            for (const JsonValue& value : listIn(file.take(key))) {
                const QString name = toQString(value.text());
                m_glyphs.legend.push_back(
                    {name.section('.', 0, 0).toStdString(), name.section('.', 1).toStdString(), isAlways});
            }
        }
        refuseUnknownKeys(file);
    }

private:
    static Colour definedColour(const JsonValue& value) {
        const std::vector<JsonValue> pair = value.elements();
        if (pair.size() != 2) {
            value.fail(phrase("Terminal", "a colour is a number and the name of a basic colour"));
        }
        constexpr std::array basic{"black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"};
        return {static_cast<std::int16_t>(pair[0].integer(0, maxColour)),
                static_cast<std::int16_t>(placeAmong(pair[1], basic))};
    }

    Colour colourIn(const JsonValue& value) const {
        return value.keyword(m_glyphs.colours, [](const auto& colour) { return colour.first; }).second;
    }

    void readPaints(const std::optional<JsonValue>& value, std::vector<Paint>& paints) const {
        if (value) {
            paints.clear();
        }
        for (const JsonValue& name : listIn(value)) {
            if (name.text() == "team" || name.text() == "onTeam") {
                paints.push_back({name.text() == "team" ? Paint::Source::Team : Paint::Source::OnTeam});
            } else {
                paints.push_back({Paint::Source::Fixed, colourIn(name)});
            }
        }
    }

    std::u32string textIn(const JsonValue& value) const {
        QString text = toQString(value.text());
        if (text == "{you}") {
            //: On the player's own character: three letters at most.
            text = fitted(translate(phrase("Terminal", "YOU")), columnsPerCell);
            std::u32string letters;
            std::ranges::transform(lettersOf(text, m_charset), std::back_inserter(letters),
                                   [](const Letter& letter) { return letter.front(); });
            return letters;
        }
        const auto isAscii = [](QChar character) { return character >= u' ' && character <= u'~'; };
        if (m_charset == Charset::Ascii && !std::ranges::all_of(text, isAscii)) {
            value.fail(phrase("Terminal", "this text needs \"ascii\" beside it"));
        }
        text.replace("{team}", QChar(Glyph::teamSign));
        if (text.size() != columnsPerCell) {
            value.fail(phrase("Terminal", "a text has three characters"));
        }
        return text.toStdU32String();
    }

    /// What the value leaves out is as in `glyph`.
    Glyph glyphIn(const JsonValue& value, const std::string& name, Glyph glyph) const {
        JsonObject object = value.object();
        glyph.name = name;
        const std::optional<JsonValue> text = object.take("text");
        const std::optional<JsonValue> ascii = object.take("ascii");
        if (const std::optional<JsonValue> texts = m_charset == Charset::Ascii && ascii ? ascii : text) {
            glyph.texts.clear();
            for (const JsonValue& frame : listIn(texts)) {
                glyph.texts.push_back(textIn(frame));
            }
        }
        readPaints(object.take("ink"), glyph.inks);
        readPaints(object.take("paper"), glyph.papers);
        glyph.attributes = attributesIn(object.take("attributes"), glyph.attributes);
        glyph.plain = attributesIn(object.take("plain"), glyph.plain);
        if (const std::optional<JsonValue> tinted = object.take("tinted")) {
            glyph.isTinted = tinted->source() == "true";
        }
        if (const std::optional<JsonValue> layer = object.take("layer")) {
            glyph.layer = layer->integer(0, maxLayer);
        }
        if (const std::optional<JsonValue> ticks = object.take("ticks")) {
            glyph.ticksPerFrame = ticks->integer(1, 10 * ticksPerSecond);
        }
        if (const std::optional<JsonValue> margin = object.take("margin")) {
            glyph.margin = static_cast<Glyph::Margin>(placeAmong(*margin, std::array{"none", "left", "below"}));
        }
        const Glyph base = glyph;
        for (const auto& [variant, content] : membersIn(object.take("variants"))) {
            glyph.variants.push_back(glyphIn(content, variant, base));
        }
        refuseUnknownKeys(object);
        return glyph;
    }

    Glyphs& m_glyphs;
    Charset m_charset;
};

} // namespace

Result<> readGlyphs(Glyphs& glyphs, const QByteArray& json, const GameInfo& game, Charset charset) {
    const Result<bool> read = readJson(json, [&](const JsonValue& root) {
        Reader(glyphs, charset).readFile(root.object(), game.schema);
        return true;
    });
    return read ? Result<>() : failure(read.error());
}

Result<Glyphs> loadGlyphs(const GameInfo& game, Charset charset) {
    Glyphs glyphs;
    for (const QString& name : {QString("common"), toQString(game.id)}) {
        QFile file(":/glyphs/" + name + ".json");
        if (!file.open(QIODevice::ReadOnly)) {
            return failure(phrase("Terminal", "%1 cannot be played in a terminal").arg(game.title));
        }
        if (const Result<> read = naming(file.fileName(), readGlyphs(glyphs, file.readAll(), game, charset)); !read) {
            return failure(read.error());
        }
    }
    return glyphs;
}

} // namespace gridfire::terminal
