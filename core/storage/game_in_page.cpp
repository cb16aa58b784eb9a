#include "core/storage/game_in_page.h"

#include "core/json/read_error.h"
#include "core/storage/snake_writer.h"

#include <QByteArray>
#include <QRegularExpression>

namespace snakelab {

namespace {

constexpr std::string_view elementId = "snakelab-game";

} // namespace

std::string safeInPage(std::string_view json)
{
    return QByteArray(json.data(), std::ssize(json)).replace('<', "\\u003c").toStdString();
}

std::string pageElementOf(const Replay& replay)
{
    return R"(<script type="application/x-snakelab" id=")" + std::string(elementId) + "\">\n" +
           safeInPage(snakeFileOf(replay)) + "</script>";
}

std::optional<std::string> snakeFileInPage(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const std::size_t id = first != std::string_view::npos && text[first] == '<'
                               ? text.find("id=\"" + std::string(elementId) + '"')
                               : std::string_view::npos;
    if (id == std::string_view::npos) {
        return std::nullopt;
    }
    const std::size_t begin = text.find('>', id);
    const std::size_t end = text.find('<', begin);
    if (end == std::string_view::npos) {
        throwReadError(Text::tr("the web page is cut off"));
    }
    return std::string(text.substr(begin + 1, end - begin - 1));
}

bool isPageName(const FilePath& path)
{
    static const QRegularExpression ending(R"(\.html?(\.gz|\.zst)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return path.text().contains(ending);
}

} // namespace snakelab
