//! Every address that the app answers. They are the site's own.

use std::sync::atomic::AtomicBool;

use serde_json::json;
use yavali_play::Ground;
use yavali_play::games::{self, Scene};
use yavali_play::pages::{self, Frame, Page, Venue};
use yavali_play::study::explorer::{Exploration, continuations};
use yavali_play::study::{Insight, LineQuery, Strength, lessons, pictures, records};
use yavali_play::study::{drill, retry};
use yavali_play::table::Preferences;
use yavali_play::time::Millis;
use yavali_rules::History;

use crate::exchange::{Answer, Call, Halt, Outcome, Request, Result};
use crate::{lists, puzzles, studies, tables, training};

const PREFERENCES: &str = "preferences";
/// The build without `study` is under half the size, and is all that a first game fetches.
const IS_WHOLE: bool = cfg!(feature = "study");

pub fn answer(request: Request, body: &[u8], now: fn() -> Millis) -> Outcome {
    request
        .language()
        .speak(|| route(Call::new(&request, body, now), &request))
}

fn route(mut call: Call, request: &Request) -> Outcome {
    let Request {
        method,
        path,
        assets,
        ..
    } = request;
    let frame = Frame {
        venue: Venue::App,
        name: "yavali",
        assets,
        has_app: false,
    };
    let framed = |page: Page| Answer::new("text/html", page.render(&frame));
    let steps = Vec::from_iter(path.split('/').filter(|it| !it.is_empty()));
    let (is_page, answered) = match steps[..] {
        ["visitor"] => (
            false,
            Ok(Answer::json(&json!({"name": tables::NAME, "guest": true}))),
        ),
        ["healthz"] => (false, Ok(Answer::new("text/plain", "ok"))),
        ["api", ref steps @ ..] => (false, api(&mut call, method, steps)),
        _ => (true, page(&mut call, &steps).map(framed)),
    };
    let answer = match answered {
        Ok(answer) => answer,
        Err(Halt::Unread(needs)) => return Outcome::Unread { needs },
        Err(Halt::Beyond) => return Outcome::Beyond,
        Err(Halt::Refused {
            ground,
            code,
            message,
        }) => Answer {
            status: ground.status(),
            ..match is_page {
                true => framed(pages::trouble(ground == Ground::Unknown, &message)),
                false => Answer::json(&json!({"error": code, "message": message})),
            }
        },
    };
    Outcome::Answered {
        answer,
        writes: call.shelf.writes,
    }
}

fn page(call: &mut Call, steps: &[&str]) -> Result<Page> {
    Ok(match *steps {
        [] => pages::front::page(Venue::App, lists::has_games(call)?),
        ["new"] => pages::new_game::page(Venue::App, false),
        ["games"] => pages::tables::own_games(Venue::App, Some(tables::NAME)),
        ["t", id] => {
            call.shelf.need([tables::key(id), PREFERENCES.into()])?;
            let table = call.table(id)?;
            pages::tables::table(&table, &call.show(&table).text, preferences(call)?, 0)
        }
        _ if !IS_WHOLE => return Err(Halt::Beyond),
        ["t", id, "review"] => pages::analysis::of_table(&call.table(id)?)?,
        ["analysis"] => pages::analysis::from_address(&call.query()?).unwrap_or_else(|page| page),
        ["explorer"] => pages::explorer::page(Venue::App),
        ["studies"] => pages::studies::list(Venue::App, &studies::lists(call)?),
        ["s", id] => pages::studies::study(Venue::App, &call.study(id)?.view(id)),
        ["drill"] => pages::training::drill(),
        ["mistakes"] => pages::training::mistakes(),
        ["rules", ref path @ ..] => pages::article(&path.join("/"))?,
        ["learn"] => pages::exercises::lesson(games::DEFAULT.id)?,
        ["learn", game] => pages::exercises::lesson(game)?,
        ["puzzles"] | ["puzzles", _] => pages::exercises::puzzles(),
        _ => return Err(pages::no_page().into()),
    })
}

