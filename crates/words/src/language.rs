//! The languages that Recess speaks.

use std::cell::Cell;

/// Each language's tag, which names its folder in `locales/`, and its own name for itself.
const LANGUAGES: &[(&str, &str)] = &[
    ("en", "English"),
    ("zh-Hans", "简体中文"),
    ("ms", "Bahasa Melayu"),
    ("ta", "தமிழ்"),
    ("es", "Español"),
];

thread_local! {
    static OF_REQUEST: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    pub tag: &'static str,
    pub name: &'static str,
}

impl Language {
    /// The cookie that tells the server which language a player has chosen.
    pub const COOKIE: &str = "recess_language";

    pub const ENGLISH: Self = Self { tag: LANGUAGES[0].0, name: LANGUAGES[0].1 };

    /// English, stretched and with invisible marks round each message. It shows what would overflow
    /// and what was never translated. No menu offers it.
    pub const PSEUDO: Self = Self { tag: "en-XA", name: "Pseudo" };

    pub fn offered() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(|&(tag, name)| Self { tag, name })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::offered().chain([Self::PSEUDO])
    }

    pub fn find(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag.eq_ignore_ascii_case(tag))
    }

    /// The language for someone who asks for a tag such as `es-MX` or `zh`.
    pub fn closest_to(tag: &str) -> Option<Self> {
        Self::find(tag).or_else(|| Self::offered().find(|language| language.is_spoken_in(tag)))
    }

    /// The name of the file that holds one bundle of its messages.
    pub fn file_of(self, bundle: &str) -> String {
        [self.tag, ".", bundle, ".words"].concat()
    }

    /// On the server, the language of whoever is being answered. English in any other task.
    pub fn of_request() -> Self {
        OF_REQUEST.get()
    }

    /// Makes this [`Self::of_request`] for the length of a call.
    pub fn answering<T>(self, work: impl FnOnce() -> T) -> T {
        // It is put back even after a panic, since the thread goes on to serve other people.
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                OF_REQUEST.set(self.0);
            }
        }
        let _restore = Restore(OF_REQUEST.replace(self));
        work()
    }

    /// Whether a tag is of this language, whatever its region or script.
    pub fn is_spoken_in(self, tag: &str) -> bool {
        let first = |tag: &str| tag.bytes().take_while(u8::is_ascii_alphabetic).count();
        tag[..first(tag)].eq_ignore_ascii_case(&self.tag[..first(self.tag)])
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}
