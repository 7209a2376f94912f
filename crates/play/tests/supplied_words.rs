//! Words that a host supplies, as in WebAssembly. They hold for a whole process.

use yavali_play::t;
use yavali_play::words::{self, Language};

#[test]
fn what_a_language_lacks_or_has_wrong_is_said_in_english() {
    let files = [
        ("en/language.ftl", "language-name = English"),
        (
            "en/a.ftl",
            "a-own = Own\na-lacking = Lacking\na-wrong = For { $name }\na-broken = Whole",
        ),
        ("en/browser/b.ftl", "b-own = Own\nb-lacking = Lacking"),
        ("de/language.ftl", "language-name = Deutsch"),
        (
            "de/a.ftl",
            "a-broken = Kaputt { $ }\na-own = Eigen\na-wrong = Für { $nome }",
        ),
        ("de/browser/b.ftl", "b-own = Eigen"),
    ];
    words::supply(files.map(|(path, text)| (path.into(), text.into())).into());

    let german = Language::nearest(["xx", "de-AT", "en"]);
    assert_eq!(german.name(), "Deutsch");
    assert_eq!(Language::nearest(["en-GB", "de"]), Language::ENGLISH);
    let said = german
        .speak(|| ["a-own", "a-lacking", "a-wrong", "a-broken"].map(|id| t!(id, name = "Ada")));
    assert_eq!(said, ["Eigen", "Lacking", "For Ada", "Whole"]);

    let module = words::module(german, "words/b.js").unwrap();
    assert!(
        module.contains(r#"("de", {"b-own":"Eigen"}, {"b-lacking":"Lacking"})"#),
        "{module}"
    );
    let needed = words::files_for(german);
    assert_eq!(
        needed["en/a.ftl"],
        "a-lacking = Lacking\na-broken = Whole\n"
    );
    assert!(!needed.contains_key("de/browser/b.ftl"));
}
