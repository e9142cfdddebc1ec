#include "gamecore/model/parts/Journal.h"
#include "gamecore/present/Heroes.h"
#include "tests/gui/setup/SettingUp.h"
#include "tests/gui/support/Entry.h"
#include "tests/support/ExpeditionRooms.h"
#include "ui/hud/HeroCard.h"
#include "ui/hud/Hud.h"
#include "ui/hud/Ribbon.h"
#include "ui/play/BuildPage.h"
#include "ui/play/HelpPage.h"

#include <QRegularExpression>
#include <QScreen>

namespace gridfire::test {

class PartyTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static Level lair() {
        return expeditionRoom({"#################", "#...............#", "#.1.............#", "#.2.............#",
                               "#.3..........O..#", "#.4.............#", "#...............#", "#...............#",
                               "#################"},
                              "boss");
    }

    static void setUpLair() {
        click("game.expedition");
        clickItem("levels", "Test");
        click("alone");
    }

    static void play(Program& program, MatchSetup setup, int people, int bots) {
        program.launcher.setFixedSize(1024, 640);
        setup.countdownTicks = 0;
        setup.seat(people, bots);
        program.launcher.play(must(Match::create(expeditionGame(), std::move(setup))));
        passTicks(1);
    }

    static QStringList heroesInPlay() {
        QStringList heroes;
        for (const SeatBuild& build : feed().scene().parts.get<part::Builds>().all) {
            heroes.push_back(toQString(build.character));
        }
        return heroes;
    }

    static QStringList textsIn(const QWidget& page) {
        QStringList texts;
        for (const QLabel* label : page.findChildren<QLabel*>()) {
            texts.push_back(label->text());
        }
        return texts;
    }

private Q_SLOTS:
    void heroesAreChosenForASingleRoomByKeysAndByMenuAndAreRemembered() {
        const Home home;
        install(lair());
        {
            const Program program;
            setUpLair();
            press(Qt::Key_D);
            press(Qt::Key_D);
            QVERIFY(shown<SeatButton>("seat1").accessibleDescription().contains("Mage"));
            pickFromCardsMenu("seat2", "bot1");
            pickFromCardsMenu("seat2", "hero");
            answer("hero.healer");
            startAndCountDown();
            QCOMPARE(heroesInPlay(), (QStringList{"mage", "healer"}));
        }
        const Program program;
        setUpLair();
        startAndCountDown();
        QCOMPARE(heroesInPlay(), (QStringList{"mage", "healer"}));
    }

    void aLockedHeroSaysHowToUnlockItAndCannotBeChosen() {
        const Home home;
        install(lair());
        const Program program;
        setUpLair();
        pickFromCardsMenu("seat1", "hero");
        click("hero.rogue");
        const Feat* feat = expeditionGame().info().parts.get<part::Journal>().featThatUnlocks("rogue");
        QVERIFY(shown<QLabel>("heroLock").text().endsWith(translate(feat->words.hint)));
        answer("cancel");
        for (int step = 0; step < 9; ++step) {
            press(Qt::Key_D);
        }
        startAndCountDown();
        QCOMPARE(heroesInPlay(), QStringList("healer"));
    }

    void inTheLobbyEachComputerChoosesItsOwnHeroAndTheHostThoseOfTheBots() {
        Laptop ann(lair());
        hostLevel("expedition", "Test");
        copyInvitation();
        const Laptop bob;
        joinByPasting("Bob");
        QTRY_COMPARE(shown<SeatButton>("seat2").face().character, "archer");
        QVERIFY(!shown<TeamBoard>().heroChoiceOf(seat1));
        press(Qt::Key_D);
        ann.use();
        QTRY_COMPARE(shown<SeatButton>("seat2").face().character, "mage");
        click("bot");
        QTRY_VERIFY(!shown<SeatButton>("seat3").face().character.empty());
        pickFromMenu("seat3", "hero");
        answer("hero.knight");
        QTRY_COMPARE(shown<SeatButton>("seat3").face().character, "knight");
        click("start");
        shown<Stage>();
        QCOMPARE(heroesInPlay(), (QStringList{"knight", "mage", "knight"}));
    }

    void fourCardsAndTheMapFitTheSmallestWindow() {
        const Home home;
        Program program;
        play(program, {.levels = expeditionDeck(), .rules = {"roguelike"}}, 4, 0);
        const auto& hud = shown<Hud>();
        QVERIFY(!hud.model().chart.empty());
        int bottom = 0;
        const QList<HeroCard*> cards = hud.findChildren<HeroCard*>();
        QCOMPARE(cards.size(), 4);
        for (const HeroCard* card : cards) {
            QVERIFY(card->isVisible() && card->height() >= HeroCard::minHeight && card->y() >= bottom);
            bottom = card->geometry().bottom();
        }
        QVERIFY(hud.height() - bottom >= 90);
    }

