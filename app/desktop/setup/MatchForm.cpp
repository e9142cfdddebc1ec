#include "app/desktop/setup/MatchForm.h"

#include "app/desktop/setup/DeckForm.h"
#include "app/desktop/setup/rules/ModeRow.h"
#include "app/desktop/setup/rules/PresetRow.h"
#include "app/desktop/setup/rules/QuickRules.h"
#include "app/desktop/setup/rules/RuleFields.h"
#include "app/desktop/setup/rules/RuleSheet.h"
#include "app/desktop/setup/rules/Switches.h"
#include "gamecore/match/HousePresets.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/model/parts/Rooms.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QEvent>

namespace gridfire {
namespace {

/// House rules that have no presets are few enough to be shown at once.
bool hasQuickRules(const RuleChoice& choice) {
    const auto& rules = choice.game().info().parts.get<part::HouseRules>();
    return !rules.options.empty() && rules.presets.empty() && !choice.commonOptions().empty();
}

} // namespace

MatchForm::MatchForm(const Game& game, std::vector<Level> levels, const Library& library,
                     const std::optional<MatchRules>& shown)
    : m_levels(std::move(levels)), m_choice(game, m_levels) {
    shown ? m_choice.follow(*shown) : m_choice.recall({});
    QVBoxLayout* column = makeColumn({}, {this, QMargins(), 4});
    if (isTall()) {
        column->addWidget(new ModeRow(m_choice, library.catalog()));
    }
    QHBoxLayout* row = makeRow({}, {.spacing = 12});
    column->addLayout(row);
    if (game.info().parts.find<part::Deck>() != nullptr) {
        m_deck = new DeckForm(game, m_levels, library);
        m_choice.chooseFormat(m_deck->format());
        connect(m_deck, &DeckForm::changed, this, [this] { m_choice.chooseFormat(m_deck->format()); });
        row->addWidget(m_deck, 100);
    } else if (hasQuickRules(m_choice)) {
        m_quickRules = new QuickRules(m_choice);
        connect(m_quickRules, &QuickRules::seedChanged, this, &MatchForm::changed);
        row->addWidget(m_quickRules, 100);
    } else if (std::ranges::all_of(m_choice.formatOptions(),
                                   [](const auto& spec) { return std::holds_alternative<FlagType>(spec.type); })) {
        const std::optional<Mission> mission = missionOf(game, m_levels.front());
        row->addWidget(makeWrappedLabel(translate(mission ? mission->goal : game.info().goal), "heading"), 100);
    }
    addFormatFields(*row);
    if (!game.info().parts.get<part::HouseRules>().presets.empty() && !m_choice.commonOptions().empty()) {
        row->addLayout(makeHouseRules(), 100);
    } else if (m_quickRules == nullptr) {
        QVBoxLayout* switches = makeColumn({stretch(), stretch()}, {.spacing = 4});
        for (const PropertySpec& spec : m_choice.commonOptions()) {
            switches->insertWidget(switches->count() - 1, makeRuleSwitch(m_choice, spec));
        }
        row->addLayout(switches);
    }
    row->addStretch();
    connect(&m_choice, &RuleChoice::changed, this, &MatchForm::refresh);
    refresh();
}

// The fields refer to the choice.
MatchForm::~MatchForm() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

bool MatchForm::isTallFor(const Game& game, std::span<const Level> levels) {
    return RuleChoice(game, levels).modes().size() > 1;
}

void MatchForm::addFormatFields(QHBoxLayout& row) {
    QVBoxLayout* flags = makeColumn({stretch(), stretch()}, {.spacing = 3});
    for (const PropertySpec& spec : m_choice.formatOptions()) {
        QWidget*& field = m_fields[spec.key];
        if (std::holds_alternative<FlagType>(spec.type)) {
            field = makeRuleSwitch(m_choice, spec);
            field->setToolTip(translate(spec.hint));
            flags->insertWidget(flags->count() - 1, field);
        } else {
            field = std::holds_alternative<NumberType>(spec.type) ? makeRuleStepper(m_choice, spec)
                                                                  : makeRuleDial(m_choice, spec);
            row.addWidget(field);
        }
    }
    for (const MatchFormat* variant : m_deck == nullptr ? m_choice.variants() : std::vector<const MatchFormat*>()) {
        QPushButton* toggle = makeSwitch(toQString(variant->id()), translate(variant->label()));
        toggle->setProperty("role", "switch");
        toggle->setToolTip(translate(variant->hint()));
        connect(toggle, &QPushButton::clicked, this,
                [this, variant](bool isOn) { m_choice.chooseFormat(isOn ? *variant : m_choice.mode()); });
        flags->insertWidget(flags->count() - 1, m_variants[variant] = toggle);
    }
    row.addLayout(flags);
}

QLayout* MatchForm::makeHouseRules() {
    m_presets = new PresetRow(m_choice);
    m_summary = makeWrappedLabel({}, "dim");
    m_summary->setObjectName("summary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_summary->setFixedHeight(2 * m_summary->fontMetrics().lineSpacing());
    filterEvents(*m_summary, [this](QObject* /*label*/, QEvent* event) {
        if (event->type() == QEvent::Resize) {
            showSummary();
        }
        return false;
    });
    QPushButton* rules = makeButton("rules", tr("Rules…"), [this] { openSheet(); }, "chip");
    rules->setIcon(icon("settings"));
    return makeColumn({stretch(), m_presets, makeRow({rules, {m_summary, 1}}, {.spacing = 8}), stretch()},
                      {.spacing = 3});
}

void MatchForm::openSheet() {
    auto* sheet = new RuleSheet(this, m_choice);
    connect(sheet, &QDialog::finished, m_presets, &PresetRow::reload);
    sheet->open();
}

QString MatchForm::summary() const {
    const GameInfo& game = m_choice.game().info();
    const part::HouseRules::Preset* preset = presetOf(m_choice.rules(), game);
    return preset != nullptr && commonRulesIn(preset->values, game) == m_choice.commonRules()
               ? translate(preset->hint)
               : translateAll(describeHouseRules(m_choice.rules(), game)).join(" · ");
}

void MatchForm::showSummary() {
    if (m_summary != nullptr) {
        // Two lines hold less than twice as much as one, since they break between words.
        m_summary->setText(
            m_summary->fontMetrics().elidedText(summary(), Qt::ElideRight, m_summary->width() * 17 / 10));
        m_summary->setToolTip(plainToolTip(summary()));
    }
}

void MatchForm::refresh() {
    for (const auto& [variant, toggle] : m_variants) {
        toggle->setChecked(variant == &m_choice.format());
        toggle->setVisible(&m_choice.mode() == m_choice.modes().front());
    }
    for (const auto& [key, field] : m_fields) {
        field->setVisible(m_choice.belongsToMode(key));
    }
    showSummary();
    Q_EMIT changed();
}

void MatchForm::offerPlayingThrough() {
    m_choice.playThrough();
    if (m_quickRules != nullptr) {
        m_quickRules->offerNoMadeUpLevels();
    }
}

void MatchForm::offerRun() {
    if (m_deck != nullptr) {
        m_deck->offerRun();
    }
}

MatchSetup MatchForm::setup(Seed random) const {
    MatchSetup setup{.levels = m_deck != nullptr ? m_deck->levels() : m_levels, .rules = m_choice.rules()};
    const std::optional<Seed> typed = m_quickRules != nullptr ? m_quickRules->seed() : std::nullopt;
    setup.setSeed(m_choice.game().info(), random, m_deck != nullptr ? m_deck->seed() : typed);
    return setup;
}

void MatchForm::remember(bool withLength) const {
    if (m_deck != nullptr) {
        m_deck->remember();
    } else {
        m_choice.remember(m_prefix, withLength);
    }
}

void MatchForm::recallAs(const QString& name) {
    m_prefix = name + '.';
    if (m_deck == nullptr) {
        m_choice.recall(m_prefix);
    }
}

} // namespace gridfire
