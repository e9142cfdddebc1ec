#include "gamecore/net/client/PackFetcher.h"
#include "gamecore/store/import/Import.h"
#include "gamecore/store/library/Export.h"
#include "gamecore/store/library/PackChanges.h"
#include "gamecore/store/progress/Campaign.h"
#include "gamecore/store/progress/Clears.h"
#include "tests/net/evening/Evenings.h"
#include "tests/net/support/RawClient.h"
#include "tests/support/Corridor.h"
#include "tests/support/Themes.h"

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// What a guest is told of the pack that it fetches.
struct Download {
    Download(Party& itsParty, Guest& guest) : party(itsParty), client(guest.client) {
        QObject::connect(&client, &net::Client::packArrived, &context,
                         [this](const QByteArray& bytes) { zip = bytes; });
        QObject::connect(&client, &net::Client::packFailed, &context, [this](Reason reason) { failure = reason; });
        client.fetchPack();
    }

    Download& await() {
        runLinesUntil(party, [this] { return zip || failure; });
        return *this;
    }
    /// Does this once, in the middle of the transfer.
    void interrupt(const std::function<void()>& action) {
        QObject::connect(&client, &net::Client::packProgressed, &context, action, Qt::SingleShotConnection);
    }

    Party& party;
    net::Client& client;
    QObject context;
    std::optional<QByteArray> zip;
    std::optional<Reason> failure;
};

/// A party that offers so many random bytes as its pack.
struct SharingParty : Party {
    explicit SharingParty(int size) : Party(roomyArena()) {
        for (Random random(size); bytes.size() < size;) {
            const std::uint64_t bits = random.next();
            bytes.append(reinterpret_cast<const char*>(&bits), sizeof bits);
        }
        offer("one");
    }

    void offer(const std::string& digest, const Level& level = roomyArena()) {
        net::Programme programme = programmeOf(level);
        programme.pack = {.offer = {.name = "Noise", .digest = digest},
                          .makeZip = [zip = bytes, count = zipsMade](const Progress& /*progress*/) {
                              ++*count;
                              return zip.isEmpty() ? failure(Phrase::literal("no disk")) : Result<QByteArray>(zip);
                          }};
        must(server->setProgramme(std::move(programme)));
    }

    QByteArray bytes;
    std::shared_ptr<std::atomic<int>> zipsMade = std::make_shared<std::atomic<int>>();
};

Library refreshed(const QString& root = userDataFolder()) {
    Library library(catalog(), root);
    library.refresh();
    return library;
}

TEST(PackSharing, AGuestGetsWhatAnExportWritesAndImportsItWithItsLook) {
    const Home home;
    Library library = refreshed();
    const SharedTheme theme = themeWith({{"floor", plainPng(magenta)}});
    const QString path = must(createPack(library, {.name = "Mine", .author = "Ann"},
                                         {inTheme(cellBlock(2, "One"), theme), smallMaze("12", "Two")}));
    Party party(roomyArena());
    Guest& bob = party.join("Bob");
    changeTo(party, net::programmeAt(must(readPlaylist(path)), 0));
    const net::PackOffer offer = bob.client.offer().value();
    EXPECT_EQ(offer.author, "Ann");
    EXPECT_EQ(offer.levelCount, 2);
    Library bobs = refreshed(home.path("bob"));
    EXPECT_EQ(possessionOf(offer, bobs), net::Possession::None);

    const QByteArray zip = Download(party, bob).await().zip.value();
    must(exportPack(library, path, home.path("mine.gfpack")));
    EXPECT_EQ(zip, contentOf(home.path("mine.gfpack")));
    must(importDelivery(bobs, must(deliveryOf(zip, offer, catalog()))));
    bobs.refresh();
    EXPECT_EQ(possessionOf(offer, bobs), net::Possession::Same);
    EXPECT_EQ(Library::themesOf(*findOffered(offer, bobs)).at(0).digest, theme.digest);

    must(describePack(library, path, {.name = "Mine", .author = "Ann", .description = "Better"}));
    changeTo(party, net::programmeAt(must(readPlaylist(path)), 1));
    EXPECT_EQ(possessionOf(bob.client.offer().value(), bobs), net::Possession::Older);
    EXPECT_EQ(possessionOf(offer, library), net::Possession::Different);

    EXPECT_THAT(errorOf(net::deliveryOf(zip, {.name = "Other"}, catalog())), HasSubstr("a different pack"));
    EXPECT_FALSE(deliveryOf(zip.left(zip.size() / 2), offer, catalog()));
}

