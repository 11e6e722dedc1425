//! Pages and cards as plain data, which a memo can compare.

use super::{Button, Chart, Coin, Field};
use crate::ui::{Intent, Sheet};

#[derive(Clone, Default, PartialEq)]
pub struct Page {
    pub title: String,
    pub subtitle: String,
    pub cards: Vec<Card>,
    /// Stays within the thumb's reach.
    pub footer: Vec<Button>,
}

impl Page {
    pub fn new(title: &str, cards: Vec<Card>) -> Self {
        Self { title: title.into(), cards, ..Self::default() }
    }

    pub fn subtitle(self, subtitle: &str) -> Self {
        Self { subtitle: subtitle.into(), ..self }
    }

    pub fn footer(self, footer: Vec<Button>) -> Self {
        Self { footer, ..self }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    Gold,
    Quiet,
}

impl Tone {
    pub fn class(self) -> &'static str {
        ["plain", "good", "bad", "gold", "quiet"][self as usize]
    }

    pub fn bad_if(is_bad: bool) -> Self {
        if is_bad { Self::Bad } else { Self::Plain }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Art {
    #[default]
    None,
    Icon(&'static str),
    Emblem(&'static str),
    /// Seed and mood.
    Face(u32, u8),
}

#[derive(Clone, Default, PartialEq)]
pub struct Line {
    /// A time or a label, in the margin.
    pub lead: String,
    pub text: String,
    pub value: String,
    pub tone: Tone,
}

#[derive(Clone, Default, PartialEq)]
pub struct Card {
    /// Unique on its page. A card keeps its elements, and the focus, while its key stays.
    pub key: String,
    /// A class that picks the layout: `heading`, `note`, `table`, `wide`, `voice`, `notice`.
    pub look: &'static str,
    pub tone: Tone,
    pub art: Art,
    pub title: String,
    pub subtitle: String,
    pub aside: String,
    /// What a tap on the title does.
    pub tap: Option<Intent>,
    pub is_chosen: Option<bool>,
    /// Pulses, to lead a new player.
    pub beckons: bool,
    /// Beside the title.
    pub controls: Vec<Button>,
    /// Stands between the first two controls, making them a stepper.
    pub count: String,
    /// Percent.
    pub meter: Option<(u32, Tone)>,
    pub chart: Option<Chart>,
    pub coins: Vec<Coin>,
    pub lines: Vec<Line>,
    pub fields: Vec<Field>,
    pub buttons: Vec<Button>,
}

impl Card {
    pub fn new(key: &str, title: &str) -> Self {
        Self { key: key.into(), title: title.into(), ..Self::default() }
    }

    /// A card whose icon has its key's name.
    pub fn icon(key: &'static str, title: &str) -> Self {
        Self::new(key, title).art(Art::Icon(key))
    }

    pub fn heading(title: &str) -> Self {
        Self::new(title, title).look("heading")
    }

    /// A paragraph with no frame.
    pub fn note(key: &str, text: &str) -> Self {
        Self::new(key, "").look("note").line(text)
    }

    /// Names on the left and values on the right. `None` if there are no rows.
    pub fn table(title: &str, rows: Vec<(String, String)>) -> Option<Self> {
        let lines: Vec<Line> =
            rows.into_iter().map(|(text, value)| Line { text, value, ..Line::default() }).collect();
        (!lines.is_empty()).then(|| Self { lines, ..Self::new(title, title).look("table") })
    }

    pub fn look(self, look: &'static str) -> Self {
        Self { look, ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn art(self, art: Art) -> Self {
        Self { art, ..self }
    }

    pub fn subtitle(mut self, subtitle: &str) -> Self {
        self.subtitle = subtitle.into();
        self
    }

    pub fn aside(mut self, aside: &str) -> Self {
        self.aside = aside.into();
        self
    }

    pub fn tap(mut self, intent: Intent) -> Self {
        self.tap = Some(intent);
        self
    }

    pub fn opens(self, sheet: Sheet) -> Self {
        self.tap(Intent::Open(sheet))
    }

    pub fn beckon(self, beckons: bool) -> Self {
        Self { beckons, ..self }
    }

    pub fn meter(self, percent: u32, tone: Tone) -> Self {
        Self { meter: Some((percent.min(100), tone)), ..self }
    }

    pub fn chart(mut self, chart: Chart) -> Self {
        self.chart = Some(chart);
        self
    }

    /// An empty text adds nothing.
    pub fn line(self, text: &str) -> Self {
        self.toned_line(text, Tone::Plain)
    }

    pub fn toned_line(mut self, text: &str, tone: Tone) -> Self {
        if !text.is_empty() {
            self.lines.push(Line { text: text.into(), tone, ..Line::default() });
        }
        self
    }

    pub fn lines(self, texts: Vec<String>) -> Self {
        texts.iter().fold(self, |card, text| card.line(text))
    }

    pub fn field(mut self, field: Field) -> Self {
        self.fields.push(field);
        self
    }

    /// A small button beside the title. The reason for a refusal goes under the title.
    pub fn control(mut self, button: Button) -> Self {
        let reason = button.refusal.clone().unwrap_or_default();
        self.controls.push(Button { about: self.title.clone(), ..button }.terse());
        self.toned_line(&reason, Tone::Quiet)
    }

    pub fn button(mut self, button: Button) -> Self {
        self.buttons.push(button);
        self
    }
}
