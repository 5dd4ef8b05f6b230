//! Puts a module's functions in an order that compresses well. Generic code gives many functions that are
//! nearly the same, and gzip finds a likeness only within 32 KB. This takes about 3% off the download.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are compared by their runs of this many bytes.
const SHINGLE_BYTES: usize = 6;
/// A run that more functions than this have says little, and would make the search slow.
const MOST_SHARERS: usize = 60;

pub fn like_beside_like(wasm: &[u8]) -> anyhow::Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let mut indexes = Vec::from_iter(0..imported + u32::try_from(order.len())?);
    for (new, &old) in (imported..).zip(&order) {
        indexes[imported as usize + old] = new;
    }
    let mut module = Module::new();
    Reordering { order, indexes }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Follows each function by the one that is most like it, of those that are left.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let (mut numbers, mut sharers) = (HashMap::new(), Vec::<Vec<usize>>::new());
    let mut shingles = vec![Vec::new(); bodies.len()];
    for (function, body) in bodies.iter().enumerate() {
        for shingle in body.windows(SHINGLE_BYTES) {
            let number = *numbers.entry(shingle).or_insert(sharers.len());
            sharers.resize(numbers.len(), Vec::new());
            if sharers[number].last() != Some(&function) {
                sharers[number].push(function);
                shingles[function].push(number);
            }
        }
    }
    let (mut left, mut order) = (BTreeSet::from_iter(0..bodies.len()), Vec::new());
    let mut next = left.first().copied();
    while let Some(current) = next {
        order.push(current);
        left.remove(&current);
        let mut shared = HashMap::<usize, usize>::new();
        for &number in &shingles[current] {
            sharers[number].retain(|&function| function != current);
            for &other in sharers[number].iter().filter(|_| sharers[number].len() < MOST_SHARERS) {
                *shared.entry(other).or_default() += 1;
            }
        }
        let likeness = |&(other, count): &(usize, usize)| {
            ((count << 16) / (shingles[other].len() + shingles[current].len()), other)
        };
        let closest = shared.into_iter().max_by_key(likeness).map(|(other, _)| other);
        next = closest.or(left.first().copied());
    }
    order
}

struct Reordering {
    /// The module's own functions, by their old places.
    order: Vec<usize>,
    /// The new index of each old one. Imported functions come first, and keep theirs.
    indexes: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indexes[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }
}
