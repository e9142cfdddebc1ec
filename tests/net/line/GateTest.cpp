#include "gamecore/net/server/Gate.h"

#include "gamecore/net/server/Conduit.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using namespace net;

Path pathFrom(const QString& address, std::uint16_t port = 1000) {
    return {Endpoint::of(QHostAddress(address), port)};
}

/// A gate with the password "sesame", and the client's side of the handshake, step by step.
class GateTest : public testing::Test {
protected:
    /// Also checks that the answer is no longer than the question.
    Gate::Outcome ask(const Path& from, const HandshakeDatagram& question) {
        const std::string bytes = encodeHandshake(question);
        Gate::Outcome outcome = gate.receive(from, decodeHandshake(bytes).value(), now);
        EXPECT_LE(outcome.answer.size(), bytes.size());
        return outcome;
    }

    template <typename Answer>
    Answer answerTo(const Path& from, const HandshakeDatagram& question) {
        return std::get<Answer>(decodeHandshake(ask(from, question).answer).value());
    }

    ClientShare begin(const Path& from, const std::string& secret, Credential credential = Credential::Password) {
        const auto challenge = answerTo<Challenge>(from, Knock{.nonce = randomBytes<Nonce>(), .room = room});
        ClientShare share{challenge.nonce, challenge.cookie, credential};
        share.share = exchange.emplace(CPace::Role::Initiator, inputsOf(share, challenge.server, secret)).share();
        return share;
    }

    ClientConfirmation confirm(const Path& from, const ClientShare& share) {
        const auto theirs = answerTo<ServerShare>(from, share);
        keys = exchange->finish(theirs.share).value();
        return {share.nonce, theirs.share, keys.initiatorTag};
    }

    ClientConfirmation guess(const Path& from, const std::string& secret,
                             Credential credential = Credential::Password) {
        return confirm(from, begin(from, secret, credential));
    }

    void useUpGuesses(const Path& from) {
        for (int count = 0; count < freeGuesses; ++count) {
            ASSERT_EQ(ask(from, guess(from, "barley")).wrongCredential, Credential::Password);
        }
    }

    Invitation invitation{Invitation::newSecret()};
    Gate gate{"sesame", invitation};
    /// What the knocks name.
    RoomId room{};
    Time now = Time(1h);
    Path ann = pathFrom("192.0.2.1");
    std::optional<CPace> exchange;
    CPace::Outcome keys;
};

TEST_F(GateTest, BothSidesGetTheSameKeyAndEachHandshakeAnother) {
    const Gate::Outcome first = ask(ann, guess(ann, "sesame"));
    EXPECT_EQ(first.entry.value().keys.key, keys.key);
    EXPECT_EQ(std::get<ServerConfirmation>(decodeHandshake(first.answer).value()).tag, keys.responderTag);
    EXPECT_NE(ask(ann, guess(ann, "sesame")).entry.value().keys.key, first.entry.value().keys.key);
}

TEST_F(GateTest, ACredentialCountsOnlyWithItsOwnSecret) {
    const std::string secret(viewOf(invitation.secret));
    EXPECT_EQ(ask(ann, guess(ann, secret, Credential::Invitation)).entry.value().credential, Credential::Invitation);
    EXPECT_EQ(ask(ann, guess(ann, "", Credential::None)).entry.value().credential, Credential::None);
    EXPECT_EQ(ask(ann, guess(ann, "", Credential::Invitation)).wrongCredential, Credential::Invitation);
    EXPECT_EQ(ask(ann, guess(ann, "", Credential::Password)).wrongCredential, Credential::Password);
}

TEST_F(GateTest, AServerWithoutAPasswordTakesNoEmptyOne) {
    gate = Gate("", invitation);
    EXPECT_EQ(ask(ann, begin(ann, "", Credential::Password)).answer, "");
}

TEST_F(GateTest, ACookieWorksOnlyAtItsOwnAddressAndNotForLong) {
    const ClientShare share = begin(ann, "sesame");
    EXPECT_EQ(ask(pathFrom("192.0.2.2"), share).answer, "");
    EXPECT_EQ(ask(pathFrom("192.0.2.1", 1001), share).answer, "");
    now += 30s;
    EXPECT_EQ(ask(ann, share).answer, "");
}

TEST_F(GateTest, AHandshakeThatIsPlayedBackAdmitsNobodyAndCountsAsNoGuess) {
    const ClientShare share = begin(ann, "sesame");
    const ClientConfirmation confirmation = confirm(ann, share);
    ASSERT_TRUE(ask(ann, confirmation).entry);
    for (int count = 0; count < 2 * freeGuesses; ++count) {
        ask(ann, share);
        const Gate::Outcome outcome = ask(ann, confirmation);
        EXPECT_FALSE(outcome.entry || outcome.wrongCredential);
    }
    EXPECT_TRUE(ask(ann, guess(ann, "sesame")).entry);
}

TEST_F(GateTest, AQuestionThatIsRepeatedGetsTheSameAnswerAndIsNoFurtherGuess) {
    const ClientShare share = begin(ann, "barley");
    EXPECT_EQ(ask(ann, share).answer, ask(ann, share).answer);
    const ClientConfirmation confirmation = confirm(ann, share);
    const std::string refusal = ask(ann, confirmation).answer;
    for (int count = 0; count < 2 * freeGuesses; ++count) {
        EXPECT_EQ(ask(ann, confirmation).answer, refusal);
    }
    EXPECT_TRUE(ask(ann, guess(ann, "sesame")).entry);
}

