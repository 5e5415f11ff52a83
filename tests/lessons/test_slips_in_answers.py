"""Likely slips, typed as a learner would, under the misconception that each must get."""

import runpy
from dataclasses import replace
from fractions import Fraction

import pytest

from pawlab.course.listing import installed_course
from pawlab.course.practice import problem_for
from pawlab.questions import Choice, Number
from tests.lessons.catalog import by_lesson
from tools.editions import LESSONS

ASKED = {question.name: question for some in by_lesson().values() for question in some}
KINDS = {
    kind.__name__: (lesson, place)
    for lesson in installed_course()
    for place, kind in enumerate(lesson.practice_kinds, 1)
}

IN_LESSONS = {
    # start_here
    "cards_on_the_table": {
        "last_spot": ["35"],
        "one_of_each": ["9"],
        "step_too_few": ["6", "4"],
        "adds_for_times": ["12", "9 + 4"],
    },
    # python_warm_up
    "score_after_three_lines": {
        "lines_afresh": ["6"],
        "step_too_few": ["3"],
        "value_not_kept": ["4", "5"],
        "step_too_many": ["2 + 3 + 7"],
    },
    "card_at_place_one": {
        "counts_from_one": ["4"],
        "step_too_many": ["2"],
        "wrong_end": ["5", "9"],
    },
    "barks_for_zoe": {
        "equal_as_bigger": ["4"],
        "step_too_few": ["2"],
        "values_for_count": ["8 + 9 + 5"],
        "loop_stops": ["0"],
    },
    # will_i_find_a_one
    "mias_share": {
        "finds_to_misses": ["3/17"],
        "opposite_event": ["17/20"],
        "wrong_total": ["3/10", "3/36"],
        "upside_down": ["20/3", "17/3"],
        "count_for_share": ["3"],
    },
    "first_card_is_one": {
        "finds_to_misses": ["4/32"],
        "opposite_event": ["32/36"],
        "wrong_total": ["1/4", "4/9"],
        "upside_down": ["36/4"],
        "ten_tries_truth": ["1/10"],
        "other_question": ["3/20"],
    },
    "two_tries_miss": {
        "chances_add": ["7/9", "8/9 + 8/9", "2/9"],
        "opposite_event": ["1/9 * 1/9"],
        "not_both": ["80/81"],
        "card_kept_out": ["32/36 * 31/35"],
        "one_for_both": ["8/9 * 1/9", "16/81"],
        "other_question": ["(8/9)^10"],
    },
    "ten_tries_miss": {
        "opposite_event": ["1 - (8/9)^10", "(1/9)^10"],
        "step_too_few": ["(8/9)^9", "8/9", "64/81", "(8/9)^3"],
        "step_too_many": ["(8/9)^11"],
        "not_both": ["1 - (1/9)^10"],
        "chances_add": ["10 * 8/9", "1 - 10/9", "10/9"],
        "one_card": ["(35/36)^10"],
    },
    # why_not_add
    "two_flips_of_six": {
        "chances_add": ["2/6 + 2/6"],
        "step_too_few": ["1/3"],
        "all_for_any": ["2/6 * 1/5", "2/6 * 2/6"],
        "shrinking_add": ["2/6 + 2/5"],
        "one_order": ["4/6 * 2/5"],
        "not_both": ["1 - 2/6 * 1/5"],
        "with_replacement": ["4/6 * 4/6"],
        "half_shrinks": ["1 - 4/6 * 4/5"],
        "other_question": ["1 - 32/36 * 31/35"],
    },
    "three_flips_find": {
        "chances_add": ["3 * 4/36", "4/36 + 3/35 + 2/34"],
        "complement": ["32/36 * 31/35 * 30/34"],
        "step_too_few": ["1 - 32/36*31/35", "32/36 * 31/35"],
        "second_try_same": ["1/9"],
        "all_for_any": ["4/36*3/35*2/34", "(4/36)^3"],
        "not_both": ["1 - 4/36*3/35*2/34"],
        "step_too_many": ["1 - 32/36*31/35*30/34*29/33"],
        "with_replacement": ["(32/36)^3"],
        "at_least_as_one": ["3 * 4/36*32/35*31/34"],
        "one_order": ["32/36*31/35*4/34"],
        "one_card": ["3/36"],
    },
    "first_roll_collects": {
        "chances_add": ["2/9"],
        "step_too_few": ["1/9"],
        "other_question": ["1 - 32/36*31/35*30/34"],
        "case_left_out": ["1/3 * 1/9", "1/3 * 1/9 + 1/3 * (1 - 32/36*31/35)"],
        "wrong_total": ["(1/9 + (1 - 32/36*31/35) + (1 - 32/36*31/35*30/34)) / 6"],
    },
    "flips_to_be_sure": {
        "chances_add": ["9"],
        "likely_is_certain": ["32", "10", "18"],
        "step_too_many": ["35", "34"],
        "possible_is_certain": ["4", "1"],
    },
    # lucky_dog
    "bens_lucky_roll": {
        "condition_reversed": ["4/25"],
        "opposite_event": ["7/11"],
        "finds_to_misses": ["4/7", "4/21"],
        "other_question": ["11/60"],
        "clue_ignored": ["1/3"],
        "wrong_row": ["6/11", "1/11"],
        "wrong_condition": ["21/49"],
    },
    "lucky_given_two": {
        "one_order": ["4/36 * 4/35"],
        "chances_add": ["4/36 + 4/36", "8/36+4/35", "4/36 + 4/35"],
        "step_too_few": ["4/35", "4/36"],
        "both_for_given": ["1/3 * 8/36 * 4/35"],
        "wrong_card_gone": ["8/36 * 3/35", "4/36 * 3/35"],
        "one_card": ["2/36 * 1/35", "1/36 * 1/35"],
        "step_too_many": ["2 * 8/36 * 4/35"],
    },
    "one_given_lucky": {
        "condition_reversed": ["1/9"],
        "opposite_event": ["184/779"],
        "case_left_out": ["595/(595 + 136)", "595/(595 + 48)"],
        "wrong_row": ["136/779", "48/779"],
        "other_question": ["779/16065"],
        "finds_to_misses": ["595/184"],
        "likely_is_certain": ["1"],
    },
    "loaded_die_verdict": {
        "die_ignored": ["595/779"],
        "opposite_event": ["240/835"],
        "both_for_given": ["1/6 * 1/9"],
        "impossible_counted": ["595/(595 + 136 + 5*48)"],
        "faces_miscounted": ["595/(595 + 6*48)", "595/(595 + 4*48)"],
        "finds_to_misses": ["595/240"],
        "fifty_fifty": ["1/2"],
    },
    # am_i_due
    "goldies_next_flip": {
        "gamblers_fallacy": ["4/24", "1/24", "1", "1 - (8/9)^12"],
        "opposite_event": ["32/36"],
        "finds_to_misses": ["4/32"],
        "past_counted": ["1/13", "1/12", "(8/9)^12", "(8/9)^13"],
        "fifty_fifty": ["1/2"],
    },
    "goldies_wait": {
        "finds_for_wait": ["400"],
        "step_too_many": ["10"],
        "wrong_total": ["3600/4"],
        "one_card": ["100"],
        "expected_halfway": ["18", "4.5"],
        "other_question": ["7.4"],
        "past_counted": ["12 + 9"],
    },
    "bad_day_wait": {
        "four_gaps": ["24/4"],
        "last_flip": ["20/5"],
        "ones_as_misses": ["24/5"],
        "memory_no_help": ["9"],
        "chance_for_wait": ["4/24"],
        "end_gaps": ["20/3 + 1"],
        "worst_for_average": ["21", "20"],
        "expected_halfway": ["12"],
    },
    "careful_next_flip": {
        "memory_no_help": ["4/36"],
        "opposite_event": ["20/24"],
        "off_by_one": ["4/23", "4/25"],
        "wrong_total": ["4/12"],
        "wrong_card_gone": ["3/24"],
        "finds_to_misses": ["1/5"],
    },
    "careful_wait": {
        "last_flip": ["32/5"],
        "four_gaps": ["36/4", "32/4"],
        "ones_as_misses": ["36/5"],
        "end_gaps": ["32/3 + 1"],
        "other_question": ["5"],
        "expected_halfway": ["18", "18.5"],
        "worst_for_average": ["33"],
    },
    "likeliest_flip": {
        "average_likeliest": ["9", "8", "10"],
        "branch_for_path": ["2", "3", "4", "5", "6", "7"],
        "last_flip": ["0"],
    },
    # what_is_memory_worth
    "enough_slots": {
        "close_enough": ["11", "4", "7", "1"],
        "full_memory_only": ["13"],
        "wrong_unit": ["9.3", "10.3"],
    },
    "dots_expected_turns": {
        "values_equal": ["3"],
        "count_for_share": ["48/5"],
        "wrong_row": ["20/5"],
        "wrong_total": ["48/15"],
        "unweighted_sum": ["15/20", "15"],
        "divided_again": ["2.4/5"],
        "chances_alone": ["1"],
        "case_left_out": ["43/20"],
    },
    "three_slot_hunt": {
        "expected_halfway": ["2"],
        "chance_for_a_wait": ["1/4"],
        "chances_alone": ["1"],
        "finding_flip": ["1/4 + 2/4 + 3/4 + 3/4"],
        "other_question": ["13/4"],
        "divided_again": ["2.5/4"],
    },
    "wait_after_a_miss": {
        "chance_for_a_wait": ["1/3"],
        "slot_keeps_all": ["2"],
        "other_question": ["2.5", "3.25"],
        "luckiest_for_average": ["1"],
        "opposite_event": ["3/2"],
    },
    "one_slot_hunt": {
        "first_flip": ["1/4 + 3/4 * 3"],
        "unweighted_sum": ["1 + 4"],
        "chances_not_whole": ["1/4 + 1/4 * 4", "1/4 + 2/3 * 4", "1/4 + 1/3 * 4"],
        "opposite_event": ["3/4 * 1 + 1/4 * 4"],
        "case_left_out": ["3/4 * 3"],
    },
    "thirteenth_slot": {
        "slot_filled_early": ["24/36"],
        "step_too_many": ["22/36"],
        "chance_for_a_wait": ["1/36", "1/23", "1/24"],
        "result_for_change": ["23", "24"],
        "with_replacement": ["(35/36)^13"],
    },
    # how_far_from_average
    "variance_of_four_games": {
        "total_for_mean": ["100"],
        "mean_then_square": ["16"],
        "spread_is_range": ["23 - 9"],
        "mean_not_removed": ["(81 + 225 + 289 + 529)/4"],
        "ends_only": ["49"],
        "wrong_total": ["100/2", "100/16"],
        "doubled_for_squared": ["(14 + 2 + 2 + 14)/4"],
    },
    "spread_of_a_die": {
        "variance_for_sd": ["2.92"],
        "mean_for_spread": ["3.5"],
        "total_for_mean": ["17.5"],
        "distances_cancel": ["0"],
        "mean_not_removed": ["3.89"],
        "root_too_soon": ["0.70"],
        "halved_for_root": ["35/24"],
    },
    "wildest_die": {
        "variance_for_sd": ["6.25"],
        "mean_for_spread": ["3.5"],
        "spread_is_variety": ["2.22", "2.06"],
        "one_fewer": ["2.74"],
    },
    # what_should_i_remember
    "slots_to_match_fifi": {
        "twice_the_memory": ["8"],
        "chart_misread": ["5", "6", "9", "10", "12"],
        "change_for_result": ["3"],
        "wrong_unit": ["13.6", "14", "19"],
    },
    "flips_with_a_nine": {
        "free_flip": ["28/4", "29/4"],
        "memory_unused": ["28/4 + 28/4", "29/4 + 28/4"],
        "off_by_one": ["27/4 + 1"],
        "one_card": ["28 + 1"],
        "one_hunt": ["2", "1"],
        "chance_for_wait": ["4/28 + 1"],
    },
    "worth_of_a_useless_card": {
        "one_hunt": ["0.25"],
        "result_for_change": ["14.25"],
        "gap_reversed": ["13.75 - 14.25"],
        "with_replacement": ["29/4 + 29/4 - 13.75"],
        "one_card": ["2"],
        "other_question": ["13.75 - 8"],
    },
    # take_the_card
    "turns_after_taking": {
        "case_left_out": ["4/3", "8/9", "2/9"],
        "step_too_many": ["1 + 2/9"],
        "outcomes_equal": ["1 + 1/3 * 1/2"],
        "chances_add": ["1 + 1/3 + 1/3"],
        "unweighted_sum": ["4/3 + 1 + 1"],
        "turn_counted": ["1 + 10/9"],
    },
    "turns_after_leaving": {
        "lucky_dog_forgotten": ["11/9"],
        "other_option": ["10/9"],
        "case_left_out": ["2/3", "1/3"],
        "fifty_fifty": ["3/2"],
        "extra_only": ["0"],
    },
    "bag_of_biscuits": {
        "later_choice": ["6"],
        "unequal_cases": ["(6 + 12)/2"],
        "unweighted_sum": ["6 + 6 + 12", "2 + 4 + 12"],
        "other_option": ["(7 + 7 + 12)/3"],
        "case_left_out": ["12/3"],
        "luck_as_choice": ["(2*1 + 4*3 + 12*5)/9"],
    },
    "turns_after_looking_first": {
        "greedy_is_best": ["5/9"],
        "case_left_out": ["1/4 * 1/3"],
        "unweighted_sum": ["0 + 1/3 + 1"],
        "one_case_for_all": ["1"],
        "fifty_fifty": ["1/2"],
        "turn_counted": ["1/2 * 1 + 1/4 * 1/3 + 1/4 * 1"],
    },
    "chance_after_looking": {
        "one_step_for_both": ["1/3", "2/3"],
        "opposite_event": ["1"],
        "lucky_dog_forgotten": ["1/9"],
        "other_option": ["2/9"],
    },
    "chance_after_passing": {
        "case_left_out": ["1/3 * 1/3"],
        "one_step_for_both": ["2/3"],
        "opposite_event": ["2/3 * 2/3"],
        "chances_add": ["2/3 + 1/3"],
        "other_option": ["0"],
        "fifty_fifty": ["1/2"],
    },
    # what_is_a_bowl_worth
    "loaded_dog": {
        "weightless_bones": ["12"],
        "step_too_few": ["4"],
        "one_bone": ["3 * 3", "3"],
        "adds_for_times": ["3 + 2"],
        "step_too_many": ["8"],
    },
    "red_after_the_refill": {
        "worth_is_final": ["4"],
        "jump_to_front": ["5"],
        "wrong_end": ["1"],
    },
    "purple_takes_the_lead": {
        "bowls_as_bones": ["2/10", "1/10", "2/9"],
        "opposite_event": ["3/5"],
        "finds_to_misses": ["2/3"],
        "jump_to_front": ["4/5"],
    },
    "bowl_expected_worth": {
        "outcomes_equal": ["3"],
        "unweighted_sum": ["15"],
        "chances_alone": ["1", "1/5"],
        "case_left_out": ["5 * 0.4", "1.7"],
        "wrong_end": ["2.3"],
    },
    # dig_or_deliver
    "deliver_pays": {
        "worth_is_final": ["1"],
        "worth_by_spaces": ["2", "6", "3"],
        "step_too_few": ["0"],
        "other_option": ["10/3"],
    },
    "last_bone_is_red": {
        "fifty_fifty": ["1/2"],
        "opposite_event": ["1/3"],
        "likely_is_certain": ["1"],
        "case_left_out": ["0"],
        "wrong_total": ["2/20", "2/5"],
        "step_too_many": ["2/3 * 2/3", "2/3 * 1/3"],
    },
    "dig_again_pays": {
        "likeliest_outcome": ["5"],
        "chance_for_payoff": ["2/3"],
        "opposite_event": ["1/3 * 5"],
        "worth_is_final": ["4"],
        "count_for_share": ["2 * 5"],
        "mouth_scores": ["2/3 * 5 + 4"],
        "worth_by_spaces": ["2/3 * 4"],
    },
    "digging_breaks_even": {
        "usually_better": ["1/2", "1"],
        "other_question": ["2/3"],
        "upside_down": ["5/4"],
        "mouth_scores": ["3/4"],
        "wrong_total": ["4/9", "5/9"],
    },
    "digging_after_a_peek": {
        "seen_ignored": ["10/3"],
        "likeliest_outcome": ["5"],
        "case_left_out": ["0"],
        "mouth_scores": ["(5 + 1)/2", "(5 + 2)/2"],
        "other_option": ["4"],
    },
    # follow_the_scent
    "blue_before_sniffing": {
        "seen_ignored": ["4/20"],
        "opposite_event": ["13/17"],
        "one_card": ["1/17", "1/20"],
        "finds_to_misses": ["4/13"],
        "case_left_out": ["4/16"],
        "other_question": ["4/5"],
        "wrong_card_gone": ["3/17"],
    },
    "scent_if_blue": {
        "condition_reversed": ["1/2"],
        "opposite_event": ["3/4"],
        "case_left_out": ["1"],
        "impossible_counted": ["1/5"],
        "condition_ignored": ["2/20", "2/17"],
        "finds_to_misses": ["1/3"],
        "other_question": ["4/17"],
    },
    "blue_after_sniffing": {
        "condition_reversed": ["40/160"],
        "weight_for_chance": ["40/680"],
        "other_question": ["50/680"],
        "upside_down": ["40/10", "50/40"],
        "likely_is_certain": ["1"],
        "gone_for_left": ["3/4"],
    },
    "blue_another_day": {
        "evidence_ignored": ["2/17"],
        "condition_reversed": ["1/4"],
        "gone_for_left": ["1/3"],
        "other_question": ["2/17 * 1/4 + 3/17 * 1/4"],
        "chances_add": ["2/17 + 1/4"],
    },
    "blue_for_sage": {
        "knowledge_no_help": ["4/5"],
        "condition_reversed": ["1/4"],
        "evidence_ignored": ["4/17"],
        "weight_for_chance": ["1/17", "2/17"],
        "twin_found": ["0"],
    },
    "half_a_scent": {
        "twin_found": ["4/7"],
        "opposite_event": ["130/290"],
        "other_question": ["290/680"],
        "condition_reversed": ["1/4"],
        "outcomes_equal": ["1/5"],
        "odds_for_chance": ["160/130"],
    },
    # does_going_first_matter
    "five_all": {
        "fair_means_level": ["1/2"],
        "opposite_event": ["772/1024"],
        "misses_left_out": ["(1/2)^5"],
        "wrong_row": ["210/1024"],
        "wrong_total": ["252/1000", "252/512"],
        "at_least_as_exactly": ["638/1024"],
        "one_order": ["5/1024", "10/1024"],
        "totals_equal": ["1/10"],
    },
    "six_or_more_wins": {
        "exact_result": ["210/1024"],
        "opposite_event": ["638/1024"],
        "data_must_match": ["6/10"],
        "case_left_out": ["385/1024"],
        "both_directions": ["772/1024"],
        "at_least_as_at_most": ["848/1024"],
        "other_question": ["252/1024"],
        "one_order": ["(1/2)^6"],
        "totals_equal": ["4/10", "4/11"],
    },
    "wins_to_convince": {
        "exact_result": ["8"],
        "any_difference": ["7", "6"],
        "wrong_unit": ["5"],
        "wrong_end": ["1", "2"],
        "count_for_share": ["11", "51"],
    },
    "favorite_fails_to_lead": {
        "lists_equal": ["0.623"],
        "one_game_for_all": ["0.45"],
        "opposite_event": ["0.738"],
        "step_too_many": ["0.734"],
        "case_left_out": ["0.4953"],
        "example_numbers": ["comb(10, 3) * 0.55^3 * 0.45^7"],
        "one_order": ["0.00357"],
    },
    # how_many_games
    "games_for_one_point": {
        "twice_the_games": ["1000"],
        "upside_down": ["10", "1"],
        "step_too_few": ["200", "400"],
        "change_for_result": ["9900"],
        "step_too_many": ["100000", "1000000"],
        "other_question": ["40000", "2500"],
    },
    "margin_far_from_half": {
        "one_margin": ["1/20"],
        "share_for_margin": ["80/400"],
        "margin_for_interval": ["0.08"],
        "no_square_root": ["0.0004"],
        "root_too_soon": ["0.0283", "2 * 0.4 / 400"],
        "wrong_total": ["0.0894"],
        "wrong_unit": ["4", "16"],
        "end_for_margin": ["0.16", "0.24"],
    },
    # do_notes_help
    "club_gap": {
        "totals_for_means": ["12"],
        "result_for_change": ["14", "10"],
        "median_for_mean": ["14 - 9"],
        "wrong_total": ["12/6", "12/2"],
        "extremes": ["11 - 8"],
        "ratio_for_gap": ["14/10"],
    },
    "gap_after_the_bell": {
        "missing_results": ["4"],
        "wrong_total": ["11/3 - 10"],
        "totals_for_means": ["11 - 30", "30 - 11"],
        "result_for_change": ["11", "10"],
        "cut_for_left_out": ["37/3 - 10"],
        "change_for_result": ["4 - 1"],
    },
    # could_it_be_luck
    "club_by_luck": {
        "ties_left_out": ["1/20"],
        "opposite_event": ["18/20"],
        "finds_to_misses": ["2/18"],
        "at_least_as_at_most": ["19/20"],
        "fifty_fifty": ["1/2"],
        "wrong_total": ["2/6"],
        "both_directions": ["4/20"],
        "count_for_share": ["2"],
    },
    "some_class_is_fooled": {
        "chances_add": ["20 * 5%"],
        "all_for_any": ["(1/20)^20"],
        "step_too_few": ["1 - (19/20)^19", "95%"],
        "at_least_as_one": ["20 * 1/20 * (19/20)^19"],
        "wrong_total": ["5% / 20"],
        "wrong_unit": ["1 - 0.5^20"],
    },
    # best_bot
    "winner_wins_again": {
        "luck_is_skill": ["100%"],
        "luck_takes_turns": ["0"],
        "fifty_fifty": ["50%"],
        "past_counted": ["1/6 * 1/6"],
        "odds_for_chance": ["1/5"],
        "opposite_event": ["5/6"],
    },
    "games_for_the_final": {
        "no_square_root": ["25"],
        "doubled_for_squared": ["50"],
        "twice_the_games": ["250"],
        "margin_for_interval": ["2500"],
    },
    # your_own_game
    "first_card_with_jokers": {
        "case_left_out": ["4/11", "4/9", "2/11", "36%"],
        "wrong_total": ["6/9", "2/3"],
        "outcomes_equal": ["1/2", "1/3"],
        "opposite_event": ["5/11"],
    },
    "over_before_second": {
        "with_replacement": ["1/4", "25%"],
        "branch_for_path": ["1/2", "2/3"],
        "wrong_card_gone": ["1/6"],
    },
    "my_first_card": {"opposite_event": ["8/12"]},
}

