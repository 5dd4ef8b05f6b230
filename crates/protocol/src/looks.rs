//! All that stars unlock. None of it changes how a game plays.

use recess_words::{Key, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LookKind {
    Avatar,
    Mallet,
    Landscape,
    Sticker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub kind: LookKind,
    pub id: &'static str,
    pub name: Key,
    /// The game whose stars count. With `None`, those of every game do.
    pub game: Option<&'static str>,
    pub stars: u32,
}

const fn avatar(id: &'static str, name: Key, stars: u32) -> Look {
    Look { kind: LookKind::Avatar, id, name, game: None, stars }
}

const fn of_moles(kind: LookKind, id: &'static str, name: Key, stars: u32) -> Look {
    Look { kind, id, name, game: Some("moles"), stars }
}

macro_rules! sticker {
    ($game:literal $number:literal $name:ident $stars:literal) => {
        Look {
            kind: LookKind::Sticker,
            id: concat!($game, "-", $number),
            name: keys::$name,
            game: Some($game),
            stars: $stars,
        }
    };
}

/// Each game's are in order of their stars.
pub static LOOKS: &[Look] = &[
    avatar("pangolin", keys::look_pangolin, 6),
    avatar("mynah", keys::look_mynah, 20),
    avatar("macaque", keys::look_macaque, 40),
    avatar("mousedeer", keys::look_mousedeer, 70),
    avatar("hornbill", keys::opponent_hornbill, 110),
    avatar("tortoise", keys::opponent_tortoise, 160),
    sticker!("zha" 1 look_zha_1 2),
    sticker!("zha" 2 look_zha_2 8),
    sticker!("zha" 3 look_zha_3 15),
    sticker!("thumbs" 1 look_thumbs_1 2),
    sticker!("thumbs" 2 look_thumbs_2 8),
    sticker!("thumbs" 3 look_thumbs_3 15),
    sticker!("chopsticks" 1 look_chopsticks_1 3),
    sticker!("chopsticks" 2 look_chopsticks_2 20),
    sticker!("chopsticks" 3 look_chopsticks_3 42),
    sticker!("snark" 1 look_snark_1 3),
    sticker!("snark" 2 look_snark_2 14),
    sticker!("snark" 3 look_snark_3 28),
    sticker!("moles" 1 look_moles_1 3),
    of_moles(LookKind::Mallet, "squeaky", keys::look_mallet_squeaky, 7),
    of_moles(LookKind::Landscape, "night", keys::look_landscape_night, 12),
    sticker!("moles" 2 look_moles_2 17),
    of_moles(LookKind::Mallet, "pan", keys::look_mallet_pan, 22),
    of_moles(LookKind::Landscape, "candy", keys::look_landscape_candy, 27),
    sticker!("moles" 3 look_moles_3 34),
    of_moles(LookKind::Mallet, "gold", keys::look_mallet_gold, 40),
    sticker!("numwarrior" 1 look_numwarrior_1 3),
    sticker!("numwarrior" 2 look_numwarrior_2 17),
    sticker!("numwarrior" 3 look_numwarrior_3 34),
    sticker!("tenkey" 1 look_tenkey_1 3),
    sticker!("tenkey" 2 look_tenkey_2 22),
    sticker!("tenkey" 3 look_tenkey_3 45),
    sticker!("blaster" 1 look_blaster_1 3),
    sticker!("blaster" 2 look_blaster_2 11),
    sticker!("blaster" 3 look_blaster_3 21),
];
