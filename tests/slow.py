"""Which tests `python3 run.py test` leaves to `--all`, beside any with `@pytest.mark.slow`.

An entry is a folder, a file, or a test with all its parameters. The closest entry decides.
"""

import re

SLOW = """
    lessons
    tests/browser
    tests/games/capers/solver/test_habits.py::test_what_each_habit_gains_in_the_standard_game
    tests/teacher/site/test_command.py::test_a_failed_rebuild_changes_nothing
    tests/teacher/site/test_downloads.py::test_without_npm_on_the_path_pip_brings_one
    tests/exercises/practice/test_kinds.py::test_the_answer_and_the_solutions_sum_match_brute_force
    tests/hosts/test_after_restart.py
    tests/hosts/test_colab.py
    tests/lessons/test_editions.py::test_a_notebook_with_a_wrong_output_fails_under_our_configuration
    tests/lessons/test_editions.py::test_run_all_gives_the_learners_edition_the_same_outputs_again
    tests/lessons/test_what_should_i_remember.py::test_tom_loses_for_every_learner
    tests/lessons/test_cut_questions.py
    tests/lessons/test_plain_nbval.py
    tests/lessons/test_running_by_itself.py::test_a_finished_lesson_is_handed_in_the_same_after_its_cells_run_by_themselves
    tests/games/simulation/test_executors.py::test_the_same_seed_gives_the_same_games
    tests/support/test_progress_bar.py::test_a_bar_in_a_notebook_passes_strict_nbval_against_no_output
    tests/tools/test_javascript.py::test_either_check_fails_by_itself
    tests/widgets/table/test_covered_hands.py::test_deals_that_differ_in_what_is_covered_look_the_same
""".split()  # noqa: SIM905

# So that the quick run still has a lesson under nbval, JupyterLab and a built site.
QUICK = """
    lessons/source/will_i_find_a_one/worked.ipynb
    tests/lessons/test_cut_questions.py::test_the_props_work_with_each_question_cut[will_i_find_a_one]
    tests/browser/test_cards.py::test_every_card_by_mouse
    tests/browser/test_site_front.py::test_a_first_visit_lists_everything_and_starts_by_keyboard
""".split()  # noqa: SIM905


def is_slow(test_id):
    entries = [one for one in SLOW + QUICK if re.match(rf"{re.escape(one)}($|[/:\[])", test_id)]
    return max(entries, key=len, default=None) in SLOW
