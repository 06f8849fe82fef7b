//! Who has the table, and what a deputy may do with it.

use rummy_stored::Person;
use serde_json::json;

use crate::world::*;

fn is_owner(world: &World, who: usize) -> bool {
    world.last(who, "table")["you_own"] == true
}

#[test]
fn a_deputy_can_only_keep_play_going() {
    let mut world = World::seated(1, table_of("classic", 4), 2);
    world.leave(0);
    world.wait(10_000);
    assert!(world.last(1, "table")["you_host"] == true && !is_owner(&world, 1));
    for command in [
        json!({"type": "remove_seat", "seat": 0}),
        json!({"type": "swap_seats", "seat": 0, "with": 1}),
        json!({"type": "handicap", "seat": 0, "score": 50}),
        json!({"type": "configure", "visibility": "public"}),
        json!({"type": "configure", "turn_seconds": 301}),
        json!({"type": "configure", "locked": true, "turn_seconds": 60}),
        json!({"type": "configure", "rules": {"game": "twelve_step"}}),
    ] {
        assert_eq!(world.refused(1, command), "host_only");
    }
    world.must(1, json!({"type": "add_bot", "level": "casual"}));
    world.must(1, json!({"type": "start"}));
    let game = world.last(1, "game")["id"].clone();
    assert_eq!(world.refused(1, json!({"type": "abandon", "game": game})), "host_only");
    world.must(1, json!({"type": "configure", "turn_seconds": 60}));
    for seconds in [json!(10), json!(null)] {
        assert_eq!(world.refused(1, json!({"type": "configure", "turn_seconds": seconds})), "host_only");
    }
}

#[test]
fn an_owner_may_give_up_their_seat_and_keep_the_table() {
    let mut world = World::seated(1, table_of("classic", 4), 2);
    world.must(0, json!({"type": "leave", "keep_table": true}));
    assert_eq!([0, 1].map(|who| is_owner(&world, who)), [true, false]);
}

#[test]
fn the_table_of_a_deleted_owner_passes_to_a_seated_person_even_if_it_was_not_in_memory() {
    for is_loaded in [true, false] {
        let mut world = World::started(table_of("classic", 2), 2);
        world.leave(0);
        if is_loaded {
            world.change_player(0, Person::deleted(person(0).id));
        } else {
            world.disk.table.people[0] = Person::deleted(person(0).id);
            world.restart();
            world.connect(2);
            assert!(!is_owner(&world, 2));
            world.connect(1);
        }
        assert!(is_owner(&world, 1));
        assert_eq!(world.last(1, "table")["seats"][0]["former"], true);
    }
}

#[test]
fn the_table_passes_on_thirty_days_after_its_owners_last_visit() {
    let mut world = World::started(table_of("classic", 2), 2);
    let mut visit_after = |days, who| {
        (0..2).for_each(|who| world.leave(who));
        world.wait(days * DAY);
        world.connect(who);
        is_owner(&world, who)
    };
    assert!(visit_after(40, 0), "nobody has come meanwhile");
    assert!(!visit_after(29, 1));
    assert!(visit_after(2, 1));
    assert!(!visit_after(0, 0));
}
