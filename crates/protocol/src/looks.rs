//! All that stars unlock. None of it changes how a game plays.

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
    pub name: &'static str,
    /// The game whose stars count. With `None`, those of every game do.
    pub game: Option<&'static str>,
    pub stars: u32,
}

const fn avatar(id: &'static str, name: &'static str, stars: u32) -> Look {
    Look { kind: LookKind::Avatar, id, name, game: None, stars }
}

const fn of_moles(kind: LookKind, id: &'static str, name: &'static str, stars: u32) -> Look {
    Look { kind, id, name, game: Some("moles"), stars }
}

macro_rules! sticker {
    ($game:literal $number:literal $name:literal $stars:literal) => {
        Look {
            kind: LookKind::Sticker,
            id: concat!($game, "-", $number),
            name: $name,
            game: Some($game),
            stars: $stars,
        }
    };
}

/// Each game's are in order of their stars.
pub static LOOKS: &[Look] = &[
    avatar("pangolin", "Pip the pangolin", 6),
    avatar("mynah", "Mina the mynah", 20),
    avatar("macaque", "Mack the macaque", 40),
    avatar("mousedeer", "Kancil the mousedeer", 70),
    avatar("hornbill", "Captain Hornbill", 110),
    avatar("tortoise", "Grandma Tortoise", 160),
    sticker!("zha" 1 "Paper plane" 2),
    sticker!("zha" 2 "Friendly bomb" 8),
    sticker!("zha" 3 "Flying ace" 15),
    sticker!("thumbs" 1 "Thumbs up" 2),
    sticker!("thumbs" 2 "Thumb wrestler" 8),
    sticker!("thumbs" 3 "Golden thumb" 15),
    sticker!("chopsticks" 1 "Noodle bowl" 3),
    sticker!("chopsticks" 2 "High five" 20),
    sticker!("chopsticks" 3 "Lucky dumpling" 42),
    sticker!("snark" 1 "Compass" 3),
    sticker!("snark" 2 "Baby Snark" 14),
    sticker!("snark" 3 "Sleeping Boojum" 28),
    sticker!("moles" 1 "Carrot" 3),
    of_moles(LookKind::Mallet, "squeaky", "Squeaky hammer", 7),
    of_moles(LookKind::Landscape, "night", "Pumpkin patch", 12),
    sticker!("moles" 2 "Hedgehog" 17),
    of_moles(LookKind::Mallet, "pan", "Frying pan", 22),
    of_moles(LookKind::Landscape, "candy", "Candy land", 27),
    sticker!("moles" 3 "Mole king" 34),
    of_moles(LookKind::Mallet, "gold", "Golden mallet", 40),
    sticker!("numwarrior" 1 "Wooden sword" 3),
    sticker!("numwarrior" 2 "Flying pig" 17),
    sticker!("numwarrior" 3 "Champion’s shield" 34),
    sticker!("tenkey" 1 "Home key" 3),
    sticker!("tenkey" 2 "Speedy snail" 22),
    sticker!("tenkey" 3 "Lightning fingers" 45),
    sticker!("blaster" 1 "Parcel" 3),
    sticker!("blaster" 2 "Tin star" 11),
    sticker!("blaster" 3 "Mail ship" 21),
];
