//! Reading a Postgres URL as psql does, where sqlx would not.

use std::{env, fs::File, path::PathBuf};

use sqlx::{
    ConnectOptions,
    postgres::{PgConnectOptions, PgSslMode},
};
use url::Url;

use crate::OpenError;

/// The names under which sqlx takes each parameter, and its environment variable.
type Parameter = (&'static [&'static str], &'static str);
const HOST: Parameter = (&["host"], "PGHOST");
const SSL_MODE: Parameter = (&["sslmode", "ssl-mode"], "PGSSLMODE");
const ROOT_CERTIFICATE: Parameter = (&["sslrootcert", "ssl-root-cert", "ssl-ca"], "PGSSLROOTCERT");

pub(super) fn parse(text: &str) -> Result<PgConnectOptions, OpenError> {
    let stand_in = with_stand_in_host(text);
    let url = Url::parse(stand_in.as_deref().unwrap_or(text)).map_err(|_| OpenError::BadUrl)?;
    let mut options = PgConnectOptions::from_url(&url).map_err(|_| OpenError::BadUrl)?;
    if stand_in.is_some() {
        let default = || PgConnectOptions::new_without_pgpass().get_host().to_owned();
        options = options.host(&given(&url, HOST).unwrap_or_else(default));
    }
    // PgBouncer refuses a connection that sets `extra_float_digits`, and no float is stored.
    Ok(with_tls(options, &url)?
        .application_name("rummy")
        .extra_float_digits(None)
        .disable_statement_logging())
}

/// For a URL that has a user or a port but no host, such as `postgres://ann@/cards`, which [`Url`] refuses.
fn with_stand_in_host(text: &str) -> Option<String> {
    let (scheme, rest) = text.split_once("://")?;
    let authority = rest.split(['/', '?']).next()?;
    let (user, host) = rest.split_at(authority.rfind('@').map_or(0, |at| at + 1));
    let lacks_host = !authority.is_empty() && (user == authority || host.starts_with(':'));
    lacks_host.then(|| format!("{scheme}://{user}localhost{host}"))
}

fn given(url: &Url, (names, variable): Parameter) -> Option<String> {
    let in_url = url.query_pairs().filter(|(name, _)| names.contains(&name.as_ref())).last();
    let value = in_url.map(|(_, value)| value.into_owned()).or_else(|| env::var(variable).ok());
    value.filter(|value| !value.is_empty())
}

fn with_tls(options: PgConnectOptions, url: &Url) -> Result<PgConnectOptions, OpenError> {
    // Postgres has no TLS on a Unix socket.
    if options.get_socket().is_some() || options.get_host().starts_with('/') {
        return Ok(options.ssl_mode(PgSslMode::Disable));
    }
    let (mode, named) = (options.get_ssl_mode(), given(url, ROOT_CERTIFICATE));
    if named.as_deref() == Some("system") {
        if given(url, SSL_MODE).is_some() && !matches!(mode, PgSslMode::VerifyFull) {
            return Err(OpenError::WeakSslMode);
        }
        // The public authorities are built in, so this works in an image that has no such file.
        let options = match openssl_probe::probe().cert_file {
            Some(file) => options.ssl_root_cert(file),
            None => options.ssl_root_cert_from_pem(Vec::new()),
        };
        return Ok(options.ssl_mode(PgSslMode::VerifyFull));
    }
    let checked_mode = match mode {
        PgSslMode::Disable | PgSslMode::Prefer => return Ok(options),
        // With sqlx's `allow`, a server that demands TLS cannot be reached.
        PgSslMode::Allow => return Ok(options.ssl_mode(PgSslMode::Prefer)),
        PgSslMode::Require | PgSslMode::VerifyCa => PgSslMode::VerifyCa,
        PgSslMode::VerifyFull => PgSslMode::VerifyFull,
    };
    // sqlx also takes the certificate itself in the variable.
    if named.as_ref().is_some_and(|text| text.trim_start().starts_with("-----BEGIN")) {
        return Ok(options.ssl_mode(checked_mode));
    }
    let Some(path) = named.map(PathBuf::from).or_else(default_root_certificate) else { return Ok(options) };
    if let Err(cause) = File::open(&path) {
        return Err(OpenError::RootCertificate { path, cause });
    }
    Ok(options.ssl_root_cert(path).ssl_mode(checked_mode))
}

fn default_root_certificate() -> Option<PathBuf> {
    let folder = match cfg!(windows) {
        true => PathBuf::from(env::var_os("APPDATA")?).join("postgresql"),
        false => env::home_dir()?.join(".postgresql"),
    };
    Some(folder.join("root.crt")).filter(|path| path.exists())
}

#[cfg(test)]
mod tests {
    use crate::Database;

    #[test]
    fn a_url_may_leave_out_its_host() {
        for (url, place) in [
            ("postgres://ann@/cards?host=/run/pg", "cards at /run/pg:5432"),
            ("postgresql://ann:p%40ss@:5433/cards?host=/run/pg", "cards at /run/pg:5433"),
            ("postgres://:5433/cards?host=db.example", "cards at db.example:5433"),
            ("postgres://ann@?host=/run/pg&dbname=a@b", "a@b at /run/pg:5432"),
            ("postgres://ann@%2Frun%2Fpg/cards", "cards at /run/pg:5432"),
            ("postgres://ann@[::1]:5433/cards", "cards at [::1]:5433"),
        ] {
            assert_eq!(url.parse::<Database>().unwrap().to_string(), format!("Postgres database {place}"));
        }
    }
}
