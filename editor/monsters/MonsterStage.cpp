#include "editor/monsters/MonsterStage.h"

#include "gamecore/model/parts/Designing.h"
#include "gamecore/store/text/Translate.h"
#include "ui/board/PlayView.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"

#include <QLabel>

namespace gridfire {
namespace {

constexpr int stageRoundTicks = 45 * ticksPerSecond;
constexpr int stagePauseTicks = ticksPerSecond;
/// The bot waits this long, so that the monster is seen at work before it is fought.
constexpr int botWaitTicks = 4 * ticksPerSecond;

} // namespace

MonsterStage::MonsterStage(const Game& game)
    : m_game(game), m_view(new PlayView(Theme::of(game), this)), m_problem(makeWrappedLabel({}, "alert")) {
    setObjectName("monsterStage");
    m_view->setMinimumSize(300, 230);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->allow(false, false);
    m_problem->hide();
    makeColumn({{m_view, 1}, m_problem}, {this, QMargins()});
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(qRound(1000.0 / ticksPerSecond));
    connect(&m_timer, &QTimer::timeout, this, &MonsterStage::step);
}

void MonsterStage::present(const std::string& id, const std::vector<OwnSpecies>& species, const Level& level) {
    m_view->setTheme(*Theme::ofLevel(m_game, level));
    if (std::optional<Level> stage = designAidOf(m_game).stageFor(id, species); stage != m_stage) {
        m_stage = std::move(stage);
        restart();
    }
}

void MonsterStage::restart() {
    m_bot.reset();
    m_round.reset();
    if (!m_stage) {
        return;
    }
    const Problems problems = m_game.validate(*m_stage);
    const Problem* error = firstError(problems);
    m_problem->setVisible(error != nullptr);
    if (error != nullptr) {
        m_problem->setText(translateSentence(error->message));
    } else {
        m_round = m_game.start({*m_stage, firstSeats(1), ++m_seed});
    }
    m_scene = m_round ? m_round->scene({}) : m_game.preview(*m_stage);
    m_ticksLeft = stageRoundTicks;
    m_view->cutTo(m_scene);
}

void MonsterStage::step() {
    if (!m_round) {
        return;
    }
    if (--m_ticksLeft == 0) {
        restart();
        return;
    }
    if (m_round->outcome().isOver()) {
        m_ticksLeft = std::min(m_ticksLeft, stagePauseTicks);
        m_view->advance(nullptr);
    } else {
        const Seat seat = *firstSeats(1).begin();
        if (m_scene.tick == botWaitTicks && m_game.bots() != nullptr) {
            m_bot = m_game.bots()->makeBot(*m_round, seat, Skill::Normal, m_seed);
        }
        Inputs inputs;
        inputs[seat] = m_bot ? m_bot->decide() : Input();
        m_round->step(inputs);
        m_scene = m_round->scene({});
        m_view->advance(&m_scene);
    }
    m_view->present();
}

} // namespace gridfire
