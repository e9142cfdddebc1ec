#include "gamecore/store/json/JsonTape.h"

#include "gamecore/store/io/TextDecoding.h"
#include "gamecore/store/text/Translate.h"

#include <charconv>
#include <set>

namespace gridfire {
namespace {

constexpr std::string_view escapeLetters = "\"\\/bfnrt";
constexpr std::string_view escapedCharacters = "\"\\/\b\f\n\r\t";
constexpr std::size_t unicodeEscapeLength = 6;

/// The UTF-16 unit of the \uXXXX that `text` begins with.
std::optional<char16_t> unicodeEscape(std::string_view text) {
    if (text.size() < unicodeEscapeLength || !text.starts_with("\\u")) {
        return std::nullopt;
    }
    std::uint16_t unit = 0;
    const char* end = &text[unicodeEscapeLength - 1] + 1;
    return std::from_chars(&text[2], end, unit, 16).ptr == end ? std::optional<char16_t>(unit) : std::nullopt;
}

class Parser {
public:
    explicit Parser(JsonTape& tape) : m_tape(tape), m_text(tape.text) {}

    void parseDocument() {
        skipSpace();
        if (atEnd()) {
            throw FormatError(phrase("Store", "it is empty"));
        }
        parseValue(0);
        skipSpace();
        if (!atEnd()) {
            failExpecting(phrase("Store", "the end of the file"));
        }
    }

private:
    bool atEnd() const { return m_at == m_text.size(); }
    char peek() const { return atEnd() ? '\0' : m_text[m_at]; }
    std::string_view rest() const { return m_text.substr(m_at); }

    bool take(std::string_view token) {
        const bool found = rest().starts_with(token);
        m_at += found ? token.size() : 0;
        return found;
    }

    bool skipAll(std::string_view characters) {
        const std::size_t from = m_at;
        m_at = std::min(m_text.find_first_not_of(characters, m_at), m_text.size());
        return m_at > from;
    }
    void skipSpace() { skipAll(" \t\n"); }

    [[noreturn]] void fail(Phrase cause) const {
        throw FormatError(phrase("Store", "%1: %2").arg(placeInText(m_text, m_at)).arg(std::move(cause)));
    }

    [[noreturn]] void failExpecting(Phrase expected) const {
        if (atEnd()) {
            fail(phrase("Store", "the file ends too early: expected %1").arg(std::move(expected)));
        }
        if (rest().starts_with("//") || rest().starts_with("/*")) {
            fail(phrase("Store", "JSON has no comments"));
        }
        const std::string_view word = rest().substr(0, rest().find_first_of(" \t\n,:]}", 1));
        fail(phrase("Store", "expected %1, found %2").arg(std::move(expected)).arg(excerptOf(word)));
    }

    void parseValue(int depth) {
        const std::size_t index = m_tape.nodes.size();
        m_tape.nodes.push_back({.begin = static_cast<std::uint32_t>(m_at)});
        const JsonTape::Type type = parseContent(depth);
        JsonTape::Node& node = m_tape.nodes[index];
        node.type = type;
        node.end = static_cast<std::uint32_t>(m_at);
        node.next = static_cast<std::uint32_t>(m_tape.nodes.size());
    }

    JsonTape::Type parseContent(int depth) {
        if ((peek() == '[' || peek() == '{') && depth == JsonTape::maxNesting) {
            fail(phrase("Store", "it is nested too deeply: the limit is %1 levels of nesting")
                     .arg(JsonTape::maxNesting));
        }
        if (take("[")) {
            parseMembers("]", [&] { parseValue(depth + 1); });
            return JsonTape::Type::Array;
        }
        if (take("{")) {
            std::set<std::string> keys;
            parseMembers("}", [&] { parseKeyAndValue(keys, depth + 1); });
            return JsonTape::Type::Object;
        }
        if (take("\"")) {
            parseString();
            return JsonTape::Type::String;
        }
        if (take("true") || take("false")) {
            return JsonTape::Type::Boolean;
        }
        if (take("null")) {
            return JsonTape::Type::Null;
        }
        parseNumber();
        return JsonTape::Type::Number;
    }

