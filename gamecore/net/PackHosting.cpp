#include "gamecore/net/PackHosting.h"

#include "gamecore/model/parts/Missions.h"
#include "gamecore/net/wire/Messages.h"
#include "gamecore/store/library/Export.h"
#include "gamecore/store/library/PackLoading.h"
#include "gamecore/store/progress/Campaign.h"
#include "gamecore/store/progress/PackMatches.h"
#include "gamecore/store/progress/PackSteps.h"
#include "gamecore/store/text/Descriptions.h"
#include "gamecore/store/text/Translate.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace gridfire::net {
namespace {

/// An export leaves broken levels out.
Pack outlineOfExport(PackEntry pack) {
    std::erase_if(pack.levels, [](const LibraryEntry& level) { return level.damage.has_value(); });
    return outlineOf(pack);
}

std::string digestOfPack(const Pack& pack) {
    QCryptographicHash hash(packHashing);
    for (const auto& [key, print] : pack.fingerprints()) {
        hash.addData(QByteArray(key.toUtf8() + '\n' + print.content.toHex() + '\n' + print.name.toHex() + '\n'));
    }
    return hash.result().toStdString();
}

std::int64_t likelySizeOfZip(const PackEntry& pack) {
    // Levels shrink to about this part of their size. Pictures stay as they are.
    constexpr int shrinking = 4;
    std::int64_t bytes = pack.isZipped ? QFileInfo(pack.path).size() : 0;
    for (QDirIterator files(pack.path, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        bytes += file.size() / (file.suffix() == "json" ? shrinking : 1);
    }
    return std::min(bytes, maxBytesOfPack);
}

Result<QString> fileIn(const QTemporaryDir& folder, const std::string& packName) {
    if (!folder.isValid()) {
        return failure(phrase("Net", "no temporary folder can be made: %1").arg(folder.errorString()));
    }
    return folder.filePath(fileStemFor(toQString(packName)) + ".gfpack");
}

Result<QByteArray> exportedZip(Library library, const PackEntry& pack, const Progress& progress) {
    const QTemporaryDir folder;
    const Result<QString> path = fileIn(folder, pack.info.name);
    const Result<ExportReport> report =
        path ? exportPack(library, pack.path, *path, Publishing::IfOwn, progress) : failure(path.error());
    if (!report) {
        return failure(report.error());
    }
    QFile file(*path);
    const Result<> opened = openForReading(file);
    return opened ? Result<QByteArray>(file.readAll()) : failure(opened.error());
}

Stretch stretchOf(const Playlist& playlist, std::vector<int> places) {
    Stretch stretch{.places = std::move(places), .levelsInPack = playlist.size()};
    if (!playlist.isCampaign() || stretch.places.empty()) {
        return stretch;
    }
    const Campaign campaign(playlist, {});
    const Storyline& storyline = playlist.pack().info.storyline;
    const int first = stretch.places.front();
    const int last = stretch.places.back();
    stretch.worldNumber = campaign.stop(first).world + 1;
    stretch.worldCount = static_cast<int>(campaign.worlds().size());
    // The campaign's own texts are translated already, and each guest has a language of their own.
    const Chapters chapters = chaptersOf(storyline, playlist.pack().manifest().levels);
    if (const std::optional<int> world = chapters.all[chapters.chapterOf(playlist.placeInPack(first))].world) {
        stretch.world = storyline.worlds[*world].name;
        stretch.story = campaign.worlds()[stretch.worldNumber - 1].begin == first ? storyline.worlds[*world].story : "";
    }
    stretch.opening = first == 0 ? storyline.opening : "";
    stretch.ending = campaign.stop(last).isOptional || campaign.nextRequired(last) ? "" : storyline.ending;
    return stretch;
}

/// Returns this level of a campaign, and the required missions that follow it in its world.
std::vector<int> rowOfMissions(const Playlist& playlist, int first) {
    const Campaign campaign(playlist, {});
    const Game& game = playlist.gameAt(first);
    const Level& level = playlist.levels()[first];
    std::vector places{first};
    // Only a row of missions waits for a win before it goes on.
    for (std::optional<int> stop = missionOf(game, level) ? campaign.nextRequired(first) : std::nullopt;
         stop && areOfOneKind(game, level, playlist.levels()[*stop]) && std::ssize(places) < maxLevels &&
         campaign.stop(*stop).world == campaign.stop(first).world;
         stop = campaign.nextRequired(*stop)) {
        places.push_back(*stop);
    }
    return places;
}

/// Returns null unless the levels can have come from only one pack, so that no other is offered by accident.
const PackEntry* onlyPackWith(const std::vector<Level>& levels, const Library& library) {
    std::optional<std::set<QString>> paths;
    for (const Level& level : levels) {
        const QByteArray digest = digestOf(level, library.catalog());
        std::set<QString> holders;
        for (const LibraryEntry& entry : library.entries()) {
            if (entry.digest == digest && (!paths || paths->contains(entry.packPath))) {
                holders.insert(entry.packPath);
            }
        }
        paths = std::move(holders);
    }
    return paths && paths->size() == 1 ? library.findPack(*paths->begin()) : nullptr;
}

const PackEntry* packWithKey(const std::string& key, const Library& library) {
    const auto found = std::ranges::find(library.packs(), key, progressKeyOf);
    return found == library.packs().end() ? nullptr : &*found;
}

} // namespace

HostedPack hostedPackOf(const PackEntry& pack, const Library& library) {
    const Pack outline = outlineOfExport(pack);
    const bool isNewRevision = pack.isOwn && !pack.isZipped && outline.isEdited();
    return {.offer = {.name = pack.info.name,
                      .author = pack.info.author,
                      .id = pack.info.id,
                      .revision = std::min(pack.info.revision + (isNewRevision ? 1 : 0), maxRevision),
                      .levelCount = static_cast<int>(outline.levels.size()),
                      .bytes = likelySizeOfZip(pack),
                      .digest = digestOfPack(outline),
                      .isCampaign = pack.info.play == PlayStyle::Campaign,
                      .isBuiltIn = pack.isBuiltIn},
            .makeZip = std::bind_front(exportedZip, library, pack)};
}

std::optional<HostedPack> hostedPackOf(const MatchSetup& setup, const Library& library) {
    const PackEntry* pack =
        setup.playthrough ? packWithKey(setup.playthrough->packKey, library) : onlyPackWith(setup.levels, library);
    const Result<Playlist> playlist = pack != nullptr ? Playlist::of(*pack, library) : failure({});
    if (!playlist) {
        return std::nullopt;
    }
    std::vector<int> places;
    for (const Level& level : setup.levels) {
        const int first = setup.playthrough ? setup.playthrough->firstLevel : 0;
        const std::optional<int> place = playlist->find(level, places.empty() ? first : places.back() + 1);
        if (!place) {
            break;
        }
        places.push_back(*place);
    }
    HostedPack hosted = hostedPackOf(*pack, library);
    hosted.stretch = stretchOf(*playlist, std::move(places));
    return hosted;
}

Programme programmeAt(const Playlist& playlist, int firstLevel, Pace pace, const MatchRules& rules) {
    const bool isOneLevel = pace == Pace::LevelByLevel && !playlist.isDeck();
    // The lobby decides who plays. Two seats stand for any company, for which solo rounds would earn no wins.
    const Playthrough start = beginPlaythrough(playlist, firstLevel, {.seats = firstSeats(2), .rules = rules});
    MatchSetup setup = matchAt(playlist, start, isOneLevel ? 1 : maxLevels);
    setup.seats = setup.playthrough->seats = {};
    setup.bots = {};
    setup.setSeed(playlist.gameAt(firstLevel).info(), QRandomGenerator::system()->generate64());

    std::vector<int> places(setup.playthrough->levelsInMatch);
    std::ranges::generate(places, [next = firstLevel]() mutable { return next++; });
    if (playlist.isCampaign() && !isOneLevel) {
        places = rowOfMissions(playlist, firstLevel);
        for (const int place : std::span(places).subspan(1)) {
            setup.levels.push_back(playlist.levels()[place]);
        }
        setup.playthrough->levelsInMatch = static_cast<int>(places.size());
        // The HUD counts on from the first level, which would go wrong after an optional one that is left out.
        if (places.back() - firstLevel >= std::ssize(places)) {
            setup.playthrough->levelsInPack = 0;
        }
    }
    HostedPack pack = hostedPackOf(playlist.pack(), playlist.library());
    pack.stretch = stretchOf(playlist, std::move(places));
    return {.setup = std::move(setup), .pack = std::move(pack)};
}

std::optional<int> levelAfter(const Match& match, const Playlist& playlist) {
    const MatchSetup& setup = match.setup();
    const MatchStatus& status = match.status();
    const bool isOver = status.phase == MatchStatus::Phase::MatchOver;
    if (!setup.playthrough) {
        return std::nullopt;
    }
    if (!playlist.isCampaign()) {
        const int next = takeStep(match, isOver ? PackStep::GoOn : PackStep::Retry, playlist).firstLevel;
        return next < playlist.size() ? std::optional(next) : std::nullopt;
    }
    const int expected = std::min(setup.playthrough->firstLevel + match.levelIndex(), playlist.size() - 1);
    const int played = playlist.find(match.level(), expected).value_or(expected);
    const bool isDecided = isOver || (match.terms().retriesLosses && status.isRoundOver());
    const bool hasWon = isDecided && !(status.outcome.winners & setup.people()).empty();
    return hasWon ? Campaign(playlist, {}).nextRequired(played) : played;
}

const PackEntry* findOffered(const PackOffer& offer, const Library& library) {
    const PackInfo info{.name = offer.name, .author = offer.author, .id = offer.id};
    const auto isIt = [&](const PackEntry& pack) {
        const bool areAnonymous =
            pack.info.author.empty() && offer.author.empty() && (pack.info.id.empty() || offer.id.empty());
        return !pack.damage && (areSamePack(pack.info, info) || (areAnonymous && pack.info.name == offer.name));
    };
    const auto found = std::ranges::find_if(library.packs(), isIt);
    return found == library.packs().end() ? nullptr : &*found;
}

Possession possessionOf(const PackOffer& offer, const Library& library) {
    const PackEntry* pack = findOffered(offer, library);
    if (pack == nullptr) {
        return Possession::None;
    }
    if (digestOfPack(outlineOfExport(*pack)) == offer.digest) {
        return Possession::Same;
    }
    if (pack->info.revision == offer.revision) {
        return Possession::Different;
    }
    return pack->info.revision < offer.revision ? Possession::Older : Possession::Newer;
}

Result<Delivery> deliveryOf(const QByteArray& zip, const PackOffer& offer, const Catalog& catalog,
                            const Progress& progress) {
    const QTemporaryDir folder;
    const Result<QString> path = fileIn(folder, offer.name);
    if (const Result<> saved = path ? saveFile(*path, zip) : failure(path.error()); !saved) {
        return failure(saved.error());
    }
    Delivery delivery(catalog);
    delivery.read(*path, progress);
    if (delivery.packs.empty() && delivery.levels.size() == 1 && !delivery.levels.front().text) {
        return failure(delivery.levels.front().text.error());
    }
    // A guest has agreed to one pack, and not to whatever else an archive can hold.
    if (delivery.packs.size() != 1 ||
        std::ranges::any_of(delivery.levels, [](const Arrival& level) { return !level.pack; })) {
        return failure(phrase("Net", "what the host has sent is not one pack"));
    }
    const PackInfo& info = delivery.packs.front().found.manifest.info;
    const auto isAsOffered = [](const std::string& text, const std::string& offered) {
        return cleanText(text, maxPackTextLength) == cleanText(offered, maxPackTextLength);
    };
    if (!isAsOffered(info.id, offer.id) || !isAsOffered(info.name, offer.name) ||
        !isAsOffered(info.author, offer.author)) {
        return failure(phrase("Net", "the host has sent a different pack from the one that was offered"));
    }
    return delivery;
}

QString inUsersLanguage(const std::string& text, const PackOffer& offer) {
    return gridfire::inUsersLanguage(text, PackEntry{.isBuiltIn = offer.isBuiltIn});
}

Phrase describePlace(const PackOffer& offer, const Stretch& stretch) {
    Phrase name = Phrase::literal(inUsersLanguage(offer.name, offer).toStdString());
    if (!stretch.world.empty()) {
        name = phrase("Net", "%1, %2").arg(name).arg(inUsersLanguage(stretch.world, offer));
    }
    if (stretch.places.empty()) {
        return name;
    }
    const auto [first, last] = std::ranges::minmax(stretch.places);
    if (first == last) {
        return phrase("Net", "%1: level %2 of %3").arg(name).arg(first + 1).arg(stretch.levelsInPack);
    }
    return phrase("Net", "%1: levels %2 to %3 of %4").arg(name).arg(first + 1).arg(last + 1).arg(stretch.levelsInPack);
}

} // namespace gridfire::net
