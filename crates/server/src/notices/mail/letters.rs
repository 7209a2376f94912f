//! Sending the links that confirm an address or reset a password.

use futures_util::{StreamExt, TryStreamExt, stream};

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
        let delivery = mailer.send(draft(&letter, &self.public_url, &token)).await;
        let next_try = self.site.clock.now() + pause_after(letter.tries);
        let next_try = (delivery == Delivery::NotNow).then_some(next_try);
        self.store.release_letter(id, next_try).await
    }
}

fn draft<'a>(letter: &'a Letter, site: &str, Token(token): &Token) -> Draft<'a> {
    let name = &letter.name;
    let (subject, text) = match letter.purpose {
        Purpose::Confirm => (
            "Confirm your address",
            format!(
                "Open this link within a day to confirm the address of {name}:\n\n\
                 {site}/mail/confirm?token={token}\n\n\
                 You will then hear of your games by mail, and can reset a lost password.\n\
                 If you did not ask for this, do nothing: no notices will come.\n"
            ),
        ),
        Purpose::Reset => (
            "Choose a new password",
            format!(
                "Open this link within an hour to choose a new password for {name}:\n\n\
                 {site}/account/reset?token={token}\n\n\
                 If you did not ask for this, do nothing: your password stays as it is.\n"
            ),
        ),
    };
    Draft {
        to: &letter.address,
        subject: subject.into(),
        text,
        unsubscribe: None,
    }
}
