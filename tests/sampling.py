"""Keeps the ordinary test run short, by running only some cases of the tests that cost most.

The other cases are marked `slow`, so `--slow` runs them, as CI does. `--every-case` runs them without the other
slow tests. To find candidates for this table, run pytest with `--durations=50`.
"""

from collections import defaultdict

# For each file and test, how many of its cases the ordinary run includes. 0 leaves out the whole test.
QUICK_CASES = {
    "analysis/test_findings.py": {
        "test_every_sentence_agrees_with_the_sittings": 0,
        "test_a_stop_loss_equal_to_the_bankroll_changes_nobodys_ruin": 0,
        "test_systems_that_are_truly_alike_are_ranked_at_most_one_time_in_twenty": 1,
    },
    "analysis/test_stops.py": {
        "test_every_screen_follows_the_limits_but_the_challenge": 1,
        "test_compare_against_each_sitting_played_out_plainly": 0,
    },
    "cli/test_flags.py": {
        "test_an_option_does_its_work": 40,
    },
    "cli/test_placard.py": {
        "test_every_key_that_it_shows_works_at_that_kiosk": 2,
        "test_the_fullest_placard_is_one_page": 1,
    },
    "cli/test_terminal_command.py": {
        "test_a_door_on_pipes_ends_though_nobody_reads": 1,
        "test_a_game_on_pipes_leaves_no_thread_behind": 1,
        "test_input_that_is_no_keyboard_is_played_to_its_end": 1,
    },
    "core/test_rules.py": {
        "test_every_deal_through_the_shoe_gives_the_published_counts": 0,
    },
    "core/test_shoe.py": {
        "test_any_card_is_as_likely_in_any_place": 0,
    },
    "core/test_strategies.py": {
        "test_every_hand_before_a_bad_bet_counts_and_the_next_is_still_in_the_shoe": 12,
    },
    "core/test_table.py": {
        "test_stepping_splitting_and_running_flat_out_agree": 0,
        "test_a_table_can_be_restored_from_plain_data_in_mid_shoe": 6,
    },
    "frontends/test_devices.py": {
        "test_the_wrong_pygame_is_named_with_its_repair": 2,
    },
    "frontends/test_one_game.py": {
        "test_no_hand_that_was_dealt_is_ever_taken_back": 1,
        "test_an_entry_that_is_no_whole_challenge_is_passed_over": 1,
        "test_a_list_of_finished_challenges_that_cannot_be_read_is_left_alone": 1,
    },
    "frontends/test_pointing.py": {
        "test_a_click_on_any_label_does_what_its_key_does": 4,
    },
    "frontends/test_real_window.py": {
        "test_a_held_alt_enter_switches_once_and_deals_nothing": 0,
        "test_a_kiosk_fills_its_display_on_bare_x_with_two": 0,
        "test_a_run_survives_a_tiny_and_a_minimised_window_and_closing_keeps_the_log": 0,
    },
    "frontends/test_renderer.py": {
        "test_redrawing_only_the_changes_gives_the_whole_picture": 4,
    },
    "frontends/test_resuming.py": {
        "test_a_reload_changes_nothing_then_or_later": 2,
        "test_so_does_a_reload_after_every_phrase": 1,
        "test_again_after_a_rival_finds_what_is_unfinished_at_either_address": 1,
        "test_again_after_a_rival_takes_up_the_visitors_own_game": 1,
        "test_again_after_a_rival_can_be_undone": 1,
        "test_one_of_the_more_systems_comes_back_with_its_list_or_its_count": 1,
        "test_a_tournament_opens_whole_in_every_version_that_had_one": 1,
    },
    "frontends/test_stray_presses.py": {
        "test_a_burst_of_presses_places_one_bet_if_it_began_on_a_settled_turn_and_otherwise_none": 2,
        "test_starting_anew_can_be_undone_and_leaves_no_trace": 1,
        "test_but_not_after_the_first_hand": 1,
        "test_the_initials_can_be_corrected": 1,
    },
    "frontends/test_terminal.py": {
        "test_every_way_out_leaves_the_terminal_as_it_was_found": 2,
        "test_it_shows_replays_screens_in_colour_and_never_scrolls": 1,
        "test_the_race_shows_and_quit_leaves_the_list_of_runs": 1,
        "test_large_cards_need_a_fast_line_and_half_blocks": 1,
        "test_a_door_plays_and_a_hang_up_keeps_the_log_and_the_score": 1,
        "test_the_monochrome_theme": 1,
        "test_a_qr_code_is_black_on_white_whatever_the_terminals_own_colours": 1,
        "test_ctrl_c_on_a_serial_port_ends_a_game_but_not_a_kiosk": 1,
        "test_the_colour_variables_leave_every_key_working": 1,
    },
    "frontends/test_terminal_endings.py": {
        "test_a_caller_who_takes_no_output_holds_nothing_up": 1,
        "test_no_thread_is_left_behind": 1,
        "test_a_game_that_is_suspended_and_then_killed_ends_cleanly": 1,
        "test_an_ending_does_not_wait_behind_a_paste": 1,
    },
    "frontends/test_tube.py": {
        "test_its_mean_light_is_within_a_tenth_of_the_flat_pictures": 2,
        "test_there_is_one_even_scan_line_for_each_row_of_dots": 3,
    },
    "recorded/test_random_records.py": {
        "test_each_gives_its_shoes_or_a_refusal_that_its_writer_can_settle": 2,
        "test_the_shortcut_for_ordinary_rows_changes_nothing": 0,
    },
    "recorded/test_recorded.py": {
        "test_any_damage_gives_results_or_a_refusal": 0,
        "test_a_last_row_that_is_cut_anywhere_is_left_out_with_a_note_or_read_rightly": 1,
    },
    "test_docs.py": {
        "test_the_games_commands_run_in_the_order_given": 3,
    },
    "test_released.py": {
        "test_a_command_gives_the_same_json_and_log": 20,
        "test_a_game_that_the_site_saved_resumes_and_plays_on": 6,
    },
    "ui/test_any_keys.py": {
        "test_with_only_a_finger_no_key_is_named_and_nothing_risky_appears_under_it": 2,
    },
    "ui/test_kiosk.py": {
        "test_the_loop_shows_each_act_in_43_seconds_with_new_cards_and_no_log_or_sound": 1,
    },
    "ui/test_posters.py": {
        "test_the_code_decodes": 4,
    },
    "ui/test_prize.py": {
        "test_the_table_is_always_the_best_of_what_has_not_been_struck_out": 1,
    },
    "ui/test_showdown_terms.py": {
        "test_the_terms_survive_a_reload": 1,
        "test_the_game_can_ask_what_compare_can": 2,
    },
    "ui/test_tournament.py": {
        "test_the_site_resumes_it_after_every_key": 0,
        "test_the_shark_beats_steady_bets": 0,
        "test_any_tournament_ends_as_worked_out_on_paper": 6,
    },
}


def left_out(items, folder):
    """Returns the collected cases that the ordinary run skips. `folder` is the tests' own."""
    cases_of = defaultdict(list)
    for item in items:
        cases_of[item.path.relative_to(folder).as_posix(), item.originalname].append(item)
    skipped = []
    for (file, test), cases in cases_of.items():
        wanted = QUICK_CASES.get(file, {}).get(test, len(cases))
        kept = evenly_spread(wanted, len(cases))
        skipped += [case for place, case in enumerate(cases) if place not in kept]
    return skipped


def evenly_spread(wanted, total):
    """Returns `wanted` of the places from 0 to `total` - 1, including the first and, if possible, the last."""
    if wanted == 1:
        return {0}
    return {step * (total - 1) // (wanted - 1) for step in range(wanted)}
