#include "gamecore/net/Invitation.h"
#include "gamecore/net/invitation/Bits.h"
#include "gamecore/net/invitation/CheckedLine.h"
#include "tests/support/Support.h"

#include <QUrl>

#include <gmock/gmock.h>

namespace gridfire::net {
namespace {

class InvitationLine : public testing::Test {
protected:
    static constexpr qsizetype schemeLength = 11;

    static Endpoint at(const char* address, std::uint16_t port = 7777) {
        return Endpoint::of(QHostAddress(address), port);
    }
    static QString lineOf(const Invitation& written) { return QString::fromStdString(written.text()); }
    static std::string faultOf(const QString& text) { return test::errorOf(Invitation::parse(text)); }

    template <typename List>
    auto anyOf(const List& list) {
        return list[random.below(static_cast<int>(list.size()))];
    }

    Invitation anyInvitation() {
        const std::array addresses{"127.0.0.1",   "127.0.0.2", "192.168.1.20", "10.1.2.3",     "172.17.0.1",
                                   "203.0.113.9", "::1",       "fe80::12:34",  "2001:db8::7:1"};
        const std::array relays{"relay.example", "r2-d2.example", "bücher.example", "den", "192.0.2.7", "2001:db8::1"};
        const std::array<std::uint16_t, 4> ports{7777, 7777, 1, 65535};
        Invitation made;
        std::ranges::generate(made.secret, [&] { return static_cast<std::uint8_t>(random.below(256)); });
        for (int count = random.between(0, Ways::maxDirect); count > 0; --count) {
            const char* address = anyOf(addresses);
            made.ways.direct.push_back(at(address, anyOf(ports)));
        }
        if (random.below(2) == 0) {
            made.ways.relay = HostAndPort{anyOf(relays), anyOf(ports)};
        }
        return made;
    }

    /// Returns every text that is one slip of a finger away.
    static QStringList slipsOf(const QString& text) {
        QStringList slips;
        for (qsizetype place = 0; place <= text.size(); ++place) {
            for (const QChar sign : QString("0123456789abcdefghijklmnopqrstuvwxyz")) {
                slips << text.left(place) + sign + text.mid(place) << text.left(place) + sign + text.mid(place + 1);
            }
            slips << text.left(place) + text.mid(place + 1)
                  << text.left(place) + text.mid(place + 1, 1) + text.mid(place, 1) + text.mid(place + 2);
        }
        return slips;
    }

    /// Returns what is left once all that the reader forgives is undone.
    static QString gistOf(QString text) {
        return text.remove('/').remove(':').replace('o', '0').replace('i', '1').replace('l', '1');
    }

