#include "core/arena/parameters.h"

#include "core/platform/shell.h"
#include "core/platform/translation.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace snakelab {

namespace {

constexpr std::size_t maxParameters = 64;

std::string digitsOf(double value, bool hasPoint)
{
    // Adding 0 turns −0 into 0.
    const QString digits = QString::number(value + 0.0, 'f', QLocale::FloatingPointShortest);
    return (hasPoint && !digits.contains('.') ? digits + ".0" : digits).toStdString();
}

Result<Parameter> readParameter(const std::string& text)
{
    static const QRegularExpression form(
        QString(R"(\A([A-Za-z_]\w*)=(%1):(%1)\.\.(%1)\z)")
            .arg(R"([-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d{1,2})?)"));
    const QRegularExpressionMatch parts = form.match(toQString(text).trimmed());
    if (!parts.hasMatch()) {
        return Problem{
            Text::tr("“%1” is not a parameter such as food=1.0:0..5, which is NAME=START:LOW..HIGH")
                .arg(text)};
    }
    static const QRegularExpression fraction("[.eE]");
    Parameter parameter{parts.captured(1).toStdString(), parts.captured(2).toDouble(),
                        parts.captured(3).toDouble(), parts.captured(4).toDouble(),
                        !parts.capturedTexts().mid(2).join("").contains(fraction)};
    if (parameter.name == "port" || parameter.name == "PORT") {
        return Problem{
            Text::tr("a parameter cannot be called %1, since the snake gets its port by that name")
                .arg(parameter.name)};
    }
    constexpr double largest = 1e15;
    if (parameter.low >= parameter.high || parameter.start < parameter.low ||
        parameter.start > parameter.high || std::max(-parameter.low, parameter.high) > largest) {
        return Problem{
            Text::tr("in “%1”, LOW must be below HIGH, START between them, and none beyond ±1e15")
                .arg(text)};
    }
    return parameter;
}

} // namespace

std::string Parameter::textOf(double value) const
{
    const int decimals =
        isWhole ? 0 : std::max(0, static_cast<int>(std::ceil(3 - std::log10(high - low))));
    return digitsOf(value == start
                        ? start
                        : std::clamp(QString::number(value, 'f', decimals).toDouble(), low, high),
                    !isWhole);
}

std::string Parameter::text() const
{
    return name + '=' + digitsOf(start, !isWhole) + ':' + digitsOf(low, false) + ".." +
           digitsOf(high, false);
}

Result<std::vector<Parameter>> readParameters(std::span<const std::string> texts)
{
    if (texts.empty() || texts.size() > maxParameters) {
        return Problem{
            Text::tr("give 1 to %1 parameters, such as food=1.0:0..5").arg(maxParameters)};
    }
    std::vector<Parameter> parameters;
    for (const std::string& text : texts) {
        auto parameter = readParameter(text);
        if (!parameter) {
            return parameter.problem();
        }
        if (std::ranges::count(parameters, parameter->name, &Parameter::name) > 0) {
            return Problem{Text::tr("there are two parameters called %1").arg(parameter->name)};
        }
        parameters.push_back(std::move(*parameter));
    }
    return parameters;
}

std::optional<Problem> validateNamesIn(const std::string& command,
                                       std::span<const Parameter> parameters)
{
    static const QRegularExpression placeholder(R"((?<!\$)\{(?!port\})([A-Za-z_]\w*)\})");
    const QString text = toQString(command);
    const auto unnamed = std::ranges::find_if(parameters, [&](const Parameter& parameter) {
        return !text.contains(QRegularExpression(toQString(R"([{$%])" + parameter.name + R"(\b)")));
    });
    for (const QRegularExpressionMatch& found : placeholder.globalMatch(text)) {
        if (const std::string name = found.captured(1).toStdString();
            unnamed != parameters.end() &&
            std::ranges::count(parameters, name, &Parameter::name) == 0) {
            return Problem{Text::tr("The command has “%1”, which is no parameter, and lacks “%2”.")
                               .arg('{' + name + '}')
                               .arg('{' + unnamed->name + '}')};
        }
    }
    return std::nullopt;
}

std::string commandWith(const std::string& command, std::span<const Parameter> parameters,
                        std::span<const double> values)
{
    QString filled = toQString(command);
    std::vector<std::string> settings;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const std::string& name = parameters[index].name;
        const std::string value = parameters[index].textOf(values[index]);
        // The shell itself fills in ${NAME}.
        filled.replace(QRegularExpression(toQString(R"((?<!\$)\{)" + name + R"(\})")),
                       toQString(value));
        settings.push_back(std::string(name).append("=").append(value));
    }
    return commandWithVariables(filled.toStdString(), settings);
}

} // namespace snakelab
