//! Sending the links that confirm an address or reset a password.

use futures_util::{StreamExt, TryStreamExt, stream};
use yavali_play::t;

use super::MESSAGES_AT_ONCE;
use super::mailer::{Delivery, Draft};
use crate::notices::store::{Letter, Purpose};
use crate::notices::{Notices, pause_after};
use crate::web::Token;

impl Notices {
    pub(crate) async fn send_letters(&self) -> sqlx::Result<()> {
        let due = self.store.due_letters(self.site.clock.now()).await?;
        let due = stream::iter(due).map(Ok);
        due.try_for_each_concurrent(MESSAGES_AT_ONCE, |id| self.send_letter(id))
            .await
    }

    async fn send_letter(&self, id: i64) -> sqlx::Result<()> {
        let token = Token::random();
        let taken = self
            .store
            .take_letter(id, &token.hash(), self.lease())
            .await?;
        let Some((letter, mailer)) = taken.zip(self.mailer.as_ref()) else {
            return Ok(());
        };
        let language = self.store.language(letter.player).await?;
        let draft = language.speak(|| draft(&letter, &self.public_url, &token));
        let delivery = mailer.send(draft).await;
        let next_try = self.site.clock.now() + pause_after(letter.tries);
        let next_try = (delivery == Delivery::NotNow).then_some(next_try);
        self.store.release_letter(id, next_try).await
    }
}

fn draft<'a>(letter: &'a Letter, site: &str, Token(token): &Token) -> Draft<'a> {
    let (subject, text, path) = match letter.purpose {
        Purpose::Confirm => (
            "notice-confirm-subject",
            "notice-confirm-text",
            "mail/confirm",
        ),
        Purpose::Reset => ("notice-reset-subject", "notice-reset-text", "account/reset"),
    };
    let link = format!("{site}/{path}?token={token}");
    Draft {
        to: &letter.address,
        subject: t!(subject),
        text: t!(text, name = letter.name, link = link) + "\n",
        unsubscribe: None,
    }
}
