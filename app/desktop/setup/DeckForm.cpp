#include "app/desktop/setup/DeckForm.h"

#include "app/desktop/setup/SetupSettings.h"
#include "gamecore/model/parts/Journal.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/library/Deck.h"
#include "gamecore/store/progress/Unlocks.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace gridfire {

DeckForm::DeckForm(const Game& game, std::vector<Level> chosen, const Library& library)
    : m_game(game), m_library(library), m_chosen(std::move(chosen)), m_own(playableLevels(library, game, Origin::Own)),
      m_formats(formatsFor(game.info(), static_cast<int>(m_chosen.size()))),
      m_modeButton(makeButton("mode", {},
                              [this] {
                                  m_format = (m_format + 1) % m_formats.size();
                                  refresh();
                              })),
      m_stockButton(makeButton("rooms", {},
                               [this] {
                                   m_stock = static_cast<Stock>((static_cast<int>(m_stock) + 1) %
                                                                (static_cast<int>(Stock::Chosen) + 1));
                                   refresh();
                               })),
      m_seed(new QLineEdit), m_hint(makeWrappedLabel({}, "dim")) {
    m_seed->setObjectName("seed");
    m_seed->setPlaceholderText(tr("Seed: random"));
    m_seed->setToolTip(tr("The same seed, mode and rooms give a friend the same floors"));
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), this));
    connect(m_seed, &QLineEdit::textEdited, this, &DeckForm::changed);
    m_hint->setAlignment(Qt::AlignTop);
    m_hint->setMinimumHeight(2 * m_hint->fontMetrics().lineSpacing());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_modeButton, 0, 0);
    grid->addWidget(m_seed, 0, 1);
    grid->addWidget(m_stockButton, 1, 0, 1, 2);
    grid->addWidget(m_hint, 2, 0, 1, 2);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);

    offerRun();
    if (!deals(*m_formats.front())) {
        m_format = 0;
        refresh();
    }
}

bool DeckForm::deals(const MatchFormat& format) const {
    return termsOf(m_game.info(), {format.id()}).dealsFromAllLevels;
}

void DeckForm::offerRun() {
    const UserSettings settings;
    const std::string last = settings.value(setupSettingOf(m_game, "mode")).toString().toStdString();
    auto offered = std::ranges::find(m_formats, last, &MatchFormat::id);
    if (offered == m_formats.end()) {
        offered = std::ranges::find_if(m_formats, [this](const MatchFormat* format) { return deals(*format); });
    }
    m_format = (offered - m_formats.begin()) % m_formats.size();
    const int stock =
        std::clamp(settings.value(setupSettingOf(m_game, "rooms")).toInt(), 0, static_cast<int>(Stock::Own));
    m_stock = m_chosen.size() > 1 ? Stock::Chosen : static_cast<Stock>(stock);
    refresh();
}

void DeckForm::remember() const {
    UserSettings settings;
    if (deals(format())) {
        settings.setValue(setupSettingOf(m_game, "mode"), toQString(format().id()));
    }
    if (m_stock != Stock::Chosen) {
        settings.setValue(setupSettingOf(m_game, "rooms"), static_cast<int>(m_stock));
    }
}

std::optional<Seed> DeckForm::seed() const {
    return m_seed->text().isEmpty() ? std::nullopt : std::optional<Seed>(m_seed->text().toULongLong());
}

std::vector<Level> DeckForm::deck() const {
    if (m_stock == Stock::Chosen || m_stock == Stock::Own) {
        return m_stock == Stock::Chosen ? m_chosen : m_own;
    }
    std::vector<Level> levels = playableLevels(m_library, m_game, Origin::BuiltIn);
    if (m_stock == Stock::All) {
        levels.insert(levels.end(), m_own.begin(), m_own.end());
    }
    return levels;
}

std::vector<Level> DeckForm::levels() const {
    return deals(format()) ? withStandIns(deck(), m_library, m_game) : m_chosen;
}

QString DeckForm::stockLabel() const {
    const auto own = static_cast<int>(m_own.size());
    if (!deals(format()) || (m_stock == Stock::Chosen && m_chosen.size() == 1)) {
        // A button reads & as the mark of a shortcut.
        return shortened(toQString(m_chosen.front().name), 32).replace('&', "&&");
    }
    switch (m_stock) {
    case Stock::All:
        return tr("built in, and my own (%1)").arg(own);
    case Stock::BuiltIn:
        return tr("built in");
    case Stock::Own:
        return tr("my own (%1)").arg(own);
    case Stock::Chosen:
        break;
    }
    return tr("those chosen (%1)").arg(m_chosen.size());
}

void DeckForm::refresh() {
    const bool isDealt = deals(format());
    const QString more = "  ▸";
    m_modeButton->setText(tr("Mode: %1").arg(translate(format().label())) + more);
    m_stockButton->setText(tr("Rooms: %1").arg(stockLabel()) + (isDealt ? more : QString()));
    m_stockButton->setEnabled(isDealt);
    QString hint = translate(format().hint());
    QStringList lacking;
    for (const Keyword& role : isDealt ? rolesLackingIn(deck(), m_game.info()) : std::vector<Keyword>()) {
        lacking.push_back(translate(role.label));
    }
    if (!lacking.isEmpty()) {
        hint += ' ' + tr("Built-in rooms stand in for: %1.").arg(lacking.join(", "));
    }
    if (m_game.info().parts.find<part::Journal>() != nullptr) {
        const Result<> counts =
            checkCountsForJournal({.levels = levels(), .rules = {format().id()}}, m_library.catalog());
        hint += counts ? QString() : ' ' + translate(counts.error());
    }
    m_hint->setText(hint);
    Q_EMIT changed();
}

} // namespace gridfire
