use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;
use parking_lot::Mutex;
use recess_protocol::Reach;
use url::Url;

/// Interfaces of containers, virtual machines and tunnels, which a phone cannot reach.
const VIRTUAL_INTERFACES: &[&str] =
    &["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "vEthernet"];

/// The outside address of the lobby.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    pub origin: String,
    /// Starts and ends with a slash.
    path: String,
}

impl PublicUrl {
    pub fn lobby(&self) -> String {
        format!("{}{}", self.origin, self.path)
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or("expected an address such as https://example.org/games/")?;
        if url.query().is_some() || url.fragment().is_some() || !url.username().is_empty() {
            return Err("leave out the query, fragment and user name");
        }
        let segments: Vec<_> =
            url.path().split('/').filter(|segment| !segment.is_empty()).collect();
        if !segments
            .concat()
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "-._~".contains(letter))
        {
            return Err("the path may hold only letters, digits and - . _ ~");
        }
        if matches!(segments[..], ["api" | "assets"] | ["api", "v1", ..]) {
            return Err("Recess uses that path itself; choose another");
        }
        let path = segments.iter().fold(String::from("/"), |path, segment| path + segment + "/");
        Ok(Self { origin: url.origin().ascii_serialization(), path })
    }
}

pub struct Addresses {
    pub listening: SocketAddr,
    pub public: Option<PublicUrl>,
    /// Whether this server itself speaks HTTPS.
    pub is_https: bool,
    /// The name on its certificate.
    pub https_name: Option<String>,
    /// Such as `recess.local`, once that has been announced.
    pub lan_name: Mutex<Option<String>>,
}

impl Addresses {
    pub fn base_path(&self) -> &str {
        self.public.as_ref().map_or("/", |public| &public.path)
    }

    pub fn local_url(&self) -> String {
        if let Some(name) = &self.https_name {
            return self.url_called(name);
        }
        let ip = self.listening.ip();
        self.url_at(if ip.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { ip })
    }

    /// Worked out afresh each time, since a laptop moves between networks.
    pub fn lan_url(&self) -> Option<String> {
        let ip = Some(self.listening.ip()).filter(|ip| !ip.is_loopback())?;
        if self.https_name.is_some() {
            return Some(self.local_url());
        }
        Some(self.url_at(if ip.is_unspecified() { lan_address(ip.is_ipv6())? } else { ip }))
    }

    pub fn lasting_url(&self) -> Option<String> {
        self.lan_name.lock().as_ref().map(|name| self.url_called(name))
    }

    /// Who can reach the lobby, and its address for other devices.
    pub fn for_others(&self) -> (Reach, Option<String>) {
        match &self.public {
            Some(public) => (Reach::Public, Some(public.lobby())),
            None if self.listening.ip().is_loopback() => (Reach::Loopback, None),
            None => (Reach::Lan, self.lan_url()),
        }
    }

    /// The lobby's address, for this visitor to hand on to others.
    pub fn lobby_as_seen_by(&self, headers: &HeaderMap) -> String {
        let is_this_computer =
            |url: &Url| matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
        match (self.for_others(), self.asked_for(headers)) {
            ((Reach::Public, Some(url)), _) => url,
            ((_, Some(url)), seen) if seen.as_ref().is_none_or(is_this_computer) => url,
            (_, seen) => seen.map_or_else(|| self.local_url(), Into::into),
        }
    }

    /// The lobby's address, for this visitor to come back to.
    pub fn lobby_of(&self, headers: &HeaderMap) -> String {
        let asked_for = || self.asked_for(headers).map_or_else(|| self.local_url(), Into::into);
        self.public.as_ref().map_or_else(asked_for, PublicUrl::lobby)
    }

    fn asked_for(&self, headers: &HeaderMap) -> Option<Url> {
        let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
        let scheme =
            if text("x-forwarded-proto") == Some("https") { "https" } else { self.scheme() };
        Url::parse(&format!("{scheme}://{}/", text("host")?)).ok()
    }

    fn scheme(&self) -> &'static str {
        if self.is_https { "https" } else { "http" }
    }

    fn url_called(&self, host: &str) -> String {
        match (self.scheme(), self.listening.port()) {
            (scheme @ "https", 443) => format!("{scheme}://{host}/"),
            (scheme, port) => format!("{scheme}://{host}:{port}/"),
        }
    }

    fn url_at(&self, ip: IpAddr) -> String {
        self.url_called(&if ip.is_ipv6() { format!("[{ip}]") } else { ip.to_string() })
    }
}

pub fn is_virtual_interface(name: &str) -> bool {
    VIRTUAL_INTERFACES.iter().any(|prefix| name.starts_with(prefix))
}

fn lan_address(hears_ipv6: bool) -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let addresses = interfaces.map(|interface| (interface.name.clone(), interface.ip()));
    likeliest(addresses.filter(|(_, ip)| hears_ipv6 || ip.is_ipv4()))
}

/// The address that a phone on the same Wi-Fi is likeliest to reach.
fn likeliest(interfaces: impl Iterator<Item = (String, IpAddr)>) -> Option<IpAddr> {
    let doubt = |(name, ip): &(String, IpAddr)| {
        let is_virtual = is_virtual_interface(name);
        match ip {
            IpAddr::V4(ip) => {
                (is_virtual, ip.is_link_local(), false, !ip.is_private(), ip.octets()[0] != 192)
            }
            IpAddr::V6(ip) => (is_virtual, false, true, !ip.is_unique_local(), false),
        }
    };
    // Browsers cannot open a link-local IPv6 address.
    let is_usable = |ip: &IpAddr| {
        !ip.is_loopback() && !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local())
    };
    interfaces.filter(|(_, ip)| is_usable(ip)).min_by_key(doubt).map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_address_is_preferred_to_a_containers() {
        let pick = |interfaces: &[(&str, &str)]| {
            likeliest(interfaces.iter().map(|&(name, ip)| (name.into(), ip.parse().unwrap())))
                .map(|ip| ip.to_string())
        };
        let (lo, docker, wifi) =
            (("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.1.2.3"));
        let (unplugged, wifi6) = (("eth0", "169.254.1.1"), ("wlan0", "fd00::7"));
        assert_eq!(pick(&[lo, docker, unplugged, wifi6, wifi]).unwrap(), wifi.1);
        assert_eq!(pick(&[lo, docker, unplugged, wifi6]).unwrap(), wifi6.1);
        assert_eq!(pick(&[lo, ("wlan0", "fe80::1")]), None);
    }

    #[test]
    fn a_public_url_is_tidied_or_refused() {
        let read = |text: &str| text.parse().map(|url: PublicUrl| url.origin + &url.path);
        assert_eq!(read("HTTPS://Example.org:443//games").unwrap(), "https://example.org/games/");
        assert_eq!(read("http://example.org:81").unwrap(), "http://example.org:81/");
        for bad in
            ["example.org", "ftp://example.org", "http://a/b?c", "http://a/\"><b>", "http://a/api/"]
        {
            assert!(read(bad).is_err(), "{bad}");
        }
    }
}
