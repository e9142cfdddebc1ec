#include "gamecore/store/formats/line/LineCompression.h"

#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/io/Files.h"

#include <zlib.h>

namespace gridfire {
namespace {

/// Lines that have been sent depend on every byte of this. Another dictionary needs another version of the line.
constexpr std::string_view lineDictionary =
    R"("game": "lasers", "theme": "temple", "rows": ["rs......rs", "r........s", "r........s", "rs......rs"], )"
    R"({"kind": "sphinx", "at": [9, 7], "side": "silver", "facing": "n"}, {"kind": "pharaoh", "at": [4, 7], )"
    R"("side": "red"}, {"kind": "anubis", {"kind": "scarab", "facing": "nw"}, {"kind": "pyramid", "facing": "se"}, )"
    R"("game": "expedition", "theme": "keep", {"kind": "goblin", "options": {"role": "fight"}})"
    R"("game": "tanks", "theme": "canyon", {"kind": "base", {"kind": "fuel", {"kind": "drone", )"
    R"("options": {"version": "classic", "difficulty": 1}})"
    R"("game": "squads", "theme": "harbour", "team": 1, "slot": 1}, {"kind": "start", "team": 2, "slot": 2}, )"
    R"("options": {"dropChance": 30, "shrinkSeconds": 60, "drops": {"bomb": 6, "range": 3, "skates": 1, "kick": 1, )"
    R"("detonator": 1, "obstacle": 1}}, "symmetry": "both", {"kind": "pickup", "at": [7, 5], "item": "bomb"}, )"
    R"({"kind": "walker", "count": 2}, {"kind": "hunter", "count": 1}], "options": {}})"
    R"({"format": 1, "game": "arena", "name": "My level", "author": "", "description": "", "theme": "meadow", )"
    R"("rows": ["###############", "#.............#", "#.#.#.#.#.#.#.#", "#+#+#+#+#+#+#+#", "###############"], )"
    R"("objects": [{"kind": "start", "at": [1, 1], "seat": 1}, {"kind": "start", "at": [13, 11], "seat": 2}, )"
    R"({"kind": "start", "at": [13, 1], "seat": 3}, {"kind": "start", "at": [1, 11], "seat": 4}], "monsters": [)";

/// A negative number of window bits asks zlib for a stream without a header or a checksum.
constexpr int rawDeflate = -MAX_WBITS;

z_stream streamBetween(QByteArray& input, QByteArray& output) {
    return {.next_in = reinterpret_cast<Bytef*>(input.data()),
            .avail_in = static_cast<uInt>(input.size()),
            .next_out = reinterpret_cast<Bytef*>(output.data()),
            .avail_out = static_cast<uInt>(output.size())};
}

const Bytef* dictionaryBytes() {
    return reinterpret_cast<const Bytef*>(lineDictionary.data());
}

} // namespace

QByteArray compressForLine(QByteArray json) {
    QByteArray packed(static_cast<qsizetype>(compressBound(json.size())), Qt::Uninitialized);
    z_stream stream = streamBetween(json, packed);
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, rawDeflate, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    deflateSetDictionary(&stream, dictionaryBytes(), lineDictionary.size());
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.chopped(stream.avail_out);
}

Result<QByteArray> expandFromLine(QByteArray packed) {
    QByteArray json((maxLevelMiB * bytesPerMiB) + 1, Qt::Uninitialized);
    z_stream stream = streamBetween(packed, json);
    const bool isWhole = inflateInit2(&stream, rawDeflate) == Z_OK &&
                         inflateSetDictionary(&stream, dictionaryBytes(), lineDictionary.size()) == Z_OK &&
                         inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (stream.avail_out == 0) {
        return failure(tooLarge(maxLevelMiB));
    }
    if (!isWhole) {
        return failure(phrase("Store", "its compressed data is damaged"));
    }
    return json.chopped(stream.avail_out);
}

} // namespace gridfire