    Random random{1};
    Invitation invitation{{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12},
                          {{at("192.168.1.20"), at("203.0.113.9"), at("2001:db8::7")}}};
    QString line = lineOf(invitation);
};

TEST_F(InvitationLine, AnyWaysComeBackFromItWithOrWithoutItsScheme) {
    for (int round = 0; round < 300; ++round) {
        const Invitation made = anyInvitation();
        ASSERT_EQ(Invitation::parse(lineOf(made)), made) << made.text();
        ASSERT_EQ(Invitation::parse(lineOf(made).mid(schemeLength)), made) << made.text();
    }
}

TEST_F(InvitationLine, ItIsAsShortAsTheManualSays) {
    EXPECT_EQ(line.size(), 77);
    invitation.ways.direct.resize(1);
    EXPECT_EQ(invitation.text().size(), 42);
}

TEST_F(InvitationLine, TheManualsLineOfVersion1IsRead) {
    EXPECT_EQ(test::must(Invitation::parse("gridfire://a0z1mhjggxs42kshvmd0hnj810gargv")).ways,
              Ways{{at("192.168.1.4")}});
}

TEST_F(InvitationLine, WaysThatDoNotFitAreLeftOut) {
    invitation.ways = {std::vector(Ways::maxDirect + 3, at("2001:db8::7")), HostAndPort{std::string(999, '7'), 1}};
    EXPECT_EQ(test::must(Invitation::parse(lineOf(invitation))).ways,
              Ways{std::vector(Ways::maxDirect, at("2001:db8::7"))});
}

TEST_F(InvitationLine, ItIsALinkThatSurvivesBeingTakenApart) {
    for (int round = 0; round < 300; ++round) {
        const QString text = lineOf(anyInvitation());
        const QUrl url(text, QUrl::StrictMode);
        ASSERT_TRUE(url.isValid()) << text.toStdString();
        ASSERT_EQ(url.toString(), text);
        ASSERT_EQ(QUrl::fromUserInput(text.toUpper()).toEncoded().toLower(), text.toUtf8());
        ASSERT_THAT(text.toStdString(), testing::MatchesRegex("gridfire://[a-z][0-9a-z]{1,62}(/[0-9a-z]+)?"));
    }
}

TEST_F(InvitationLine, CaseAndLookAlikeLettersAreForgiven) {
    EXPECT_EQ(Invitation::parse(line.toUpper()), invitation);
    EXPECT_EQ(Invitation::parse(QString(line).replace('0', 'O').replace('1', 'l')), invitation);
    EXPECT_EQ(Invitation::parse(QString(line).replace('0', 'o').replace('1', 'I')), invitation);
    EXPECT_EQ(Invitation::parse(QString(line).replace('0', u'\uff10')), invitation);
}

TEST_F(InvitationLine, ItIsFoundAmongWordsAndSigns) {
    for (const char* frame :
         {"Invitation: %1\r\n", "%1/", "%1.", "\"%1\"", "<%1>", "`%1`", "“%1”", "[join](%1)", "**%1**", "  %1\u00a0",
          "\ufeff%1\u200b", "[12:03] Zoë: gridfire at 8? %1 and bring 2 pads", "来て%1ください",
          "> gridfire://a20041…\n%1", "see https://example.org/a and %1"}) {
        for (const QString& text : {QString(frame).arg(line), QString(frame).arg(line.mid(schemeLength))}) {
            EXPECT_TRUE(Invitation::isMeant(text)) << text.toStdString();
            EXPECT_EQ(Invitation::parse(text), invitation) << text.toStdString();
        }
    }
}

TEST_F(InvitationLine, AnEmojiEndsItEvenIfHalfOfThatWasCutOff) {
    const QString emoji("\U0001F4A3");
    EXPECT_EQ(Invitation::parse(line + emoji + "boom" + emoji.left(1)), invitation);
}

TEST_F(InvitationLine, ItSurvivesWrapsAndInvisibleCharactersAnywhere) {
    const QStringList litter{" ", "\r\n", "\n> ", "-\n", "\t", "\u200b", "\u00ad", "\u00a0", "\u2060", "\u200e"};
    for (int round = 0; round < 300; ++round) {
        const Invitation made = anyInvitation();
        QString text = lineOf(made).mid(round % 2 == 0 ? 0 : schemeLength);
        for (int count = random.between(1, 12); count > 0; --count) {
            const int place = random.below(static_cast<int>(text.size()));
            text.insert(place, anyOf(litter));
        }
        text = "Come along: " + text + " see you";
        ASSERT_TRUE(Invitation::isMeant(text)) << text.toStdString();
        ASSERT_EQ(Invitation::parse(text), made) << text.toStdString();
    }
}

TEST_F(InvitationLine, EveryMistypedSwappedDroppedOrAddedCharacterIsNoticed) {
    for (const QString& text : {line, line.mid(schemeLength), lineOf({}), lineOf(anyInvitation())}) {
        for (const QString& slip : slipsOf(text)) {
            if (gistOf(slip) != gistOf(text)) {
                ASSERT_THAT(faultOf(slip), testing::ContainsRegex("typing mistake|cut short")) << slip.toStdString();
                ASSERT_TRUE(Invitation::isMeant(slip)) << slip.toStdString();
            }
        }
    }
}

TEST_F(InvitationLine, AnyTwoSwappedDigitsAreNoticed) {
    for (qsizetype one = schemeLength; one < line.size(); ++one) {
        for (qsizetype other = schemeLength; other < one; ++other) {
            QString swapped = line;
            std::swap(swapped[one], swapped[other]);
            ASSERT_EQ(Invitation::parse(swapped).has_value(), gistOf(swapped) == gistOf(line));
        }
    }
}

TEST_F(InvitationLine, AWrongDigitIsNamedAsAMistakeAndAMissingEndAsSuch) {
    for (qsizetype place = schemeLength; place < line.size(); ++place) {
        QString changed = line;
        changed[place] = line[place] == u'q' ? u'r' : u'q';
        EXPECT_THAT(faultOf(changed), testing::HasSubstr("typing mistake")) << place;
        EXPECT_THAT(faultOf(line.left(place)), testing::HasSubstr("is cut short")) << place;
        EXPECT_THAT(faultOf("Try " + line.left(place) + "…"), testing::HasSubstr("is cut short")) << place;
    }
    EXPECT_THAT(faultOf(line.mid(schemeLength, 30)), testing::HasSubstr("is cut short"));
}

TEST_F(InvitationLine, ALaterVersionAsksForANewerGridfire) {
    const CheckedLine later{.version = 2, .bits = std::vector(123, true)};
    EXPECT_THAT(faultOf(QString::fromStdString(later.text())), testing::HasSubstr("newer Gridfire"));
}

TEST_F(InvitationLine, NonsenseUnderARightChecksumIsRefused) {
    CheckedLine longer = test::must(CheckedLine::find(line));
    CheckedLine shorter = longer;
    appendBits(longer.bits, 0, CheckedLine::bitsPerDigit);
    shorter.bits.resize(shorter.bits.size() - 10);
    std::vector texts{longer.text(), shorter.text()};
    for (const char* name : {"", "a\x1b[2J", "a b", " a", "a/b", "me@den", "\xff"}) {
        invitation.ways.relay = HostAndPort{name, 7777};
        texts.push_back(invitation.text());
    }
    for (const std::string& text : texts) {
        EXPECT_THAT(faultOf(QString::fromStdString(text)), testing::HasSubstr("is damaged")) << text;
    }
}

TEST_F(InvitationLine, NoFailureRepeatsAnyOfIt) {
    for (const QString& text : {line.chopped(3), line + 'x', "x" + line, line + QString(30'000, ' ')}) {
        EXPECT_THAT(Invitation::parse(text).error().arguments(), testing::IsEmpty());
    }
}

TEST_F(InvitationLine, AddressesAndPathsAreNotMeantAsOne) {
    for (const char* text :
         {"", "den", "gridfire", "gridfire:7777", "gridfire.example:7777", "192.168.1.20", "[::1]:7000", "2001:db8::7",
          "a0123456789abcdef0123456789abcdef.example", "averylongnameforacomputeratmyhome",
          "a0123456789abcdef0123456789abcdef:7777", "/tmp/a0123456789abcdef0123456789abcdef/x.gfpack",
          "file:///home/gridfire/friends.gfpack", "file:///a0123456789abcdef0123456789abcdef"}) {
        EXPECT_FALSE(Invitation::isMeant(text)) << text;
        EXPECT_THAT(faultOf(text), testing::HasSubstr("no invitation")) << text;
    }
}

TEST_F(InvitationLine, EachSecretIsNewAndHasItsOwnRoomWhateverTheWays) {
    const Invitation other{Invitation::newSecret(), invitation.ways};
    EXPECT_NE(other.secret, Invitation::newSecret());
    EXPECT_NE(other.room(), invitation.room());
    EXPECT_EQ(Invitation{invitation.secret}.room(), invitation.room());
}

} // namespace
} // namespace gridfire::net
