#pragma once

#include "gamecore/codec/Archive.h"
#include "gamecore/model/parts/Battles.h"
#include "gamecore/model/parts/Builds.h"
#include "gamecore/model/parts/Chronicle.h"
#include "gamecore/model/parts/MissionScene.h"
#include "gamecore/model/parts/Objectives.h"
#include "gamecore/model/parts/Remarks.h"
#include "gamecore/model/parts/Rooms.h"
#include "gamecore/model/parts/Turns.h"

/// Divides a scene into sections, each of which has a tag and a list of fields. Replays and the network carry each
/// section as one record. A record's key is its tag, together with the id of its thing if a scene has many of those.
namespace gridfire {

void forEachSceneSection(const Scene& scene, const std::function<void(std::int64_t key, const FieldList&)>& visit);
/// A section with an unknown tag is skipped.
void readSceneSection(Archive& record, std::int64_t key, Scene& scene);

/// The fields of all that a scene is made of. Replays store their order, so add a field only at the end of a section.
struct SceneFields {
    Archive& archive;
    /// The size of the scene's terrain, on which all places must lie.
    Size size;

    void tick(int& value) const;
    void operator()(Point& point) const;
    void operator()(Entity& entity) const;
    void operator()(Styling& styling) const;
    void operator()(Stat& stat) const;
    void operator()(SeatState& seat) const;
    void operator()(Event& event) const;
    void operator()(Beam& beam) const;
    void operator()(Choice& choice) const;
    void operator()(PastMove& move) const;
    void operator()(Remark& remark) const;
    void operator()(ChartRoom& room) const;
    void operator()(SignText& sign) const;
    void operator()(part::Signs& signs) const { (*this)(signs.all); }
    void operator()(part::MissionEnd& end) const;
    void operator()(Comeback& comeback) const;
    void operator()(part::Comebacks& comebacks) const { (*this)(comebacks.all); }
    void operator()(part::WayOut& way) const { archive.field("isOpen", way.isOpen); }
    void operator()(KnockOut& knockOut) const;
    void operator()(part::KnockOuts& knockOuts) const { (*this)(knockOuts.all); }
    void operator()(Tally& tally) const;
    void operator()(part::Tallies& tallies) const { (*this)(tallies.all); }
    void operator()(part::Scoring& scoring) const;
    void operator()(part::Chronicle& chronicle) const;
    void operator()(part::Turns& turns) const;
    void operator()(part::Beams& beams) const { (*this)(beams.all); }
    void operator()(part::Remarks& remarks) const { (*this)(remarks.all); }
    void operator()(part::Chart& chart) const { (*this)(chart.rooms); }
    void operator()(part::Place& place) const;
    void operator()(Belonging& belonging) const;
    void operator()(SeatBuild& build) const;
    void operator()(part::Builds& builds) const { (*this)(builds.all); }
    void operator()(Objective& objective) const;
    void operator()(part::Objectives& objectives) const { (*this)(objectives.all); }
    void operator()(BossState& boss) const;
    void operator()(part::Bosses& bosses) const { (*this)(bosses.all); }

    template <typename T>
    void operator()(std::vector<T>& elements) const {
        archive.list("count", elements, maxInt, *this);
    }
};

} // namespace gridfire
