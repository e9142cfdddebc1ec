#include "gamecore/match/replay/SceneSections.h"

namespace gridfire {
namespace {

/// Replays store these numbers: append only.
enum class Tag : std::uint8_t {
    Clock,
    Entity,
    Mark,
    Seat,
    Stats,
    Events,
    Turns,
    Beams,
    Remarks,
    Chart,
    Signs,
    MissionEnd,
    Comebacks,
    WayOut,
    KnockOuts,
    Tallies,
    Scoring,
    Place,
    Builds,
    Objectives,
    Bosses,
    Chronicle
};
/// A key has room for this many tags. With more, the step from one id to the next would take two bytes.
constexpr int maxTags = 32;

/// A new part of a scene needs a tag, a line here, and its fields in SceneFields.
void forEachPart(auto visit) {
    visit(Tag::Turns, part::Turns());
    visit(Tag::Beams, part::Beams());
    visit(Tag::Remarks, part::Remarks());
    visit(Tag::Chart, part::Chart());
    visit(Tag::Signs, part::Signs());
    visit(Tag::MissionEnd, part::MissionEnd());
    visit(Tag::Comebacks, part::Comebacks());
    visit(Tag::WayOut, part::WayOut());
    visit(Tag::KnockOuts, part::KnockOuts());
    visit(Tag::Tallies, part::Tallies());
    visit(Tag::Scoring, part::Scoring());
    visit(Tag::Place, part::Place());
    visit(Tag::Builds, part::Builds());
    visit(Tag::Objectives, part::Objectives());
    visit(Tag::Bosses, part::Bosses());
    visit(Tag::Chronicle, part::Chronicle());
}

/// This is far from overflowing when views add and subtract ticks.
constexpr int maxTick = 1 << 30;
constexpr int maxTeam = 255;
constexpr auto lastChoice = static_cast<ChoiceId>(std::numeric_limits<std::uint16_t>::max());
constexpr Seat lastSeat = seatAt(maxSeats - 1);

/// The stream expects the first two values of a record to move evenly, so a section without a position begins with
/// two zeros.
template <typename Section>
void sectionFields(const SceneFields& fields, Section& section) {
    if constexpr (!requires { section.position; }) {
        Point none;
        fields(none);
    }
    fields(section);
}

} // namespace

void forEachSceneSection(const Scene& scene, const std::function<void(std::int64_t, const FieldList&)>& visit) {
    const Size size = scene.terrain.size();
    const auto add = [&]<typename Section>(Tag tag, auto id, const Section& section) {
        // An archive that is not loading changes nothing.
        visit((static_cast<std::int64_t>(id) * maxTags) + static_cast<int>(tag),
              [&](Archive& archive) { sectionFields({archive, size}, const_cast<Section&>(section)); });
    };
    visit(static_cast<int>(Tag::Clock), [&](Archive& archive) {
        for (int value : {scene.tick, 0}) {
            SceneFields{archive, size}.tick(value);
        }
    });
    for (const Entity& entity : scene.entities) {
        add(Tag::Entity, entity.id, entity);
    }
    for (const Entity& mark : scene.marks) {
        add(Tag::Mark, mark.id, mark);
    }
    for (const SeatState& seat : scene.seats) {
        add(Tag::Seat, seat.seat, seat);
    }
    add(Tag::Stats, 0, scene.stats);
    add(Tag::Events, 0, scene.events);
    forEachPart([&]<typename Part>(Tag tag, const Part& empty) {
        if (const Part& part = scene.parts.get<Part>(); part != empty) {
            add(tag, 0, part);
        }
    });
}

void readSceneSection(Archive& record, std::int64_t key, Scene& scene) {
    const SceneFields fields{record, scene.terrain.size()};
    const auto id = static_cast<EntityId>(key / maxTags);
    switch (const auto tag = static_cast<Tag>(key % maxTags)) {
    case Tag::Clock:
        return fields.tick(scene.tick);
    case Tag::Entity:
        return sectionFields(fields, scene.entities.emplace_back(id));
    case Tag::Mark:
        return sectionFields(fields, scene.marks.emplace_back(id));
    case Tag::Seat:
        return sectionFields(fields, scene.seats.emplace_back());
    case Tag::Stats:
        return sectionFields(fields, scene.stats);
    case Tag::Events:
        return sectionFields(fields, scene.events);
    default:
        return forEachPart([&]<typename Part>(Tag partTag, const Part& /*empty*/) {
            if (partTag == tag) {
                sectionFields(fields, scene.parts.edit<Part>());
            }
        });
    }
}

void SceneFields::tick(int& value) const {
    archive.field("tick", value, 0, maxTick);
}

void SceneFields::operator()(Point& point) const {
    archive.field("x", point.x, 0, size.width * unitsPerCell);
    archive.field("y", point.y, 0, size.height * unitsPerCell);
}

void SceneFields::operator()(Entity& entity) const {
    (*this)(entity.position);
    archive.field("look", entity.look);
    archive.field("pose", entity.pose);
    archive.optional("facing", entity.facing, [&](Direction& facing) { archive.field("facing", facing); });
    archive.field("team", entity.team, 0, maxTeam);
    tick(entity.since);
    archive.optional("until", entity.until, [&](int& until) { tick(until); });
    archive.optional("leap", entity.leap, [&](Leap& leap) {
        (*this)(leap.from);
        tick(leap.since);
        tick(leap.until);
    });
    archive.list("statuses", entity.statuses, maxInt, [&](Status& status) {
        archive.field("look", status.look);
        tick(status.until);
    });
    archive.list("traits", entity.traits, maxInt, [&](Trait& trait) {
        archive.field("key", trait.key);
        archive.field("value", trait.value);
    });
    archive.field("veers", entity.veers);
    if (entity.leap) {
        archive.field("leap.kind", entity.leap->kind, Leap::Kind::Slide);
    }
    // Most entities have no styling, and a record that ends early reads as zeros.
    if (entity.styling || archive.isLoading()) {
        archive.optional("styling", entity.styling, *this);
    }
}

void SceneFields::operator()(Styling& styling) const {
    constexpr int white = 0xffffff;
    const auto tintField = [&](std::optional<int>& tint) {
        archive.optional("tint", tint, [&](int& colour) { archive.field("tint", colour, 0, white); });
    };
    tintField(styling.tint);
    archive.field("percent", styling.percent, 1, Styling::maxPercent);
    archive.field("maxHealth", styling.maxHealth, 0, Styling::healthLimit);
    archive.field("health", styling.health, 0, styling.maxHealth);
    archive.field("isFaint", styling.isFaint);
    archive.list("decorations", styling.decorations, maxInt, [&](Decoration& decoration) {
        archive.field("look", decoration.look);
        archive.field("pose", decoration.pose);
        tintField(decoration.tint);
    });
}

void SceneFields::operator()(SignText& sign) const {
    (*this)(sign.position);
    archive.field("seat", sign.seat, lastSeat);
    archive.field("text", sign.text);
}

void SceneFields::operator()(part::MissionEnd& end) const {
    archive.field("ending", end.ending, part::MissionEnd::Ending::OutOfMoves);
    archive.field("isWithinPar", end.isWithinPar);
    archive.field("hasEveryGem", end.hasEveryGem);
    archive.field("bombsPut", end.bombsPut, 0, maxTick);
}

void SceneFields::operator()(Comeback& comeback) const {
    (*this)(comeback.position);
    archive.field("seat", comeback.seat, lastSeat);
    tick(comeback.tick);
}

void SceneFields::operator()(KnockOut& knockOut) const {
    archive.field("victim", knockOut.victim, lastSeat);
    archive.optional("by", knockOut.by, [&](Seat& seat) { archive.field("by", seat, lastSeat); });
    archive.field("fate", knockOut.fate);
    tick(knockOut.tick);
}

void SceneFields::operator()(Tally& tally) const {
    archive.field("seat", tally.seat, lastSeat);
    (*this)(tally.counts);
}

void SceneFields::operator()(part::Scoring& scoring) const {
    archive.field("stat", scoring.stat);
    archive.field("mode", scoring.mode);
}

void SceneFields::operator()(part::Chronicle& chronicle) const {
    const auto ids = [this](std::string_view name, std::vector<std::string>& list) {
        archive.list(name, list, maxInt, [&](std::string& id) { archive.field("id", id); });
    };
    ids("party", chronicle.party);
    (*this)(chronicle.stage);
    archive.field("headway", chronicle.headway, 0, maxTick);
    archive.optional("level", chronicle.level, [&](int& level) { archive.field("level", level, 0, maxTick); });
    archive.field("bane", chronicle.bane);
    ids("found", chronicle.found);
    (*this)(chronicle.figures);
}

void SceneFields::operator()(Stat& stat) const {
    archive.field("id", stat.id);
    archive.field("value", stat.value, -maxTick, maxTick);
}

void SceneFields::operator()(SeatState& seat) const {
    (*this)(seat.position);
    archive.field("seat", seat.seat, lastSeat);
    archive.field("team", seat.team, 0, maxTeam);
    archive.field("alive", seat.alive);
    archive.optional("character", seat.character, [&](EntityId& id) {
        // A record's values are signed, so the largest ids wrap round.
        auto number = static_cast<int>(id);
        archive.field("character", number, std::numeric_limits<int>::min(), maxInt);
        if (archive.isLoading()) {
            id = static_cast<EntityId>(number);
        }
    });
    archive.field("fate", seat.fate);
    (*this)(seat.stats);
    archive.optional("glides", seat.glides, [&](Direction& way) { archive.field("glides", way); });
}

void SceneFields::operator()(Event& event) const {
    archive.field("look", event.look);
    archive.field("pose", event.pose);
    (*this)(event.position);
    archive.field("team", event.team, 0, maxTeam);
}

void SceneFields::operator()(Beam& beam) const {
    archive.field("look", beam.look);
    archive.field("team", beam.team, 0, maxTeam);
    archive.field("from", beam.from, size);
    archive.list("ways", beam.ways, maxInt, [&](Direction& way) { archive.field("way", way); });
    archive.field("end", beam.end, Beam::End::Destroys);
    tick(beam.since);
    archive.optional("until", beam.until, [&](int& until) { tick(until); });
}

void SceneFields::operator()(Choice& choice) const {
    archive.field("id", choice.id, lastChoice);
    archive.field("seat", choice.seat, lastSeat);
    archive.field("text", choice.text);
    archive.field("from", choice.from, size);
    archive.field("to", choice.to, size);
    archive.field("gesture", choice.gesture, Choice::Gesture::TurnAnticlockwise);
    archive.optional("beam", choice.beam, *this);
    archive.optional("reply", choice.reply, *this);
}

void SceneFields::operator()(PastMove& move) const {
    archive.field("id", move.id, lastChoice);
    archive.field("seat", move.seat, lastSeat);
    archive.field("text", move.text);
    archive.field("takenLook", move.takenLook);
    archive.field("takenTeam", move.takenTeam, 0, maxTeam);
}

void SceneFields::operator()(part::Turns& turns) const {
    archive.field("showTicks", turns.showTicks, 0, part::Turns::maxShowTicks);
    (*this)(turns.choices);
    (*this)(turns.moves);
    // Only a game with a clock and a puzzle have the rest, and a record that ends early reads as zeros.
    const auto hasMore = [](const PastMove& move) { return move.ticksTaken > 0 || move.isReply; };
    if (archive.isLoading() || turns.ticksLeft || std::ranges::any_of(turns.moves, hasMore)) {
        archive.optional("ticksLeft", turns.ticksLeft,
                         [&](int& ticks) { archive.field("ticksLeft", ticks, 0, maxClockTicks); });
        for (PastMove& move : turns.moves) {
            archive.field("ticksTaken", move.ticksTaken, 0, maxClockTicks);
            archive.field("isReply", move.isReply);
        }
    }
}

void SceneFields::operator()(Remark& remark) const {
    (*this)(remark.position);
    archive.field("seat", remark.seat, lastSeat);
    archive.list("lines", remark.lines, maxInt, [&](Remark::Line& line) {
        archive.field("saying", line.saying);
        archive.field("number", line.number, -maxTick, maxTick);
        archive.optional("action", line.action,
                         [&](Action& action) { archive.field("action", action, Action::Ability); });
        archive.field("isPicked", line.isPicked);
    });
}

void SceneFields::operator()(part::Place& place) const {
    archive.field("theme", place.theme);
    archive.field("packTheme", place.packTheme);
}

void SceneFields::operator()(Belonging& belonging) const {
    archive.field("place", belonging.place, Belonging::Place::Combination);
    archive.field("id", belonging.id);
    archive.field("number", belonging.number, 0, maxTick);
}

void SceneFields::operator()(SeatBuild& build) const {
    archive.field("seat", build.seat, lastSeat);
    archive.field("character", build.character);
    archive.field("level", build.level, 0, maxTick);
    archive.field("experienceNeeded", build.experienceNeeded, 1, maxTick);
    archive.field("experience", build.experience, 0, build.experienceNeeded);
    tick(build.abilityReadyAt);
    archive.field("abilityRestTicks", build.abilityRestTicks, 1, maxTick);
    (*this)(build.belongings);
}

void SceneFields::operator()(Objective& objective) const {
    archive.field("emblem", objective.emblem);
    archive.field("saying", objective.saying);
    archive.field("number", objective.number, -maxTick, maxTick);
    archive.field("total", objective.total, 0, maxTick);
    archive.field("done", objective.done, 0, maxTick);
    archive.optional("until", objective.until, [&](int& until) { tick(until); });
    archive.field("state", objective.state, Objective::State::Failed);
}

void SceneFields::operator()(BossState& boss) const {
    constexpr int maxPhases = 9;
    archive.field("name", boss.name);
    archive.field("maxHealth", boss.maxHealth, 1, maxTick);
    archive.field("health", boss.health, 0, boss.maxHealth);
    archive.field("phaseCount", boss.phaseCount, 1, maxPhases);
    archive.field("phase", boss.phase, 1, boss.phaseCount);
}

void SceneFields::operator()(ChartRoom& room) const {
    archive.field("at", room.at, {ChartRoom::maxSide, ChartRoom::maxSide});
    archive.field("emblem", room.emblem);
    archive.field("doors", room.doors, static_cast<int>(allDirections.size()));
    archive.field("state", room.state, ChartRoom::State::Here);
}

} // namespace gridfire
