#include "gamecore/store/formats/Messages.h"

#include "gamecore/model/Level.h"
#include "gamecore/store/io/TextDecoding.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {
namespace {

template <typename T, typename Text>
std::string shortList(const QList<T>& items, Text text) {
    constexpr int maxItems = 24;
    return joinNames(items.mid(0, maxItems), text) + (items.size() > maxItems ? ", …" : "");
}

} // namespace

std::string quotedList(const QStringList& names) {
    QStringList distinct = names;
    distinct.removeDuplicates();
    return shortList(distinct, [](const QString& name) { return '"' + excerptOf(name) + '"'; });
}

std::string numberList(const QList<int>& numbers) {
    return shortList(numbers, [](int number) { return std::to_string(number); });
}

void warnAbout(std::vector<Phrase>& warnings, const QStringList& names, const Phrase& warning) {
    if (!names.isEmpty()) {
        warnings.push_back(warning.arg(quotedList(names)));
    }
}

void warnAbout(std::vector<Phrase>& warnings, const QList<int>& numbers, const Phrase& warning) {
    if (!numbers.isEmpty()) {
        warnings.push_back(warning.arg(numberList(numbers)));
    }
}

std::optional<Phrase> sizeError(long long columns, long long rows) {
    if (columns <= maxLevelSide && rows <= maxLevelSide) {
        return std::nullopt;
    }
    return phrase("Store", "the level is too large: it has %1, and the limit is %2×%2 cells")
        .arg(columns > maxLevelSide ? phrase("Store", "%1 columns").arg(columns) : phrase("Store", "%1 rows").arg(rows))
        .arg(maxLevelSide);
}

void checkSize(long long columns, long long rows) {
    if (const std::optional<Phrase> error = sizeError(columns, rows)) {
        throw FormatError(*error);
    }
}

int commonWidth(const std::vector<int>& lengths) {
    std::map<int, int> counts;
    int width = lengths.front();
    for (const int length : lengths) {
        if (const int count = ++counts[length]; count > counts[width]) {
            width = length;
        }
    }
    return width;
}

void checkRowLengths(const std::vector<int>& lengths, int width, const std::function<Phrase(int row)>& placeOf) {
    for (int y = 0; y < std::ssize(lengths); ++y) {
        if (lengths[y] != width) {
            throw FormatError(phrase("Store", "row %1 has %2 cells, the others have %3 (%4; rows count from 0)")
                                  .arg(y)
                                  .arg(lengths[y])
                                  .arg(width)
                                  .arg(placeOf(y)));
        }
    }
}

Phrase notALevel() {
    return phrase("Store", "it is not a level that Gridfire can read: not its own, Granatier's, BomberClone's, "
                           "XBlast's, Bombermaaan's, Atomic Bomberman's or Tiled's, and it holds no grid");
}

} // namespace gridfire
