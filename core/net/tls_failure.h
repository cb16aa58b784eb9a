#pragma once

#include "core/base/text.h"

#include <QSslError>

namespace snakelab {

/// Returns why a TLS handshake has failed, without naming the host. `errors` are those of the
/// certificate; if there are none, the two sides did not get that far.
Text describeTlsFailure(const QList<QSslError>& errors);

} // namespace snakelab
