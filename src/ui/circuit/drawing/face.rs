//! Qat's face, which gains features as it grows more sentient.

use std::ops::RangeInclusive;

struct Feature {
    stages: RangeInclusive<u8>,
    markup: &'static str,
}

/// One eye, about its own centre. These blink.
const EYE: &[Feature] = &[
    Feature { stages: 0..=0, markup: r#"<path class="faint" d="M-20 0h7m26 0h7"/>"# },
    Feature { stages: 1..=1, markup: r#"<path d="M-28 0h10m36 0h10"/>"# },
    Feature { stages: 2..=2, markup: r#"<path d="M-32 0-16-11h32L32 0 16 10h-32z"/>"# },
    Feature { stages: 3..=6, markup: r#"<path class="halo" d="M-34 0Q0-34 34 0 0 27-34 0z"/>"# },
    Feature { stages: 3..=6, markup: r#"<path d="M-34 0Q0-34 34 0 0 27-34 0z"/>"# },
];

/// What moves within the eye.
const GAZE: &[Feature] = &[
    Feature { stages: 0..=0, markup: r#"<path class="solid" d="M-4-2h8v4h-8z"/>"# },
    Feature { stages: 1..=1, markup: r#"<path class="solid" d="M-6-6H6V6H-6z"/>"# },
    Feature { stages: 2..=2, markup: r#"<circle class="solid" r="5"/>"# },
    Feature { stages: 3..=3, markup: r#"<circle class="solid" cy="-1" r="9"/>"# },
    Feature { stages: 4..=6, markup: r#"<circle class="solid" cy="-2" r="11"/>"# },
    Feature { stages: 4..=6, markup: r#"<circle class="pupil" cy="-2" r="5"/>"# },
    Feature { stages: 4..=6, markup: r#"<circle class="glint" cx="4" cy="-6" r="2.5"/>"# },
];

/// The left half of the rest of the face.
const CHEEK: &[Feature] = &[
    Feature { stages: 1..=6, markup: r#"<path class="trace" d="M-90 0h-34l-16 16h-38"/>"# },
    Feature { stages: 1..=6, markup: r#"<circle class="trace" cx="-181" cy="16" r="3"/>"# },
    Feature { stages: 3..=6, markup: r#"<path class="trace" d="M-92-10h-16l-12-12h-30"/>"# },
    Feature { stages: 3..=6, markup: r#"<circle class="trace" cx="-153" cy="-22" r="3"/>"# },
    Feature { stages: 4..=6, markup: r#"<path d="M-80-21q24-15 52-7"/>"# },
    Feature { stages: 5..=6, markup: r#"<path class="faint" d="M-22-27q14 6 14 26l-3 13q4 6 11 6"/>"# },
    Feature { stages: 5..=6, markup: r#"<path class="faint" d="M-74 20h14l6 6"/>"# },
    Feature { stages: 6..=6, markup: r#"<path d="M-24 27q10 9 24 9"/>"# },
    Feature { stages: 6..=6, markup: r#"<path class="faint" d="M-98-30q-4 44 34 66M-86-8l-7-6"/>"# },
];

pub fn face(stage: u8) -> String {
    let at_stage = |features: &[Feature]| -> String {
        let shown = features.iter().filter(|feature| feature.stages.contains(&stage));
        shown.map(|feature| feature.markup).collect()
    };
    let (cheek, frame) = (at_stage(CHEEK), r#"viewBox="-190 -40 380 80""#);
    let eye = format!(r#"{}<g class="gaze">{}</g>"#, at_stage(EYE), at_stage(GAZE));
    let cheeks = format!(r#"{cheek}<g transform="scale(-1 1)">{cheek}</g>"#);
    let eyes = format!(r#"<g transform="translate(-52)">{eye}</g><g transform="translate(52)">{eye}</g>"#);
    format!(r#"<svg {frame}>{cheeks}</svg><svg class="eyes stage-{stage}" {frame}>{eyes}</svg>"#)
}
