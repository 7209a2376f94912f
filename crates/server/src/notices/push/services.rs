//! Where pushes may go. Anyone can name an endpoint, so the server posts only to services that
//! it knows, and never to whatever else it can reach.

use url::{Origin, Url};
use yavali_play::t;

use super::request::Service;

const ENDPOINT_BYTES: usize = 2000;

/// Those of Chrome, Chromium, Firefox, Safari and Edge. A leading dot stands for any name below.
const MAKERS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];

enum Place {
    Maker(&'static str),
    Own(Origin),
}

impl Place {
    fn holds(&self, url: &Url) -> bool {
        let host = url.domain().unwrap_or_default();
        match self {
            Self::Own(origin) => url.origin() == *origin,
            Self::Maker(name) => {
                let fits = host == *name || name.starts_with('.') && host.ends_with(name);
                fits && url.scheme() == "https" && url.port().is_none()
            }
        }
    }
}

pub(crate) struct Services(Vec<(Place, Service)>);

impl Services {
    /// The browser makers' services, and the host's `own`.
    pub(crate) fn with(own: Vec<Origin>) -> Self {
        let makers = MAKERS.map(|it| (Place::Maker(it), Service::new(it.trim_matches('.').into())));
        let own = own.into_iter().map(|origin| {
            let service = Service::new(origin.ascii_serialization());
            (Place::Own(origin), service)
        });
        Self(makers.into_iter().chain(own).collect())
    }

    /// An endpoint's service, and the endpoint in the one form in which it is kept and used.
    pub(super) fn find(&self, endpoint: &str) -> Result<(&Service, Url), String> {
        let url = Url::parse(endpoint).map_err(|_| t!("refusal-endpoint-not-address"))?;
        if url.as_str().len() > ENDPOINT_BYTES {
            return Err(t!("refusal-endpoint-most-2"));
        }
        let is_plain = matches!(url.scheme(), "http" | "https")
            && url.username().is_empty()
            && url.password().is_none()
            && url.as_str().parse::<axum::http::Uri>().is_ok();
        match self.0.iter().find(|(place, _)| place.holds(&url)) {
            Some((_, service)) if is_plain => Ok((service, url)),
            _ => Err(t!("refusal-site-does-not")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_services_are_found() {
        let own = Url::parse("http://127.0.0.1:9000").unwrap().origin();
        let services = Services::with(vec![own]);
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a:b",
            "https://FCM.googleapis.com:443/wp/a",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
            "http://127.0.0.1:9000/a",
        ] {
            assert!(services.find(endpoint).is_ok(), "{endpoint}");
        }
        for endpoint in [
            "",
            "fcm.googleapis.com/a",
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.example/a",
            "https://fcm.googleapis.com@club.example/a",
            "https://club.example\\@fcm.googleapis.com/a",
            "https://club.example/fcm.googleapis.com",
            "https://name:word@fcm.googleapis.com/a",
            "https://xfcm.googleapis.com/a",
            "https://storage.googleapis.com/a",
            "https://xpush.apple.com/a",
            "http://127.0.0.1:9001/a",
            "https://127.0.0.1:9000/a",
            "http://localhost:9000/a",
            "blob:http://127.0.0.1:9000/a",
            &format!("https://web.push.apple.com/{}", "a".repeat(2000)),
        ] {
            assert!(services.find(endpoint).is_err(), "{endpoint}");
        }
    }
}
