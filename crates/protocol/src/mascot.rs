use recess_words::{Key, keys};

/// The animal that stands for a player. It follows from their id, so a new name does not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mascot {
    /// It names the picture.
    pub id: &'static str,
    pub name: Key,
}

impl Mascot {
    pub const ALL: [Self; 12] = [
        Self { id: "otter", name: keys::animal_otter },
        Self { id: "heron", name: keys::animal_heron },
        Self { id: "fox", name: keys::animal_fox },
        Self { id: "panda", name: keys::animal_panda },
        Self { id: "frog", name: keys::animal_frog },
        Self { id: "owl", name: keys::animal_owl },
        Self { id: "tiger", name: keys::animal_tiger },
        Self { id: "koala", name: keys::animal_koala },
        Self { id: "rabbit", name: keys::animal_rabbit },
        Self { id: "penguin", name: keys::animal_penguin },
        Self { id: "lion", name: keys::animal_lion },
        Self { id: "walrus", name: keys::animal_walrus },
    ];

    pub fn of(player_id: &str) -> Self {
        let mix = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
        Self::ALL[player_id.bytes().fold(0, mix) as usize % Self::ALL.len()]
    }
}
