#include "gamecore/store/formats/line/Base62.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace gridfire::base62 {
namespace {

constexpr std::string_view alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// How many digits a group of so many bytes takes.
constexpr std::array<qsizetype, 9> groupWidths{0, 2, 3, 5, 6, 7, 9, 10, 11};
constexpr qsizetype groupBytes = 8;

} // namespace

bool isDigit(char16_t character) {
    return (character >= u'0' && character <= u'9') || (character >= u'A' && character <= u'Z') ||
           (character >= u'a' && character <= u'z');
}

QByteArray fromNumber(std::uint64_t number, qsizetype width) {
    QByteArray digits(width, '0');
    for (qsizetype place = width - 1; place >= 0; --place, number /= alphabet.size()) {
        digits[place] = alphabet[number % alphabet.size()];
    }
    return digits;
}

std::uint64_t toNumber(QByteArrayView digits) {
    std::uint64_t number = 0;
    for (const char digit : digits) {
        number = (number * alphabet.size()) + alphabet.find(digit);
    }
    return number;
}

QByteArray fromBytes(QByteArrayView bytes) {
    QByteArray digits;
    for (qsizetype first = 0; first < bytes.size(); first += groupBytes) {
        const QByteArrayView group = bytes.sliced(first, std::min(groupBytes, bytes.size() - first));
        std::uint64_t number = 0;
        for (const char byte : group) {
            number = (number << 8U) | static_cast<unsigned char>(byte);
        }
        digits += fromNumber(number, groupWidths[group.size()]);
    }
    return digits;
}

QByteArray toBytes(QByteArrayView digits) {
    QByteArray bytes;
    for (qsizetype first = 0; first < digits.size(); first += groupWidths.back()) {
        const QByteArrayView group = digits.sliced(first, std::min(groupWidths.back(), digits.size() - first));
        const std::uint64_t number = toNumber(group);
        for (auto left = std::ranges::lower_bound(groupWidths, group.size()) - groupWidths.begin(); left > 0; --left) {
            bytes += static_cast<char>(number >> (8 * (left - 1)));
        }
    }
    return bytes;
}

} // namespace gridfire::base62
