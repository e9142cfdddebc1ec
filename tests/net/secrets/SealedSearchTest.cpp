#include "gamecore/codec/Packed.h"
#include "gamecore/net/wire/Datagrams.h"

#include <gmock/gmock.h>

namespace gridfire::net {
namespace {

class SealedSearch : public testing::Test {
protected:
    SealedBox box;
    QByteArray question = searchQuestion(box.publicKey());
    FoundServer server{.address = QHostAddress::LocalHost,
                       .port = 7000,
                       .title = "Rosalind's den",
                       .game = "squads",
                       .level = "Container Yard",
                       .players = 3,
                       .capacity = 8,
                       .needsPassword = true,
                       .id = 77};
};

TEST_F(SealedSearch, OnlyTheAskerCanReadTheAnswer) {
    const QByteArray answer = encodeAnswer(server, decodeQuestion(question).value());
    EXPECT_EQ(decodeAnswer(answer, box), server);
    EXPECT_FALSE(decodeAnswer(answer, SealedBox()));
    for (const char* word : {"Rosalind", "squads", "Container"}) {
        EXPECT_FALSE(answer.contains(word)) << word;
    }
}

TEST_F(SealedSearch, NoAnswerIsLongerThanTheQuestionAndRubbishIsNeither) {
    server.title = server.game = server.level = QString("\U0001F4A3").repeated(100).toStdString();
    server.address = QHostAddress("fe80:2222:3333:4444:5555:6666:7777:8888%fifteen-letters");
    server.port = 65535;
    server.id = std::numeric_limits<std::int64_t>::min();
    const QByteArray answer = encodeAnswer(server, box.publicKey());
    EXPECT_LE(answer.size(), question.size());
    EXPECT_FALSE(decodeQuestion(question.chopped(1)) || decodeQuestion(answer) || decodeAnswer(question, box));
    for (qsizetype length = 0; length <= answer.size(); ++length) {
        EXPECT_EQ(decodeAnswer(answer.left(length), box).has_value(), length == answer.size());
    }
}

TEST_F(SealedSearch, AnAskerWithNoKeyLearnsOnlyTheVersionThePortAndTheId) {
    const QByteArray keyless = QByteArray("Gridfire?").leftJustified(question.size(), '\0');
    const std::string answer = encodeAnswer(server, decodeQuestion(keyless).value()).mid(9).toStdString();
    PackedReader archive(answer);
    for (const int expected : {protocolVersion, 7000, 77, 0}) {
        int number = -1;
        archive.field("", number, 0, maxInt);
        EXPECT_EQ(number, expected);
    }
    EXPECT_LT(answer.size(), 8);
}

TEST_F(SealedSearch, AServerOfAnotherVersionIsListedAsSuch) {
    for (const int version : {protocolVersion - 1, protocolVersion + 1}) {
        PackedWriter archive;
        for (int number : {version, 7000, 77}) {
            archive.field("", number, 0, maxInt);
        }
        EXPECT_EQ(decodeAnswer("Gridfire!" + QByteArray::fromStdString(archive.take()) + "whatever follows", box),
                  (FoundServer{.port = 7000, .isSameVersion = false, .id = 77}));
    }
}

} // namespace
} // namespace gridfire::net
