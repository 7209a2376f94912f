//! The host's choices, checked. No complaint repeats a value, which may hold a password.

use url::{Host, Url};

use super::mail::Mailer;
use super::push::Services;
use crate::platform::{Config, Error};

pub(crate) struct Settings {
    pub(super) public_url: String,
    pub(super) push_services: Services,
    pub(super) mailer: Option<Mailer>,
}

impl Settings {
    pub(crate) fn of(config: &Config) -> Result<Self, Error> {
        let secure = config
            .domain
            .as_ref()
            .map(|it| format!("https://{}", it.name.trim()));
        let public_url = (config.public_url.as_deref().or(secure.as_deref()))
            .map(|text| origin(text).map_err(|cause| Error::flag("--public-url", cause)))
            .transpose()?;
        let push_origins = config.push_origins.iter().map(|text| {
            let origin = origin(text).map_err(|cause| Error::flag("--push-origin", cause))?;
            if origin.scheme() == "http" && !origin.host().is_some_and(is_loopback) {
                return Err(Error::flag(
                    "--push-origin",
                    "plain HTTP is only for loopback",
                ));
            }
            Ok(origin.origin())
        });
        let push_services = Services::with(push_origins.collect::<Result<_, _>>()?);
        let mailer = config.mail.as_ref().map(|mail| {
            let cause = "mail needs --public-url or --domain, for the links in it";
            let site = public_url
                .as_ref()
                .ok_or_else(|| Error::flag("--smtp", cause))?;
            Mailer::new(mail, site)
        });
        Ok(Self {
            mailer: mailer.transpose()?,
            public_url: public_url.map_or(String::new(), |it| it.origin().ascii_serialization()),
            push_services,
        })
    }
}

fn origin(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text.trim()).ok();
    let url = url.filter(|it| matches!(it.scheme(), "http" | "https"));
    let url = url.ok_or("an address looks like https://club.example")?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err("the address takes no name or password");
    }
    if url.path() != "/" || url.query().is_some() || url.fragment().is_some() {
        return Err("the address ends with its host or port, and has no path");
    }
    Ok(url)
}

pub(super) fn is_loopback(host: Host<impl AsRef<str>>) -> bool {
    match host {
        Host::Domain(name) => name.as_ref() == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    }
}
