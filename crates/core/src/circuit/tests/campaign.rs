//! The solver's judgement of the campaign.

use super::critic::answer;
use super::{EVERYWHERE, Player, place};
use crate::circuit::flow::Flow;
use crate::circuit::generator::greed_wins;
use crate::circuit::grid::cells;
use crate::circuit::hint::{Advice, HINT_LIMITS};
use crate::circuit::reasoner::Reasoner;
use crate::circuit::rescue::Means;
use crate::circuit::{
    Area, Circuit, Command, Deduction, Event, FUSES, Hint, Idea, Limits, Map, Placement, QAT_STAGES, Refusal,
    Status,
};
use crate::words::circuit as words;

/// The first maps teach, and may be loose or obvious.
const LESSONS: usize = 3;

#[test]
fn there_are_twelve_maps_an_area_in_order_with_distinct_ids() {
    let areas: Vec<Area> = Map::campaign().iter().map(Map::area).collect();
    assert_eq!(areas, Area::ALL.map(|area| [area; 12]).concat());
    for (index, map) in Map::campaign().iter().enumerate() {
        assert_eq!(Map::index_of(map.id()), Some(index));
    }
}

#[test]
fn the_solvers_moves_win_every_map_with_every_bonus() {
    let (mut player, mut stages) = (Player::default(), vec![0]);
    for map in Circuit::default().maps(EVERYWHERE) {
        assert!(!player.circuit.campaign_finished());
        let won = Event::Won { map: map.index, amperage: map.most_amperage, first: true };
        assert_eq!(player.win(map.index).last(), Some(&won), "{}", map.id);
        assert_eq!(player.circuit.maps(EVERYWHERE)[map.index].bonuses_reached, map.bonuses);
        assert!((100..=260).contains(&map.most_amperage), "{}", map.id);
        stages.push(player.circuit.qat_stage());
    }
    assert!(player.circuit.campaign_finished());
    assert_eq!(player.circuit.amperage(), Circuit::campaign_amperage());
    assert!((5_500..=6_500).contains(&Circuit::campaign_amperage()));
    stages.dedup();
    assert_eq!(stages, Vec::from_iter(0..QAT_STAGES));
}

#[test]
fn past_the_lessons_maps_are_tight_and_greed_fails() {
    assert!(greed_wins(Map::campaign()[0].board()), "the first map should be obvious");
    for map in &Map::campaign()[LESSONS..] {
        let report = map.board().solve(Limits::THOROUGH);
        assert!(report.exhaustive && report.solutions.len() == 1, "{}", map.id());
        assert!(!greed_wins(map.board()), "{}", map.id());
    }
}

#[test]
fn only_the_map_that_teaches_it_ends_on_half_its_nodes_and_none_falls_to_a_stepping_stone() {
    let loose = Map::campaign().iter().filter(|map| map.board().has_shortcut());
    assert_eq!(loose.map(Map::id).collect::<Vec<_>>(), ["last-things-last"]);
    for map in Map::campaign() {
        assert_eq!(map.board().wins(Limits::THOROUGH).solutions.len(), 1, "{}", map.id());
    }
}

#[test]
fn deductions_are_met_one_at_a_time_and_no_map_takes_a_guess() {
    let mut met = Vec::new();
    for map in Map::campaign() {
        let (board, before) = (map.board(), met.len());
        for step in board.deductions() {
            met.extend((!met.contains(&step)).then_some(step));
        }
        assert!(met.len() <= before + 1, "{} brings {:?}", map.id(), &met[before..]);
        // Looking ahead must not lean on one that is still to come.
        let steps = Reasoner::new(&met, u32::MAX).solve(board, board.spare_nodes().unwrap());
        assert!(!steps.contains(&Deduction::Guess), "{}", map.id());
    }
    met.sort();
    assert_eq!(met, Deduction::ALL[..Deduction::Guess as usize]);
}

