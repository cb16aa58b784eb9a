#pragma once

#include "core/match/setup.h"

#include <QFormLayout>
#include <QSpinBox>
#include <QWidget>

class QCheckBox;

namespace snakelab {

/// The fields for a setup's rules and seed. Those that a mode has no use for are hidden.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    /// Edits `setup` in place.
    RulesForm(Setup& setup, bool hasClock);

    /// Puts fields of the caller's own at the top.
    void addLeadingRows(const QList<std::pair<QString, QLayout*>>& rows);
    /// Shows the setup's values.
    void load();
    /// Returns the error message for the seed field, or an empty text if it is valid.
    QString seedProblem() const { return m_seedProblem; }

signals:
    void edited();
    /// The map has changed, and with it perhaps the number of seats.
    void mapChosen();

private:
    using Applies = std::function<bool()>;

    void addMainRows(bool hasClock);
    void addMoreRows();
    void addTwistRow(bool hasClock);
    void addSeedRow();
    void addMapRow();
    QCheckBox* checkBox(const QString& name, const QString& text, bool& value);
    void addRow(const QString& label, QBoxLayout* fields, const Applies& applies = {});
    QSpinBox* number(const char* name, int min, int max, const std::function<int()>& get,
                     const std::function<void(int)>& set);
    QSpinBox* number(const char* name, int min, int max, int& value);
    void finishEdit();

    Setup& m_setup;
    Rules& m_rules;
    QFormLayout* m_form;
    bool m_showsMore = false;
    QString m_seedProblem;
    std::vector<std::function<void()>> m_loaders;
};

} // namespace snakelab
