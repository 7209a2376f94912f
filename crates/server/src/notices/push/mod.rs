//! Web Push: RFC 8030 carries a message, 8291 encrypts it, and 8292 says who sent it.

pub(crate) mod api;
mod encryption;
mod request;
mod services;
mod vapid;

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use yavali_play::time::{Millis, SECOND};

pub(super) use self::encryption::Keys;
use self::request::Answer;
pub(super) use self::services::Services;
use self::vapid::Vapid;
use super::notice::Notice;
use super::store::{Push, Receipt, Subscription};
use super::{NoticeStore, Notices, pause_after};

const PUSHES_IN_HAND: u32 = 2000;
/// For the whole of one try. It is well inside the lease, so that no other server sends it too.
const DEADLINE: Duration = Duration::from_secs(20);
const LEASE: Millis = 30 * SECOND;
/// How long a server that stops waits for answers.
const PARTING: Duration = Duration::from_secs(2);

pub(super) struct Pusher {
    vapid: Vapid,
    services: Services,
    hands: Arc<Semaphore>,
    /// What has become of pushes, and is yet to be stored.
    receipts: Mutex<Vec<Receipt>>,
}

impl Pusher {
    pub(super) async fn new(store: &NoticeStore, services: Services) -> sqlx::Result<Self> {
        let vapid = Vapid::of(&store.push_key(&Vapid::new_key()).await?);
        Ok(Self {
            vapid: vapid.ok_or_else(|| sqlx::Error::decode("the site's push key is damaged"))?,
            services,
            hands: Arc::new(Semaphore::new(PUSHES_IN_HAND as usize)),
            receipts: Mutex::default(),
        })
    }
}

impl Notices {
    /// Each push is a task of its own, so that a slow one holds up no other.
    pub(super) async fn send_pushes(&self) -> sqlx::Result<()> {
        let hands = &self.pusher.hands;
        for push in self.exchange(hands.available_permits()).await? {
            let (notices, hand) = (self.clone(), Arc::clone(hands).acquire_owned().await);
            tokio::spawn(async move {
                let receipt = notices.deliver(push).await;
                notices.pusher.receipts.lock().push(receipt);
                drop(hand);
            });
        }
        Ok(())
    }

    /// Stores what has been sent, so that it is not sent again after a restart.
    pub(crate) async fn leave(&self) {
        let _ = timeout(PARTING, self.pusher.hands.acquire_many(PUSHES_IN_HAND)).await;
        let _ = self.exchange(0).await;
    }

    /// Receipts are kept until they are stored.
    async fn exchange(&self, most: usize) -> sqlx::Result<Vec<Push>> {
        let (now, receipts) = (self.site.clock.now(), self.pusher.receipts.lock().clone());
        if receipts.is_empty() && (most == 0 || !self.store.has_due_pushes(now).await?) {
            return Ok(Vec::new());
        }
        let taken = self.store.exchange(&receipts, (now, now + LEASE), most);
        let taken = taken.await?;
        self.pusher.receipts.lock().drain(..receipts.len());
        Ok(taken)
    }

    async fn deliver(&self, Push { id, tries, errand }: Push) -> Receipt {
        let Some((notice, subscription)) = errand else {
            return Receipt::Done { id };
        };
        let answer = timeout(DEADLINE, self.attempt(&notice, &subscription)).await;
        let later = |wait: Millis, tries| Receipt::Later {
            id,
            due: self.site.clock.now() + wait,
            tries,
        };
        let (outcome, receipt) = match answer.unwrap_or(Some(Answer::NotNow(0))) {
            None => ("dropped", Receipt::Done { id }),
            Some(Answer::Taken) => ("sent", Receipt::Done { id }),
            Some(Answer::Refused) => ("refused", Receipt::Done { id }),
            Some(Answer::Gone) => {
                let subscription = subscription.id;
                ("gone", Receipt::Gone { id, subscription })
            }
            Some(Answer::NotNow(wait)) => {
                ("put off", later(wait.max(pause_after(tries)), tries + 1))
            }
        };
        metrics::counter!("yavali_pushes_total", "outcome" => outcome).increment(1);
        receipt
    }

    /// `None` if there is nothing to send any more.
    async fn attempt(&self, notice: &Notice, subscription: &Subscription) -> Option<Answer> {
        let Ok(news) = self.review(notice, &subscription.kinds).await.transpose()? else {
            return Some(Answer::NotNow(0));
        };
        // The host may have taken a service off the list since.
        let Ok((service, endpoint)) = self.pusher.services.find(&subscription.endpoint) else {
            return Some(Answer::NotNow(0));
        };
        // Push services want to know whom to tell of trouble, and Apple's insists on HTTPS or mail.
        let own = Some(&*self.public_url).filter(|it| it.starts_with("https:"));
        let contact = own.or(subscription.origin.as_deref());
        let authorization = self.pusher.vapid.authorization(&endpoint, contact);
        let request = request::build(&endpoint, &subscription.keys, authorization, notice, &news);
        Some(match request {
            Some(request) => service.post(request).await,
            None => Answer::Refused,
        })
    }
}
