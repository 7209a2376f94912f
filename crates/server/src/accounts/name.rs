//! Account names, by the PRECIS profile for user names (RFC 8265).

use std::ops::RangeInclusive;

use precis_profiles::UsernameCasePreserved;
use precis_profiles::precis_core::Error;
use precis_profiles::precis_core::profile::Profile;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;
use yavali_play::t;

use crate::platform::{Failure, Result};

const LENGTH: RangeInclusive<usize> = 2..=24;
const RESERVED: [&str; 6] = [
    "guest",
    "computer",
    "formerplayer",
    "moderator",
    "admin",
    "administrator",
];

/// A name that an account may have. It has no space, which sets it apart from the names of
/// guests and computers.
#[derive(Debug)]
pub(crate) struct Name {
    pub(crate) shown: String,
    pub(crate) key: String,
}

impl Name {
    pub(crate) fn parse(typed: &str) -> Result<Self> {
        let refuse = |message: String| Err(Failure::invalid("bad_name", message));
        let shown: String = typed.trim().nfkc().take(LENGTH.end() + 1).collect();
        if !LENGTH.contains(&shown.chars().count()) {
            return refuse(t!(
                "refusal-name-characters",
                least = LENGTH.start(),
                most = LENGTH.end()
            ));
        }
        let only = |odd: char| refuse(t!("refusal-name-only-letters", sign = format!("{odd:?}")));
        // The profile allows all of ASCII's signs, which addresses and records would trip over.
        if let Some(sign) = shown
            .chars()
            .find(|&c| c.is_ascii() && !c.is_alphanumeric() && !"-_".contains(c))
        {
            return only(sign);
        }
        if !shown.starts_with(|c: char| c.is_alphanumeric() && !is_combining_mark(c)) {
            return refuse(t!("refusal-name-starts-letter"));
        }
        match UsernameCasePreserved::new().enforce(shown.as_str()) {
            Ok(_) if is_reserved(&shown) => refuse(t!("refusal-name-reads-as")),
            Ok(_) => Ok(Self {
                key: key(&shown),
                shown,
            }),
            Err(Error::BadCodepoint(odd)) => only(char::from_u32(odd.cp).unwrap_or_default()),
            Err(_) => refuse(t!("refusal-name-right-left")),
        }
    }
}

/// Equal for names that differ only by letter case, Unicode form or joiners. Accounts are found by
/// it, so it never changes, and it takes names that a new account could not have.
pub(crate) fn key(typed: &str) -> String {
    let letters = typed
        .trim()
        .nfkc()
        .filter(|c| !matches!(c, '\u{200c}' | '\u{200d}'));
    // No name is this long, or has such a character, which PostgreSQL would refuse.
    let name: String = letters.take(LENGTH.end() + 1).collect();
    name.replace('\0', " ")
        .to_lowercase()
        .to_uppercase()
        .to_lowercase()
}

/// What a name looks like as it is shown, and without letter case. Both count, since `I` passes
/// for `l` and `i` does not.
pub(super) fn likenesses(shown: &str) -> [String; 2] {
    [shown, &key(shown)].map(|text| {
        let plain = String::from_iter(skeleton(text)).to_lowercase();
        skeleton(&plain).collect()
    })
}

fn is_reserved(shown: &str) -> bool {
    let reads_as = |text: &str, word: &str| likenesses(text).contains(&likenesses(word)[0]);
    let unnumbered = |text: &'_ str| text.trim_end_matches(char::is_numeric).to_owned();
    let joined = shown.replace(['-', '_'], "");
    let mut words = shown.split(['-', '_']).chain([&*joined]).map(unnumbered);
    reads_as(shown, "mod") || words.any(|it| RESERVED.iter().any(|word| reads_as(&it, word)))
}

pub(crate) fn for_guest() -> String {
    format!("Guest {}", fastrand::u32(10_000..100_000))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letter_case_and_unicode_form_make_no_other_name() {
        for (one, other) in [
            ("Ada", " aDA "),
            ("Zoë", "ZOE\u{308}"),
            ("Straße", "STRASSE"),
            ("ada", "ａｄａ"),
            ("प्रिया", " प्रिया"),
            ("\u{95b}रा", "\u{91c}\u{93c}रा"),
            ("สมศักดิ์", "สมศักดิ์"),
            ("தமிழ்", "தமிழ்"),
            ("한글", "\u{1112}\u{1161}\u{11ab}글"),
            ("علی\u{200c}رضا", "علیرضا"),
        ] {
            assert_eq!(
                Name::parse(one).unwrap().key,
                Name::parse(other).unwrap().key
            );
        }
    }

    #[test]
    fn names_that_read_as_the_site_are_refused_and_their_neighbours_are_not() {
        for name in [
            "Guest12345",
            "guest_7",
            "C0mputer",
            "Соmputer-8",
            "rnoderator",
            "the-ADMIN",
            "MOD",
            "Former_player",
        ] {
            assert_eq!(Name::parse(name).unwrap_err().code(), "bad_name", "{name}");
        }
        for name in ["Modesto", "guesthouse", "badminton", "computers"] {
            assert!(Name::parse(name).is_ok(), "{name}");
        }
    }

    #[test]
    fn imitations_share_a_likeness() {
        let alike = |one, other| {
            likenesses(one)
                .iter()
                .any(|it| likenesses(other).contains(it))
        };
        for (one, other) in [
            ("Alice", "AIice"),
            ("ada", "аdа"),
            ("Ivan", "іvan"),
            ("mark", "rnark"),
            ("bob", "B0B"),
        ] {
            assert!(alike(one, other), "{one} {other}");
        }
        for (one, other) in [("ali", "all"), ("ada", "eda"), ("Zoë", "Zoe")] {
            assert!(!alike(one, other), "{one} {other}");
        }
    }

    #[test]
    fn odd_names_are_refused() {
        for name in [
            "",
            "a",
            "Guest 12345",
            "<b>x</b>",
            "-ada",
            "a\0b",
            "\u{93f}ada",
            "a\u{200d}b",
            "a\u{3164}b",
            "ada☺",
            "adaשלום",
            "a\u{202e}b",
            &"x".repeat(25),
        ] {
            assert_eq!(
                Name::parse(name).unwrap_err().code(),
                "bad_name",
                "{name:?}"
            );
        }
    }
}
