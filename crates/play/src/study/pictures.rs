//! A position as an SVG file, and a game as an animated one.

use maud::html;
use yavali_rules::History;

use crate::games::{Diagram, Scene};

const MOVE_SECONDS: f32 = 0.8;
/// The end stays for as long as this many moves, before the game begins again.
const FRAMES_OF_THE_END: usize = 4;

pub fn position(game: &History) -> String {
    Diagram::new(&Scene::of(game)).svg()
}

pub fn animation(game: &History) -> String {
    let start = Scene::of(&History::from_position(*game.start()));
    let scenes = super::line::scenes(game, 0);
    let (last, frames) = (scenes.len(), scenes.len() + FRAMES_OF_THE_END);
    let share = |frame: usize| frame as f32 / frames as f32;
    Diagram::new(&start).file(html! {
        @for (frame, scene) in [&start].into_iter().chain(&scenes).enumerate() {
            @let end = if frame == last { 1.0 } else { share(frame + 1) };
            // A viewer that cannot animate shows the end.
            g visibility=(if frame == last { "visible" } else { "hidden" }) {
                (Diagram::new(scene).contents())
                animate attributeName="visibility" values="hidden;visible;hidden" calcMode="discrete"
                    keyTimes=(format!("0;{};{end}", share(frame)))
                    dur=(format!("{:.1}s", frames as f32 * MOVE_SECONDS)) repeatCount="indefinite" {}
            }
        }
    })
}
