#include "app/desktop/gallery/packs/PackCards.h"

#include "app/desktop/gallery/levels/LevelCards.h"
#include "app/desktop/gallery/packs/Cover.h"
#include "gamecore/match/MatchRules.h"
#include "gamecore/store/library/Export.h"
#include "gamecore/store/text/Descriptions.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {

bool isCampaign(const PackEntry& pack, const Catalog& catalog) {
    const Game* game = pack.isBuiltIn && !pack.levels.empty() ? catalog.find(pack.levels.front().game) : nullptr;
    return pack.info.play == PlayStyle::Campaign || (game != nullptr && !termsOf(game->info()).hasRivals);
}

Card PackCards::cardOf(const PackEntry& pack, const LiveLibrary& library) {
    Card card{.title = pack.name(), .isStack = true};
    if (pack.damage) {
        card.subtitle = tr("Broken pack");
        card.damage = describeDamage(*pack.damage, library.get());
        return card;
    }
    const QString author = shortened(toQString(pack.info.author), 24);
    card.subtitle = author.isEmpty() ? tr("Revision %1").arg(pack.info.revision)
                                     : tr("%1 · revision %2").arg(author, QString::number(pack.info.revision));
    const int count = static_cast<int>(pack.levels.size());
    const int won = library.progress().summaryOf(pack).won;
    card.count = won > 0 ? tr("%1 of %2 won").arg(won).arg(count) : countOfLevels(count);
    card.progress = won > 0 ? static_cast<qreal>(won) / count : 0;
    if (pack.isBuiltIn) {
        card.marks.push_back({tr("Built in"), colour::raised});
        return card;
    }
    if (pack.isOwn) {
        card.marks.push_back({tr("Yours"), colour::accent});
    }
    if (hasUnpublishedChanges(pack)) {
        card.marks.push_back({tr("Edited"), colour::axis});
    }
    const auto broken =
        std::ranges::count_if(pack.levels, [](const LibraryEntry& level) { return level.damage.has_value(); }) +
        std::ssize(pack.warnings);
    if (broken > 0) {
        card.marks.push_back({tr("%n broken", nullptr, static_cast<int>(broken)), colour::danger});
    }
    return card;
}

std::span<const LibraryEntry> PackCards::looseLevels() const {
    const std::vector<LibraryEntry>& all = m_library.entries();
    return {all.begin(), std::ranges::partition_point(all, &LibraryEntry::isLoose)};
}

bool PackCards::isShown(const PackEntry& pack, const Place& place) const {
    if (place.kind == Place::Kind::Search) {
        return std::ranges::any_of(
            std::array{pack.name(), toQString(pack.info.author), descriptionOf(pack)},
            [&](const QString& text) { return text.contains(place.subject, Qt::CaseInsensitive); });
    }
    switch (place.filter) {
    case ShelfFilter::Campaigns:
        return isCampaign(pack, m_library.catalog());
    case ShelfFilter::Battles:
        return !pack.damage && !isCampaign(pack, m_library.catalog());
    case ShelfFilter::Own:
        return pack.isOwn;
    default:
        return true;
    }
}

void PackCards::showPlace(const Place& place) {
    std::vector<const PackEntry*> packs;
    for (const PackEntry& pack : m_library.packs()) {
        if (isShown(pack, place)) {
            packs.push_back(&pack);
        }
    }
    // The home page has room for only a few, so it shows the newest. Where the user has come to play, the built-in
    // ones are first, so that hundreds of others cannot bury them.
    if (place.kind == Place::Kind::Home) {
        std::ranges::stable_sort(packs, std::greater{}, [](const PackEntry* pack) {
            return pack->isBuiltIn ? 0 : pack->modified.toMSecsSinceEpoch();
        });
    } else if (place.filter != ShelfFilter::All || place.isHosting) {
        std::ranges::stable_partition(packs, &PackEntry::isBuiltIn);
    }
    if (place.filter == ShelfFilter::Campaigns) {
        std::ranges::stable_partition(
            packs, [](const PackEntry* pack) { return pack->isBuiltIn && pack->info.play == PlayStyle::Campaign; });
    }
    // A host has most likely come with a pack of their own.
    if (place.isHosting) {
        std::ranges::stable_partition(packs, &PackEntry::isOwn);
    }

    std::vector<Row> rows;
    const std::span<const LibraryEntry> loose = looseLevels();
    if (!loose.empty() && place.kind != Place::Kind::Search && place.filter != ShelfFilter::Campaigns) {
        QString stamp;
        for (const LibraryEntry& level : loose | std::views::take(3)) {
            stamp += level.path + level.stamp;
        }
        rows.push_back({m_library.levelsFolder(), tr("Loose levels"), stamp});
    }
    for (const PackEntry* pack : packs) {
        rows.push_back({pack->path, pack->name(), pack->stamp});
    }
    m_made.clear();
    setRows(std::move(rows));
}

Card PackCards::cardAt(int row) const {
    const QString& path = rowAt(row).id;
    if (path == m_library.levelsFolder()) {
        return {.title = rowAt(row).name,
                .subtitle = tr("Levels that are in no pack"),
                .count = countOfLevels(static_cast<int>(looseLevels().size())),
                .isStack = true,
                .hasMenu = false};
    }
    if (!m_made.contains(path)) {
        const PackEntry* pack = m_library.findPack(path);
        m_made.insert(path, pack != nullptr ? cardOf(*pack, m_live) : Card());
    }
    return m_made.value(path);
}

Artwork PackCards::draw(int row, QSize size, qreal pixelRatio) const {
    if (rowAt(row).id == m_library.levelsFolder()) {
        return {drawCover(looseLevels(), m_library, size, pixelRatio)};
    }
    const PackEntry* pack = m_library.findPack(rowAt(row).id);
    return {pack != nullptr && !pack->damage ? drawCover(pack->levels, m_library, size, pixelRatio) : QPixmap()};
}

} // namespace gridfire
