//! What is chosen before a hunt.

use alloc::string::String;

use recess_words::{Key, keys};
use serde::{Deserialize, Serialize};

use super::{Expedition, ItemFactory, THE_WILDS};
use crate::Preset;

pub const SIZES: [u8; 4] = [5, 7, 9, 13];
pub const SNARK_COUNTS: [u8; 3] = [1, 3, 5];
/// By size, then by the number of Snarks.
const STARTING_SHOTS: [[u32; 3]; 4] = [[3, 6, 7], [3, 8, 11], [4, 9, 14], [4, 11, 17]];

/// In the order of [`Preferences::all`], and then the one expedition that is not a stage.
pub(super) const PRESETS: &[Preset] = &[
    Preset::other("5x5-1-items", keys::preset_snark_5_1),
    Preset::other("5x5-1-plain", keys::preset_snark_5_1_plain),
    Preset::other("5x5-3-items", keys::preset_snark_5_3),
    Preset::other("5x5-3-plain", keys::preset_snark_5_3_plain),
    Preset::other("5x5-5-items", keys::preset_snark_5_5),
    Preset::other("5x5-5-plain", keys::preset_snark_5_5_plain),
    Preset::other("7x7-1-items", keys::preset_snark_7_1),
    Preset::other("7x7-1-plain", keys::preset_snark_7_1_plain),
    Preset::default("7x7-3-items", keys::preset_snark_7_3),
    Preset::other("7x7-3-plain", keys::preset_snark_7_3_plain),
    Preset::other("7x7-5-items", keys::preset_snark_7_5),
    Preset::other("7x7-5-plain", keys::preset_snark_7_5_plain),
    Preset::other("9x9-1-items", keys::preset_snark_9_1),
    Preset::other("9x9-1-plain", keys::preset_snark_9_1_plain),
    Preset::other("9x9-3-items", keys::preset_snark_9_3),
    Preset::other("9x9-3-plain", keys::preset_snark_9_3_plain),
    Preset::other("9x9-5-items", keys::preset_snark_9_5),
    Preset::other("9x9-5-plain", keys::preset_snark_9_5_plain),
    Preset::other("13x13-1-items", keys::preset_snark_13_1),
    Preset::other("13x13-1-plain", keys::preset_snark_13_1_plain),
    Preset::other("13x13-3-items", keys::preset_snark_13_3),
    Preset::other("13x13-3-plain", keys::preset_snark_13_3_plain),
    Preset::other("13x13-5-items", keys::preset_snark_13_5),
    Preset::other("13x13-5-plain", keys::preset_snark_13_5_plain),
    Preset::other(THE_WILDS, keys::preset_the_wilds),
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

    pub fn checked(self) -> Result<Self, Key> {
        if !SIZES.contains(&self.size) {
            return Err(keys::snark_rule_sizes);
        }
        SNARK_COUNTS.contains(&self.snarks).then_some(self).ok_or(keys::snark_rule_counts)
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
    type Error = Key;

    fn try_from(
        Written { size, snarks, items, item_list, stage }: Written,
    ) -> Result<Self, Self::Error> {
        let preferences = Preferences { size, snarks, items }.checked()?;
        match stage {
            None => Ok(Self::new(preferences, item_list.unwrap_or_default())),
            Some(_) if preferences != Preferences::default() => {
                Err(keys::refusal_detail_stage_options)
            }
            Some(id) => {
                Expedition::find(&id).map(Self::of_expedition).ok_or(keys::refusal_detail_stage)
            }
        }
    }
}