# By the kind, and the seed of the question that is drawn.
IN_PRACTICE = {
    ("after_some_misses", 0): {
        "finds_to_misses": ["3/11"],
        "wrong_total": ["3/5"],
        "opposite_event": ["11/14"],
    },
    ("forgetful_wait", 0): {
        "step_too_many": ["21/4"],
        "other_question": ["18/5"],
        "expected_halfway": ["17/2"],
    },
    ("careful_wait_from_here", 0): {
        "memory_no_help": ["17/5"],
        "ones_as_misses": ["14/5", "9/5"],
        "chance_for_wait": ["4/9"],
    },
    ("p_value_from_shuffles", 0): {
        "finds_to_misses": ["3/22"],
        "totals_equal": ["2/9"],
        "at_least_as_at_most": ["24/25"],
    },
    ("exact_p_value", 0): {
        "exact_matches": ["1/15"],
        "finds_to_misses": ["1/2"],
        "wrong_total": ["5/6"],
    },
    ("somebody_is_fooled", 0): {
        "step_too_few": ["39/400", "19/20"],
        "all_for_any": ["1/8000"],
        "at_least_as_one": ["1083/8000"],
    },
    ("expected_payoff", 2): {
        "count_for_share": ["16"],
        "unweighted_sum": ["10"],
        "divided_again": ["16/21"],
    },
    ("break_even", 1): {
        "wrong_total": ["5/11", "1", "4/7"],
        "upside_down": ["8/5"],
    },
    ("gain_from_digging", 0): {
        "likeliest_outcome": ["2", "-5"],
        "case_left_out": ["-4"],
        "opposite_event": ["-1/3"],
    },
    ("gap_of_means", 0): {
        "result_for_change": ["51/4", "40/3"],
        "wrong_total": ["11/7"],
    },
    ("luck_of_the_hat", 5): {
        "fifty_fifty": ["1/8"],
        "chances_add": ["2"],
        "step_too_few": ["5/12"],
        "half_shrinks": ["40/243", "3/7"],
        "opposite_event": ["16/21"],
    },
    ("tail_of_a_fair_game", 0): {
        "both_directions": ["11/16"],
        "case_left_out": ["21/64"],
        "data_must_match": ["1/3"],
        "at_least_as_at_most": ["57/64"],
        "opposite_event": ["21/32"],
    },
    ("exactly_so_many", 0): {
        "data_must_match": ["2/3"],
        "step_too_few": ["2/5", "4/25"],
        "chances_add": ["4/5", "6/5"],
        "opposite_event": ["54/125", "89/125"],
    },
    ("suspicious_rolls", 0): {
        "data_must_match": ["2/3"],
        "misses_left_out": ["13/64"],
        "opposite_event": ["27/32"],
    },
    ("color_after_a_sniff", 0): {
        "odds_for_chance": ["3/4"],
        "other_question": ["7/60"],
        "opposite_event": ["4/7"],
    },
    ("rex_barks", 0): {
        "odds_for_chance": ["8/3"],
        "other_question": ["11/40"],
        "opposite_event": ["3/11"],
    },
    ("which_die", 0): {
        "odds_for_chance": ["2/3"],
        "other_question": ["5/12"],
        "opposite_event": ["3/5"],
    },
    ("standard_deviation", 0): {
        "total_for_mean": ["80", "8.94"],
        "one_fewer": ["4.47"],
        "mean_for_spread": ["13"],
    },
    ("deviations_from_the_mean", 0): {
        "upside_down": ["5/12"],
        "variance_for_sd": ["12/25"],
        "gap_reversed": ["-12/5"],
    },
    ("variance_of_games", 0): {
        "variance_for_sd": ["4.30"],
        "mean_not_removed": ["375/2"],
        "mean_for_spread": ["13"],
    },
    ("margin_of_a_trial", 0): {
        "wrong_total": ["0.0702"],
        "halved_for_root": ["2/441"],
        "step_too_few": ["21"],
        "opposite_event": ["20/21"],
    },
    ("end_of_the_interval", 0): {
        "end_for_margin": ["1/20"],
        "margin_for_interval": ["207/400", "177/400"],
        "wrong_row": ["163/400"],
        "opposite_event": ["203/400"],
    },
    ("games_for_a_margin", 0): {
        "change_for_result": ["972"],
        "upside_down": ["162", "81"],
        "step_too_few": ["4"],
    },
    ("given_in_a_table", 0): {
        "finds_to_misses": ["1/3"],
        "other_question": ["16/65"],
        "opposite_event": ["3/4"],
    },
    ("given_a_clue", 3): {
        "other_question": ["11/17"],
        "equal_as_bigger": ["3/7"],
        "fifty_fifty": ["1/2"],
        "opposite_event": ["5/11"],
    },
    ("lucky_dog_on_a_two", 0): {
        "chances_add": ["23/33", "2/3"],
        "order_and_replace": ["1/9"],
        "both_for_given": ["8/99"],
        "opposite_event": ["25/33"],
    },
    ("one_step_back", 0): {
        "extra_only": ["5/2", "11/5"],
        "case_left_out": ["14/5"],
        "fifty_fifty": ["9/4"],
    },
    ("best_later_choice", 1): {
        "wrong_end": ["13/3"],
        "later_choice": ["10/3"],
        "luck_as_choice": ["1"],
        "unweighted_sum": ["7/2"],
    },
    ("worth_after_a_refill", 0): {
        "wrong_end": ["4"],
        "off_by_one": ["1"],
    },
    ("expected_worth_of_a_bowl", 0): {
        "count_for_share": ["33", "33/5"],
        "wrong_row": ["2"],
    },
    ("expected_worth_of_a_bone", 0): {
        "count_for_share": ["16"],
        "unweighted_sum": ["8"],
        "wrong_end": ["26/7"],
    },
    ("expected_roll", 0): {
        "unweighted_sum": ["17"],
        "divided_again": ["2/3"],
        "wrong_total": ["4"],
        "expected_halfway": ["7/2"],
    },
    ("expected_turns", 0): {
        "unweighted_sum": ["22"],
        "divided_again": ["71/50"],
        "wrong_total": ["71/2"],
    },
    ("expected_biscuits", 0): {
        "unweighted_sum": ["9"],
        "divided_again": ["5/3"],
        "wrong_total": ["10"],
    },
    ("useful_card_in_the_slot", 0): {
        "free_flip": ["9/2"],
        "one_card": ["18"],
    },
    ("useless_card_in_the_slot", 0): {
        "with_replacement": ["19/2"],
        "keeps_collected": ["23/4"],
    },
    ("slot_that_starts_empty", 0): {
        "memory_no_help": ["7/2"],
        "slot_keeps_all": ["8/3"],
        "case_left_out": ["15/7"],
    },
    ("at_least_one", 1): {
        "step_too_few": ["7/22"],
        "step_too_many": ["19/33"],
        "second_try_same": ["1/6"],
        "all_for_any": ["0"],
        "shrinking_add": ["181/330"],
        "half_shrinks": ["8/33"],
    },
    ("every_flip_misses", 0): {
        "step_too_few": ["2/5"],
        "step_too_many": ["1/15"],
        "chances_add": ["0", "53/30"],
        "half_shrinks": ["8/15"],
    },
    ("roll_then_flip", 1): {
        "case_left_out": ["2/11", "27/55"],
        "outcomes_equal": ["37/110"],
    },
    ("one_flip", 0): {
        "upside_down": ["9/4"],
        "wrong_total": ["4/3"],
        "opposite_event": ["5/9"],
    },
    ("share_of_tries", 0): {
        "upside_down": ["13/2"],
        "wrong_total": ["1/2"],
        "count_for_share": ["2"],
        "opposite_event": ["11/13"],
    },
    ("every_try_misses", 0): {
        "step_too_few": ["9/25"],
        "step_too_many": ["81/625"],
        "opposite_event": ["8/125"],
        "chances_add": ["9/5"],
        "card_kept_out": ["1/6"],
    },
}

