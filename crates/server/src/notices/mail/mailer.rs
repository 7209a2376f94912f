//! Handing a message to the host's mail server.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use lettre::message::header::{ContentTransferEncoding, ContentType, HeaderName, HeaderValue};
use lettre::message::{Body, Mailbox};
use lettre::transport::smtp::authentication::Credentials;
use lettre::transport::smtp::client::{Tls, TlsParameters};
use lettre::transport::smtp::extension::ClientId;
use lettre::{Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use percent_encoding::percent_decode_str;
use url::{Host, Url};

use crate::notices::settings::is_loopback;
use crate::platform::{Error, Mail, random_text};

const DEADLINE: Duration = Duration::from_secs(45);
const ADDRESS_BYTES: usize = 254;
/// The longest line that SMTP takes.
const LINE_BYTES: usize = 998;

pub(super) struct Draft<'a> {
    pub(super) to: &'a str,
    pub(super) subject: String,
    pub(super) text: String,
    /// The link that stops messages like this one.
    pub(super) unsubscribe: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Delivery {
    Sent,
    /// Sending it again will not help.
    Refused,
    NotNow,
}

pub(crate) struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    is_failing: AtomicBool,
}

impl Mailer {
    pub(crate) fn new(mail: &Mail, site: &Url) -> Result<Self, Error> {
        let from: Mailbox = mail.from.trim().parse().map_err(|_| {
            let cause = "a sender looks like games@club.example or Club <games@club.example>";
            Error::flag("--mail-from", cause)
        })?;
        Ok(Self {
            transport: transport(&mail.smtp, site).map_err(|cause| Error::flag("--smtp", cause))?,
            from: Mailbox::new(from.name.or_else(|| Some("yavali".into())), from.email),
            is_failing: false.into(),
        })
    }

    pub(super) async fn send(&self, draft: Draft<'_>) -> Delivery {
        let (delivery, outcome) = match self.message(draft) {
            None => (Delivery::Refused, "refused"),
            Some(message) => match self.hand_over(message).await {
                Delivery::Sent => (Delivery::Sent, "sent"),
                Delivery::Refused => (Delivery::Refused, "refused"),
                Delivery::NotNow => (Delivery::NotNow, "put off"),
            },
        };
        metrics::counter!("yavali_mail_total", "outcome" => outcome).increment(1);
        delivery
    }

    /// Logs the first of a run of failures.
    async fn hand_over(&self, message: Message) -> Delivery {
        let sent = tokio::time::timeout(DEADLINE, self.transport.send(message)).await;
        let (delivery, cause) = match sent {
            Ok(Ok(_)) => {
                if self.is_failing.swap(false, Relaxed) {
                    tracing::info!("mail is taken again");
                }
                return Delivery::Sent;
            }
            // The server's own words may hold a player's address.
            Ok(Err(error)) => match error.status().map(u16::from) {
                Some(code @ 550..=554) => (Delivery::Refused, format!("it answered {code}")),
                Some(535) => (Delivery::NotNow, "it refuses the password".into()),
                Some(code) => (Delivery::NotNow, format!("it answered {code}")),
                None => (Delivery::NotNow, error.to_string()),
            },
            Err(_) => (Delivery::NotNow, "it does not answer".into()),
        };
        if !self.is_failing.swap(true, Relaxed) {
            tracing::warn!(%cause, "the mail server did not take a message");
        }
        delivery
    }

    fn message(&self, draft: Draft<'_>) -> Option<Message> {
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let id = format!("<{}@{}>", random_text(24), self.from.email.domain());
        let mut message = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, draft.to.parse().ok()?))
            .subject(draft.subject)
            .message_id(Some(id))
            .raw_header(header("MIME-Version", "1.0".into()))
            .raw_header(header("Auto-Submitted", "auto-generated".into()))
            .header(ContentType::TEXT_PLAIN);
        if let Some(link) = draft.unsubscribe {
            let one_click = "List-Unsubscribe=One-Click".into();
            message = message
                .raw_header(header("List-Unsubscribe", format!("<{link}>")))
                .raw_header(header("List-Unsubscribe-Post", one_click));
        }
        message.body(body(draft.text)).ok()
    }
}

