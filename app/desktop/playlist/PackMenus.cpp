#include "app/desktop/playlist/PackMenus.h"

#include "gamecore/model/parts/MissionScene.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {
namespace {

Answer answerFor(PackStep step, const Match& match, bool isFirst, const std::function<void(PackStep)>& onStep) {
    const auto take = [onStep, step] { onStep(step); };
    if (step == PackStep::Retry) {
        return {"again", translate(phrase("Packs", "Try again")), take};
    }
    if (endsPack(match) && !match.setup().playthrough->isCampaign) {
        return {"finish", translate(phrase("Packs", "Finish the pack")), take};
    }
    if (endsPack(match) && isFirst) {
        return {"next", translate(phrase("Packs", "Continue")), take};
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
    // A campaign's level may be played again for its stars.
    std::erase_if(menus.afterMatch, [&](const Answer& answer) {
        return (answer.name == "again" && !(playthrough->isCampaign && match.terms().retriesLosses)) ||
               ((hasMore || playthrough->isCampaign) && answer.name == "replay");
    });
    for (std::vector<Answer>* answers : {&menus.duringMatch, &menus.afterMatch}) {
        if (const auto home = std::ranges::find(*answers, "home", &Answer::name);
            playthrough->isCampaign && home != answers->end()) {
            home->label = translate(phrase("Packs", "Back to the map"));
        }
    }
    menus.onwards = [&match, onStep] {
        std::vector<Answer> answers;
        for (const PackStep step : stepsAfter(match)) {
            answers.push_back(answerFor(step, match, answers.empty(), onStep));
        }
        return answers;
    };
}

void keepProgress(PlayScreen& screen, const Catalog& catalog, const std::function<std::optional<Clear>()>& clear) {
    const auto complaintOf = [](const Result<>& recorded) {
        return translate(phrase("Packs", "Your progress is not on the disk yet: %1").arg(recorded.error()));
    };
    // A mission can be left or begun again before its result shows.
    QObject::connect(&screen, &PlayScreen::missionEnded, &screen, [&screen, &catalog, clear, complaintOf] {
        const Feed& feed = screen.feed();
        const LevelStanding before = ownStanding(feed.setup(), feed.level(), catalog);
        if (const Result<> recorded = recordRound(feed, catalog, clear()); !recorded) {
            screen.addResultNote(complaintOf(recorded));
        }
        const LevelStanding after = ownStanding(feed.setup(), feed.level(), catalog);
        if (before.stars.isCleared && after.stars != before.stars) {
            screen.addResultNote(
                translate(phrase("Packs", "A new star! You have %1 of 3 here.").arg(after.stars.count())));
        }
        if (after.ticks < before.ticks) {
            screen.addResultNote(translate(phrase("Packs", "A new best time!")));
        }
    });
    QObject::connect(&screen, &PlayScreen::resultShown, &screen, [&screen, &catalog, complaintOf] {
        const Result<> recorded = recordRound(screen.feed(), catalog);
        if (!recorded && screen.panel() != nullptr) {
            screen.panel()->setNote(complaintOf(recorded));
        }
    });
}

std::vector<NamedClear> asOwnClears(const std::optional<TimedClear>& best) {
    if (!best) {
        return {};
    }
    const Profiles profiles;
    return {{best->clear, profiles.describe(profiles.current()).name, phrase("Packs", "Your best: %1")}};
}

} // namespace gridfire
