#include "gamecore/store/json/JsonValue.h"

#include "gamecore/store/json/JsonText.h"

namespace gridfire {

using Type = JsonTape::Type;

Phrase unknownKeyword(const QString& word, const std::string& choices) {
    return phrase("Store", "\"%1\" is unknown; it can be: %2").arg(excerptOf(word)).arg(choices);
}

std::string JsonValue::text() const {
    if (type() != Type::String) {
        failExpecting(phrase("Store", "a text in double quotes"));
    }
    return m_tape->stringAt(m_node);
}

std::string JsonValue::scalar() const {
    const bool isWhole = type() == Type::Number && source().ends_with(".0");
    return type() == Type::String ? text() : std::string(source().substr(0, source().size() - (isWhole ? 2 : 0)));
}

int JsonValue::size() const {
    int count = 0;
    for (std::uint32_t node = m_node + 1; node < m_tape->nodes[m_node].next; node = m_tape->nodes[node].next) {
        ++count;
    }
    return count;
}

int JsonValue::integer(int min, int max) const {
    const std::optional<long long> number = wholeNumberIn(toQString(source()), min, max);
    if (!number) {
        failExpecting(phrase("Store", "a whole number from %1 to %2").arg(min).arg(max));
    }
    return static_cast<int>(*number);
}

std::vector<JsonValue> JsonValue::elements() const {
    if (type() != Type::Array) {
        failExpecting(phrase("Store", "a list in [ ]"));
    }
    return children();
}

JsonObject JsonValue::object() const {
    if (type() != Type::Object) {
        failExpecting(phrase("Store", "an object in { }"));
    }
    const std::vector<JsonValue> parts = children();
    std::vector<JsonObject::Member> members;
    members.reserve(parts.size() / 2);
    for (std::size_t index = 0; index < parts.size(); index += 2) {
        members.push_back({parts[index].text(), parts[index + 1]});
    }
    return {*this, std::move(members)};
}

bool JsonValue::has(std::string_view key) const {
    return type() == Type::Object && object().take(key);
}

std::vector<JsonValue> JsonValue::children() const {
    std::vector<JsonValue> values;
    for (std::uint32_t node = m_node + 1; node < m_tape->nodes[m_node].next; node = m_tape->nodes[node].next) {
        values.emplace_back(*m_tape, node);
    }
    return values;
}

std::string JsonValue::compact() const {
    if (type() == Type::String) {
        return json::quoted(text());
    }
    if (type() != Type::Array && type() != Type::Object) {
        return std::string(m_tape->sourceOf(m_node));
    }
    const bool isObject = type() == Type::Object;
    std::string written;
    bool afterKey = false;
    for (const JsonValue& child : children()) {
        written += written.empty() ? "" : (afterKey ? ": " : ", ");
        written += child.compact();
        afterKey = isObject && !afterKey;
    }
    return isObject ? '{' + written + '}' : '[' + written + ']';
}

std::string JsonValue::path() const {
    const auto& nodes = m_tape->nodes;
    std::string path;
    for (std::uint32_t parent = 0; parent != m_node;) {
        std::uint32_t child = parent + 1;
        int position = 0;
        for (; nodes[child].next <= m_node; child = nodes[child].next) {
            ++position;
        }
        if (nodes[parent].type == Type::Array) {
            path += '[' + std::to_string(position) + ']';
        } else {
            path += (path.empty() ? "" : ".") + excerptOf(m_tape->stringAt(child - 1));
        }
        parent = child;
    }
    return path;
}

void JsonValue::fail(Phrase cause) const {
    throw FormatError(m_node == 0 ? phrase("Store", "%1: %2").arg(place()).arg(std::move(cause))
                                  : phrase("Store", "%1, \"%2\": %3").arg(place()).arg(path()).arg(std::move(cause)));
}

void JsonValue::failExpecting(Phrase expected) const {
    fail(phrase("Store", "expected %1, found %2")
             .arg(std::move(expected))
             .arg(excerptOf(source().substr(0, source().find('\n')))));
}

JsonCursor::Place JsonCursor::moveTo(const JsonValue& value) {
    for (; m_offset < value.m_tape->nodes[value.m_node].begin; ++m_offset) {
        const char byte = value.m_tape->text[m_offset];
        m_place = byte == '\n' ? Place{m_place.line + 1, 1}
                               : Place{m_place.line, m_place.column + (beginsCharacter(byte) ? 1 : 0)};
    }
    return m_place;
}

std::optional<JsonValue> JsonObject::take(std::string_view key) {
    auto found = std::ranges::find(m_members, key, &Member::key);
    if (found == m_members.end()) {
        found = std::ranges::find_if(m_members, [folded = foldKeyword(key)](const Member& member) {
            return member.key.size() >= folded.size() && foldKeyword(member.key) == folded;
        });
    }
    if (found == m_members.end()) {
        return std::nullopt;
    }
    const JsonValue value = found->value;
    m_members.erase(found);
    return value;
}

JsonValue JsonObject::require(std::string_view key) {
    const auto value = take(key);
    if (!value) {
        m_self.fail(phrase("Store", "the key \"%1\" is missing").arg(key));
    }
    return *value;
}

std::string JsonObject::takeText(std::string_view key) {
    const auto value = take(key);
    return value ? value->text() : std::string();
}

Phrase needsNewerGridfire(int format, int newestKnown) {
    return phrase("Store", "it has format %1, and this Gridfire reads up to format %2: a newer Gridfire is needed")
        .arg(format)
        .arg(newestKnown);
}

void checkFormat(JsonObject& file, int newestKnown) {
    if (const int format = file.require("format").integer(1, std::numeric_limits<int>::max()); format > newestKnown) {
        throw FormatError(needsNewerGridfire(format, newestKnown));
    }
}

} // namespace gridfire
