#pragma once

#include "gamecore/store/io/TextDecoding.h"
#include "gamecore/store/json/JsonTape.h"
#include "gamecore/store/text/Translate.h"

#include <functional>

namespace gridfire {

class JsonObject;

/// Says that `word` is none of the `choices`.
Phrase unknownKeyword(const QString& word, const std::string& choices);

/// One value of a JSON file. Asking for the wrong type throws a FormatError that says where the value stands.
class JsonValue {
public:
    JsonValue(const JsonTape& tape, std::uint32_t node) : m_tape(&tape), m_node(node) {}

    JsonTape::Type type() const { return m_tape->nodes[m_node].type; }
    /// As it is written.
    std::string_view source() const { return m_tape->sourceOf(m_node); }
    /// How many elements a list has.
    int size() const;
    /// Whether `other` is this value, or inside it.
    bool holds(const JsonValue& other) const {
        return other.m_node >= m_node && other.m_node < m_tape->nodes[m_node].next;
    }

    std::string text() const;
    /// A text's content, a whole number without a fraction, or any other value as it is written.
    std::string scalar() const;
    /// 12.0 is as good as 12.
    int integer(int min, int max) const;
    std::vector<JsonValue> elements() const;
    JsonObject object() const;
    /// Whether this is an object with that key, in any letter case.
    bool has(std::string_view key) const;

    /// The element of `known` whose `id` is this text, whatever its case and the spaces around it.
    template <typename Range, typename Id>
    const auto& keyword(const Range& known, Id id) const {
        const std::string word = foldKeyword(text());
        for (const auto& candidate : known) {
            if (foldKeyword(std::invoke(id, candidate)) == word) {
                return candidate;
            }
        }
        fail(unknownKeyword(toQString(text()), joinNames(known, id)));
    }

    /// The same value as JSON on one line.
    std::string compact() const;

    /// Such as objects[2].seat.
    std::string path() const;
    /// Its line and column.
    Phrase place() const { return placeInText(m_tape->text, m_tape->nodes[m_node].begin); }

    [[noreturn]] void fail(Phrase cause) const;

private:
    friend class JsonCursor;

    std::vector<JsonValue> children() const;
    [[noreturn]] void failExpecting(Phrase expected) const;

    const JsonTape* m_tape;
    std::uint32_t m_node;
};

/// Gives the places of many values in one pass over the text. They must come in its order.
class JsonCursor {
public:
    struct Place {
        int line = 1;
        int column = 1;
    };

    Place moveTo(const JsonValue& value);

private:
    std::size_t m_offset = 0;
    Place m_place;
};

/// The members of an object, which a reader takes one by one; what is left over is unknown to it.
class JsonObject {
public:
    struct Member {
        std::string key;
        JsonValue value;
    };

    JsonObject(JsonValue self, std::vector<Member> members) : m_self(self), m_members(std::move(members)) {}

    /// Finds the key in another case too, if it is not there as written.
    std::optional<JsonValue> take(std::string_view key);
    JsonValue require(std::string_view key);
    std::string takeText(std::string_view key);

    const std::vector<Member>& leftOver() const { return m_members; }

private:
    JsonValue m_self;
    std::vector<Member> m_members;
};

/// Decodes and parses `bytes`, and gives what `read(root)` makes of them.
template <typename Read>
Result<std::invoke_result_t<Read, JsonValue>> readJson(const QByteArray& bytes, Read read) {
    return catchFormatError([&] {
        const JsonTape tape = JsonTape::parse(orRefuse(decodeText(bytes)));
        return read(JsonValue(tape, 0));
    });
}

/// Refuses a file whose "format" is missing, or is newer than `newestKnown`.
void checkFormat(JsonObject& file, int newestKnown);

Phrase needsNewerGridfire(int format, int newestKnown);

} // namespace gridfire