fn api(call: &mut Call, method: &str, steps: &[&str]) -> Result {
    let (never, picture) = (&AtomicBool::new(false), |svg| {
        Answer::new("image/svg+xml", svg)
    });
    Ok(match (method, steps) {
        ("POST", ["tables"]) => tables::create(call)?,
        ("GET", ["tables", id]) => call.table(id).map(|table| call.show(&table))?,
        ("GET", ["tables", id, "hint"]) => tables::hint(call, id)?,
        ("POST", ["tables", id, action]) => tables::act(call, id, action)?,
        ("GET", ["me", "tables"]) => lists::unfinished(call)?,
        ("GET", ["players", _, "games"]) => lists::finished(call)?,
        ("GET", ["boards"]) => lists::boards(call)?,
        ("GET", ["me", "preferences"]) => Answer::json(&preferences(call)?),
        ("PUT", ["me", "preferences"]) => {
            let chosen: Preferences = call.json()?;
            call.shelf.put(PREFERENCES, &chosen);
            Answer::json(&chosen)
        }
        ("GET", ["scene"]) => Answer::json(&Scene::of(&line(call)?)),

        _ if !IS_WHOLE => return Err(Halt::Beyond),
        ("GET", ["tables", id, "record"]) => Answer::new("text/plain", call.table(id)?.record()),
        ("GET", ["me", "games"]) => lists::records(call)?,
        ("GET", ["analysis", "position"]) => Answer::json(&Insight::of(&line(call)?)),
        ("GET", ["analysis", "reply"]) => Answer::json(&call.query::<Strength>()?.reply(
            &line(call)?,
            call.seed,
            never,
        )?),
        ("GET", ["analysis", "position.svg"]) => picture(pictures::position(&line(call)?)),
        ("GET", ["analysis", "game.svg"]) => picture(pictures::animation(&line(call)?)),
        ("POST", ["records", "read"]) => Answer::json(&records::read(call.body, call.query()?)?),
        ("POST", ["records", "write"]) => Answer::json(&records::write(&call.json()?)?),

        ("GET", ["studies"]) => Answer::json(&studies::lists(call)?),
        ("POST", ["studies"]) => studies::create(call)?,
        ("GET", ["studies", id]) => Answer::json(&call.study(id)?.view(id)),
        ("DELETE", ["studies", id]) => studies::delete(call, id)?,
        ("GET", ["studies", id, "record"]) => Answer::new("text/plain", call.study(id)?.record()?),
        ("POST", ["studies", id, "edits"]) => studies::edit(call, id)?,

        ("GET", ["lessons", game]) => Answer::json(&lessons::lesson(game)?),
        ("POST", ["lessons", game, step]) => Answer::json(&lessons::attempt(
            game,
            step.parse().unwrap_or(0),
            &call.json()?,
        )?),
        ("GET", ["puzzles", "next"]) => puzzles::next(call)?,
        ("GET", ["puzzles", id]) => puzzles::named(call, id)?,
        ("POST", ["puzzles", id, "attempts"]) => puzzles::attempt(call, id)?,

        ("GET", ["explorer"]) => Answer::json(&Exploration {
            moves: continuations(&line(call)?, never),
            examples: Vec::new(),
        }),
        ("GET", ["drill"]) => Answer::json(&drill::rounds()),
        ("POST", ["drill", round]) => Answer::json(&drill::attempt(
            round.parse().unwrap_or(0),
            &call.json()?,
            never,
        )?),
        ("POST", ["review", "retry"]) => {
            let retry::Played { mistake } = call.query()?;
            Answer::json(&retry::attempt(
                &line(call)?,
                mistake.as_deref(),
                &call.json()?,
                never,
            )?)
        }
        ("GET", ["players", _, "form"]) => training::form(call)?,

        ("GET", ["bench"]) => Answer::json(&yavali_engine::bench::run(false)),
        _ => return Err(pages::no_page().into()),
    })
}

fn line(call: &Call) -> Result<History> {
    Ok(call.query::<LineQuery>()?.history()?)
}

fn preferences(call: &Call) -> Result<Preferences> {
    Ok(call.shelf.get(PREFERENCES)?.unwrap_or_default())
}
