//! Who is really asking, when a proxy may stand between.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, header};
use ipnet::IpNet;

/// The far end of a request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Client {
    pub(super) address: IpAddr,
    /// The browser speaks HTTPS.
    pub(super) secure: bool,
    proxied: bool,
}

impl Client {
    pub(super) fn behind(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> Self {
        let trusted = |address: &IpAddr| proxies.iter().any(|network| network.contains(address));
        let mut address = peer.to_canonical();
        let proxied = trusted(&address);
        // Each proxy appends the address that it saw, so only the right end can be believed.
        for hop in list(headers, "x-forwarded-for").rev() {
            match parse_address(hop) {
                Some(hop) if trusted(&address) => address = hop.to_canonical(),
                _ => break,
            }
        }
        let secure = proxied && list(headers, "x-forwarded-proto").next() == Some("https");
        Self {
            address,
            secure,
            proxied,
        }
    }

    /// Whether the request comes from one of our own pages, or from no browser at all.
    pub(super) fn is_same_origin(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else {
            let site = list(headers, "sec-fetch-site").next();
            return matches!(site, None | Some("same-origin" | "none"));
        };
        let forwarded = list(headers, "x-forwarded-host")
            .next()
            .filter(|_| self.proxied);
        let ours = forwarded.or_else(|| list(headers, "host").next());
        let theirs = origin
            .to_str()
            .ok()
            .and_then(|origin| origin.split_once("://"));
        match (ours, theirs) {
            (Some(ours), Some((scheme, theirs))) => {
                let usual_port = if scheme == "https" { ":443" } else { ":80" };
                ours.strip_suffix(usual_port)
                    .unwrap_or(ours)
                    .eq_ignore_ascii_case(theirs)
            }
            _ => false,
        }
    }
}

fn list<'a>(headers: &'a HeaderMap, name: &str) -> impl DoubleEndedIterator<Item = &'a str> {
    let values = headers.get_all(name).into_iter();
    values
        .flat_map(|value| value.to_str().unwrap_or_default().split(','))
        .map(str::trim)
}

fn parse_address(text: &str) -> Option<IpAddr> {
    text.parse()
        .ok()
        .or_else(|| text.parse::<SocketAddr>().ok().map(|socket| socket.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs
            .iter()
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()))
            .collect()
    }

    fn client(peer: &str, headers: &HeaderMap) -> Client {
        Client::behind(
            peer.parse().unwrap(),
            headers,
            &["10.0.0.0/8".parse().unwrap()],
        )
    }

    #[test]
    fn forwarded_addresses_count_only_from_trusted_proxies() {
        let headers = headers(&[
            ("x-forwarded-for", "192.0.2.1, 198.51.100.7:4000, 10.0.0.2"),
            ("x-forwarded-proto", "https"),
        ]);
        let proxied = client("::ffff:10.0.0.1", &headers);
        assert_eq!(
            (proxied.address.to_string(), proxied.secure),
            ("198.51.100.7".into(), true)
        );
        let direct = client("203.0.113.9", &headers);
        assert_eq!(
            (direct.address.to_string(), direct.secure),
            ("203.0.113.9".into(), false)
        );
    }

    #[test]
    fn an_origin_must_name_the_host() {
        let same =
            |peer, pairs: &[_]| client(peer, &headers(pairs)).is_same_origin(&headers(pairs));
        let host = ("host", "club.example:443");
        assert!(same("192.0.2.1", &[host]));
        assert!(same(
            "192.0.2.1",
            &[host, ("origin", "https://club.example")]
        ));
        assert!(!same(
            "192.0.2.1",
            &[host, ("origin", "https://club.example:444")]
        ));
        assert!(!same("192.0.2.1", &[host, ("origin", "null")]));
        assert!(!same(
            "192.0.2.1",
            &[host, ("sec-fetch-site", "cross-site")]
        ));
        let forwarded = [
            host,
            ("x-forwarded-host", "a.example"),
            ("origin", "https://a.example"),
        ];
        assert!(same("10.0.0.1", &forwarded));
        assert!(!same("192.0.2.1", &forwarded));
    }
}
