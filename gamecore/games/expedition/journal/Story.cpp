#include "gamecore/games/expedition/journal/Journal.h"

namespace gridfire::expedition {
namespace {

using Cast = std::vector<StoryPanel::Figure>;
using enum StoryPanel::Light;

constexpr const char* villageTheme = "forest";

/// The village goes behind the others.
Cast inVillage(bool isWarm, const Cast& others) {
    const char* cottage = isWarm ? "cottage-lit" : "cottage";
    Cast cast{{"story", "tree", 23, 65, 34},
              {"story", "tree", 96, 66, 40},
              {"story", "tree", 66, 64, 28},
              {"story", cottage, 33, 66, 31},
              {"story", cottage, 9, 71, 44},
              {"story", cottage, 82, 70, 42},
              {"story", isWarm ? "hearth-lit" : "hearth", 52, 77, 54}};
    cast.insert(cast.end(), others.begin(), others.end());
    return cast;
}

/// The first of the party stands at `x`, and the others behind.
Cast withParty(Cast cast, const char* pose, int x, Direction facing) {
    constexpr int pitch = 8;
    for (int member = 4; member >= 1; --member) {
        const int behind = (facing == Direction::East ? -pitch : pitch) * (member - 1);
        cast.push_back(
            {StoryPanel::Figure::partyMember, pose, x + behind, member % 2 == 0 ? 87 : 91, 25, facing, member});
    }
    return cast;
}

} // namespace

std::vector<StoryPanel> openingPanels() {
    using enum Direction;
    return {
        {{villageTheme},
         Dusk,
         inVillage(true, {{"farmer", "idle", 27, 88, 33},
                          {"child", "talk", 37, 92, 31},
                          {"kitten", "idle", 46, 92, 22},
                          {"innkeeper", "talk", 67, 89, 34, West},
                          {"hen", "idle", 77, 93, 21, West}}),
         phrase(
             "Expedition",
             "In the village of Kettlewick there is one hearth, and in the hearth there lives one ember. It has warmed every toe and every teapot for three hundred years.")},
        {{villageTheme},
         Night,
         inVillage(false,
                   {{"story", "ember", 64, 33, 15}, {"story", "wind", 77, 40, 44}, {"kitten", "act", 41, 90, 23}}),
         phrase(
             "Expedition",
             "Then one night the North Wind, who had been cold all his life, put his arm down the chimney and helped himself.")},
        {{"forest", "desert", "ice", "keep"},
         Dusk,
         {{"bandit", "walk", 12, 88, 30},
          {"mummy", "walk", 37, 88, 34},
          {"yeti", "walk", 61, 88, 42},
          {"dragon", "idle", 86, 90, 62, West},
          {"story", "ember", 74, 42, 15}},
         phrase(
             "Expedition",
             "He burnt his fingers, of course, and dropped it. Something picked it up, and something larger took it from them. By morning it was four lands away.")},
        {{villageTheme},
         Day,
         withParty(inVillage(false, {{"scholar", "idle", 5, 85, 31},
                                     {"farmer", "idle", 13, 88, 32},
                                     {"child", "idle", 21, 86, 29},
                                     {"innkeeper", "talk", 31, 90, 34},
                                     {"story", "teapot", 44, 92, 15}}),
                   "idle", 58, West),
         phrase(
             "Expedition",
             "The village met over cold porridge, and asked who would go. Everybody took one step back, except you, who had not been listening. They gave you a teapot to carry it home in.")},
    };
}

std::vector<StoryPanel> endingPanels() {
    using enum Direction;
    return {
        {{"keep"},
         Night,
         withParty({{"chest", "open", 78, 82, 26},
                    {"item", "gold", 87, 90, 14},
                    {"story", "ember", 64, 84, 30},
                    {"story", "teapot", 52, 94, 17}},
                   "victory", 39, East),
         phrase(
             "Expedition",
             "And there it was, behind the last door: small, sooty, and still alight. It had a great deal to say about the journey. Then it hopped into the teapot by itself.")},
        {{"forest", "desert", "ice", "keep"},
         Day,
         withParty({{"story", "tree", 7, 68, 40},
                    {"story", "teapot-lit", 28, 91, 20},
                    {"penguin", "walk", 80, 92, 22, West},
                    {"snail", "walk", 94, 92, 20, West}},
                   "walk", 41, West),
         phrase("Expedition", "The way home took nine days. Nobody's feet were cold, and the tea was always ready.")},
        {{villageTheme},
         Dusk,
         withParty(inVillage(true, {{"scholar", "talk", 10, 87, 32},
                                    {"farmer", "talk", 19, 90, 33},
                                    {"innkeeper", "talk", 29, 88, 34},
                                    {"child", "talk", 38, 93, 31}}),
                   "victory", 66, West),
         phrase(
             "Expedition",
             "It settled into the hearth as if it had only popped out for a moment. One by one, the windows of Kettlewick lit up, and that night the porridge was too hot to eat.")},
        {{villageTheme},
         Night,
         inVillage(true, {{"story", "wind-content", 29, 90, 40},
                          {"story", "teapot", 44, 93, 14},
                          {"kitten", "idle", 62, 91, 23, West}}),
         phrase(
             "Expedition",
             "These days they keep a place by the fire for the North Wind, and somebody has knitted him a scarf. He has promised never to take the ember again. He promises that quite often.")},
    };
}

} // namespace gridfire::expedition
