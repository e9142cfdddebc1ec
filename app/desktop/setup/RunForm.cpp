#include "app/desktop/setup/RunForm.h"

#include "gamecore/store/io/Settings.h"
#include "gamecore/store/library/Deck.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace gridfire {

RunForm::RunForm(const Game& game, std::vector<Level> chosen, const Library& library)
    : m_game(game), m_library(library), m_chosen(std::move(chosen)), m_own(playableLevels(library, game, Origin::Own)),
      m_modeButton(makeButton("mode", {},
                              [this] {
                                  m_mode = (m_mode + 1) % (static_cast<int>(m_game.info().modes.size()) +
                                                           (m_chosen.size() == 1 ? 1 : 0));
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
    if (m_chosen.size() == 1) {
        m_mode = static_cast<int>(game.info().modes.size());
        refresh();
    }
}

void RunForm::offerRun() {
    const UserSettings settings;
    const std::vector<Mode>& modes = m_game.info().modes;
    const Mode* last = m_game.info().findMode(settings.value(settingOf("mode")).toString().toStdString());
    m_mode = last != nullptr ? static_cast<int>(last - modes.data()) : 0;
    const int stock = std::clamp(settings.value(settingOf("rooms")).toInt(), 0, static_cast<int>(Stock::Own));
    m_stock = m_chosen.size() > 1 ? Stock::Chosen : static_cast<Stock>(stock);
    refresh();
}

QString RunForm::settingOf(const char* name) const {
    return "setup/" + toQString(m_game.info().id) + '.' + name;
}

void RunForm::remember() const {
    UserSettings settings;
    if (mode() != nullptr) {
        settings.setValue(settingOf("mode"), toQString(mode()->id));
    }
    if (m_stock != Stock::Chosen) {
        settings.setValue(settingOf("rooms"), static_cast<int>(m_stock));
    }
}

const Mode* RunForm::mode() const {
    const std::vector<Mode>& modes = m_game.info().modes;
    return m_mode < std::ssize(modes) ? &modes[m_mode] : nullptr;
}

std::optional<Seed> RunForm::seed() const {
    return m_seed->text().isEmpty() ? std::nullopt : std::optional<Seed>(m_seed->text().toULongLong());
}

/// Without stand-ins.
std::vector<Level> RunForm::deck() const {
    if (m_stock == Stock::Chosen || m_stock == Stock::Own) {
        return m_stock == Stock::Chosen ? m_chosen : m_own;
    }
    std::vector<Level> levels = playableLevels(m_library, m_game, Origin::BuiltIn);
    if (m_stock == Stock::All) {
        levels.insert(levels.end(), m_own.begin(), m_own.end());
    }
    return levels;
}

void RunForm::applyTo(MatchSetup& setup) const {
    setup.mode = mode() != nullptr ? mode()->id : "";
    setup.levels = mode() != nullptr ? withStandIns(deck(), m_library, m_game) : m_chosen;
}

QString RunForm::stockLabel() const {
    const auto own = static_cast<int>(m_own.size());
    if (mode() == nullptr || (m_stock == Stock::Chosen && m_chosen.size() == 1)) {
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

void RunForm::refresh() {
    const QString more = "  ▸";
    m_modeButton->setText(tr("Mode: %1").arg(mode() != nullptr ? translate(mode()->label) : tr("One room")) + more);
    m_stockButton->setText(tr("Rooms: %1").arg(stockLabel()) + (mode() != nullptr ? more : QString()));
    m_stockButton->setEnabled(mode() != nullptr);
    QString hint = mode() != nullptr ? translate(mode()->hint) : tr("This room alone, as one fight.");
    QStringList lacking;
    for (const Keyword& role : mode() != nullptr ? rolesLackingIn(deck(), m_game.info()) : std::vector<Keyword>()) {
        lacking.push_back(translate(role.label));
    }
    if (!lacking.isEmpty()) {
        hint += ' ' + tr("Built-in rooms stand in for: %1.").arg(lacking.join(", "));
    }
    m_hint->setText(hint);
}

} // namespace gridfire
