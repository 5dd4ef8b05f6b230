//! Finds the arguments that a message takes. The build script uses this file too.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

/// In order of name, which is the order in which a message is given its arguments.
pub fn of<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let in_element = |element: &PatternElement<&'a str>| match element {
        PatternElement::TextElement { .. } => BTreeSet::new(),
        PatternElement::Placeable { expression } => in_expression(expression),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn in_expression<'a>(expression: &Expression<&'a str>) -> BTreeSet<&'a str> {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => {
            let in_variants = variants.iter().flat_map(|variant| of(&variant.value));
            in_variants.chain(in_inline(selector)).collect()
        }
    }
}

fn in_inline<'a>(inline: &InlineExpression<&'a str>) -> BTreeSet<&'a str> {
    match inline {
        InlineExpression::VariableReference { id } => BTreeSet::from([id.name]),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(in_inline).collect()
        }
        InlineExpression::Placeable { expression } => in_expression(expression),
        _ => BTreeSet::new(),
    }
}
