#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace snakelab {

/// Reads one HTTP/1.1 request or response as its bytes arrive. It holds a limited amount, however
/// much the other side sends.
class HttpMessage {
public:
    enum class Kind { Request, Response };
    enum class State { Incomplete, Complete, Malformed, HeadTooLarge };
    static constexpr std::size_t maxHeadBytes = std::size_t{64} << 10;

    /// Of a longer body, `maxBodyBytes` and one more are kept, and the rest is read and dropped.
    HttpMessage(Kind kind, std::size_t maxBodyBytes);
    ~HttpMessage();

    /// Takes the bytes of this message from the front of `input`, and leaves those that it cannot
    /// use yet, or that belong to the next one.
    State read(std::string& input);
    /// Tells it that the connection has closed, which ends a body that has no stated length.
    State readEnd();

    bool hasHead() const;
    /// These are known once there is a head.
    int status() const;
    std::string method() const;
    std::string path() const;
    bool keepsAlive() const;
    bool expectsContinue() const;

    const std::string& body() const;
    bool isBodyTooLarge() const { return body().size() > m_maxBodyBytes; }

private:
    class Parser;

    std::unique_ptr<Parser> m_parser;
    std::size_t m_maxBodyBytes;
};

} // namespace snakelab
