#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace gridfire {

/// Lists what is at the other ends of a terminal's wires. Its buttons are named NAME.wire and NAME.cut0, NAME.cut1 and
/// so on.
class LinkField final : public QWidget {
    Q_OBJECT

public:
    LinkField(const QString& name, const QString& label);

    void setEnds(const QStringList& ends);

Q_SIGNALS:
    void drawRequested();
    void cutRequested(int index);

private:
    struct Row {
        QLabel* label;
        QPushButton* cut;
    };

    QString m_label;
    QLabel* m_title;
    QPushButton* m_draw;
    QLabel* m_more;
    std::vector<Row> m_rows;
};

} // namespace gridfire
