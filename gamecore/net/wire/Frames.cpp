#include "gamecore/net/wire/Frames.h"

#include "gamecore/codec/Bytes.h"

#include <algorithm>
#include <array>
#include <utility>

#define ZLIB_CONST
#include <zlib.h>

namespace gridfire::net {
namespace {

constexpr std::size_t minPackedBytes = 10;
constexpr std::size_t maxLengthBytes = 4;
/// Negative for a stream without a header.
constexpr int windowBits = -15;
constexpr int memoryLevel = 8;
/// Every flush ends so, which therefore need not be sent.
constexpr std::string_view flushMark("\x00\x00\xff\xff", 4);

/// Runs all of `input` through. None if it is damaged, or makes more than `maxBytes`.
std::optional<std::string> pump(z_stream& stream, int (*work)(z_stream*, int), std::string_view input,
                                std::size_t maxBytes) {
    stream.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream.avail_in = static_cast<uInt>(input.size());
    std::string output;
    std::array<char, 4096> part;
    do {
        stream.next_out = reinterpret_cast<Bytef*>(part.data());
        stream.avail_out = static_cast<uInt>(part.size());
        const int result = work(&stream, Z_SYNC_FLUSH);
        output.append(part.data(), part.size() - stream.avail_out);
        if ((result != Z_OK && result != Z_BUF_ERROR) || output.size() > maxBytes) {
            return std::nullopt;
        }
    } while (stream.avail_out == 0);
    return output;
}

template <int (*end)(z_stream*)>
ZlibStream newStream() {
    return {new z_stream{}, [](z_stream* stream) {
                end(stream);
                delete stream;
            }};
}

} // namespace

void writeFrame(std::string& bytes, std::string_view message) {
    writeText(bytes, message);
}

void FramePacker::write(std::string& bytes, std::string_view message) {
    if (message.size() < minPackedBytes) {
        writeFrame(bytes, message);
        return;
    }
    if (!m_stream) {
        m_stream = newStream<deflateEnd>();
        deflateInit2(m_stream.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, windowBits, memoryLevel, Z_DEFAULT_STRATEGY);
    }
    // Only a lack of memory makes it fail.
    std::string packed = pump(*m_stream, deflate, message, std::string::npos).value();
    packed.resize(packed.size() - flushMark.size());
    writeNumber(bytes, -std::ssize(packed));
    bytes += packed;
}

void FrameReader::add(std::string_view bytes) {
    m_bytes.erase(0, std::exchange(m_used, 0));
    m_bytes += bytes;
}

std::optional<std::string> FrameReader::next() {
    const std::string_view rest = std::string_view(m_bytes).substr(m_used);
    const std::string_view head = rest.substr(0, maxLengthBytes);
    const auto* last = std::ranges::find_if(head, [](unsigned char byte) { return byte < 0x80U; });
    if (m_hasFailed || last == head.end()) {
        m_hasFailed = m_hasFailed || head.size() == maxLengthBytes;
        return std::nullopt;
    }
    ByteReader number(head);
    const int length =
        m_from == From::Client ? number.number(1, maxClientBytes) : number.number(-maxServerBytes, maxServerBytes);
    m_hasFailed = number.hasFailed() || length == 0;
    const std::size_t start = last - head.begin() + 1;
    const std::size_t size = std::abs(length);
    if (m_hasFailed || rest.size() < start + size) {
        return std::nullopt;
    }
    m_used += start + size;
    return length < 0 ? unpack(rest.substr(start, size)) : std::string(rest.substr(start, size));
}

std::optional<std::string> FrameReader::unpack(std::string_view packed) {
    if (!m_stream) {
        m_stream = newStream<inflateEnd>();
        inflateInit2(m_stream.get(), windowBits);
    }
    std::optional<std::string> message = pump(*m_stream, inflate, std::string(packed) += flushMark, maxServerBytes);
    m_hasFailed = !message;
    return message;
}

} // namespace gridfire::net
