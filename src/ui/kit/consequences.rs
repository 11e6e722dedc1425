//! What a command would do, in words, to stand beside its button.

use emberwire_core::game::{Command, Game, RateChange};
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Change, Good, Preview};
use leptos::prelude::*;

use super::{Line, Live, Tone, use_ui, wording};
use crate::words::{say, t};

/// Everything but the price and the gain, which the button shows. It takes no room if there is nothing.
#[component]
pub fn Consequences(
    #[prop(into)] command: Live<Command>,
    /// Stands in while the command cannot be tried.
    #[prop(optional, into)]
    otherwise: Live<String>,
    #[prop(optional)] tone: Tone,
) -> impl IntoView {
    let ui = use_ui();
    let text = move || match consequences(&ui.game(), &command.get()) {
        Some(text) => say(text),
        None => otherwise.get(),
    };
    view! { <Line text tone /> }
}

fn consequences(game: &Game, command: &Command) -> Option<Phrase> {
    let Command::Village(command) = command else { return None };
    let Preview { mut changes, .. } = game.village().survey().preview(command);
    // Every shift of favour moves the blessings by a crumb.
    let is_felt =
        |change: &RateChange| change.good != Good::Blessings || change.from.abs_diff(change.to) >= 5;
    let rates = game.rate_changes(command).into_iter().filter(is_felt).filter_map(|change| {
        let (from, to) = (wording::rate(game, change.from), wording::rate(game, change.to));
        (from != to).then(|| Phrase::from(t!(ui.rate.change, good = change.good.name(), from, to)))
    });
    let is_untold = changes.is_empty();
    changes.retain(|change| !matches!(change, Change::Gain(..)));
    let text = Phrase::sentences([phrases::changes_as_sentences(&changes)].into_iter().chain(rates));
    (!is_untold || !text.is_empty()).then_some(text)
}
