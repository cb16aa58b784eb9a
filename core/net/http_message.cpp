#include "core/net/http_message.h"

#include <boost/beast/http/basic_parser.hpp>
#include <boost/version.hpp>

namespace snakelab {

namespace http = boost::beast::http;
using boost::beast::error_code;

class HttpMessage::Parser {
    using Bytes = boost::beast::string_view;

    /// Keeps the few parts of a message that are used here.
    struct Parts {
        std::size_t maxBodyBytes;
        int status = 0;
        std::string method;
        std::string target;
        bool expectsContinue = false;
        std::string body;
    };

    template <bool IsRequest>
    class PartsParser final : public http::basic_parser<IsRequest> {
    public:
        explicit PartsParser(Parts& parts) : m_parts(parts)
        {
            this->header_limit(HttpMessage::maxHeadBytes);
            this->body_limit(UINT64_MAX);
            this->eager(true);
        }

    private:
        void on_request_impl(http::verb /*verb*/, Bytes method, Bytes target, int /*version*/,
                             error_code& /*error*/) override
        {
            m_parts.method.assign(method.data(), method.size());
            m_parts.target.assign(target.data(), target.size());
        }

        void on_response_impl(int status, Bytes /*reason*/, int /*version*/,
                              error_code& /*error*/) override
        {
            m_parts.status = status;
        }

        void on_field_impl(http::field field, Bytes /*name*/, Bytes /*value*/,
                           error_code& /*error*/) override
        {
            m_parts.expectsContinue = m_parts.expectsContinue || field == http::field::expect;
        }

        std::size_t on_body_impl(Bytes bytes, error_code& /*error*/) override
        {
            m_parts.body.append(bytes.data(), std::min(bytes.size(), m_parts.maxBodyBytes + 1 -
                                                                         m_parts.body.size()));
            return bytes.size();
        }

        std::size_t on_chunk_body_impl(std::uint64_t /*left*/, Bytes bytes,
                                       error_code& error) override
        {
            return on_body_impl(bytes, error);
        }
        void on_header_impl(error_code& /*error*/) override {}
        void on_body_init_impl(const boost::optional<std::uint64_t>& /*length*/,
                               error_code& /*error*/) override
        {
        }
        void on_chunk_header_impl(std::uint64_t /*size*/, Bytes /*extensions*/,
                                  error_code& /*error*/) override
        {
        }
        void on_finish_impl(error_code& /*error*/) override {}
#if BOOST_VERSION >= 109000
        void on_trailer_field_impl(http::field /*field*/, Bytes /*name*/, Bytes /*value*/,
                                   error_code& /*error*/) override
        {
        }
#endif

        Parts& m_parts;
    };

public:
    Parser(Kind kind, std::size_t maxBodyBytes)
        : parts{maxBodyBytes}, m_isRequest(kind == Kind::Request)
    {
    }

    auto with(const auto& use) { return m_isRequest ? use(m_request) : use(m_response); }

    Parts parts;
    std::size_t headBytes = 0;

private:
    bool m_isRequest;
    PartsParser<true> m_request{parts};
    PartsParser<false> m_response{parts};
};

HttpMessage::HttpMessage(Kind kind, std::size_t maxBodyBytes)
    : m_parser(std::make_unique<Parser>(kind, maxBodyBytes)), m_maxBodyBytes(maxBodyBytes)
{
}

HttpMessage::~HttpMessage() = default;

HttpMessage::State HttpMessage::read(std::string& input)
{
    return m_parser->with([&](auto& parser) {
        error_code error;
        while (!input.empty() && !error && !parser.is_done()) {
            const std::size_t used = parser.put(boost::asio::buffer(input), error);
            input.erase(0, used);
            m_parser->headBytes += parser.is_header_done() ? 0 : used;
        }
        if (parser.is_done()) {
            return State::Complete;
        }
        // What is left over is a line that has not ended yet.
        if (error == http::error::header_limit || input.size() > maxHeadBytes ||
            m_parser->headBytes > maxHeadBytes) {
            return State::HeadTooLarge;
        }
        return error && error != http::error::need_more ? State::Malformed : State::Incomplete;
    });
}

HttpMessage::State HttpMessage::readEnd()
{
    return m_parser->with([](auto& parser) {
        error_code error;
        if (parser.is_header_done() && !parser.is_done()) {
            parser.put_eof(error);
        }
        return parser.is_done() && !error ? State::Complete : State::Incomplete;
    });
}

bool HttpMessage::hasHead() const
{
    return m_parser->with([](const auto& parser) { return parser.is_header_done(); });
}

int HttpMessage::status() const
{
    return m_parser->parts.status;
}

std::string HttpMessage::method() const
{
    return m_parser->parts.method;
}

std::string HttpMessage::path() const
{
    return m_parser->parts.target.substr(0, m_parser->parts.target.find('?'));
}

bool HttpMessage::keepsAlive() const
{
    return hasHead() && m_parser->with([](const auto& parser) { return parser.keep_alive(); });
}

bool HttpMessage::expectsContinue() const
{
    return m_parser->parts.expectsContinue;
}

const std::string& HttpMessage::body() const
{
    return m_parser->parts.body;
}

} // namespace snakelab