TEST(PackSharing, TwentyMegabytesAreMadeOnceAndGoOnlyToThoseWhoAsk) {
    SharingParty party(20'000'000);
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    Proxy& proxy = party.newProxy();
    Guest& cy = party.enter({.port = proxy.port(), .people = {{"Cy"}}});
    party.start();
    EXPECT_EQ(*party.zipsMade, 0);
    Download anns(party, ann);
    Download bobs(party, bob);
    bobs.interrupt([&] { EXPECT_EQ(bob.client.packTransfer().value().total, party.bytes.size()); });
    EXPECT_TRUE(anns.await().zip == party.bytes);
    EXPECT_TRUE(bobs.await().zip == party.bytes);
    EXPECT_EQ(*party.zipsMade, 1);
    cy.sync();
    EXPECT_LT(bytesFromServer(proxy), 100'000);
}

TEST(PackSharing, CancellingStopsItSoonAndItCanBeAskedForAgain) {
    SharingParty party(2'000'000);
    Proxy& proxy = party.newProxy();
    Guest& bob = party.enter({.port = proxy.port(), .people = {{"Bob"}}});
    Download first(party, bob);
    first.interrupt([&] { bob.client.cancelPack(); });
    runLinesUntil(party, [&] { return !bob.client.packTransfer(); });
    syncAll(party);
    EXPECT_LT(bytesFromServer(proxy), 600'000);
    EXPECT_FALSE(first.zip || first.failure);

    Download second(party, bob);
    second.interrupt([&] {
        bob.client.cancelPack();
        bob.client.fetchPack();
    });
    EXPECT_TRUE(second.await().zip == party.bytes);
}

TEST(PackSharing, ItGoesOnFromWhereTheLineBroke) {
    SharingParty party(3'000'000);
    Proxy& proxy = party.newProxy();
    Guest& bob = party.enter({.port = proxy.port(), .people = {{"Bob"}}});
    Download download(party, bob);
    bool isCut = false;
    QObject::connect(&bob.client, &net::Client::packProgressed, [&] {
        if (bob.client.packTransfer()->received > 1'500'000 && !std::exchange(isCut, true)) {
            proxy.cut();
        }
    });
    runLinesUntil(party, [&] { return isCut; });
    party.cut(proxy);
    mendLine(party, proxy, bob);
    ASSERT_EQ(bob.returns, 1);
    EXPECT_TRUE(download.await().zip == party.bytes);
    EXPECT_LT(bytesFromServer(proxy), 4'200'000);
}

TEST(PackSharing, ItOutlastsOtherLevelsOfThePackButNotAnotherPack) {
    SharingParty party(2'000'000);
    Guest& bob = party.join("Bob");
    Download same(party, bob);
    same.interrupt([&] { party.offer("one", levelOfGame("tanks")); });
    EXPECT_TRUE(same.await().zip == party.bytes);

    Download other(party, bob);
    other.interrupt([&] { party.offer("two"); });
    EXPECT_EQ(other.await().failure, Reason::PackWithdrawn);
    bob.sync();
    EXPECT_TRUE(Download(party, bob).await().zip == party.bytes);
}

TEST(PackSharing, AskingAgainAndAgainComesToAnEnd) {
    SharingParty party(1'000'000);
    Guest& bob = party.join("Bob");
    int copies = 0;
    while (copies < 10 && Download(party, bob).await().zip) {
        ++copies;
    }
    EXPECT_THAT(copies, testing::AllOf(testing::Ge(3), testing::Le(6)));
    EXPECT_EQ(Download(party, bob).await().failure, Reason::PackTooOften);
    EXPECT_TRUE(Download(party, party.join("Cy")).await().zip == party.bytes);
    EXPECT_EQ(*party.zipsMade, 1);
}

TEST(PackSharing, AnExportThatFailsIsToldToBothAndNotTriedAgainAtOnce) {
    SharingParty party(0);
    std::string cause;
    QObject::connect(party.server.get(), &net::Server::packFailed, [&](const Phrase& why) { cause = textOf(why); });
    Guest& bob = party.join("Bob");
    EXPECT_EQ(Download(party, bob).await().failure, Reason::PackUnreadable);
    EXPECT_EQ(Download(party, bob).await().failure, Reason::PackUnreadable);
    EXPECT_EQ(cause, "no disk");
    EXPECT_EQ(*party.zipsMade, 1);
}

TEST(PackSharing, AReceiptForNothingIsRubbish) {
    SharingParty party(1000);
    EXPECT_EQ(RawClient(party.server->port()).send(net::Hello()).send(net::HasPiece()).awaitBye(), Reason::Rubbish);
}

TEST(PackSharing, WhatArrivesMustHaveTheSizeAndTheHashThatWereAnnounced) {
    const std::string hash = QCryptographicHash::hash("abc", net::packHashing).toStdString();
    const auto fateOf = [&](const std::string& bytes) -> std::string {
        net::PackFetcher fetcher("digest");
        fetcher.take(net::PackBegins{fetcher.request(1).number, 3, hash});
        if (!fetcher.take(net::PackPiece{bytes})) {
            return "refused";
        }
        return fetcher.isComplete() && fetcher.isSound() ? "sound" : "damaged";
    };
    EXPECT_EQ(fateOf("abc"), "sound");
    EXPECT_EQ(fateOf("abd"), "damaged");
    EXPECT_EQ(fateOf("abcd"), "refused");
    EXPECT_EQ(fateOf(""), "refused");
}

/// The host, who is the first guest, walks through each mission of the match.
void clearStretch(Party& party, const std::function<void()>& afterEach) {
    Guest& host = party.guests.front();
    host.client.start();
    for (syncAll(party); host.feed->status().phase != Phase::MatchOver; syncAll(party)) {
        host.feed->proceed();
        host.sync();
        for (int second = 0; second < 9 && (host.look(), !host.feed->status().isRoundOver()); ++second) {
            for (Guest& guest : party.guests) {
                guest.look();
                guest.send({});
                guest.send(walkingEast);
                guest.sync();
            }
            party.runTicks(ticksPerSecond);
        }
        ASSERT_EQ(host.feed->status().outcome.state, Outcome::State::Won);
        afterEach();
    }
}

TEST(HostedCampaign, ItGoesWorldByWorldWithItsStoriesAndAGuestKeepsTheProgress) {
    const Home home;
    const Playlist playlist = must(readPlaylist(putPackFolder(questInfo(), questLevels())));
    Party party(roomyArena());
    party.host("Ann");
    Guest& bob = party.join("Bob");
    const auto record = [&] {
        bob.look();
        must(recordRound(*bob.feed, catalog()));
    };
    changeTo(party, net::programmeAt(playlist, 0));
    EXPECT_EQ(bob.client.stretch(), (net::Stretch{{0, 2}, 5, 1, 2, "Hills", "Once.\n\nTwice.", "Up you go."}));
    EXPECT_EQ(textOf(describePlace(*bob.client.offer(), bob.client.stretch())), "Quest, Hills: levels 1 to 3 of 5");
    clearStretch(party, record);
    EXPECT_EQ(bob.feed->setup().playthrough.value().seats, firstSeats(2));
    EXPECT_EQ(Campaign(playlist, must(PackProgress::load())).frontier(), 3);

    changeTo(party, net::programmeAt(playlist, net::levelAfter(party.server->copyOfMatch().value(), playlist).value()));
    EXPECT_EQ(bob.client.stretch(), (net::Stretch{{3, 4}, 5, 2, 2, "Caves", "", "Down you go.", "Home at last."}));
    clearStretch(party, record);
    EXPECT_EQ(net::levelAfter(party.server->copyOfMatch().value(), playlist), std::nullopt);
    EXPECT_TRUE(Campaign(playlist, must(PackProgress::load())).isFinished());
}

TEST(HostedCampaign, ALevelThatIsNotWonComesAgainAndASaveFindsItsPlace) {
    const Home home;
    const Playlist playlist = must(readPlaylist(putPackFolder(questInfo(), questLevels())));
    net::Programme programme = net::programmeAt(playlist, 2, net::Pace::LevelByLevel);
    EXPECT_EQ(programme.pack->stretch, (net::Stretch{{2}, 5, 1, 2, "Hills"}));
    programme.setup.seats = {seat1};
    EXPECT_EQ(net::levelAfter(must(Match::create(arenaGame(), programme.setup)), playlist), 2);
    EXPECT_EQ(net::hostedPackOf(programme.setup, playlist.library()).value().stretch, programme.pack->stretch);
}

TEST(HostedPack, AMixedOneGoesStretchByStretchOrLevelByLevel) {
    const Home home;
    const Playlist playlist = must(readPlaylist(
        putPackFolder({.name = "Mix"}, {cellBlock(2, "One"), cellBlock(2, "Two"), smallMaze("12", "Three")})));
    EXPECT_THAT(net::programmeAt(playlist, 0).pack->stretch.places, ElementsAre(0, 1));
    Party party(roomyArena());
    Guest& ann = party.host("Ann");
    party.join("Bob");
    changeTo(party, net::programmeAt(playlist, 1, net::Pace::LevelByLevel));
    party.start();
    loseMatch(party, ann);
    changeTo(party, net::programmeAt(playlist, net::levelAfter(party.server->copyOfMatch().value(), playlist).value()));
    EXPECT_EQ(ann.client.game().info().id, "tanks");
}

TEST(HostedPack, EveryStretchOfTheBuiltInPacksCanBeServedAndEverybodyHasThem) {
    const Home home;
    const Library library = refreshed();
    Party party(roomyArena());
    Guest& bob = party.join("Bob");
    for (const PackEntry& pack : library.packs()) {
        const Playlist playlist = must(Playlist::of(pack, library));
        for (int first = 0; first < playlist.size(); first = bob.client.stretch().places.back() + 1) {
            changeTo(party, net::programmeAt(playlist, first));
            ASSERT_EQ(bob.client.stretch().places.at(0), first);
        }
        const net::PackOffer offer = bob.client.offer().value();
        EXPECT_EQ(possessionOf(offer, library), net::Possession::Same) << offer.name;
        EXPECT_EQ(errorOf(deliveryOf(Download(party, bob).await().zip.value(), offer, catalog())), "(no error)");
    }
}

TEST(HostedPack, LevelsThatCouldBeOfSeveralPacksOfferNone) {
    const Home home;
    putPackFolder({.name = "Private"}, {cellBlock(2, "Shared"), cellBlock(2, "Own")}, "one");
    putPackFolder({.name = "Public"}, {cellBlock(2, "Shared")}, "two");
    EXPECT_FALSE(net::hostedPackOf(MatchSetup{.levels = {cellBlock(2, "Shared")}}, refreshed()));
    EXPECT_EQ(net::hostedPackOf(MatchSetup{.levels = {cellBlock(2, "Own")}}, refreshed()).value().offer.name,
              "Private");
}

} // namespace
} // namespace gridfire::test
