#include "core/net/tls_failure.h"

namespace snakelab {

namespace {

Text causeOf(const QSslError& error)
{
    switch (error.error()) {
    case QSslError::SelfSignedCertificate:
    case QSslError::SelfSignedCertificateInChain: return Text::tr("the certificate is self-signed");
    case QSslError::CertificateExpired: return Text::tr("the certificate has expired");
    case QSslError::CertificateNotYetValid: return Text::tr("the certificate is not valid yet");
    case QSslError::HostNameMismatch: return Text::tr("the certificate is for another host");
    case QSslError::UnableToGetIssuerCertificate:
    case QSslError::UnableToGetLocalIssuerCertificate:
    case QSslError::UnableToVerifyFirstCertificate:
    case QSslError::CertificateUntrusted:
        return Text::tr("the certificate’s issuer is not trusted");
    default: return Text::verbatim(error.errorString().toStdString());
    }
}

} // namespace

Text describeTlsFailure(const QList<QSslError>& errors)
{
    std::vector<Text> causes;
    for (const QSslError& error : errors) {
        if (const Text cause = causeOf(error); std::ranges::count(causes, cause) == 0) {
            causes.push_back(cause);
        }
    }
    return Text::tr("TLS handshake failed: %1")
        .arg(causes.empty()
                 ? Text::tr(
                       "the server does not speak TLS on this port, or only an outdated version")
                 : Text::joined(std::move(causes), ", "));
}

} // namespace snakelab
