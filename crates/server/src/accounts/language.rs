//! A player's language: pages follow their choice, and notices follow their pages.

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use yavali_play::words::Language;

use super::Accounts;
use crate::platform::Result;
use crate::web::{Visitor, language};

/// Stands around every page.
pub(crate) async fn follow(
    State(accounts): State<Accounts>,
    visitor: Result<Visitor>,
    request: Request,
    next: Next,
) -> Response {
    let player = visitor.ok().and_then(|it| it.player);
    let Some(player) = player.filter(|it| !it.delegated) else {
        return next.run(request).await;
    };
    let (uri, headers) = (request.uri(), request.headers());
    let spoken = language::of(uri, headers, player.chosen_language());
    // An older choice in another browser does not undo the latest.
    if language::picked(uri).is_some() || !player.chose_language {
        let is_chosen = language::picked(uri)
            .or(language::remembered(headers))
            .is_some();
        let is_new = (spoken, is_chosen) != (player.language, player.chose_language);
        if is_new && spoken != Language::PSEUDO {
            // A full disk need not fail the page; the next one tries again.
            let _ = accounts
                .store
                .set_language(player.id, spoken, is_chosen)
                .await;
        }
    }
    spoken.speak_during(next.run(request)).await
}
