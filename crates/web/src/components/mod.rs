//! Parts that any page or game can use. Their looks are in `styles/`.

mod afresh;
mod art;
mod controls;
mod dialog;
mod name_dialog;
mod notice;
mod page;
mod qr_code;
mod toast;

pub use afresh::afresh;
pub use art::{art, avatar, burst, icon};
pub use controls::{Button, Choice, choices, icon_button, link_button, sound_toggle};
pub use dialog::dialog;
pub use name_dialog::NameDialog;
pub use notice::{loading, notice};
pub use page::{back_link, focus_on_arrival, page};
pub use qr_code::qr_code;
pub use toast::{Toast, Toaster};
