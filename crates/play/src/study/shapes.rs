//! Arrows and circles on the board. A record keeps them in a comment, as chess's programs do:
//! `[%cal Ge5e3]` is a green arrow, and `[%csl Rd4,Bd5]` a red and a blue circle.

/// Of one position.
pub(crate) const MOST: usize = 100;
const ARROWS: &str = "[%cal ";
const CIRCLES: &str = "[%csl ";

/// How many cells a shape names: one for a circle, two for an arrow, and none if it is no shape.
pub(crate) fn cells(shape: &str) -> Option<usize> {
    let mut rest = shape.strip_prefix(['G', 'R', 'B', 'Y'])?;
    let mut count = 0;
    while let Some(row) = rest.strip_prefix(|it: char| it.is_ascii_lowercase()) {
        rest = row.trim_start_matches(|it: char| it.is_ascii_digit());
        if !(1..=2).contains(&(row.len() - rest.len())) {
            return None;
        }
        count += 1;
    }
    (rest.is_empty() && (1..=2).contains(&count)).then_some(count)
}

/// A comment's words, and its shapes. A command that cannot be read, or that would pass the
/// limit, stays among the words.
pub(super) fn split(mut comment: &str) -> (String, Vec<String>) {
    let (mut words, mut shapes) = (String::new(), Vec::<String>::new());
    while let Some(start) = comment.find("[%") {
        let (before, command) = comment.split_at(start);
        words += before;
        comment = match read(command).filter(|(found, _)| shapes.len() + found.len() <= MOST) {
            Some((found, rest)) => {
                for shape in found {
                    if !shapes.iter().any(|it| it == shape) {
                        shapes.push(shape.into());
                    }
                }
                rest
            }
            None => {
                words += "[%";
                &command[2..]
            }
        };
    }
    ((words + comment).trim().into(), shapes)
}

/// The shapes of the command that `text` begins with, and what follows it.
fn read(text: &str) -> Option<(Vec<&str>, &str)> {
    let (list, count) = match text.strip_prefix(ARROWS) {
        Some(list) => (list, 2),
        None => (text.strip_prefix(CIRCLES)?, 1),
    };
    let end = list.find(['[', ']'])?;
    let shapes = Vec::from_iter(list[..end].split(',').map(str::trim));
    let rest = list[end..].strip_prefix(']')?;
    let is_sound = shapes.iter().all(|it| cells(it) == Some(count));
    is_sound.then_some((shapes, rest))
}

/// The comment that holds both.
pub(super) fn join(words: &str, shapes: &[String]) -> String {
    let mut comment = words.to_owned();
    for (command, count) in [(CIRCLES, 1), (ARROWS, 2)] {
        let own = shapes.iter().filter(|it| cells(it) == Some(count));
        let list = Vec::from_iter(own.map(String::as_str)).join(",");
        if !list.is_empty() {
            comment += &format!(" {command}{list}]");
        }
    }
    comment
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_leave_a_comment_and_return_to_it() {
        let (words, shapes) = split("[%cal Ge5e3, Ra10b1]a gap [%csl Bd4,Bd4]");
        assert_eq!(words, "a gap");
        assert_eq!(shapes, ["Ge5e3", "Ra10b1", "Bd4"]);
        assert_eq!(
            join(&words, &shapes),
            "a gap [%csl Bd4] [%cal Ge5e3,Ra10b1]"
        );
    }

    #[test]
    fn other_commands_stay_as_they_are() {
        let many = format!("[%csl {}]", ["Ge5"; MOST + 1].join(","));
        for text in [
            &many,
            "[%clk 0:05]",
            "[%cal Ge5]",
            "[%csl <b>]",
            "[%csl Ge5",
            "[%",
        ] {
            assert_eq!(split(text), (text.into(), Vec::new()));
        }
    }
}
