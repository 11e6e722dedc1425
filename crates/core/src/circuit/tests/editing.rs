//! The editor's steps, and the solver's word on a draft.

use proptest::prelude::*;

use super::{Player, board, place, puzzle, random};
use crate::circuit::{
    Assessment, BoardCommand, Cell, Command, Draft, Edit, Event, Flaw, Hint, Part, Puzzle, Refusal, Side,
};

/// Room for more paths than a bounded search can follow, to a lock whose feeds the delay keeps out of step.
const TANGLED: &str = "cache: ┼ ┼ ┼ ├ ├ ┤ ┤ ┬ ┬ ┴ ┴ ─ ─ ─; . . . . . . .; . . . . . . .; . . S┼ . . . .; \
    . . . . X╷ . .; . . . ~─ =┴^ . .; . . . . . . .; . . . . . . .; . . . . . . .";

fn draft(text: &str) -> Draft {
    Draft { board: board(text), title: String::new() }
}

fn after(draft: Draft, edits: &[Edit]) -> Draft {
    edits.iter().fold(draft, |draft, edit| draft.edited(edit).unwrap())
}

#[test]
fn drawing_a_wire_and_caching_it_makes_a_puzzle() {
    let path = [(0, 2, Side::North), (0, 1, Side::East), (1, 1, Side::East), (2, 1, Side::East)];
    let path = path.into_iter().chain([(3, 1, Side::East), (4, 1, Side::South)]);
    let strokes: Vec<_> = path.map(|(x, y, side)| Edit::Join(Cell::new(x, y), side)).collect();
    assert_eq!(Draft::default().assess(), Assessment::Incomplete(Flaw::EmptyCache));
    let drawn = after(Draft::default(), &strokes);
    assert_eq!(drawn.assess(), Assessment::Incomplete(Flaw::WonAtOnce));
    let made = after(drawn, &[Edit::WireToCache, Edit::Resize { width: 5, height: 3 }]);
    assert_eq!(made, draft("cache: ┌ ─ ─ ─ ┐; . . . . .; . . . . .; S╵ . . . X╵"));
    assert_eq!(made.assess(), Assessment::Ways(1));
}

#[test]
fn the_solver_says_whether_a_draft_can_be_won_and_in_how_many_ways() {
    for (text, expected) in [
        ("cache: ─; S╶ . . X╴", Assessment::Unwinnable),
        ("cache: ─; S╶ . X╴; *╶ . .", Assessment::ExitOnly),
        ("cache: ┌ ┐ └ ┘ ─; . . .; S│ # X│; . . .", Assessment::Ways(2)),
        ("cache: ─; S╶ !╴ X╴", Assessment::Incomplete(Flaw::BlowsAtOnce(Cell::new(1, 0)))),
        (TANGLED, Assessment::Unknown),
    ] {
        assert_eq!(draft(text).assess(), expected, "{text}");
    }
    for (x, flaw) in [(0, Flaw::NoEntrance), (4, Flaw::NoExit)] {
        let erased = after(Draft::default(), &[Edit::Make(Cell::new(x, 2), Part::Empty)]);
        assert_eq!(erased.assess(), Assessment::Incomplete(flaw));
    }
}

#[test]
fn a_link_to_a_board_too_hard_to_analyse_still_plays() {
    let mut player = Player::default();
    player.ask(Puzzle::read(&puzzle(TANGLED, "").code()).unwrap()).unwrap();
    assert_eq!(player.send(Command::Hint), [Event::Hinted(Hint::Unknown)]);
    player.play(&[place("┼", 2, 3)]);
}

