#include "app/desktop/network/lobby/ProgrammeWords.h"

#include "gamecore/match/HousePresets.h"
#include "gamecore/present/LevelTexts.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QCoreApplication>

namespace gridfire {
namespace {

/// This names the translation context of the texts.
struct ProgrammeWords {
    Q_DECLARE_TR_FUNCTIONS(ProgrammeWords)
};

} // namespace

QString titleOfLevels(const std::vector<Level>& levels) {
    const QString name = shortened(translate(textOfLevel(levels.front(), levels.front().name)), 32);
    const int others = static_cast<int>(levels.size()) - 1;
    return others == 0 ? name : ProgrammeWords::tr("%1 and %n more", nullptr, others).arg(name);
}

QString titleOfProgramme(const net::Client& client) {
    const std::optional<Phrase> title = client.terms().title;
    return title ? translate(*title) : titleOfLevels(client.levels());
}

QString factsOfProgramme(const net::Client& client) {
    const GameInfo& game = client.game().info();
    QStringList facts{translate(game.title), translate(client.terms().summary)};
    facts += translateAll(describeHouseRules(client.lobby().rules, game));
    if (client.lobby().isResuming) {
        facts.push_back(ProgrammeWords::tr("a saved match"));
    }
    facts.removeAll(QString());
    return facts.join(" · ");
}

bool hasListOfLevels(const net::Client& client) {
    return client.levels().size() > 1 && !client.terms().title;
}

QStringList listOfLevels(const net::Client& client, int maxLines) {
    QStringList lines;
    if (!hasListOfLevels(client)) {
        return lines;
    }
    for (const Phrase& line : net::describeLevels(client.lobby(), client.game(), client.levels())) {
        lines.push_back(QString("%1. %2").arg(QString::number(lines.size() + 1), shortened(translate(line), 80)));
    }
    if (const int rest = static_cast<int>(lines.size()) - maxLines; rest > 1) {
        lines.resize(maxLines);
        lines.push_back(ProgrammeWords::tr("and %n more", nullptr, rest));
    }
    return lines;
}

} // namespace gridfire
