//! The languages, and which one is being spoken.

use std::cell::Cell;
use std::future::poll_fn;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use super::{files, pseudo};

pub(super) type Bundle = FluentBundle<FluentResource>;

struct Known {
    tag: String,
    id: LanguageIdentifier,
    bundle: OnceLock<Bundle>,
}

/// The pseudo-language, English, and then the other folders.
static KNOWN: LazyLock<Vec<Known>> = LazyLock::new(|| {
    let paths = files::paths();
    let folders = paths.iter().filter_map(|path| path.split_once('/'));
    let folders = folders.filter(|&(folder, file)| file == files::NAME_FILE && folder != "en");
    let mut tags = Vec::from_iter(folders.map(|(folder, _)| folder));
    tags.sort_unstable();
    let known = |tag: &str| {
        Some(Known {
            tag: tag.into(),
            id: tag.parse().ok()?,
            bundle: OnceLock::new(),
        })
    };
    let tags = [pseudo::TAG, "en"].into_iter().chain(tags);
    tags.filter_map(known).collect()
});

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// English made longer and accented, which shows up text that is left in the code.
    pub const PSEUDO: Self = Self(0);
    pub const ENGLISH: Self = Self(1);

    /// Those that people can choose.
    pub fn offered() -> impl Iterator<Item = Self> {
        (Self::ENGLISH.0..KNOWN.len()).map(Self)
    }

    pub fn tagged(tag: &str) -> Option<Self> {
        let place = KNOWN.iter().position(|it| it.tag.eq_ignore_ascii_case(tag));
        place.map(Self)
    }

    /// The best for someone who reads these languages, the first one best.
    pub fn nearest<'a>(tags: impl IntoIterator<Item = &'a str>) -> Self {
        let wanted = tags.into_iter().filter_map(|tag| tag.parse().ok());
        let wanted: Vec<LanguageIdentifier> = wanted.collect();
        let offered = Vec::from_iter(Self::offered().map(|it| &KNOWN[it.0].id));
        let found = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Lookup);
        let place = |&&best: &&&LanguageIdentifier| KNOWN.iter().position(|it| it.id == *best);
        found.first().and_then(place).map_or(Self::ENGLISH, Self)
    }

    /// English, outside [`speak`](Self::speak).
    pub fn current() -> Self {
        SPOKEN.get()
    }

    pub fn tag(self) -> &'static str {
        &KNOWN[self.0].tag
    }

    /// What its speakers call it.
    pub fn name(self) -> String {
        self.speak(|| crate::t!("language-name"))
    }

    /// Does `work` with this as the current language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                SPOKEN.set(self.0);
            }
        }
        let _outer = Restore(SPOKEN.replace(self));
        work()
    }

    /// Speaks this language whenever `work` runs, on whichever thread.
    pub fn speak_during<T>(self, work: impl Future<Output = T>) -> impl Future<Output = T> {
        // An `async fn` would hold `work` twice, in every request and socket.
        let mut work = Box::pin(work);
        poll_fn(move |context| self.speak(|| work.as_mut().poll(context)))
    }

    pub(super) fn folder(self) -> &'static str {
        match self {
            Self::PSEUDO => "en",
            _ => self.tag(),
        }
    }

    pub(super) fn bundle(self) -> &'static Bundle {
        KNOWN[self.0].bundle.get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(vec![KNOWN[self.0].id.clone()]);
            // Marks of direction would show in mail and in the API's messages.
            bundle.set_use_isolating(false);
            bundle.add_builtins().expect("the bundle is new");
            if self == Self::PSEUDO {
                bundle.set_transform(Some(pseudo::disguise));
            }
            for name in files::names_in(self.folder()) {
                let text = files::read(&format!("{}/{name}", self.folder()));
                let resource = FluentResource::try_new(text.unwrap_or_default());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(sound, _)| sound));
            }
            bundle
        })
    }
}