#[test]
fn an_attempt_on_an_earlier_drawing_still_counts_or_can_be_left_for_nothing() {
    let mut player = Player::on("cache: ─ ─; S╶ . . X╴");
    player.play(&[place("─", 1, 0)]);
    assert!(player.view().outdated);

    let mut finisher = player.clone();
    assert!(finisher.finish() > 0 && finisher.circuit.maps_won() == 1);

    player.send(Command::TakeNewDrawing);
    assert_eq!((player.board(), player.view().outdated), (Map::campaign()[0].board(), false));
    player.is_refused(Command::TakeNewDrawing, Refusal::NoChange);
}

#[test]
fn every_idea_on_a_map_changes_its_answer() {
    for map in Map::campaign() {
        let with_all = answer(&map.board().solve(Limits::THOROUGH));
        let limits = Limits { solutions: with_all.len() + 1, ..Limits::THOROUGH };
        for &idea in Idea::ALL.iter().filter(|&&idea| idea != Idea::Wiring && map.board().uses(idea)) {
            assert_ne!(answer(&map.board().without(idea).solve(limits)), with_all, "{}: {idea:?}", map.id());
        }
    }
}

#[test]
fn search_effort_rises_from_area_to_area() {
    let medians = Area::ALL.map(|area| {
        let maps = Map::campaign().iter().filter(|map| map.area() == area);
        let mut steps: Vec<u32> = maps.map(|map| map.board().solve(Limits::THOROUGH).search_steps).collect();
        steps.sort();
        steps[steps.len() / 2]
    });
    assert!(medians.windows(2).all(|pair| pair[1] > pair[0] + pair[0] / 2), "{medians:?}");
}

#[test]
fn a_hint_has_an_answer_after_any_first_move() {
    for map in Map::campaign() {
        let board = map.board();
        assert!(board.solve(Limits { solutions: usize::MAX, ..HINT_LIMITS }).exhaustive, "{}", map.id());
        for cell in cells(Flow::of(board).valid_cells()) {
            for stack in &board.cache {
                let moved = board.with(&[Placement { node: stack.node, cell }]).unwrap();
                let advice = Advice::on(&moved, Means { fuses: FUSES, undo: Some(cell) });
                assert_ne!(advice.hint(&moved), Hint::Unknown, "{}\n{moved}", map.id());
            }
        }
    }
}

#[test]
fn hints_alone_lead_from_a_wrong_start_to_a_win_on_every_map() {
    let mut player = Player::default();
    for map in 0..Map::campaign().len() {
        player.send(Command::Open { map });
        let view = player.view();
        let cell = view.cells.iter().rfind(|cell| cell.valid).unwrap().cell;
        player.play(&[Command::Place { node: view.cache[0].node, cell }]);
        for _ in 0..=Map::campaign()[map].board().nodes() {
            if player.view().status == Status::Playing {
                match player.play(&[Command::Hint; 3])[2] {
                    Event::Hinted(Hint::Place(next)) => player.play(&[next.into()]),
                    Event::Hinted(Hint::Move { from, .. }) => player.play(&[Command::Lift { cell: from }]),
                    other => panic!("{}: {other:?}", view.id),
                };
            }
        }
        assert_eq!(player.view().status, Status::Won, "{}", view.id);
    }
}

#[test]
fn each_idea_is_explained_once_where_it_first_appears_and_can_then_be_looked_up() {
    let (mut player, mut explained) = (Player::default(), Vec::new());
    assert_eq!(player.circuit.ideas_met(), []);
    for (index, map) in Map::campaign().iter().enumerate() {
        player.send(Command::Open { map: index });
        assert!(player.view().new_ideas.len() <= 2, "{} teaches too much at once", map.id());
        explained.extend(player.view().new_ideas);
        explained.sort();
        assert!(Idea::ALL.iter().all(|idea| !map.board().uses(*idea) || explained.contains(idea)));
        assert_eq!(player.circuit.ideas_met(), explained);
        player.win(index);
    }
    assert_eq!(explained, Idea::ALL);
}

#[test]
fn qat_has_two_short_lines_for_every_map() {
    for map in Map::campaign() {
        for line in [words::qat_before(map.id()), words::qat_after(map.id())] {
            assert!(line.is_some_and(|line| line.chars().count() <= 72), "{}: {line:?}", map.id());
        }
    }
}
