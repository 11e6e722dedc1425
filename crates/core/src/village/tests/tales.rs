//! Dealing cards, and stories that come back.

use super::Command::*;
use super::*;
use crate::phrases::{card_text, english, mark_tale};

fn card(id: &str) -> Card {
    Card::with_id(id).unwrap()
}

/// Its first two notables are rivals, and nothing troubles it.
fn listening() -> Village {
    Village::quiet(8).under(Stat::Grievances, -100).peopled(Bond::Rivals)
}

impl Village {
    /// The next card to be dealt, within two years.
    fn next_hand(&mut self) -> Option<Hand> {
        self.fate.next_dilemma = self.fate.next_dilemma.min(self.working_ticks);
        (0..2 * TICKS_A_YEAR).find_map(|_| {
            self.work(1);
            self.hand()
        })
    }

    /// So that only stories under way come.
    fn having_seen_all(mut self) -> Self {
        self.tales.seen = Card::all().collect();
        self
    }
}

#[test]
fn every_default_has_no_price_cannot_be_refused_and_is_taken_at_the_deadline() {
    for card in Card::all() {
        let destitute =
            Good::all().fold(Village::quiet(1).upset(90), |village, good| village.holding(good, 0));
        let mut waiting = destitute.asking(card, 1);
        assert_eq!(waiting.survey().price(&Answer(1)), Price::default(), "{}", card.id());
        assert_eq!(waiting.clone().told(Answer(1)).population(), 1);
        waiting.refuses(Answer(3), Refusal::Gone);
        assert!(waiting.work(1).contains(&Event::Lapsed(card.dilemma())));

        let answered = Village::quiet(8).asking(card, 9).after(1).told(Answer(1));
        let lapsed = Village::quiet(8).asking(card, 1).after(1);
        assert_eq!(
            (lapsed.stores, lapsed.fate, lapsed.temple),
            (answered.stores, answered.fate, answered.temple)
        );
    }
}

/// Two villages on either side of a condition's edge: the first just meets it, and the second just fails.
fn edge(when: When) -> [Village; 2] {
    let village = || Village::quiet(4);
    let filled = |good, percent: u32, less| {
        let mut village = village();
        village.stores[good] = Amount((village.survey().room(good).0 * percent).div_ceil(100) - less);
        village
    };
    let digging = |can_dig| {
        let mut village = Village { can_dig, ..village() };
        village.add(1, Post::Digger);
        village
    };
    match when {
        When::Staffed(building) => [1, 0].map(|crew| village().with(building, 1, crew)),
        When::Has(building) => {
            let open = village().with(building, 1, 0);
            [open.clone(), open.told(BoardUp(building))]
        }
        When::Rich(good) => [filled(good, 67, 0), filled(good, 67, 1)],
        When::Poor(good) => [filled(good, 25, 1), filled(good, 25, 0)],
        When::Restless => [40, 39].map(|points| village().upset(points)),
        When::Welcoming => [SHUNNED - 1, SHUNNED].map(|points| village().upset(points)),
        When::Crowded => [0, 1].map(|spare| Village::quiet(village().survey().beds() - spare)),
        When::Constructing => [village().told(Build(Building::Farm)), village()],
        When::Digging => [digging(true), digging(false)],
        When::Wired => [1, 0].map(|wires| village().wired(Building::Cottages, wires)),
        // The omen must still be to come when the default is taken.
        When::Foretold => [1, 0].map(|later| village().expecting(Omen::Raid, DILEMMA_TICKS + later)),
        When::Pleased(god) => [PLEASED, PLEASED - 1].map(|points| village().favoured(god, points)),
        When::Slighted(god) => [-16, -15].map(|points| village().favoured(god, points)),
        When::People(people) => [0, 1].map(|fewer| Village::quiet(people - fewer)),
        When::Ground(ground) => [ground, Ground::Open].map(|ground| {
            let mut village = village();
            village.valley.set(Plot::at(3, 3).into_iter().collect(), ground);
            village
        }),
        When::FromYear(year) => [0, 1].map(|early| village().aged((year - 1) * TICKS_A_YEAR - early)),
    }
}

#[test]
fn every_premise_holds_just_where_it_says_and_not_just_short_of_it() {
    for (card, &when) in Card::all().flat_map(|card| card.row().when.iter().map(move |when| (card, when))) {
        let holds = edge(when).map(|village| village.fits(when, &Conditions::of(&village)));
        assert_eq!(holds, [true, false], "{}", card.id());
    }
}

