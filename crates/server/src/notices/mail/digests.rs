//! Sending a player's notices as one message, and then no other for an hour.

use std::collections::HashSet;
use std::fmt::Write;

use futures_util::{StreamExt, TryStreamExt, stream};
use yavali_play::PlayerId;
use yavali_play::t;
use yavali_play::time::{HOUR, Millis, SECOND};

use super::MESSAGES_AT_ONCE;
use super::mailer::{Delivery, Draft};
use crate::notices::notice::{Kind, News, Notice};
use crate::notices::store::Mailbox;
use crate::notices::{Notices, pause_after};
use crate::platform::Result;

const NOTICES_LISTED: usize = 50;
/// What is left of a lease for reading the tables, so that the message is sent within it.
const READING: Millis = 60 * SECOND;

impl Notices {
    pub(crate) async fn send_digests(&self) -> sqlx::Result<()> {
        let due = self.store.due_mailboxes(self.site.clock.now()).await?;
        let due = stream::iter(due).map(Ok);
        due.try_for_each_concurrent(MESSAGES_AT_ONCE, |player| self.send_digest(player))
            .await
    }

    async fn send_digest(&self, player: PlayerId) -> sqlx::Result<()> {
        let lease @ (began, _) = self.lease();
        let taken = self.store.take_mailbox(player, lease).await?;
        let Some((mailbox, mailer)) = taken.zip(self.mailer.as_ref()) else {
            return Ok(());
        };
        let (ids, notices): (Vec<_>, Vec<_>) = self
            .store
            .due_mail(player, began)
            .await?
            .into_iter()
            .unzip();
        let language = self.store.language(player).await?;
        let delivery = match self.gather(&notices, &mailbox).await {
            Ok(news) if news.is_empty() => None,
            Ok(news) if self.site.clock.now() - began < READING => {
                let draft = language.speak(|| draft(&news, &mailbox, &self.public_url));
                Some(mailer.send(draft).await)
            }
            _ => Some(Delivery::NotNow),
        };
        let (done, rest, tries) = match delivery {
            None => (&ids[..], 0, 0),
            Some(Delivery::Sent | Delivery::Refused) => (&ids[..], HOUR, 0),
            Some(Delivery::NotNow) => (&[][..], pause_after(mailbox.tries), mailbox.tries + 1),
        };
        let due = self.site.clock.now() + rest;
        self.store.release_mailbox(player, done, (due, tries)).await
    }

    /// The latest news of each table, with the most pressing first.
    async fn gather(&self, notices: &[Option<Notice>], mailbox: &Mailbox) -> Result<Vec<News>> {
        let (mut told, mut all) = (HashSet::new(), Vec::new());
        for notice in notices.iter().flatten() {
            if !told.contains(&notice.table)
                && let Some(news) = self.review(notice, &mailbox.kinds).await?
            {
                told.insert(&notice.table);
                all.push(news);
            }
        }
        all.sort_by_key(|news| (news.kind == Kind::Result, news.life));
        Ok(all)
    }
}

fn draft<'a>(all: &[News], mailbox: &'a Mailbox, site: &str) -> Draft<'a> {
    let subject = match all.len() - 1 {
        0 => all[0].title.clone(),
        more => t!("notice-mail-subject", title = all[0].title, more = more),
    };
    let mut text = String::new();
    for news in all.iter().take(NOTICES_LISTED) {
        let _ = write!(text, "{}\n{}\n{}\n\n", news.title, news.body, news.url);
    }
    if let more @ 1.. = all.len().saturating_sub(NOTICES_LISTED) {
        let link = format!("{site}/games");
        let _ = write!(
            text,
            "{}\n\n",
            t!("notice-mail-more", more = more, link = link)
        );
    }
    let unsubscribe = format!("{site}/mail/unsubscribe?token={}", mailbox.secret);
    let settings = format!("{site}/account/notices");
    let footer = t!(
        "notice-mail-footer",
        settings = settings,
        unsubscribe = unsubscribe
    );
    let _ = write!(text, "-- \n{footer}\n");
    Draft {
        to: &mailbox.address,
        subject,
        text,
        unsubscribe: Some(unsubscribe),
    }
}
