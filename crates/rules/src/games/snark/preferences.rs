//! What is chosen before a hunt.

use alloc::string::String;

use serde::{Deserialize, Serialize};

use super::{Expedition, ItemFactory, THE_WILDS};
use crate::Preset;

pub const SIZES: [u8; 4] = [5, 7, 9, 13];
pub const SNARK_COUNTS: [u8; 3] = [1, 3, 5];
/// By size, then by the number of Snarks.
const STARTING_SHOTS: [[u32; 3]; 4] = [[3, 6, 7], [3, 8, 11], [4, 9, 14], [4, 11, 17]];

/// In the order of [`Preferences::all`], and then the one expedition that is not a stage.
pub(super) const PRESETS: &[Preset] = &[
    Preset::other("5x5-1-items", "5×5, 1 Snark"),
    Preset::other("5x5-1-plain", "5×5, 1 Snark, no items"),
    Preset::other("5x5-3-items", "5×5, 3 Snarks"),
    Preset::other("5x5-3-plain", "5×5, 3 Snarks, no items"),
    Preset::other("5x5-5-items", "5×5, 5 Snarks"),
    Preset::other("5x5-5-plain", "5×5, 5 Snarks, no items"),
    Preset::other("7x7-1-items", "7×7, 1 Snark"),
    Preset::other("7x7-1-plain", "7×7, 1 Snark, no items"),
    Preset::default("7x7-3-items", "7×7, 3 Snarks"),
    Preset::other("7x7-3-plain", "7×7, 3 Snarks, no items"),
    Preset::other("7x7-5-items", "7×7, 5 Snarks"),
    Preset::other("7x7-5-plain", "7×7, 5 Snarks, no items"),
    Preset::other("9x9-1-items", "9×9, 1 Snark"),
    Preset::other("9x9-1-plain", "9×9, 1 Snark, no items"),
    Preset::other("9x9-3-items", "9×9, 3 Snarks"),
    Preset::other("9x9-3-plain", "9×9, 3 Snarks, no items"),
    Preset::other("9x9-5-items", "9×9, 5 Snarks"),
    Preset::other("9x9-5-plain", "9×9, 5 Snarks, no items"),
    Preset::other("13x13-1-items", "13×13, 1 Snark"),
    Preset::other("13x13-1-plain", "13×13, 1 Snark, no items"),
    Preset::other("13x13-3-items", "13×13, 3 Snarks"),
    Preset::other("13x13-3-plain", "13×13, 3 Snarks, no items"),
    Preset::other("13x13-5-items", "13×13, 5 Snarks"),
    Preset::other("13x13-5-plain", "13×13, 5 Snarks, no items"),
    Preset::other(THE_WILDS, "The Wilds"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub size: u8,
    pub snarks: u8,
    pub items: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { size: 7, snarks: 3, items: true }
    }
}

impl Preferences {
    pub fn all() -> impl Iterator<Item = Self> {
        let of_size = |size| {
            SNARK_COUNTS.map(|snarks| [true, false].map(|items| Self { size, snarks, items }))
        };
        SIZES.into_iter().flat_map(of_size).flatten()
    }

    pub fn checked(self) -> Result<Self, &'static str> {
        if !SIZES.contains(&self.size) {
            return Err("the size can be 5, 7, 9 or 13");
        }
        SNARK_COUNTS.contains(&self.snarks).then_some(self).ok_or("there can be 1, 3 or 5 Snarks")
    }

    fn index(self) -> usize {
        Self::all().position(|other| other == self).unwrap_or(0)
    }

    pub fn preset(self) -> Preset {
        PRESETS[self.index()]
    }

    pub fn starting_shots(self) -> u32 {
        STARTING_SHOTS.as_flattened()[self.index() / 2]
    }
}

/// The preferences, and the item list in force.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Options {
    pub preferences: Preferences,
    pub factory: ItemFactory,
    /// An expedition has swamps of its own, so it leaves the other fields at their defaults.
    pub expedition: Option<Expedition>,
}

impl Options {
    /// With items off the list makes no difference, so it is dropped.
    pub fn new(preferences: Preferences, factory: ItemFactory) -> Self {
        Self {
            preferences,
            factory: if preferences.items { factory } else { ItemFactory::default() },
            expedition: None,
        }
    }

    pub fn of_expedition(expedition: Expedition) -> Self {
        Self { expedition: Some(expedition), ..Self::default() }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    size: u8,
    snarks: u8,
    items: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    item_list: Option<ItemFactory>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<String>,
}

impl Default for Written {
    fn default() -> Self {
        Options::default().into()
    }
}

impl From<Options> for Written {
    fn from(
        Options { preferences: Preferences { size, snarks, items }, factory, expedition }: Options,
    ) -> Self {
        Self {
            size,
            snarks,
            items,
            item_list: Some(factory).filter(|list| *list != ItemFactory::default()),
            stage: expedition.map(|expedition| expedition.id.into()),
        }
    }
}

impl TryFrom<Written> for Options {
    type Error = &'static str;

    fn try_from(
        Written { size, snarks, items, item_list, stage }: Written,
    ) -> Result<Self, Self::Error> {
        let preferences = Preferences { size, snarks, items }.checked()?;
        match stage {
            None => Ok(Self::new(preferences, item_list.unwrap_or_default())),
            Some(_) if preferences != Preferences::default() => Err(
                "a stage has its own swamps, so the size, Snarks and items must be the defaults",
            ),
            Some(id) => {
                Expedition::find(&id).map(Self::of_expedition).ok_or("there is no such stage")
            }
        }
    }
}
