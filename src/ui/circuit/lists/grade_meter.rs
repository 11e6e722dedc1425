//! A bar for each grade, lit up to a board's own.

use emberwire_core::circuit::Grade;
use leptos::prelude::*;

use crate::ui::circuit::drawing::Pips;

#[component]
pub fn GradeMeter(grade: Grade) -> impl IntoView {
    let lit = Grade::ALL.iter().filter(|&&bar| bar <= grade).count() as u32;
    view! { <Pips class="c-meter" lit all={Grade::ALL.len() as u32} /> }
}
