#pragma once

#include "gamecore/store/import/Import.h"

namespace gridfire {

/// A delivery with the choices that the user can make for a whole pack, and for all the loose levels. Each can be taken
/// back.
class ImportChoices {
public:
    explicit ImportChoices(Delivery delivery) : m_delivery(std::move(delivery)) {}

    Delivery& delivery() { return m_delivery; }
    const Delivery& delivery() const { return m_delivery; }

    /// Whether there are enough loose levels to make a pack of.
    bool canGather() const;
    /// Makes one pack with this name of the loose levels or, without a name, leaves them loose.
    void gatherAs(const std::optional<QString>& name);

    /// Asks for the revision of this pack in place of the library's, or no longer does. That forgets the choices for
    /// its levels. What the user has edited stays, as in any update.
    void setTakesRevision(std::size_t pack, bool takes, const PackPlan& plan, const Library& library);

private:
    Delivery m_delivery;
    /// The levels as they were before they were gathered. It is set only while they are.
    std::optional<std::vector<Arrival>> m_ungathered;
};

} // namespace gridfire
