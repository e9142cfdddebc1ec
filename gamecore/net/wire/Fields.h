#pragma once

#include "gamecore/codec/Bytes.h"
#include "gamecore/net/Lobby.h"

#include <limits>

/// One list of a message's fields serves both ways: it is walked by a FieldWriter or a FieldReader. Whatever is read is
/// within its range, and every text is clean.
namespace gridfire::net {

inline constexpr int maxInt = std::numeric_limits<int>::max();

class FieldWriter {
public:
    template <typename T>
    void number(T& value, int /*min*/, int /*max*/) {
        writeNumber(m_bytes, static_cast<std::int64_t>(value));
    }
    void wide(std::int64_t value) { writeNumber(m_bytes, value); }
    void flag(bool& value) { number(value, 0, 1); }
    template <typename Enum>
    void set(EnumSet<Enum> members, int /*count*/) {
        writeNumber(m_bytes, members.bits());
    }
    void text(std::string_view value, int maxLength) { writeText(m_bytes, cleanText(value, maxLength)); }
    void bytes(std::string& value) { writeText(m_bytes, value); }
    template <typename T, typename Each>
    void optional(std::optional<T>& value, Each each) {
        wide(value ? 1 : 0);
        if (value) {
            each(*value);
        }
    }
    template <typename T, typename Each>
    void list(std::vector<T>& elements, int /*max*/, Each each) {
        wide(std::ssize(elements));
        std::ranges::for_each(elements, each);
    }

    std::string take() { return std::move(m_bytes); }

private:
    std::string m_bytes;
};

class FieldReader {
public:
    explicit FieldReader(std::string_view bytes) : m_bytes(bytes) {}

    template <typename T>
    void number(T& value, int min, int max) {
        value = static_cast<T>(m_bytes.number(min, max));
    }
    void wide(std::int64_t& value) { value = m_bytes.number(); }
    void flag(bool& value) { number(value, 0, 1); }
    template <typename Enum>
    void set(EnumSet<Enum>& members, int count) {
        members = EnumSet<Enum>::fromBits(m_bytes.number(0, (1 << count) - 1));
    }
    void text(std::string& value, int maxLength) { value = cleanText(m_bytes.text(), maxLength); }
    void bytes(std::string& value) { value = m_bytes.text(); }
    template <typename T, typename Each>
    void optional(std::optional<T>& value, Each each) {
        if (m_bytes.number(0, 1) != 0) {
            each(value.emplace());
        }
    }
    template <typename T, typename Each>
    void list(std::vector<T>& elements, int max, Each each) {
        elements.resize(m_bytes.number(0, max));
        std::ranges::for_each(elements, each);
    }

    bool hasFailed() const { return m_bytes.hasFailed(); }
    /// All was read, and all made sense.
    bool isDone() const { return !hasFailed() && m_bytes.atEnd(); }

private:
    ByteReader m_bytes;
};

} // namespace gridfire::net
