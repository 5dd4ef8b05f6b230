/// The animal that stands for a player. It follows from their id, so a new name does not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mascot(&'static str);

const ANIMALS: [&str; 12] = [
    "Otter", "Heron", "Fox", "Panda", "Frog", "Owl", "Tiger", "Koala", "Rabbit", "Penguin", "Lion",
    "Walrus",
];

impl Mascot {
    pub fn of(player_id: &str) -> Self {
        let mix = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
        Self(ANIMALS[player_id.bytes().fold(0, mix) as usize % ANIMALS.len()])
    }

    pub fn animal(self) -> &'static str {
        self.0
    }
}