/// Left to itself, the library encodes any text with a line as long as a link.
fn body(text: String) -> Body {
    if text.is_ascii() && text.lines().all(|line| line.len() <= LINE_BYTES) {
        let text = text.replace('\n', "\r\n").into_bytes();
        return Body::dangerous_pre_encoded(text, ContentTransferEncoding::SevenBit);
    }
    Body::new(text)
}

/// One address as a person typed it, in a form that any mail server takes.
pub(super) fn address(typed: &str) -> Option<String> {
    let (user, domain) = typed.trim().split_once('@')?;
    let Ok(Host::Domain(domain)) = Host::parse(domain) else {
        return None;
    };
    let address = format!("{user}@{domain}");
    let is_plain = address
        .bytes()
        .all(|it| it.is_ascii_graphic() && it != b'"');
    let fits = is_plain && address.len() <= ADDRESS_BYTES && domain.contains('.');
    (fits && address.parse::<Address>().is_ok()).then_some(address)
}

/// Nothing crosses a network in the clear, unless the host asks for that.
fn transport(text: &str, site: &Url) -> Result<AsyncSmtpTransport<Tokio1Executor>, String> {
    const FORM: &str = "an address looks like smtp://name:password@mail.example:587, \
        with any / ? # in the password written %2F %3F %23";
    let url = Url::parse(text.trim()).map_err(|_| FORM)?;
    let host = url.host_str().and_then(|it| Host::parse(it).ok());
    let is_bare = matches!(url.path(), "" | "/") && url.fragment().is_none();
    let host = host.filter(|_| is_bare).ok_or(FORM)?;
    let name = host.to_string().replace(['[', ']'], "");
    let secure = || TlsParameters::new(name.clone()).map_err(|cause| cause.to_string());
    let (tls, port) = match (url.scheme(), url.query()) {
        ("smtps", None) => (Tls::Wrapper(secure()?), 465),
        ("smtp", Some("tls=none")) => (Tls::None, 25),
        ("smtp", None) if is_loopback(host) => (Tls::None, 25),
        ("smtp", None | Some("tls=required")) => (Tls::Required(secure()?), 587),
        ("smtp" | "smtps", _) => {
            return Err("the only options are smtp://…?tls=required and ?tls=none".into());
        }
        _ => return Err(FORM.into()),
    };
    let mut transport = AsyncSmtpTransport::<Tokio1Executor>::builder_dangerous(&name)
        .port(url.port().unwrap_or(port))
        .tls(tls);
    if let Some(domain) = site.domain() {
        transport = transport.hello_name(ClientId::Domain(domain.into()));
    }
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    match (url.username(), url.password()) {
        ("", None) => Ok(transport.build()),
        ("", _) | (_, None) => Err("a name and a password go together".into()),
        (name, Some(password)) => {
            let credentials = Credentials::new(decoded(name), decoded(password));
            Ok(transport.credentials(credentials).build())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_one_address_and_nothing_else() {
        for (typed, clean) in [
            (" Ada+games@Club.Example\n", "Ada+games@club.example"),
            ("o'neil@bücher.example", "o'neil@xn--bcher-kva.example"),
        ] {
            assert_eq!(address(typed).as_deref(), Some(clean));
        }
        for typed in [
            "",
            "ada",
            "ada@club",
            "@club.example",
            "ada@127.0.0.1",
            "ada@[::1]",
            "Ada <ada@club.example>",
            "ada@club.example, bob@club.example",
            "ada@club.example\r\nBcc: bob@club.example",
            "ada\r\nx@club.example",
            "ada\0@club.example",
            "\"a b\"@club.example",
            &format!("ada@{}example", "a.".repeat(130)),
        ] {
            assert_eq!(address(typed), None, "{typed:?}");
        }
    }
}
