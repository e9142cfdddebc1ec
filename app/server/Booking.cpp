#include "app/server/Booking.h"

#include "app/common/MatchOptions.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/model/parts/HouseRules.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/net/server/HostedMatch.h"
#include "gamecore/store/import/Import.h"
#include "gamecore/store/library/Lookup.h"
#include "gamecore/store/matches/MatchStore.h"
#include "gamecore/store/packs/PackReader.h"
#include "gamecore/store/progress/Campaign.h"

#include <QFile>
#include <QFileInfo>
#include <QRandomGenerator>

namespace gridfire::server {
namespace {

/// The library has been refreshed.
bool namesLevel(const QString& name, const Library& library) {
    const Result<const LibraryEntry*> level = findEntry(name, library);
    return !level || *level != nullptr;
}

bool isZip(const QString& path) {
    constexpr int headBytes = 16;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && isPack(path, file.read(headBytes));
}

} // namespace

Result<Booking> Booking::of(const QString& name, const Wishes& wishes, bool oneOfSeveral, Library& library) {
    Booking booking(name, wishes);
    booking.m_catalog = &library.catalog();
    booking.m_isOneOfSeveral = oneOfSeveral;
    const QFileInfo file(name);
    if (!file.isFile()) {
        library.refresh();
    }
    const bool isLevel = file.isFile() ? !isZip(name) : namesLevel(name, library);
    Result<> read;
    if (matchFileKindOf(name) == MatchFileKind::Save) {
        if (!oneOfSeveral && !wishes.firstFlag.isEmpty()) {
            throw UsageError(phrase("Server", "--%1 cannot change a saved match").arg(wishes.firstFlag));
        }
        read = booking.readSave(library);
    } else if (!isLevel && !file.isFile() && !packsCalled(name, library).empty()) {
        const Result<const PackEntry*> pack = findPackCalled(name, library);
        read = pack ? booking.readPack(**pack, library) : failure(pack.error());
    } else if (!isLevel && (file.isFile() || file.isDir())) {
        read = booking.readPackFile(library.catalog());
    } else {
        read = booking.readLevel(oneOfSeveral, library);
    }
    // A zip that is only a wrapping round one level takes the options of a level.
    if (read && booking.isPack() && booking.m_playlist->size() == 1 && !booking.m_playlist->isCampaign()) {
        const Playlist playlist = *std::exchange(booking.m_playlist, std::nullopt);
        booking.m_pack = net::hostedPackOf(playlist.pack(), playlist.library());
        read = booking.setUp(playlist.levels().front(), oneOfSeveral, library);
    }
    return read ? Result<Booking>(std::move(booking)) : failure(read.error());
}

Result<> Booking::readSave(Library& library) {
    Result<Match> match = loadMatch(m_name, library.catalog());
    if (!match) {
        return failure(match.error());
    }
    m_saved = std::make_shared<Match>(std::move(*match));
    m_setup = m_saved->setup();
    if (m_setup.playthrough) {
        library.refresh();
        m_pack = net::hostedPackOf(m_setup, library);
    }
    if (const PackEntry* pack = m_pack ? net::findOffered(m_pack->offer, library) : nullptr) {
        std::ignore = readPack(*pack, library);
    }
    return {};
}

Result<> Booking::readPackFile(const Catalog& catalog) {
    Delivery delivery(catalog);
    delivery.read(m_name);
    if (delivery.packs.empty()) {
        if (delivery.levels.size() == 1 && !delivery.levels.front().text) {
            return failure(delivery.levels.front().text.error());
        }
        delivery.gatherLooseLevels({.name = QFileInfo(m_name).completeBaseName().toStdString()});
    }
    if (delivery.packs.size() != 1) {
        return failure(inFile(m_name, phrase("Server", "it does not hold exactly one pack")));
    }
    for (const Arrival& level : delivery.levels) {
        if (!level.text) {
            printMessage(phrase("Packs", "left out: %1").arg(level.text.error()));
        }
    }
    m_folder = std::make_shared<QTemporaryDir>();
    if (!m_folder->isValid()) {
        return failure(phrase("Net", "no temporary folder can be made: %1").arg(m_folder->errorString()));
    }
    Library library(catalog, m_folder->path());
    library.refresh();
    const Result<ImportPlan> plan = importDelivery(library, delivery);
    if (!plan) {
        return failure(plan.error());
    }
    library.refresh();
    const PackEntry* pack = library.findPack(plan->packs.front().path);
    return pack != nullptr ? readPack(*pack, library) : failure(inFile(m_name, plan->packs.front().describe()));
}

Result<> Booking::readPack(const PackEntry& pack, const Library& library) {
    Result<Playlist> playlist = Playlist::of(pack, library);
    if (!playlist) {
        return failure(playlist.error());
    }
    for (const Phrase& cause : playlist->leftOut()) {
        printMessage(phrase("Packs", "left out: %1").arg(cause));
    }
    m_playlist.emplace(std::move(*playlist));
    return {};
}

Result<> Booking::readLevel(bool oneOfSeveral, Library& library) {
    const Result<NamedLevel> found = findLevel(m_name, library);
    if (!found) {
        return failure(found.error());
    }
    for (const Phrase& warning : found->loaded.warnings) {
        printMessage(inFile(m_name, warning));
    }
    if (const PackEntry* pack = library.packOf(found->path); pack != nullptr && !pack->isBuiltIn) {
        m_pack = net::hostedPackOf(*pack, library);
    }
    return setUp(found->loaded.level, oneOfSeveral, library);
}

Result<> Booking::setUp(const Level& level, bool oneOfSeveral, Library& library) {
    const Game& game = library.catalog().gameOf(level);
    MatchRules rules = m_wishes.rules;
    rules.options.merge(MatchRules::singleRound().options);
    if (oneOfSeveral) {
        rules = rulesThatApplyTo(game.info(), std::move(rules), library.catalog());
    }
    Result<MatchSetup> setup = setUpMatch(level, rules, std::nullopt, library);
    if (!setup) {
        return failure(setup.error());
    }
    m_setup = std::move(*setup);
    if (!oneOfSeveral && m_wishes.seed && !m_setup.terms(game.info()).sharesSeed) {
        throw UsageError(m_setup.terms(game.info()).changesRounds ? phrase("Server", "--seed is only for a run")
                                                                  : phrase("Server", "--seed needs --mode"));
    }
    return checkFinished(game, level);
}

QString Booking::savePath() const {
    return m_saved ? QFileInfo(m_name).absoluteFilePath() : QString();
}

Result<> Booking::goTo(int place) {
    if (place > 0 && (!isPack() || m_playlist->isDeck())) {
        return failure(inFile(m_name, phrase("Server", "--from needs a pack whose levels are played in order")));
    }
    if (place > 0 && place >= m_playlist->size()) {
        return failure(inFile(m_name, phrase("Packs", "its last level is number %1").arg(m_playlist->size())));
    }
    m_place = place;
    return {};
}

net::Programme Booking::programme() const {
    net::Programme programme = isPack()
                                   ? net::programmeAt(*m_playlist, m_place, net::Pace::StretchByStretch, m_wishes.rules)
                                   : net::Programme{.setup = m_setup, .pack = m_pack};
    MatchSetup& setup = programme.setup;
    const Game& game = m_catalog->gameOf(setup.levels.front());
    const MatchTerms terms = setup.terms(game.info());
    programme.title = translate(titleOf(terms, setup.levels.front())).toStdString();
    if (m_saved) {
        programme.saved = net::copyOf(*m_saved, m_saved->setup());
        return programme;
    }
    // Whoever knew the seed of any other match would know its secrets.
    setup.setSeed(game.info(), QRandomGenerator::system()->generate64(),
                  terms.sharesSeed ? m_wishes.seed : std::nullopt);
    programme.lateBots = game.bots() != nullptr ? m_wishes.bots : 0;
    programme.lateBotSkill = m_wishes.skill;
    programme.seatPlan = seatPlanFor(game, setup);
    return programme;
}

/// A single level gets the whole plan, so that the server says why it does not fit.
SeatPlan Booking::seatPlanFor(const Game& game, const MatchSetup& setup) const {
    SeatPlan plan = m_wishes.seatPlan;
    if (missionOf(game, setup.levels.front())) {
        return {};
    }
    if (!m_isOneOfSeveral && !isPack()) {
        return plan;
    }
    if (game.info().parts.get<part::HouseRules>().handicaps.empty()) {
        plan.handicaps.clear();
    }
    if (!game.info().parts.get<part::Characters>().differInPlay) {
        plan.characters.clear();
    }
    if (!plan.checkAgainst(game, setup)) {
        plan.teams.clear();
    }
    return plan;
}

bool Booking::advance(const std::optional<Match>& played) {
    std::optional<int> next;
    if (m_playlist) {
        next = played ? net::levelAfter(*played, *m_playlist) : placeAfterSkip();
    }
    m_saved.reset();
    m_place = next.value_or(0);
    return next.has_value();
}

std::optional<int> Booking::placeAfterSkip() const {
    const std::vector<int> places = programme().pack->stretch.places;
    const int last = places.empty() ? m_place : places.back();
    if (m_playlist->isCampaign()) {
        return Campaign(*m_playlist, {}).nextRequired(last);
    }
    return last + 1 < m_playlist->size() ? std::optional(last + 1) : std::nullopt;
}

} // namespace gridfire::server