    void aCardThatPaintsOnlyWhatHasChangedLooksAsOneThatIsPaintedWhole() {
        const Home home;
        Program program;
        play(program, {.levels = {lair()}}, 0, 4);
        for (int round = 0; round < 12; ++round) {
            for (int tick = 0; tick < 25; ++tick) {
                passTicks(1);
                QCoreApplication::processEvents();
            }
            for (HeroCard* card : shown<Hud>().findChildren<HeroCard*>()) {
                const QPoint corner = card->mapTo(card->window(), QPoint());
                const QPixmap seen = card->screen()->grabWindow(card->window()->winId(), corner.x(), corner.y(),
                                                                card->width(), card->height());
                QCOMPARE(seen.toImage().convertToFormat(QImage::Format_RGB32),
                         card->grab().toImage().convertToFormat(QImage::Format_RGB32));
            }
        }
    }

    void theAbilityRestsAfterItsKeyAndTheBossIsNamedUnderTheBoard() {
        const Home home;
        Program program;
        play(program, {.levels = {lair()}}, 1, 0);
        QCOMPARE(shown<Ribbon>().accessibleName(), "Ogre");
        QCOMPARE(shown<HeroCard>().card().abilitySeconds, 0);
        press(Qt::Key_F);
        passTicks(2);
        const int seconds = shown<HeroCard>().card().abilitySeconds;
        QVERIFY(seconds > 1);
        passTicks(ticksPerSecond);
        QCOMPARE(shown<HeroCard>().card().abilitySeconds, seconds - 1);
    }

    void thePauseMenuListsEachBuildAndPromisesNoScore() {
        const Home home;
        Program program;
        play(program, {.levels = {lair()}}, 1, 1);
        press(Qt::Key_Escape);
        click("star");
        const QStringList texts = textsIn(shown<BuildPage>());
        const auto& glossary = expeditionGame().info().parts.get<part::Glossary>();
        for (const QString& text : {QString("Knight · level 1"), QString("Archer · level 1"), QString("Ability (F)"),
                                    translate(findById(glossary.items, "sword")->hint),
                                    translate(findById(glossary.abilities, "archer")->hint)}) {
            QVERIFY2(texts.contains(text), qPrintable(text));
        }
        press(Qt::Key_Escape);
        click("resign");
        QCOMPARE(shown<Stage>().panel()->title(), "End here?");
    }

    void theLongGuideShowsOneSectionAtATimeAndCanBeSearched() {
        const Home home;
        Program program;
        play(program, {.levels = {lair()}}, 1, 0);
        press(Qt::Key_Escape);
        click("help");
        const auto& page = shown<HelpPage>();
        QVERIFY(!textsIn(page).contains("Goblin"));
        QStringList listed;
        for (QAbstractButton* section : page.findChildren<QAbstractButton*>(QRegularExpression("^section"))) {
            section->setFocus();
            press(Qt::Key_Space);
            listed += textsIn(page);
        }
        for (const GuideEntry& entry : expeditionGame().info().guide) {
            QVERIFY(listed.contains(translate(entry.title)));
        }
        type("search", "gobl");
        QVERIFY(textsIn(page).contains("Goblin") && !textsIn(page).contains("Knight"));
        type("search", "xyzzy");
        QVERIFY(textsIn(page).contains("Nothing matches this search."));
    }

    void theGalleryNarrowsRoomsToOneRoleUntilAnotherGameIsShown() {
        const Home home;
        install(lair());
        const Program program;
        click("game.expedition");
        const qsizetype all = levelsInGallery().size();
        pickFromMenu("roomRole", "role.shop");
        QTRY_VERIFY(levelsInGallery().size() < all);
        QVERIFY(!levelsInGallery().contains("Test") && !levelsInGallery().isEmpty());
        pickFromMenu("roomRole", "role.boss");
        QTRY_VERIFY(levelsInGallery().contains("Test"));
        click("game.arena");
        QCOMPARE(findShown<QAbstractButton>("roomRole"), nullptr);
        click("game.expedition");
        QCOMPARE(levelsInGallery().size(), all);
    }
};

const GuiTest<PartyTest> partyTest;

} // namespace gridfire::test

#include "PartyTest.moc"
