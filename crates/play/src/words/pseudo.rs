//! The pseudo-language.

use std::borrow::Cow;

pub(super) const TAG: &str = "en-XA";

const SMALL: &str = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž";
const CAPITAL: &str = "ÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/// Accents every letter and doubles the vowels, outside HTML tags. `text` is what stands between
/// two arguments, so it may begin inside a tag.
pub(super) fn disguise(text: &str) -> Cow<'_, str> {
    let mut in_tag = text.matches(['<', '>']).next() == Some(">");
    let mut disguised = String::new();
    for sign in text.chars() {
        in_tag = (in_tag || sign == '<') && sign != '>';
        let accented = match sign {
            _ if in_tag => None,
            'a'..='z' => SMALL.chars().nth(sign as usize - 'a' as usize),
            'A'..='Z' => CAPITAL.chars().nth(sign as usize - 'A' as usize),
            _ => None,
        };
        disguised.push(accented.unwrap_or(sign));
        disguised.extend(accented.filter(|_| "aeiou".contains(sign)));
    }
    disguised.into()
}