#[test]
fn an_edit_beyond_a_maps_limits_is_refused_with_its_reason() {
    let full = draft("cache: ─ │ ┌ ┐ └ ┘; S╶ # ┼ . X╴; *─ *─ *─ *─ .; *─ *─ *─ *─ .");
    let at = |x| Cell::new(x, 0);
    for (edit, reason) in [
        (Edit::Resize { width: 8, height: 8 }, Refusal::NoSuchSize),
        (Edit::Resize { width: 1, height: 0 }, Refusal::NoSuchSize),
        (Edit::Make(at(3), Part::Bonus), Refusal::TooManyBonuses),
        (Edit::Make(at(200), Part::Wire), Refusal::OffBoard),
        (Edit::Join(at(0), Side::North), Refusal::OffBoard),
        (Edit::Join(at(0), Side::East), Refusal::Occupied),
        (Edit::Turn(at(1)), Refusal::NoOtherForm),
        (Edit::ToCache(at(0)), Refusal::NotANode),
        (Edit::ToCache(at(2)), Refusal::CacheFull),
        (Edit::WireToCache, Refusal::CacheFull),
        (Edit::RemoveNode("┼".parse().unwrap()), Refusal::NotInCache),
        (Edit::Title("x".repeat(41)), Refusal::TitleTooLong),
    ] {
        assert_eq!(full.edited(&edit), Err(reason), "{edit:?}");
    }
}

#[test]
fn every_tile_can_be_made() {
    let at = Cell::new(2, 2);
    for &part in &Part::ALL[1..] {
        let mut reached = vec![after(Draft::default(), &[Edit::Make(at, part)])];
        let mut next = 0;
        while let Some(draft) = reached.get(next).cloned() {
            for edit in [Edit::Turn(at), Edit::Reshape(at), Edit::Recolour(at)] {
                reached.extend(draft.edited(&edit).ok().filter(|new| !reached.contains(new)));
            }
            next += 1;
        }
        assert_eq!(reached.len(), part.tiles().len(), "{part:?}");
    }
}

#[test]
fn a_play_test_follows_the_latest_edit() {
    let mut player = Player::default();
    assert_eq!(player.ask(BoardCommand::PlayTest), Err(Refusal::Incomplete(Flaw::EmptyCache)));
    for text in ["cache: ─ ─; S╶ . . X╴", "cache: ─ ─ ─; S╶ . . . X╴"] {
        player.ask(BoardCommand::Edit(Edit::Replace(Box::new(draft(text))))).unwrap();
        player.ask(BoardCommand::PlayTest).unwrap();
        assert_eq!(player.board(), &board(text));
        player.play(&[place("─", 1, 0), Command::Quit]);
        assert_eq!(player.circuit.draft(), draft(text));
    }
}

fn edit((choice, x, y): (usize, u8, u8)) -> Edit {
    let cell = Cell::new(x, y);
    match choice {
        0..12 => Edit::Make(cell, Part::ALL[choice]),
        12..20 => Edit::Join(cell, Side::ALL[choice % 4]),
        20 => Edit::Turn(cell),
        21 => Edit::Reshape(cell),
        22 => Edit::Recolour(cell),
        23 => Edit::ToCache(cell),
        24 => Edit::WireToCache,
        25 => Edit::RemoveNode(Part::Wire.sample()),
        26 => Edit::Seal(x > y),
        _ => Edit::Resize { width: x + 3, height: y + 3 },
    }
}

proptest! {
    #![proptest_config(random::config(60))]

    #[test]
    fn every_draft_survives_a_save_and_a_playable_one_a_link(
        choices in prop::collection::vec((0..28usize, 0..6u8, 0..6u8), 60),
    ) {
        let mut player = Player::default();
        for choice in choices {
            _ = player.ask(BoardCommand::Edit(edit(choice)));
            let saved = serde_json::to_string(&player.circuit).unwrap();
            prop_assert!(player.circuit.validate());
            let loaded = serde_json::from_str(&saved).ok();
            prop_assert_eq!(loaded.as_ref(), Some(&player.circuit));
            let draft = player.circuit.draft();
            prop_assert_eq!(draft.view().cells.len(), usize::from(draft.board.width * draft.board.height));
            if let Ok(puzzle) = draft.puzzle() {
                prop_assert_eq!(Puzzle::read(&puzzle.code()), Ok(puzzle));
            }
        }
    }
}
