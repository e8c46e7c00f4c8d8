use profile::{Language, Settings};

/// What the page has said about the device. A setting that the player has not chosen follows it.
pub(crate) struct Environment {
    aspect: f64,
    language: Language,
    prefers_dark: bool,
}

impl Default for Environment {
    fn default() -> Self {
        Self { aspect: 1.0, language: Language::En, prefers_dark: false }
    }
}

impl Environment {
    pub fn set_locale(&mut self, locale: &str) {
        self.language = Language::for_locale(locale);
    }

    pub fn set_prefers_dark(&mut self, prefers_dark: bool) {
        self.prefers_dark = prefers_dark;
    }

    pub fn resize(&mut self, aspect: f64) {
        self.aspect = aspect;
    }

    /// Of the room available for play: its width over its height.
    pub fn aspect(&self) -> f64 {
        self.aspect
    }

    pub fn language(&self, settings: &Settings) -> Language {
        settings.language.unwrap_or(self.language)
    }

    pub fn is_night(&self, settings: &Settings) -> bool {
        settings.night.unwrap_or(self.prefers_dark)
    }
}
