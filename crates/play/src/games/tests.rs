use yavali_rules::History;

use super::*;

fn scene(variant: &str, moves: &str) -> Scene {
    let mut history = History::new(variant.parse().unwrap());
    for mv in moves.split_whitespace() {
        history.play_text(mv).unwrap();
    }
    Scene::of(&history)
}

fn lines(scene: &Scene) -> Vec<(String, bool)> {
    let lines = scene.lines.iter();
    lines.map(|it| (it.cells.join(" "), it.wins)).collect()
}

#[test]
fn a_swap_moves_the_colours_and_leaves_the_stone() {
    let scene = scene("yavalath:swap", "e5 swap");
    assert_eq!(scene.colours, ["black", "white"]);
    assert_eq!(scene.pieces["e5"], "white");
    assert_eq!(scene.movers, "wb");
    assert_eq!((scene.to_move, scene.last.unwrap().seat), (Some(1), 2));
}

#[test]
fn losing_cells_are_the_movers() {
    assert_eq!(scene("yavalath", "e4 a1 e5 i1").losing, ["e3", "e6"]);
}

#[test]
fn a_win_shows_its_line_and_not_the_three_beside_it() {
    let scene = scene("yavalath", "e2 a1 e3 a2 e5 a4 d4 a5 f3 i1 e4");
    assert_eq!(lines(&scene), [("e2 e3 e4 e5".to_owned(), true)]);
}

#[test]
fn one_stone_can_make_two_losing_lines() {
    let scene = scene("yavalath", "e3 a1 e5 a2 d4 a4 f3 a5 e4");
    let expected = ["e3 e4 e5", "d4 e4 f3"].map(|cells| (cells.to_owned(), false));
    assert_eq!(lines(&scene), expected);
    assert!(scene.out.is_empty(), "only one of three is dimmed");
}

#[test]
fn resigning_among_three_leaves_no_line() {
    let scene = scene("yavalath:3p", "e5 a1 out:1");
    assert_eq!((scene.out, scene.lines), (vec![1], vec![]));
    assert_eq!((scene.last.unwrap().seat, &*scene.movers), (1, "wbw"));
}

#[test]
fn a_chain_of_jumps_carries_its_route() {
    assert_eq!(scene("yali", "b2-b3 b7-b6").routes["d7-b5"], ["b7"]);
    let last = scene("yali", "b2-b3 b7-b6 d7-b5").last.unwrap();
    assert_eq!(last.route, ["d7", "b7", "b5"]);
}

#[test]
fn a_diagram_draws_every_piece() {
    let svg = Diagram::new(&scene("yavalath:compact", "d4 a1 d5")).svg();
    assert_eq!(svg.matches("href=\"#piece-white\"").count(), 2);
    assert_eq!(svg.matches("href=\"#piece-black\"").count(), 1);
}

#[test]
fn a_scene_says_why_it_is_this_turn() {
    for (variant, moves, reason) in [
        ("yavalath", "e5", None),
        ("yavalath:swap", "e5", Some("may-swap")),
        ("yavalath:swap", "e5 swap", Some("swapped")),
        (
            "yavalath:3p,must-block",
            "e1 a1 i1 e2 a3 i3 e4 c1",
            Some("must-block"),
        ),
        ("yali", "", None),
        ("yali", "b2-b3", Some("lean")),
        ("yali", "b2-b3 b7-b6", Some("level")),
        ("yali", "b2-b3 b7-b6 c7-b7", Some("sideways")),
    ] {
        assert_eq!(scene(variant, moves).reason, reason, "{variant} {moves}");
    }
    let blocking = scene("yavalath:3p,must-block", "e1 a1 i1 e2 a3 i3 e4 c1");
    assert_eq!(blocking.forced, ["e3"]);
}

#[test]
fn every_yavalath_coordinate_names_the_cell_beside_it() {
    for variant in ["yavalath", "yavalath:compact", "yavalath:five-not-four"] {
        let size = scene(variant, "").size;
        let layout = (crate::games::of(variant.parse().unwrap()).layout)(size);
        assert_eq!(layout.labels.len(), 2 * (2 * size - 1));
        for label in &layout.labels {
            let cell = layout.at(&label.text);
            assert!(
                cell.y == label.at.y && cell.x.abs_diff(label.at.x) < 100,
                "{}",
                label.text
            );
        }
    }
}

#[test]
fn a_scene_has_the_moves_since_the_movers_last_turn() {
    let cases: [(&str, &str, &[&str]); 5] = [
        ("yavalath", "e5 a1 i1", &[]),
        ("yavalath:3p", "e5 a1 i1 c3", &["i1"]),
        ("yavalath:3p", "e4 c2 g2 e5 c3 g5 e6 c5 i1", &[]),
        ("yali", "b1-b3 a7-a6", &[]),
        ("yali", "b1-b3 a7-a6 d7-d6 b7-b6", &["a7-a6", "d7-d6"]),
    ];
    for (variant, moves, expected) in cases {
        let earlier = super::example(variant, moves).earlier;
        let texts = Vec::from_iter(earlier.iter().map(|it| it.text.as_str()));
        assert_eq!(texts, expected, "{moves}");
    }
}