TEST_F(GateTest, GuessesFromManyPortsAreAnsweredOneByOneAndTheRightOneWaitsItsTurn) {
    useUpGuesses(ann);
    const Path second = pathFrom("192.0.2.1", 1001);
    const ClientConfirmation wrong = guess(ann, "oats");
    const ClientConfirmation right = guess(second, "sesame");
    EXPECT_EQ(ask(ann, wrong).answer, "");
    EXPECT_EQ(ask(second, right).answer, "");
    now += guessGap;
    EXPECT_TRUE(ask(ann, wrong).wrongCredential);
    EXPECT_EQ(ask(second, right).answer, "");
    now += guessGap;
    EXPECT_TRUE(ask(second, right).entry);
}

TEST_F(GateTest, AGuesserSlowsOnlyPasswordsFromItsOwnAddressOrIPv6Network) {
    useUpGuesses(ann);
    useUpGuesses(pathFrom("2001:db8::1"));
    const auto getsIn = [&](const char* address) {
        return ask(pathFrom(address), guess(pathFrom(address), "sesame")).entry.has_value();
    };
    EXPECT_FALSE(getsIn("192.0.2.1"));
    EXPECT_TRUE(getsIn("192.0.2.2"));
    EXPECT_FALSE(getsIn("2001:db8::99"));
    EXPECT_TRUE(getsIn("2001:db8:0:1::1"));
    EXPECT_TRUE(ask(ann, guess(ann, std::string(viewOf(invitation.secret)), Credential::Invitation)).entry);
}

TEST_F(GateTest, OnlyAnInvitationComesThroughARelay) {
    const Path relayed{.peer = ann.peer, .isRelayed = true};
    EXPECT_EQ(ask(relayed, begin(relayed, "sesame")).answer, "");
    EXPECT_EQ(ask(relayed, begin(relayed, "", Credential::None)).answer, "");
    EXPECT_TRUE(ask(relayed, guess(relayed, std::string(viewOf(invitation.secret)), Credential::Invitation)).entry);
}

TEST_F(GateTest, AFloodOfKnocksGetsFewAnswersAndLeavesRoomForOthers) {
    int answers = 0;
    for (int count = 0; count < 10'000; ++count) {
        answers += ask(ann, Knock()).answer.empty() ? 0 : 1;
    }
    EXPECT_LE(answers, 64);
    // One of these may share the flooder's ration by chance.
    EXPECT_NE(ask(pathFrom("192.0.2.2"), Knock()).answer + ask(pathFrom("192.0.2.3"), Knock()).answer, "");
}

TEST_F(GateTest, KnocksFromForgedAddressesGetFewAnswersInAll) {
    int answers = 0;
    for (quint32 number = 0; number < 10'000; ++number) {
        answers += ask({Endpoint::of(QHostAddress(0xc6120000 + number), 1)}, Knock()).answer.empty() ? 0 : 1;
    }
    EXPECT_LE(answers, 256);
    EXPECT_NE(ask(pathFrom("127.0.0.1"), Knock()).answer, "");
}

TEST_F(GateTest, NoFloodOfStrangersKeepsOutOneWhoIsInvited) {
    const auto stranger = [](quint32 number) { return Path{Endpoint::of(QHostAddress(0xc6120000 + number), 1)}; };
    for (quint32 number = 0; number < 400; ++number) {
        now += 2ms;
        ask(stranger(number), begin(stranger(number), "", Credential::Invitation));
    }
    for (quint32 number = 0; number < 1000; ++number) {
        ask(number % 2 == 0 ? ann : stranger(number), Knock());
    }
    room = invitation.room();
    EXPECT_TRUE(ask(ann, guess(ann, std::string(viewOf(invitation.secret)), Credential::Invitation)).entry);
}

TEST_F(GateTest, AKnockOfAnotherVersionLearnsThisOne) {
    EXPECT_EQ(answerTo<Challenge>(ann, Knock{.version = protocolVersion + 1}).version, protocolVersion);
    const std::string later = encodeHandshake(Challenge{.version = protocolVersion + 1}).substr(0, 18) + "anything";
    EXPECT_EQ(std::get<Challenge>(decodeHandshake(later).value()).version, protocolVersion + 1);
}

TEST_F(GateTest, AStrangerCannotMakeItsCookiePassForOneOfTheInvited) {
    ClientShare share = begin(ann, "sesame");
    share.cookie.front() = 1;
    EXPECT_EQ(ask(ann, share).answer, "");
}

TEST(Conduit, AClientGetsFewDatagramsThroughUntilItIsLetIn) {
    Conduit conduit(pathFrom("192.0.2.1"), Credential::None, nullptr);
    const auto flood = [&](Time now) {
        for (int count = 0; count < 1000; ++count) {
            conduit.put("x", now);
        }
        return conduit.take().size();
    };
    EXPECT_EQ(flood(Time(1h)), Conduit::untrustedBurst);
    EXPECT_EQ(flood(Time(1h + 1s)), 50);
    conduit.trust();
    EXPECT_EQ(flood(Time(1h + 1s)), 1000);
}

TEST(Handshake, ADatagramThatIsCutShortIsRubbish) {
    for (const HandshakeDatagram& datagram :
         std::vector<HandshakeDatagram>{Knock(), Challenge(), ClientShare(), ServerShare(), ClientConfirmation(),
                                        ServerConfirmation(), WrongSecret()}) {
        const std::string bytes = encodeHandshake(datagram);
        for (std::size_t length = 0; length <= bytes.size(); ++length) {
            EXPECT_EQ(decodeHandshake(bytes.substr(0, length)).has_value(), length == bytes.size());
        }
    }
}

} // namespace
} // namespace gridfire::test
