#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

struct z_stream_s; // NOLINT(readability-identifier-naming): zlib's

/// Messages in a stream of bytes. Each follows its length, which is negative if it is packed. The packed ones are parts
/// of one deflate stream, so that each can refer to those before it.
namespace gridfire::net {

/// Of one message, packed or not.
inline constexpr int maxClientBytes = 8 << 10;
inline constexpr int maxServerBytes = 8 << 20;

/// Appends a message as it is.
void writeFrame(std::string& bytes, std::string_view message);

using ZlibStream = std::unique_ptr<z_stream_s, void (*)(z_stream_s*)>;

class FramePacker {
public:
    /// Appends a message, packed unless it is too short to gain.
    void write(std::string& bytes, std::string_view message);

private:
    ZlibStream m_stream{nullptr, nullptr};
};

class FrameReader {
public:
    /// A client may not pack, so that it cannot make the server work.
    enum class From : std::uint8_t { Client, Server };

    explicit FrameReader(From from) : m_from(from) {}

    void add(std::string_view bytes);
    /// None until a whole one is there, and after a failure.
    std::optional<std::string> next();
    /// A message is empty, too long or damaged.
    bool hasFailed() const { return m_hasFailed; }

private:
    std::optional<std::string> unpack(std::string_view packed);

    From m_from;
    std::string m_bytes;
    std::size_t m_used = 0;
    bool m_hasFailed = false;
    ZlibStream m_stream{nullptr, nullptr};
};

} // namespace gridfire::net
