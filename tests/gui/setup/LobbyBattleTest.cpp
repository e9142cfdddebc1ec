#include "gamecore/match/HousePresets.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/store/progress/Profiles.h"
#include "tests/gui/setup/SettingUp.h"
#include "tests/gui/support/Entry.h"

#include <QLineEdit>
#include <QMenu>

namespace gridfire::test {

class LobbyBattleTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static std::string character(int index) { return arenaGame().info().parts.get<part::Characters>().all[index].id; }
    static const SeatFace& faceOn(const QString& card) { return shown<SeatButton>(card).face(); }

    static void waitForTeams(const QString& teams) {
        waitUntil([&] { return teamsOnCards() == teams; }, qPrintable("the teams " + teams));
    }

private Q_SLOTS:
    void aGuestChoosesOnlyTheirOwnTeamAndCharacter() {
        Laptop ann;
        hostLevel("arena", "Pillar Garden");
        copyInvitation();
        Laptop bob;
        joinByPasting("Bob");
        ann.use();
        click("bot");
        bob.use();
        waitForTeams("123");
        dragCard("seat3", 1);
        press(Qt::Key_A);
        waitForTeams("113");
        click("seat1");
        QCOMPARE(QApplication::activePopupWidget(), nullptr);
        pickFromMenu("seat2", "character");
        answer("character." + toQString(character(5)));
        ann.use();
        QTRY_COMPARE(faceOn("seat2").character, character(5));
        pickFromMenu("seat2", "handicap1");
        QTRY_COMPARE(faceOn("seat2").handicap, 1);
        click("start");
        QCOMPARE(teamsInRound(), "113");
        const MatchSetup& setup = feed().setup();
        QCOMPARE(setup.handicaps[seat2], 1);
        QCOMPARE((std::set{setup.characters[seat1], character(5), setup.characters[seat3]}.size()), 3U);
        QCOMPARE(Profiles().describe(ProfileId::First).character, character(5));
    }

    void rulesFromTheHostPageReachGuestsWhoCanOnlyLook() {
        Laptop ann;
        click("host");
        click("paint");
        click("preset.pure");
        openLobby();
        copyInvitation();
        Laptop bob;
        joinByPasting("Bob");
        click("crown");
        click("preset.party");
        QVERIFY(isLit("paint") && !isLit("crown") && isLit("preset.pure") && !isLit("preset.party"));
        click("rules");
        click("items.kick");
        QVERIFY(isLit("items.bomb") && !isLit("items.kick"));
        answer("accept");
        ann.use();
        click("preset.quick");
        bob.use();
        QTRY_VERIFY(isLit("preset.quick"));
        ann.use();
        click("start");
        QCOMPARE(feed().setup().rules.format, "paint");
        QCOMPARE(presetOf(feed().setup().rules, feed().game().info())->id, "quick");
    }

    void theHostSplitsTeamsSetsAllBotsAndDrawsLevels() {
        const Laptop ann;
        hostLevel("arena", "Pillar Garden");
        for (const char* card : {"seat2", "seat3", "seat4"}) {
            click("bot");
            waitForText(card, "Normal");
        }
        pickFromMenu("team", "split.two");
        waitForTeams("1212");
        pickFromMenu("team", "allBots2");
        waitForText("seat4", "Hard");
        dragCard("seat3", 2);
        waitForTeams("1222");
        click("dice");
        waitForText("programme", "more");
        QVERIFY(isLit("shuffle"));
        click("start");
        QCOMPARE(teamsInRound(), "1222");
    }

    void twoAtOneComputerAreTeammatesInSquads() {
        const Laptop ann;
        hostLevel("squads", "Lighthouse");
        click("person");
        answer("accept");
        waitForTeams("12");
        click("bot");
        waitForTeams("123");
        shown<QWidget>("start").setFocus();
        press(Qt::Key_Left);
        waitForTeams("131");
        click("start");
        QCOMPARE(teamsInRound(), "131");
        QCOMPARE(feed().controlsOf(seatNumbered(5)), seat2);
    }

    void aProfilesNameAndCharacterGoOnline() {
        const Laptop ann;
        must(Profiles().rename(ProfileId::First, "Ann"));
        click("host");
        QCOMPARE(shown<QLineEdit>("name").text(), "Ann");
        click("profile");
        click("character." + toQString(character(3)));
        answer("accept");
        click("accept");
        waitForText("seat1", "Ann");
        QCOMPARE(faceOn("seat1").character, character(3));
    }
};

const GuiTest<LobbyBattleTest> lobbyBattleTest;

} // namespace gridfire::test

#include "LobbyBattleTest.moc"
