//! Parts that any page or game can use. They know nothing of who is playing.
//! Their looks are in `styles/`.

mod art;
mod bar;
mod bot_buttons;
mod chart;
mod choices;
mod controls;
mod copy_box;
mod count_up;
mod dialog;
mod file_button;
mod form;
mod language_switch;
mod music_toggle;
mod navigation;
mod next_button;
mod notice;
mod reload_banner;
mod set_length;
mod standings;
mod text;
mod toast;

pub use art::{COACH, art, avatar, avatar_of, burst, icon, mascot_of, sprite_url};
pub use bar::{game_bar, rules_button};
pub use bot_buttons::bot_buttons;
pub use chart::{Axis, chart};
pub use choices::{Choice, checkbox, choices, drop_down};
pub use controls::{Button, download_button, foldout, icon_button, link_button, sound_toggle, tab};
pub use copy_box::copy_box;
pub use count_up::count_up;
pub use dialog::{Question, dialog, dialog_button};
pub use file_button::{FileText, TooLarge, file_button};
pub use form::{Field, bring_into_view, fault, form};
pub use language_switch::{forget_carried, in_each_language, kept_through_switch, language_switch};
pub use music_toggle::music_toggle;
pub use navigation::{back_link, focus_on_arrival};
pub use next_button::next_button;
pub use notice::{loading, notice, out_of_reach};
pub use reload_banner::reload_banner;
pub use set_length::{USUAL_FIRST_TO, set_length};
pub use standings::{Measure, own_standing, rank, standings};
pub use text::{
    GAPS, group, heading, isolated, name, player_link, replay_link, sheet, shown_name, table,
    weave, words,
};
pub use toast::{Toast, toaster};
