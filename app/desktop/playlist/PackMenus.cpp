#include "app/desktop/playlist/PackMenus.h"

#include "gamecore/store/text/Translate.h"

namespace gridfire {
namespace {

Answer answerFor(PackStep step, const Match& match, bool isFirst, const std::function<void(PackStep)>& onStep) {
    const auto take = [onStep, step] { onStep(step); };
    if (step == PackStep::Retry) {
        return {"again", translate(phrase("Packs", "Try again")), take};
    }
    if (endsPack(match)) {
        return {"finish", translate(phrase("Packs", "Finish the pack")), take};
    }
    return {"next", translate(isFirst ? phrase("Packs", "Next level") : phrase("Packs", "Skip to the next level")),
            take};
}

} // namespace

void offerPackSteps(PlayScreen::Menus& menus, const Match& match, const std::function<void(PackStep)>& onStep) {
    const std::optional<Playthrough>& playthrough = match.setup().playthrough;
    // A run through the whole pack has its own ending.
    if (!playthrough || (match.terms().dealsFromAllLevels && playthrough->levelsInMatch == playthrough->levelsInPack)) {
        return;
    }
    // Watching the replay would leave the pack and lose its standings. It is kept among the replays all the same.
    const bool hasMore = playthrough->firstLevel + playthrough->levelsInMatch < playthrough->levelsInPack;
    std::erase_if(menus.afterMatch, [hasMore](const Answer& answer) {
        return answer.name == "again" || (hasMore && answer.name == "replay");
    });
    menus.onwards = [&match, onStep] {
        std::vector<Answer> answers;
        for (const PackStep step : stepsAfter(match)) {
            answers.push_back(answerFor(step, match, answers.empty(), onStep));
        }
        return answers;
    };
}

void keepPackProgress(PlayScreen& screen, const Catalog& catalog) {
    QObject::connect(&screen, &PlayScreen::resultShown, &screen, [&screen, &catalog] {
        if (const Result<> recorded = recordRound(screen.feed(), catalog); !recorded && screen.panel() != nullptr) {
            screen.panel()->setNote(translate(phrase("Packs", "Your progress was not kept: %1").arg(recorded.error())));
        }
    });
}

} // namespace gridfire