IN_THE_TEMPLATE = {
    "two_misses": {
        "step_too_few": ["8/9"],
        "the_card_goes_back": ["32/36 * 32/36"],
        "chances_add": ["32/36 + 31/35"],
        "opposite_event": ["21%"],
    },
    "two_flips": {
        "step_too_few": ["1/9"],
        "the_card_goes_back": ["17/81"],
        "chances_add": ["4/36 + 4/35"],
        "opposite_event": ["32/36 * 31/35"],
    },
}


def assert_named(question, slips):
    expected = {typed: ("wrong", id) for id, some in slips.items() for typed in some}
    verdicts = {typed: question.mark(typed) for typed in expected}
    assert {typed: (it.result, it.misconception_id) for typed, it in verdicts.items()} == expected


def test_no_question_is_left_out():
    assert set(IN_LESSONS) == {name for name, it in ASKED.items() if isinstance(it, Number)}
    assert {kind for kind, _ in IN_PRACTICE} == set(KINDS)


@pytest.mark.parametrize("name", IN_LESSONS)
def test_a_slip_in_a_lesson_is_named(name):
    assert_named(ASKED[name], IN_LESSONS[name])


@pytest.mark.parametrize("kind, seed", IN_PRACTICE)
def test_a_slip_in_practice_is_named(kind, seed):
    lesson, place = KINDS[kind]
    assert_named(problem_for(lesson, seed, place).question, IN_PRACTICE[kind, seed])


def test_a_slip_in_the_template_is_named():
    questions = runpy.run_path(LESSONS / "template/questions.py")["QUESTIONS"]
    by_name = {question.name: question for question in questions}
    for name, slips in IN_THE_TEMPLATE.items():
        assert_named(by_name[name], slips)


def test_every_wrong_option_is_named():
    for question in (it for it in ASKED.values() if isinstance(it, Choice)):
        for key in set(question.options) - {question.right_answer}:
            assert question.mark(key).misconception, (question.name, key)


@pytest.mark.parametrize("name", IN_LESSONS)
def test_each_of_the_more_mistakes_can_be_met_and_changes_no_mark(name):
    question = ASKED[name]
    without = replace(question, more_mistakes=())
    for mistake, value in question.more_wrong_answers[: len(question.more_mistakes)]:
        assert question.mark(value).message == mistake.message, value
    for value in (Fraction(question.right_answer), *(it for _, it in question.more_wrong_answers)):
        for typed in (f"{float(value):.{digits}g}" for digits in (1, 2, 3)):
            assert question.mark(typed).result == without.mark(typed).result
