//! Talking to an ACME authority.

use std::time::Duration;

use axum::body::Bytes;
use futures_util::future::BoxFuture;
use hyper::Request;
use hyper_rustls::HttpsConnector;
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use instant_acme::{
    Account, AuthorizationStatus, BodyWrapper, BytesResponse, ChallengeType, Error as AcmeError,
    HttpClient, Identifier, NewAccount, NewOrder, Order, OrderStatus, RetryPolicy,
};
use tokio_rustls::rustls::RootCertStore;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use url::Url;

use super::Trouble;
use super::papers::Certificate;
use super::store::PaperStore;
use crate::platform::{Domain, Error, https};
use crate::web::Keyring;

const ANSWER_DEADLINE: Duration = Duration::from_secs(30);
const POLLING: RetryPolicy = RetryPolicy::new()
    .backoff(1.5)
    .timeout(Duration::from_secs(120));

#[derive(Clone)]
pub(super) struct Authority {
    pub(super) directory: String,
    client: Client<HttpsConnector<HttpConnector>, BodyWrapper<Bytes>>,
}

impl Authority {
    pub(super) fn of(domain: &Domain) -> Result<Self, Error> {
        let directory = Url::parse(domain.directory.trim())
            .ok()
            .filter(|it| it.scheme() == "https");
        let directory = directory.ok_or_else(|| {
            Error::flag(
                "--acme-directory",
                "an address looks like https://ca.example/directory",
            )
        })?;
        let roots = match &domain.root {
            None => https::system_roots(),
            Some(path) => {
                let bad = |cause: &dyn std::fmt::Display| {
                    Error::flag("--acme-root", format!("{}: {cause}", path.display()))
                };
                let found = CertificateDer::pem_file_iter(path).map_err(|it| bad(&it))?;
                let mut roots = RootCertStore::empty();
                if let (0, _) = roots.add_parsable_certificates(found.flatten()) {
                    return Err(bad(&"it holds no certificate in PEM"));
                }
                roots
            }
        };
        Ok(Self {
            directory: directory.into(),
            client: Client::builder(TokioExecutor::new()).build(https::connector(roots)),
        })
    }

    pub(super) async fn account(&self, store: &PaperStore) -> Result<Account, Trouble> {
        let builder = Account::builder_with_http(Box::new(self.clone()));
        if let Some(credentials) = store.get("account").await? {
            return Ok(builder.from_credentials(credentials).await?);
        }
        let new = NewAccount {
            contact: &[],
            terms_of_service_agreed: true,
            only_return_existing: false,
        };
        let (account, credentials) = builder.create(&new, self.directory.clone(), None).await?;
        store.put("account", &credentials).await?;
        Ok(account)
    }
}

impl HttpClient for Authority {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> BoxFuture<'static, Result<BytesResponse, AcmeError>> {
        let address = request.uri().clone();
        let answer = tokio::time::timeout(ANSWER_DEADLINE, self.client.request(request));
        Box::pin(async move {
            match answer.await {
                Ok(Ok(response)) => Ok(response.into()),
                Ok(Err(cause)) => Err(AcmeError::Other(Box::new(Unreachable(
                    address,
                    cause.into(),
                )))),
                Err(late) => Err(AcmeError::Other(Box::new(Unreachable(
                    address,
                    late.into(),
                )))),
            }
        })
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot reach {0}")]
struct Unreachable(hyper::Uri, #[source] Trouble);

pub(super) fn disowns_account(trouble: &Trouble) -> bool {
    matches!(trouble.downcast_ref(), Some(AcmeError::Api(problem))
        if problem.r#type.as_deref() == Some("urn:ietf:params:acme:error:accountDoesNotExist"))
}

pub(super) async fn order(account: &Account, keyring: &Keyring) -> Result<Certificate, Trouble> {
    let names = [Identifier::Dns(keyring.name.clone())];
    let mut order = account.new_order(&NewOrder::new(&names)).await?;
    let mut authorizations = order.authorizations();
    while let Some(authorization) = authorizations.next().await {
        let mut authorization = authorization?;
        if authorization.status == AuthorizationStatus::Pending {
            let challenge = authorization.challenge(ChallengeType::TlsAlpn01);
            let mut challenge = challenge.ok_or("the authority offers no TLS-ALPN-01 challenge")?;
            let proof = Certificate::proving(
                &keyring.name,
                challenge.key_authorization().digest().as_ref(),
            )?;
            *keyring.challenge.write() = Some(proof.key()?);
            challenge.set_ready().await?;
        }
    }
    if order.poll_ready(&POLLING).await? != OrderStatus::Ready {
        return Err(objection(&mut order)
            .await
            .unwrap_or("the authority refused the order".into()));
    }
    let key = order.finalize().await?;
    let chain = order.poll_certificate(&POLLING).await?;
    Ok(Certificate { chain, key })
}

/// Why a challenge failed, which a refused order need not say itself.
async fn objection(order: &mut Order) -> Option<Trouble> {
    let mut authorizations = order.authorizations();
    let mut authorization = authorizations.next().await?.ok()?;
    let challenges = &authorization.refresh().await.ok()?.challenges;
    Some(challenges.iter().find_map(|it| it.error.clone())?.into())
}
