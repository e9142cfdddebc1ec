#include "gamecore/store/formats/xblast/XBlastFormat.h"

#include "gamecore/store/formats/ini/IniFile.h"
#include "gamecore/store/formats/xblast/XBlastConversion.h"

namespace gridfire {

Confidence XBlastFormat::recognise(const Source& source, const Legend& /*legend*/) const {
    if (source.syntax != Source::Syntax::Text || !source.text.contains(u'[')) {
        return Confidence::None;
    }
    const auto has = [&](const char* section) { return IniFile::hasSection(source.text, section); };
    // Other programs have sections with these names too, but not XBlast's keys or its ending.
    const bool isOurs = source.hasEnding("xal")
                            ? has("info") || has("map") || has("player")
                            : (has("info") && has("shrink") && IniFile::hasKey(source.text, "gameMode")) ||
                                  (has("map") && has("player") && IniFile::hasKey(source.text, "row00"));
    return isOurs ? Confidence::Certain : Confidence::None;
}

LevelFormat::Reading XBlastFormat::read(const Source& source, const Catalog& /*catalog*/,
                                        const Legend& /*legend*/) const {
    return xblast::convert(xblast::parse(source.text), *game(), source.stem());
}

} // namespace gridfire