    template <typename ParseMember>
    void parseMembers(std::string_view closer, ParseMember parseMember) {
        skipSpace();
        while (!take(closer)) {
            parseMember();
            skipSpace();
            if (const std::size_t comma = m_at; take(",")) {
                skipSpace();
                if (rest().starts_with(closer)) {
                    m_at = comma;
                    fail(phrase("Store", "there must be no comma before %1").arg(closer));
                }
            } else if (!rest().starts_with(closer)) {
                failExpecting(phrase("Store", "a comma or %1").arg(closer));
            }
        }
    }

    void parseKeyAndValue(std::set<std::string>& keys, int depth) {
        if (peek() != '"') {
            failExpecting(phrase("Store", "a key in double quotes"));
        }
        const auto node = static_cast<std::uint32_t>(m_tape.nodes.size());
        parseValue(depth);
        if (const auto [key, isNew] = keys.insert(m_tape.stringAt(node)); !isNew) {
            m_at = m_tape.nodes[node].begin;
            fail(phrase("Store", "the key \"%1\" is given twice").arg(excerptOf(*key)));
        }
        skipSpace();
        if (!take(":")) {
            failExpecting(phrase("Store", "a colon"));
        }
        skipSpace();
        parseValue(depth);
    }

    void parseString() {
        while (peek() != '"') {
            if (atEnd() || peek() == '\n') {
                fail(phrase("Store", "the text has no closing quote"));
            }
            if (static_cast<unsigned char>(peek()) < ' ') {
                fail(phrase("Store", "a tab or other control character in a text must be an escape, such as \\t"));
            }
            if (peek() == '\\') {
                parseEscape();
            } else {
                ++m_at;
            }
        }
        ++m_at;
    }

    void parseEscape() {
        if (rest().size() > 1 && escapeLetters.contains(rest()[1])) {
            m_at += 2;
            return;
        }
        const auto unit = unicodeEscape(rest());
        if (!unit) {
            fail(phrase("Store", "this escape is not valid; a backslash itself is written \\\\"));
        }
        const bool isPair = QChar::isHighSurrogate(*unit) &&
                            QChar::isLowSurrogate(unicodeEscape(rest().substr(unicodeEscapeLength)).value_or(0));
        if (QChar::isSurrogate(*unit) && !isPair) {
            fail(phrase("Store", "this escape is only half of a character"));
        }
        m_at += unicodeEscapeLength * (isPair ? 2 : 1);
    }

    void parseNumber() {
        constexpr std::string_view digits = "0123456789";
        const std::size_t begin = m_at;
        take("-");
        bool isValid = take("0") ? !skipAll(digits) : skipAll(digits);
        if (isValid && take(".")) {
            isValid = skipAll(digits);
        }
        if (isValid && (take("e") || take("E"))) {
            m_at += peek() == '+' || peek() == '-' ? 1 : 0;
            isValid = skipAll(digits);
        }
        if (!isValid) {
            m_at = begin;
            failExpecting(phrase("Store", "a JSON value"));
        }
    }

    JsonTape& m_tape;
    std::string_view m_text;
    std::size_t m_at = 0;
};

} // namespace

JsonTape JsonTape::parse(std::string text) {
    JsonTape tape{.text = std::move(text)};
    Parser(tape).parseDocument();
    return tape;
}

std::string_view JsonTape::sourceOf(std::uint32_t node) const {
    return std::string_view(text).substr(nodes[node].begin, nodes[node].end - nodes[node].begin);
}

std::string JsonTape::stringAt(std::uint32_t node) const {
    std::string_view rest = sourceOf(node);
    rest = rest.substr(1, rest.size() - 2);
    std::string content;
    for (std::size_t escape = rest.find('\\'); escape != std::string_view::npos; escape = rest.find('\\')) {
        content += rest.substr(0, escape);
        rest.remove_prefix(escape);
        QString units;
        for (; unicodeEscape(rest); rest.remove_prefix(unicodeEscapeLength)) {
            units += QChar(*unicodeEscape(rest));
        }
        if (units.isEmpty()) {
            content += escapedCharacters[escapeLetters.find(rest[1])];
            rest.remove_prefix(2);
        } else {
            content += units.toStdString();
        }
    }
    return content += rest;
}

} // namespace gridfire
