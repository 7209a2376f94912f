//! Mail: notices gathered by the hour, and letters that confirm an address or reset a password.

pub(crate) mod api;
mod digests;
mod letters;
mod mailer;
pub(crate) mod pages;

use yavali_play::t;
use yavali_play::time::{Millis, SECOND};

pub(super) use self::mailer::Mailer;
use super::Notices;
use crate::platform::{Failure, Result};

/// Longer than any try, so that no other server sends the message too.
const LEASE: Millis = 120 * SECOND;
const MESSAGES_AT_ONCE: usize = 4;

impl Notices {
    fn mailer(&self) -> Result<&Mailer> {
        let none = || Failure::forbidden("no_mail", t!("refusal-site-sends-no"));
        self.mailer.as_ref().ok_or_else(none)
    }

    /// Now, and the end of a lease that begins now.
    fn lease(&self) -> (Millis, Millis) {
        let now = self.site.clock.now();
        (now, now + LEASE)
    }
}
