//! Writes a record in its clean form.

use std::fmt;

use super::{Line, Record};

const WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tag =
            |name: &str, value: &str| writeln!(f, "[{name} \"{}\"]", escape(value, &['"']));
        let variant = self.start.variant();
        tag("Variant", &variant.to_string())?;
        if self.start != variant.start() {
            tag("Position", &self.start.to_string())?;
        }
        for (name, value) in self.tags().filter(|&(name, _)| name != "Termination") {
            tag(name, value)?;
        }
        if let Some(ranks) = self.ranks {
            tag("Ranks", &ranks.to_string())?;
        }
        if let Some(termination) = self.tag("Termination") {
            tag("Termination", termination)?;
        }

        let mut words = Vec::new();
        add_line(&self.line, &mut words);
        let mut column = 0;
        for word in &words {
            let width = word.chars().count();
            let wraps = column == 0 || column + 1 + width > WIDTH;
            column = if wraps { width } else { column + 1 + width };
            write!(f, "{}{word}", if wraps { '\n' } else { ' ' })?;
        }
        if words.is_empty() {
            Ok(())
        } else {
            writeln!(f)
        }
    }
}

fn add_line(line: &Line, words: &mut Vec<String>) {
    words.extend(comment(&line.comment));
    for step in &line.steps {
        let mark: String = step.mark.matches(['!', '?']).take(2).collect();
        words.push(format!("{}{mark}", step.mv));
        words.extend(comment(&step.comment));
        for variation in step.variations.iter().filter(|it| !it.steps.is_empty()) {
            let first = words.len();
            add_line(variation, words);
            words[first].insert(0, '(');
            let last = words.len() - 1;
            words[last].push(')');
        }
    }
}

fn comment(text: &str) -> Option<String> {
    let text = text.replace(|it: char| it.is_control() && it != '\n', " ");
    (!text.trim().is_empty()).then(|| format!("{{{}}}", escape(text.trim(), &['{', '}'])))
}

pub(super) fn escape(text: &str, special: &[char]) -> String {
    let mut escaped = String::with_capacity(text.len());
    for symbol in text.chars() {
        if symbol == '\\' || special.contains(&symbol) {
            escaped.push('\\');
        }
        escaped.push(symbol);
    }
    escaped
}
