#pragma once

#include "gamecore/base/Geometry.h"

#include <expected>
#include <string>
#include <vector>

namespace gridfire {

/// Text for users that is not yet translated, so that code without Qt can speak to them. `%1` to `%9` in the source
/// stand for the arguments. store/Translate.h turns it into a string.
class Phrase {
public:
    Phrase() = default;
    Phrase(const char* context, std::string source) : m_context(context), m_source(std::move(source)) {}

    /// Text that is shown as it is, such as a name that a user typed.
    static Phrase literal(std::string text) { return {nullptr, std::move(text)}; }

    Phrase arg(Phrase argument) const;
    Phrase arg(std::string_view text) const;
    /// A QString, without this header knowing Qt.
    template <typename Text>
        requires requires(const Text& text) { text.toStdString(); }
    Phrase arg(const Text& text) const {
        return arg(text.toStdString());
    }
    Phrase arg(long long number) const;
    /// As level files write it: [column, row].
    Phrase arg(Cell cell) const;

    /// Null for a literal.
    const char* context() const { return m_context; }
    const std::string& source() const { return m_source; }
    const std::vector<Phrase>& arguments() const { return m_arguments; }

    bool operator==(const Phrase&) const = default;

private:
    const char* m_context = nullptr;
    std::string m_source;
    std::vector<Phrase> m_arguments;
};

/// Marks `source` for translation: scripts/translations collects calls of this name.
inline Phrase phrase(const char* context, const char* source) {
    return {context, source};
}

/// The result of something that can fail through no fault of the program, and the cause in users' words.
template <typename T = void>
using Result = std::expected<T, Phrase>;

inline std::unexpected<Phrase> failure(Phrase cause) {
    return std::unexpected(std::move(cause));
}

} // namespace gridfire
