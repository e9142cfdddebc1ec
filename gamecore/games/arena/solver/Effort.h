#pragma once

#include "gamecore/model/parts/Missions.h"

namespace gridfire::arena::solver {

/// Counts what the solver has done, and asks the caller at even intervals whether it may go on. A unit of work is about
/// what it takes to look at one cell. Nothing is timed, so that every computer finds the same clears.
class Effort {
public:
    /// The request must outlive this.
    explicit Effort(const SolveRequest& request) : m_request(request) {}

    /// Returns whether the solver may go on.
    bool spend(std::int64_t work) {
        m_work += work;
        if (m_work >= m_asksAt && !m_isStopped) {
            m_asksAt = m_work + workPerQuestion;
            m_isStopped = m_request.goesOn && !m_request.goesOn(m_positions, m_hasClear);
        }
        return !m_isStopped;
    }
    void countPosition() { ++m_positions; }
    void noteClear() { m_hasClear = true; }

    std::int64_t work() const { return m_work; }
    bool isStopped() const { return m_isStopped; }

private:
    static constexpr std::int64_t workPerQuestion = 100'000;

    const SolveRequest& m_request;
    std::int64_t m_work = 0;
    std::int64_t m_asksAt = 0;
    std::int64_t m_positions = 0;
    bool m_hasClear = false;
    bool m_isStopped = false;
};

} // namespace gridfire::arena::solver
