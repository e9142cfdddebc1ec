#include "gamecore/store/json/JsonText.h"

namespace gridfire::json {
namespace {

std::string join(const Parts& parts, const std::string& separator) {
    std::string joined;
    for (const std::string& part : parts) {
        joined += joined.empty() ? "" : separator;
        joined += part;
    }
    return joined;
}

std::string lines(const Parts& parts, int depth) {
    const std::string newLine = '\n' + std::string(static_cast<std::size_t>(depth) * 2, ' ');
    return parts.empty() ? "" : newLine + "  " + join(parts, ',' + newLine + "  ") + newLine;
}

std::string escaped(unsigned char code) {
    constexpr std::string_view hex = "0123456789abcdef";
    switch (code) {
    case '\n':
        return "\\n";
    case '\t':
        return "\\t";
    default:
        return {'\\', 'u', '0', '0', hex[code / 16], hex[code % 16]};
    }
}

} // namespace

std::string quoted(std::string_view utf8) {
    std::string text = "\"";
    for (std::size_t index = 0; index < utf8.size(); ++index) {
        const auto byte = static_cast<unsigned char>(utf8[index]);
        // U+0080 to U+009F, which terminals obey as they do ESC.
        const bool isHighControl =
            byte == 0xc2 && index + 1 < utf8.size() && static_cast<unsigned char>(utf8[index + 1]) < 0xa0;
        if (isHighControl) {
            text += escaped(static_cast<unsigned char>(utf8[++index]));
        } else if (byte < ' ' || byte == 0x7f) {
            text += escaped(byte);
        } else {
            text += byte == '"' || byte == '\\' ? "\\" : "";
            text += utf8[index];
        }
    }
    return text + '"';
}

std::string member(std::string_view key, const std::string& value) {
    return quoted(key) + ": " + value;
}

std::string member(std::string_view key, long long value) {
    return member(key, std::to_string(value));
}

std::string cell(Cell cell) {
    return list({std::to_string(cell.x), std::to_string(cell.y)});
}

Parts rows(const Grid<char>& terrain) {
    Parts parts;
    for (int y = 0; y < terrain.height(); ++y) {
        parts.push_back(quoted({terrain.row(y).data(), terrain.row(y).size()}));
    }
    return parts;
}

std::string list(const Parts& elements) {
    return '[' + join(elements, ", ") + ']';
}

std::string object(const Parts& members) {
    return '{' + join(members, ", ") + '}';
}

std::string tallList(const Parts& elements, int depth) {
    return '[' + lines(elements, depth) + ']';
}

std::string tallObject(const Parts& members, int depth) {
    return '{' + lines(members, depth) + '}';
}

} // namespace gridfire::json
