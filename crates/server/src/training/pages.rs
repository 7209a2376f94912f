//! The pages of the drill and of second tries.

use yavali_play::pages::training;

use crate::web::Html;

pub(crate) async fn drill() -> Html {
    Html(training::drill())
}

pub(crate) async fn mistakes() -> Html {
    Html(training::mistakes())
}
