//! The modules that are written for browsers. Messages become data that `web/fluent.js` reads.

use fluent_syntax::ast::{
    CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Map, Value, json};

use super::{Language, files, pseudo};
use crate::games;

/// Every module in a language, each with its path among the assets.
pub fn modules(language: Language) -> Vec<(String, String)> {
    let names = files::names_in("en/browser").into_iter();
    let paths = names.map(|name| format!("words/{}", name.replace(".ftl", ".js")));
    let paths = paths.chain(games::MODULES.map(String::from));
    let with_text = |path: String| module(language, &path).map(|text| (path, text));
    paths.filter_map(with_text).collect()
}

pub fn module(language: Language, path: &str) -> Option<String> {
    let Some(name) = path.strip_prefix("words/") else {
        return language.speak(|| games::module(path));
    };
    let is_plain = |name: &&str| !name.contains(['/', '\\']);
    let name = name.strip_suffix(".js").filter(is_plain)?;
    let read = |folder| files::read(&format!("{folder}/browser/{name}.ftl"));
    let (english, own) = (read("en")?, read(language.folder()).unwrap_or_default());
    let (own, compiler) = (files::entries(&own), Compiler(language));
    let lacking = compiler.entries(&files::lacking(&own, &english));
    let (tag, own) = (language.tag(), compiler.entries(&own));
    Some(format!(
        "import {{ messages }} from \"../web/fluent.js\";\n\
         export const {{ t, parts }} = messages(\"{tag}\", {own}, {lacking});\n"
    ))
}

struct Compiler(Language);

impl Compiler {
    fn entries(&self, entries: &[Entry<&str>]) -> Value {
        let mut compiled = Map::new();
        for entry in entries {
            let (value, attributes) = match entry {
                Entry::Message(it) => (it.value.as_ref(), &it.attributes),
                Entry::Term(it) => (Some(&it.value), &it.attributes),
                _ => continue,
            };
            let id = files::id(entry).unwrap_or_default();
            for it in attributes {
                compiled.insert(format!("{id}.{}", it.id.name), self.pattern(&it.value));
            }
            compiled.extend(value.map(|value| (id, self.pattern(value))));
        }
        compiled.into()
    }

    fn pattern(&self, pattern: &Pattern<&str>) -> Value {
        let parts = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } => match self.0 {
                Language::PSEUDO => json!(pseudo::disguise(value)),
                _ => json!(value),
            },
            PatternElement::Placeable { expression } => self.expression(expression),
        });
        match Vec::from_iter(parts).as_slice() {
            [text @ Value::String(_)] => text.clone(),
            parts => json!(parts),
        }
    }

    fn expression(&self, expression: &Expression<&str>) -> Value {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                let cases = variants.iter().map(|variant| {
                    let key = match variant.key {
                        VariantKey::Identifier { name } => json!(name),
                        VariantKey::NumberLiteral { value } => number(value),
                    };
                    (key, self.pattern(&variant.value))
                });
                json!({
                    "select": self.inline(selector),
                    "cases": Vec::from_iter(cases),
                    "otherwise": variants.iter().position(|it| it.default),
                })
            }
        }
    }

    fn inline(&self, inline: &InlineExpression<&str>) -> Value {
        let path = |id: &str, attribute: Option<&str>| {
            attribute.map_or(id.to_owned(), |it| format!("{id}.{it}"))
        };
        match inline {
            InlineExpression::StringLiteral { value } => json!(unescape_unicode_to_string(value)),
            InlineExpression::NumberLiteral { value } => number(value),
            InlineExpression::VariableReference { id } => json!({ "arg": id.name }),
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::MessageReference { id, attribute } => {
                json!({ "ref": path(id.name, attribute.as_ref().map(|it| it.name)) })
            }
            InlineExpression::TermReference {
                id,
                attribute,
                arguments,
            } => json!({
                "ref": format!("-{}", path(id.name, attribute.as_ref().map(|it| it.name))),
                "with": arguments.as_ref().map_or(json!({}), |it| self.named(it)),
            }),
            InlineExpression::FunctionReference { id, arguments } => json!({
                "call": id.name,
                "of": arguments.positional.first().map_or(json!(""), |it| self.inline(it)),
                "with": self.named(arguments),
            }),
        }
    }

    fn named(&self, arguments: &CallArguments<&str>) -> Value {
        let named = arguments.named.iter();
        named
            .map(|it| (it.name.name, self.inline(&it.value)))
            .collect()
    }
}

fn number(literal: &str) -> Value {
    json!(literal.parse::<f64>().unwrap_or_default())
}
