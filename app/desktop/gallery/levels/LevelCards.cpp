#include "app/desktop/gallery/levels/LevelCards.h"

#include "gamecore/model/Unfinished.h"
#include "gamecore/store/text/Descriptions.h"
#include "gamecore/store/text/Translate.h"
#include "ui/clears/ProofCache.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QCoreApplication>

namespace gridfire {
namespace {

struct LevelFacts {
    Q_DECLARE_TR_FUNCTIONS(LevelFacts)
};

bool belongsIn(const Place& place, const std::string& game, const LibraryEntry& level) {
    const auto matches = [&](const QString& text) { return text.contains(place.subject, Qt::CaseInsensitive); };
    switch (place.kind) {
    case Place::Kind::Game:
        // A broken file is of no game, and must not go unnoticed.
        return level.game == game || (level.damage && level.isLoose());
    case Place::Kind::Pack:
        return level.packPath == place.subject;
    case Place::Kind::Search:
        return matches(level.name) || matches(shownNameOf(level)) || matches(level.author) ||
               matches(descriptionOf(level));
    default:
        return level.isLoose();
    }
}

} // namespace

QString countOfLevels(int count) {
    return LevelFacts::tr("%n level(s)", nullptr, count);
}

QString factsOf(const LibraryEntry& entry) {
    if (entry.damage) {
        return LevelFacts::tr("Broken file");
    }
    QStringList facts{LevelFacts::tr("%1 × %2").arg(entry.size.width).arg(entry.size.height),
                      entry.role != nullptr ? translate(entry.role->label)
                                            : LevelFacts::tr("%n seat(s)", nullptr, entry.seats)};
    if (!entry.isBuiltIn && !entry.author.isEmpty()) {
        facts.push_back(shortened(entry.author, 24));
    }
    return facts.join(" · ");
}

QString describeDamage(const Phrase& damage, const Library& library) {
    return translate(damage).remove(library.levelsFolder() + '/').remove(library.packsFolder() + '/');
}

std::optional<Phrase> troubleOf(const Level& level, const Game& game) {
    const std::optional<Phrase> cause = whyUnfinished(level, game);
    return cause ? std::optional(phrase("LevelDetails", "Unfinished: %1").arg(*cause)) : std::nullopt;
}

LevelCards::LevelCards(const LiveLibrary& library) : m_library(library.get()), m_progress(library.progress()) {
    connect(&ProofCache::instance(), &ProofCache::judged, this, [this] {
        if (rowCount() > 0) {
            Q_EMIT dataChanged(index(0), index(rowCount() - 1));
        }
    });
}

void LevelCards::showPlace(const Place& place, const Filter& passes) {
    const std::string game = place.subject.toStdString();
    std::vector<Row> rows;
    const auto add = [&](const LibraryEntry& level, const QString& stamp) {
        // The missions of the built-in campaign would bury the levels of their game.
        const bool isAside = level.isBuiltIn && !level.isStock() && place.kind == Place::Kind::Game;
        if (!isAside && belongsIn(place, game, level) && (!passes || passes(level))) {
            rows.push_back({level.path, shownNameOf(level), stamp});
        }
    };
    for (const LibraryEntry& level : m_library.entries() | std::views::take_while(&LibraryEntry::isLoose)) {
        add(level, level.stamp + level.digest.toHex());
    }
    // The built-in levels stay near the top, however many packs there are.
    for (const bool isBuiltIn : {true, false}) {
        for (const PackEntry& pack : m_library.packs()) {
            for (const LibraryEntry& level :
                 pack.isBuiltIn == isBuiltIn ? std::span(pack.levels) : std::span<const LibraryEntry>()) {
                // A level's picture changes with its pack's themes too.
                add(level, pack.stamp);
            }
        }
    }
    m_showsOnePack = place.kind == Place::Kind::Pack;
    setRows(std::move(rows));
}

Card LevelCards::cardAt(int row) const {
    Card card{.title = rowAt(row).name};
    const LibraryEntry* level = m_library.findByPath(rowAt(row).id);
    if (level == nullptr) {
        return card;
    }
    card.subtitle = factsOf(*level);
    if (level->damage) {
        card.damage = describeDamage(*level->damage, m_library);
    }
    if (const std::optional<ProofLine> proof = ProofCache::instance().find(level->digest)) {
        card.count = translate(proof->headline);
    }
    if (m_showsOnePack) {
        card.marks.push_back({QString::number(row + 1), colour::text});
    } else if (!level->isBuiltIn) {
        card.marks.push_back(level->isLoose() ? CardMark{translate(phrase("Gallery", "Loose")), colour::accent}
                                              : CardMark{shortened(level->packName, 20), colour::axis});
    }
    const PackEntry* pack = m_library.findPack(level->packPath);
    const std::string packKey = pack != nullptr ? progressKeyOf(*pack) : std::string();
    const int stars = m_progress.standingOf(packKey, level->name, level->digest).stars.count();
    if (level->isMission && stars > 0) {
        card.marks.push_back({QString(stars, u'★') + QString(maxStarsOf(*level) - stars, u'☆'), colour::accent});
    } else if (stars > 0 || (pack != nullptr && m_progress.markOf(*pack, level->digest) == LevelMark::Won)) {
        card.marks.push_back({translate(phrase("Gallery", "Won")), colour::success});
    }
    return card;
}

Artwork LevelCards::draw(int row, QSize size, qreal pixelRatio) const {
    const LibraryEntry* entry = m_library.findByPath(rowAt(row).id);
    if (entry == nullptr) {
        return {};
    }
    const Result<LoadedLevel> loaded = m_library.load(*entry);
    if (!loaded) {
        return {.trouble = loaded.error()};
    }
    const Game& game = m_library.catalog().gameOf(loaded->level);
    ProofCache::instance().request(entry->digest, game, loaded->level);
    return {thumbnailOf(loaded->level, game, size, pixelRatio), troubleOf(loaded->level, game)};
}

} // namespace gridfire
