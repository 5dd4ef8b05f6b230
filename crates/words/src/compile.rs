//! Compiles Fluent to the patterns of `pattern.rs`.

use std::collections::HashMap;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::pattern::{ARGUMENT, CHOICE, CHOICE_END, KEY_END, VARIANT};

/// Zero-width characters, which a test can find and which do not hinder its search for a button.
const PSEUDO_OPENING: &str = "\u{200b}";
const PSEUDO_CLOSING: &str = "\u{200b}\u{ad}";
/// A space as wide as a digit, at which no line may break.
const PSEUDO_PADDING: &str = "\u{2007}";

type Source<'a> = &'a str;

pub struct Compiler<'a> {
    /// The arguments of the English message, in order of name.
    pub arguments: &'a [Source<'a>],
    pub terms: &'a HashMap<Source<'a>, Pattern<Source<'a>>>,
}

impl Compiler<'_> {
    pub fn pattern(&self, pattern: &Pattern<Source>) -> Result<String, String> {
        let element = |element: &PatternElement<Source>| match element {
            PatternElement::TextElement { value } => text(value),
            PatternElement::Placeable { expression } => self.expression(expression),
        };
        pattern.elements.iter().map(element).collect()
    }

    fn expression(&self, expression: &Expression<Source>) -> Result<String, String> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let mut choice = self.selector(selector)?;
        let (default, others): (Vec<_>, Vec<_>) = variants.iter().partition(|one| one.default);
        for variant in others.into_iter().chain(default) {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            choice += &format!("{VARIANT}{key}{KEY_END}{}", self.pattern(&variant.value)?);
        }
        choice.push(CHOICE_END);
        Ok(choice)
    }

    fn selector(&self, selector: &InlineExpression<Source>) -> Result<String, String> {
        match selector {
            InlineExpression::VariableReference { id } => self.argument(CHOICE, id.name),
            _ => Err("can choose only by an $argument".into()),
        }
    }

    fn inline(&self, inline: &InlineExpression<Source>) -> Result<String, String> {
        match inline {
            InlineExpression::StringLiteral { value } => text(&unescape_unicode_to_string(value)),
            InlineExpression::VariableReference { id } => self.argument(ARGUMENT, id.name),
            InlineExpression::TermReference { id, attribute: None, arguments: None } => {
                let term = self.terms.get(id.name).ok_or(format!("has no term -{}", id.name))?;
                Compiler { arguments: &[], terms: &HashMap::new() }.pattern(term)
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => Err("can hold only text, arguments, choices and plain terms".into()),
        }
    }

    fn argument(&self, mark: char, name: &str) -> Result<String, String> {
        let found = ('a'..).zip(self.arguments).find(|&(_, known)| *known == name);
        let (letter, _) = found.ok_or(format!("has ${name}, which the English does not"))?;
        Ok(String::from_iter([mark, letter]))
    }
}

fn text(text: &str) -> Result<String, String> {
    if text.chars().any(|letter| letter <= CHOICE_END) {
        return Err("holds a control character".into());
    }
    Ok(text.into())
}

/// Makes each word of a pattern a third longer, by padding in front of it.
pub fn stretch(pattern: &str) -> String {
    let stretch_word = |word: &str| {
        let letters = word.chars().take_while(|letter| letter.is_alphabetic()).count();
        PSEUDO_PADDING.repeat((letters + 1) / 3) + word
    };
    let words: Vec<String> = pattern.split(' ').map(stretch_word).collect();
    format!("{PSEUDO_OPENING}{}{PSEUDO_CLOSING}", words.join(" "))
}
