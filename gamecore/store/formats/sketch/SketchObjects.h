#pragma once

#include "gamecore/store/formats/sketch/Sketch.h"

namespace gridfire {

/// Makes a level's objects of a sketch's marks: reads their properties, and numbers those that have to differ.
class SketchObjects {
public:
    explicit SketchObjects(const Sketch& sketch) : m_sketch(sketch) {}

    /// Throws FormatError for too many, and for a property of one of our own maps that does not fit.
    void add(LevelObject object, const Mark& mark);

    std::vector<LevelObject> finish(std::vector<Phrase>& warnings) &&;

private:
    struct Made {
        LevelObject object;
        const Details* details = nullptr;
    };

    void reject(const PropertySpec& spec, const Phrase& cause);
    void number(const ObjectKind& kind, std::vector<Phrase>& warnings);

    const Sketch& m_sketch;
    std::vector<Made> m_made;
    std::set<QString> m_leftOut;
    /// By key: the warning that its value did not fit.
    std::map<std::string, Phrase> m_rejected;
    /// By key: the warning that it was missing.
    std::map<std::string, Phrase> m_defaulted;
};

} // namespace gridfire
