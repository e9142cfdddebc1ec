#include "ui/theme/CustomTheme.h"

#include "gamecore/store/themes/PictureSlots.h"
#include "ui/sound/synth/SoundBank.h"
#include "ui/theme/PictureClips.h"

namespace gridfire {
namespace {

QColor colourWritten(const std::string& text) {
    return {toQString(readColour(text).value_or(""))};
}

} // namespace

CustomTheme::CustomTheme(const Schema& schema, const Theme& base, SharedTheme design)
    : m_schema(schema), m_base(base), m_design(std::move(design)), m_tint(colourWritten(m_design->tint)),
      m_backdrop(colourWritten(m_design->backdrop)) {
    if (!m_backdrop.isValid()) {
        m_backdrop = m_tint.of(base.backdrop());
    }
}

QString CustomTheme::tune() const {
    const QString chosen = toQString(m_design->tune);
    return tuneNames().contains(chosen) ? chosen : m_base.tune();
}

QImage CustomTheme::decode(const std::string& key) const {
    const QByteArray* png = findPicture(*m_design, foldKeyword(key));
    const Result<Pixels> pixels = png != nullptr ? decodeForDrawing(*png) : failure({});
    if (!pixels) {
        return {};
    }
    const QImage view(reinterpret_cast<const uchar*>(pixels->rgba.constData()), pixels->size.width(),
                      pixels->size.height(), QImage::Format_RGBA8888);
    return view.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

const Clip* CustomTheme::tinted(const Clip* clip) const {
    if (clip == nullptr || m_tint.isNeutral()) {
        return clip;
    }
    const Clip*& own = m_tinted[clip];
    if (own == nullptr) {
        own = keep(tintedClip(*clip, m_tint));
    }
    return own;
}

const Theme::Terrain& CustomTheme::terrain(char symbol) const {
    std::optional<Terrain>& terrain = m_terrain[static_cast<unsigned char>(symbol)];
    if (!terrain) {
        terrain = makeTerrain(symbol);
    }
    return *terrain;
}

Theme::Terrain CustomTheme::makeTerrain(char symbol) const {
    Terrain look = m_base.terrain(symbol);
    const bool liesOnFloor = symbol != m_schema.floor && look.under == m_base.terrain(m_schema.floor).clip;
    look.under = liesOnFloor ? terrain(m_schema.floor).clip : tinted(look.under);
    look.clip = tinted(look.clip);
    look.block = tinted(look.block);
    look.bank = tinted(look.bank);

    const TerrainKind* kind = m_schema.findTerrain(symbol);
    const QImage picture = kind != nullptr ? decode(kind->id) : QImage();
    if (picture.isNull()) {
        return look;
    }
    if (look.block != nullptr) {
        look.clip = keep(blockTopClip(picture, earth()));
        look.block = keep(tiltedBlockClip(picture, earth()));
    } else {
        look.clip = keep(groundClip(picture, look.under == nullptr ? look.clip : nullptr));
    }
    return look;
}

const Clip* CustomTheme::portrait(const std::string& key) const {
    const auto [entry, isNew] = m_portraits.try_emplace(key);
    if (const QImage picture = isNew ? decode(key) : QImage(); !picture.isNull()) {
        entry->second = keep(portraitClip(picture));
    }
    return entry->second;
}

const Clip& CustomTheme::clipOf(const Entity& entity) const {
    const auto kind = std::ranges::find(entity.traits, "kind", &Trait::key);
    const Clip* shown = kind != entity.traits.end() ? portrait(pictureKeyOfSpecies(kind->value)) : nullptr;
    if (shown == nullptr) {
        return Theme::clipOf(entity);
    }
    const Clip& base = m_base.clip(entity.look, entity.pose);
    const Clip*& own = m_speciesClips[{shown, &base}];
    if (own == nullptr) {
        own = keep(figureClip({shown, nullptr, Gesture(base.style().gesture)}, base, m_base.clip(entity.look, "idle")));
    }
    return *own;
}

const Clip& CustomTheme::clipFor(const ClipKeyView& key) const {
    const auto found = m_clips.find(key);
    return *(found != m_clips.end() ? found : m_clips.emplace(key, &makeClip(key)).first)->second;
}

const Clip& CustomTheme::makeClip(const ClipKeyView& key) const {
    const auto& [look, pose, facing, team, veers, tint] = key;
    const Clip& base = m_base.clip(look, pose, facing, team, veers, tint);
    const ObjectKind* kind = m_schema.findObject(look);
    if (kind == nullptr) {
        return base;
    }
    const bool hasVarieties = varietyOf(*kind) != nullptr;
    const Clip* ofVariety = hasVarieties ? portrait(look + '.' + pose) : nullptr;
    const Clip* shown = ofVariety != nullptr ? ofVariety : portrait(look);
    if (shown == nullptr) {
        return base;
    }
    // One picture cannot tell which item a pickup is, whose a piece is, which way its mirror faces, or whether a
    // gate is open.
    const bool needsBadge = (hasVarieties && ofVariety == nullptr) || base.style().team != 0 || base.style().hasStates;
    return *keep(figureClip({shown, needsBadge ? &base : nullptr, Gesture(base.style().gesture)}, base,
                            m_base.clip(look, "idle")));
}

} // namespace gridfire
