//! How others on the network reach the site.

use std::net::{IpAddr, SocketAddr};

pub fn advice(address: SocketAddr, domain: Option<&str>) -> String {
    let port = address.port();
    if let Some(name) = domain {
        return format!(
            "players open https://{name}, whose port 443 must lead to port {port} here"
        );
    }
    if address.ip().is_loopback() {
        return format!(
            "only this computer can connect; to invite your network, add --listen 0.0.0.0:{port}"
        );
    }
    match if address.ip().is_unspecified() {
        own_address()
    } else {
        Some(address.ip())
    } {
        Some(ip) => format!(
            "others on your network open http://{}",
            SocketAddr::new(ip, port)
        ),
        None => format!("others on your network open this computer's address, at port {port}"),
    }
}

/// This computer's first IPv4 address on a network.
fn own_address() -> Option<IpAddr> {
    let mut addresses = if_addrs::get_if_addrs()
        .ok()?
        .into_iter()
        .map(|interface| interface.ip());
    addresses.find(|ip| ip.is_ipv4() && !ip.is_loopback())
}