#[test]
fn every_card_that_is_drawn_finds_its_cast_and_its_premise_in_some_village() {
    let mut unseen: Vec<Card> = Card::all().filter(|card| card.row().weight > 0).collect();
    for seed in 0..1500 {
        let mut village =
            Village::thriving(seed).stocked(seed % 100).upset(seed % 59).expecting(Omen::Raid, TICKS_A_YEAR);
        village.people.roll[0].post = [Post::Digger, Post::At(Building::Woodlot)][seed as usize % 2];
        _ = village.execute(&Build(Building::Cottages), &mut Vec::new());
        village.tales.seen = Card::all().filter(|card| !unseen.contains(card)).collect();
        village.fate.next_dilemma = village.working_ticks;
        let now = Conditions::of(&village);
        village.turn_cards(&now, &mut Vec::new());
        let Some(hand) = village.hand() else { continue };
        assert!(hand.card.row().when.iter().all(|&when| village.fits(when, &now)));
        assert_eq!(
            hand.cast().filter_map(|seed| village.villager_with_seed(seed)).count(),
            hand.card.row().cast.len()
        );
        if let Casting::At(post) = hand.card.row().cast[0] {
            assert_eq!(village.villager_with_seed(hand.cast[0].unwrap()).unwrap().post, post);
        }
        unseen.retain(|&card| card != hand.card);
    }
    assert_eq!(unseen.into_iter().map(Card::id).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_first_releases_dilemmas_are_all_in_the_deck_with_eight_stories_of_three_cards_or_more() {
    assert!(Dilemma::all().all(|dilemma| dilemma.card().is_some() != (dilemma == Dilemma::Story)));
    fn longest(card: Card) -> usize {
        1 + card.row().answers.iter().filter_map(|answer| answer.then).map(longest).max().unwrap_or(0)
    }
    let openings = Card::all().filter(|card| card.story().is_some() && card.row().weight > 0);
    assert!(openings.filter(|&card| longest(card) >= 3).count() >= 8);
}

#[test]
fn a_story_waits_for_good_and_comes_back_days_later_with_the_same_cast() {
    let mut village = listening();
    village.tales.seen = Card::all().filter(|&other| other != card("hedge")).collect();
    let first = village.next_hand().unwrap();
    assert_eq!((first.card, first.due), (card("hedge"), None));
    village.work(3 * TICKS_A_YEAR);
    assert_eq!(village.hand(), Some(first));

    village.obey(Answer(1));
    let answered = village.working_ticks;
    let second = loop {
        match village.next_hand().unwrap() {
            hand if hand.card.story() == Some("hedge") => break hand,
            _ => village.obey(Answer(1)),
        };
    };
    assert_eq!((second.card, second.cast), (card("hedge_fire"), first.cast));
    assert!(village.working_ticks - answered >= SEQUEL_GAP.0);
}

#[test]
fn a_story_ends_with_whoever_leaves_it() {
    for leaver in 0..2 {
        let waiting = listening().having_seen_all().asking(card("hedge"), 9);
        let send_away = SendAway(waiting.villagers()[leaver].id);
        assert_eq!(waiting.clone().told(send_away.clone()).hand(), None);
        assert_eq!(waiting.told(Answer(1)).told(send_away).tales.threads, []);
    }
    let bystander = listening().asking(card("hedge"), 9);
    assert!(bystander.clone().told(SendAway(bystander.villagers()[2].id)).hand().is_some());
}

#[test]
fn only_the_right_trait_or_bond_opens_a_third_answer() {
    let mut village = listening().asking(card("tinker"), 9);
    village.refuses(Answer(2), Refusal::Gone);
    village.people.roll[1].traits.1 = Some(Trait::Shrewd);
    village.refuses(Answer(2), Refusal::Gone);
    village.people.roll[0].traits.1 = Some(Trait::Shrewd);
    village.obey(Answer(2));

    listening().asking(card("knock_door"), 9).refuses(Answer(2), Refusal::Gone);
    listening().peopled(Bond::Married).asking(card("knock_door"), 9).obey(Answer(2));
}

#[test]
fn nobody_is_sent_off_if_that_would_leave_nobody() {
    Village::quiet(2).asking(card("boat_floats"), 9).refuses(Answer(0), Refusal::LastVillager);
}

#[test]
fn the_boat_goes_with_its_sailors_and_stays_with_its_fisher() {
    let afloat = listening().holding(Good::Wood, 100).asking(card("boat"), 9).told(Answer(0));
    let marks_after =
        |answer| afloat.clone().asking(card("boat_floats"), 9).told(Answer(answer)).marks().len();
    assert_eq!((marks_after(0), marks_after(1)), (0, 1));
}

#[test]
fn a_legend_and_the_cards_seen_reach_the_next_village() {
    let old = listening().asking(card("grove_visitor"), 9);
    let walker = crate::names::first_name(old.villagers()[0].seed);
    let old = old.told(Answer(0)).in_year(3);
    let mut next = Village::found(Charter { lore: old.lore(), ..Charter::first(9) }).aged(LEGEND_TICK);
    assert_eq!(next.tales.seen, [card("grove_visitor")]);
    let hand = next.next_hand().unwrap();
    assert!(
        hand.card == card("grove_walker")
            && english(&card_text(hand)).ends_with(&format!("It says {walker}."))
    );
    assert!(english(&mark_tale(next.told(Answer(0)).marks()[0])).contains(walker));
}

#[test]
fn no_card_comes_twice_while_a_fresh_one_fits() {
    let (mut village, mut dealt) = (listening().in_year(4), Vec::new());
    while dealt.len() < 25 {
        dealt.push(village.next_hand().unwrap().card);
        village = village.told(Answer(1)).upset(0);
    }
    assert!(dealt.iter().enumerate().all(|(place, card)| !dealt[..place].contains(card)));
}
